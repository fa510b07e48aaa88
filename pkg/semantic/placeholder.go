package semantic

import (
	"bytes"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
)

// installation is one choice of values for the placeholders.
type installation struct {
	values      placeholder.Values
	description string
}

// Values with placeholders are the same only if they are so under both of these
// installations. No literal, however it is spelt, can match a placeholder twice.
var (
	// distinctive has values that can be recognised after decoding.
	distinctive = installation{
		values:      placeholder.Values{"918273645", "q7-zk.x9-vj", "q7_zk_x9_vj"},
		description: "once placeholders are replaced",
	}
	// numeric has the values that YAML is likeliest to take for something other
	// than a string. A number is a valid node name.
	numeric = installation{
		values:      placeholder.Values{"1", "2", "2"},
		description: "in revision 1 on a node whose name is a number",
	}
)

func installationsFor(values ...[]byte) []installation {
	for _, value := range values {
		for _, word := range placeholder.Words {
			if bytes.Contains(value, []byte(word)) {
				return []installation{distinctive, numeric}
			}
		}
	}
	return []installation{distinctive}
}

// apply returns a copy of value as the installer would write it.
func (in installation) apply(value []byte) []byte {
	return []byte(in.values.Fill(string(value)))
}

// restorePlaceholders undoes the distinctive installation, for display only.
func restorePlaceholders(text string) string {
	for i, word := range placeholder.Words {
		text = strings.ReplaceAll(text, distinctive.values[i], word)
	}
	return text
}

func hasPlaceholder(text string) bool { return restorePlaceholders(text) != text }

// hasPlaceholderKey finds a key that depends on the installation. In some
// revision it may equal its neighbour, and then key order decides the value.
func hasPlaceholderKey(n *node) bool {
	for key, child := range n.fields {
		if hasPlaceholder(key) || hasPlaceholderKey(child) {
			return true
		}
	}
	return slices.ContainsFunc(n.items, hasPlaceholderKey)
}

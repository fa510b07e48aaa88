package semantic

import (
	"bytes"
	"slices"
	"strings"
)

// library-go's installer replaces these words in the raw text of every
// ConfigMap and Secret, in this order, before anything is parsed.
var placeholders = [...]string{"REVISION", "NODE_NAME", "NODE_ENVVAR_NAME"}

// installation is one choice of values for the placeholders.
type installation struct {
	values      [len(placeholders)]string
	description string
}

// Values with placeholders are the same only if they are so under both of these
// installations. No literal, however it is spelt, can match a placeholder twice.
var (
	// distinctive has values that can be recognised after decoding.
	distinctive = installation{
		values:      [...]string{"918273645", "q7-zk.x9-vj", "q7_zk_x9_vj"},
		description: "once placeholders are replaced",
	}
	// numeric has the values that YAML is likeliest to take for something other
	// than a string. A number is a valid node name.
	numeric = installation{
		values:      [...]string{"1", "2", "2"},
		description: "in revision 1 on a node whose name is a number",
	}
)

func installationsFor(values ...[]byte) []installation {
	for _, value := range values {
		for _, placeholder := range placeholders {
			if bytes.Contains(value, []byte(placeholder)) {
				return []installation{distinctive, numeric}
			}
		}
	}
	return []installation{distinctive}
}

// apply returns a copy of value as the installer would write it.
func (in installation) apply(value []byte) []byte {
	for i, placeholder := range placeholders {
		value = bytes.ReplaceAll(value, []byte(placeholder), []byte(in.values[i]))
	}
	return value
}

// restorePlaceholders undoes the distinctive installation, for display only.
func restorePlaceholders(text string) string {
	for i, placeholder := range placeholders {
		text = strings.ReplaceAll(text, distinctive.values[i], placeholder)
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

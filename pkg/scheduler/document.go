package scheduler

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/bindata"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
)

// document is an asset as parsed. The Go types of a kubeconfig or a scheduler configuration would
// add their zero values to the output, and would not sort the keys.
type document map[string]any

// loadAsset decodes an asset strictly into out. Keys that out already holds stay.
func loadAsset[T any](name string, out *T) error {
	raw, err := bindata.Asset("assets/kube-scheduler/" + name)
	if err != nil {
		return err
	}
	if err := yaml.UnmarshalStrict(raw, out); err != nil {
		return fmt.Errorf("asset %s: %w", name, err)
	}
	return nil
}

// substitute replaces each string below node that equals variable. Working on the parsed value
// means that nothing in the replacement can become syntax.
func substitute(node any, variable, replacement string) any {
	switch node := node.(type) {
	case map[string]any:
		for key, child := range node {
			node[key] = substitute(child, variable, replacement)
		}
	case []any:
		for i, child := range node {
			node[i] = substitute(child, variable, replacement)
		}
	case string:
		if node == variable {
			return replacement
		}
	}
	return node
}

// compactJSON encodes without white space, HTML escapes or a final newline. A map's keys are sorted.
func compactJSON[T any](value T) (string, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return "", err
	}
	return string(bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))), nil
}

var anyPlaceholder = regexp.MustCompile(strings.Join(placeholder.Words[:], "|"))

// hidePlaceholders keeps the installer from replacing a word in some JSON, by spelling its first letter as an escape.
func hidePlaceholders(encoded string) string {
	return anyPlaceholder.ReplaceAllStringFunc(encoded, func(word string) string { return fmt.Sprintf(`\u%04x%s`, word[0], word[1:]) })
}

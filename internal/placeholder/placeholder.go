// Package placeholder knows the words that the installer replaces in the raw text of every ConfigMap
// and Secret, before anything is parsed.
package placeholder

import "strings"

// Words are in the order in which library-go replaces them.
var Words = Values{"REVISION", "NODE_NAME", "NODE_ENVVAR_NAME"}

// Values has one value for each of the Words.
type Values [3]string

// For returns the values for a revision on a node.
func For(revision, node string) Values {
	return Values{revision, node, strings.NewReplacer("-", "_", ".", "_").Replace(node)}
}

// Fill replaces each word with its value, one word after another.
func (v Values) Fill(text string) string {
	for i, word := range Words {
		text = strings.ReplaceAll(text, word, v[i])
	}
	return text
}

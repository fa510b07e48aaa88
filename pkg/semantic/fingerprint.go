package semantic

import (
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
)

// Fingerprint returns a digest of a value's meaning, to recognise the value by without keeping it.
// Two values have the same digest only if Compare finds no difference between them.
func Fingerprint(rule Rule, value []byte) [sha256.Size]byte {
	meanings := &node{kind: list}
	if Check(rule, value) != nil || rule.isBytes() {
		meanings = textNode(string(value))
	} else {
		for _, install := range installationsFor(value) {
			meaning, _ := read(rule, value, install)
			meanings.items = append(meanings.items, meaning)
		}
	}
	hash := sha256.New()
	meanings.writeTo(hash)
	return [sha256.Size]byte(hash.Sum(nil))
}

// writeTo writes all that equal looks at, in a form that no other node has.
func (n *node) writeTo(hash io.Writer) {
	if n == nil {
		_, _ = io.WriteString(hash, "-")
		return
	}
	_, _ = fmt.Fprintf(hash, "%d%q%d,%d;", n.kind, n.value, len(n.fields), len(n.items))
	for _, key := range slices.Sorted(maps.Keys(n.fields)) {
		_, _ = fmt.Fprintf(hash, "%q", key)
		n.fields[key].writeTo(hash)
	}
	for _, item := range n.items {
		item.writeTo(hash)
	}
}

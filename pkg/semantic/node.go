package semantic

import (
	"maps"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

type kind uint8

const (
	text    kind = iota // a string, or binary data
	literal             // a number, a boolean or null
	record              // a struct: the keys come from a Go type
	mapping             // a map: the keys come from the input
	list
)

// node is the meaning of a value: it keeps every distinction that the reader
// can see, and none of spelling. A nil node is an absent value.
type node struct {
	kind   kind
	value  string           // of a text or a literal
	fields map[string]*node // of a record or a mapping
	items  []*node          // of a list

	// The rest steers the description, never the verdict.

	name   string // identifies an item within its list
	shown  string // stands in for the content, if set
	sealed bool   // differences inside are reported here, since even keys may be secret
	opaque bool   // of no known type: a key shows only if it reads as a field's name
	public bool   // name and shown are fit to show for a Secret

	itemised bool // of a root: an object in it that would be cut short is reported field by field
}

func textNode(value string) *node    { return &node{kind: text, value: value} }
func literalNode(value string) *node { return &node{kind: literal, value: value} }

func (n *node) isScalar() bool { return n.kind == text || n.kind == literal }

// seal hides a node and all that is inside it.
func (n *node) seal() { n.shown, n.sealed = mask.Masked, true }

// equal is the verdict.
func equal(a, b *node) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.kind == b.kind && a.value == b.value &&
		maps.EqualFunc(a.fields, b.fields, equal) &&
		slices.EqualFunc(a.items, b.items, equal)
}

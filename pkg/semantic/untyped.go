package semantic

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	yamlv3 "go.yaml.in/yaml/v3"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

// readJSON reads a JSON object whose type is unknown.
func readJSON(value []byte) (*node, error) {
	// The decoder turns bytes that are not UTF-8, and halves of a surrogate pair, all into one character.
	if !utilyaml.IsJSONBuffer(value) || !json.Valid(value) || !utf8.Valid(value) || surrogate.Match(value) {
		return nil, errMalformedJSON
	}
	if err := yamltext.CheckCount(value); err != nil {
		return nil, err
	}
	return readRawJSON(value)
}

var surrogate = regexp.MustCompile(`\\u[dD][89a-fA-F]`)

// readDocument reads a YAML or JSON object whose type is unknown. Without a type nothing says how a
// bare word is read, so only one that every YAML parser takes for text equals its quoted form.
func readDocument(value []byte) (*node, error) {
	if utilyaml.IsJSONBuffer(value) {
		return readJSON(value)
	}
	if text, _ := io.ReadAll(yamltext.ToUTF8(bytes.NewReader(value))); bareTag.Match(text) {
		return nil, errTag
	}
	documents, err := yamltext.Documents(value)
	switch {
	case err != nil:
		return nil, err
	case len(documents) > 1:
		return nil, errors.New("a second document, or text after the first")
	case len(documents) == 0 || documents[0].Kind != yamlv3.MappingNode:
		return nil, errors.New("not a YAML or JSON object")
	}
	return leaves{}.fromYAML(documents[0], 0)
}

var errTag = errors.New("an alias or a tag, which parsers read differently")

// leaves holds one node for each short value. Only short values can be many enough for their memory to matter.
type leaves map[leaf]*node

type leaf struct {
	kind  kind
	value string
}

func (l leaves) node(kind kind, value string) *node {
	const short = 3
	if len(value) > short {
		return &node{kind: kind, value: value}
	}
	if l[leaf{kind, value}] == nil {
		l[leaf{kind, value}] = &node{kind: kind, value: value}
	}
	return l[leaf{kind, value}]
}

func (l leaves) fromYAML(y *yamlv3.Node, depth int) (*node, error) {
	switch {
	case depth > yamltext.MaxDepth:
		return nil, yamltext.ErrTooDeep
	case y.Alias != nil || y.Style&yamlv3.TaggedStyle != 0:
		return nil, errTag
	case y.Kind == yamlv3.ScalarNode && y.Style == 0 && !isBareText(y):
		return l.node(literal, y.Value), nil
	case y.Kind == yamlv3.ScalarNode:
		return l.node(text, y.Value), nil
	case y.Kind == yamlv3.MappingNode:
		return l.fromMapping(y, depth)
	}
	n := &node{kind: list, items: make([]*node, len(y.Content))}
	for i := range y.Content {
		var err error
		n.items[i], err = l.takeChild(y, i, depth)
		if err != nil {
			return nil, err
		}
	}
	return n, nil
}

func (l leaves) fromMapping(y *yamlv3.Node, depth int) (*node, error) {
	fields, seen := map[string]*node{}, map[string]bool{}
	for i := 0; i < len(y.Content); i += 2 {
		key, keyErr := l.takeChild(y, i, depth)
		value, valueErr := l.takeChild(y, i+1, depth)
		switch {
		case keyErr != nil || valueErr != nil:
			return nil, cmp.Or(keyErr, valueErr)
		case key.kind != text:
			return nil, errors.New("a key that is not a string")
		case seen[foldCase(key.value)]:
			return nil, yamltext.ErrDuplicateKey
		}
		fields[key.value], seen[foldCase(key.value)] = value, true
	}
	return &node{kind: mapping, fields: fields}, nil
}

// takeChild lets go of the parser's node, so that a large document is not in memory twice.
func (l leaves) takeChild(y *yamlv3.Node, i, depth int) (*node, error) {
	child := y.Content[i]
	y.Content[i] = nil
	return l.fromYAML(child, depth+1)
}

// notText finds what our parser reads as text, but another as a boolean, a number or a time.
var notText = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|=|[-+]?(0[xob][\da-f_]+|[\d_]*(:[0-5]?\d)*(\.[\d_]*)?(e[-+]?\d+)?)|\d{4}-\d\d?-\d\d?([t\s].*)?)$`)

// bareTag finds "!", which makes a value text, and of which the parser leaves no trace.
var bareTag = regexp.MustCompile(`(?m)(^|[:?,\[{-])\s*(&\S+\s+)?!(<!>)?(\s|$)`)

// isBareText allows for the likes of ".", which managedFields have as a key. No number is without a digit.
func isBareText(y *yamlv3.Node) bool {
	isPunctuation := y.Value != "" && strings.Trim(y.Value, "+-._") == ""
	return y.Tag == "!!str" && (isPunctuation || !notText.MatchString(y.Value))
}

// shownBy returns a reader whose result is prepared for a report.
func shownBy(read func([]byte) (*node, error), prepare func(*node)) func([]byte) (*node, error) {
	return func(value []byte) (*node, error) {
		n, err := read(value)
		if err == nil {
			prepare(n)
		}
		return n, err
	}
}

// makeOpaque masks a document of unknown type, in which any value may be a credential. Certificates,
// booleans and the names of fields still show.
func (n *node) makeOpaque() {
	n.opaque, n.shown = true, mask.Masked
	if certificates, ok := describeCertificates([]byte(n.value)); ok {
		n.shown = certificates
	} else if n.kind == literal && slices.Contains([]string{"true", "false", "null"}, n.value) {
		n.shown = ""
	}
	for _, child := range n.fields {
		child.makeOpaque()
	}
	for _, item := range n.items {
		item.makeOpaque()
	}
}

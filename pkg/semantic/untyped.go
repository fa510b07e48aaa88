package semantic

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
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
	n, err := readRawJSON(value)
	if err == nil {
		n.makeOpaque()
	}
	return n, err
}

var surrogate = regexp.MustCompile(`\\u[dD][89a-fA-F]`)

// readDocument reads a YAML or JSON object whose type is unknown. Without a type nothing says how a
// bare word is read, so only one that every YAML parser takes for text equals its quoted form.
func readDocument(value []byte) (*node, error) {
	if utilyaml.IsJSONBuffer(value) {
		return readJSON(value)
	}
	// This refuses repeated keys, a second document, and text past the limits.
	if _, err := yamltext.ToJSON(value); err != nil {
		return nil, err
	}
	if text, _ := io.ReadAll(yamltext.ToUTF8(bytes.NewReader(value))); bareTag.Match(text) {
		return nil, errTag
	}
	documents, err := yamltext.Documents(value)
	if err != nil || len(documents) != 1 {
		return nil, errors.New("not a YAML or JSON object")
	}
	n, err := fromYAML(documents[0])
	if err == nil {
		n.makeOpaque()
	}
	return n, err
}

var errTag = errors.New("an alias or a tag, which parsers read differently")

func fromYAML(y *yamlv3.Node) (*node, error) {
	if y.Alias != nil || y.Style&yamlv3.TaggedStyle != 0 {
		return nil, errTag
	}
	if y.Kind == yamlv3.ScalarNode {
		if y.Style == 0 && !isBareText(y) {
			return literalNode(y.Value), nil
		}
		return textNode(y.Value), nil
	}
	n := &node{kind: list}
	for _, child := range y.Content {
		item, err := fromYAML(child)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	if y.Kind == yamlv3.SequenceNode {
		return n, nil
	}
	fields, seen := map[string]*node{}, map[string]bool{}
	for pair := range slices.Chunk(n.items, 2) {
		if pair[0].kind != text {
			return nil, errors.New("a key that is not a string")
		} else if seen[foldCase(pair[0].value)] {
			return nil, yamltext.ErrDuplicateKey
		}
		fields[pair[0].value], seen[foldCase(pair[0].value)] = pair[1], true
	}
	return &node{kind: mapping, fields: fields}, nil
}

// notText finds what our parser reads as text, but another as a boolean, a number or a time.
var notText = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|=|[-+]?(0[xob][\da-f_]+|[\d_]*(:[0-5]?\d)*(\.[\d_]*)?(e[-+]?\d+)?)|\d{4}-\d\d?-\d\d?([t\s].*)?)$`)

// bareTag finds "!", which makes a value text, and of which the parser leaves no trace.
var bareTag = regexp.MustCompile(`(?m)(^|[:?,\[{-])\s*(&\S+\s+)?!(<!>)?(\s|$)`)

func isBareText(y *yamlv3.Node) bool { return y.Tag == "!!str" && !notText.MatchString(y.Value) }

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

package semantic

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

var errMalformedJSON = errors.New("not valid JSON")

// readRawJSON reads a part of a document that stays JSON after decoding, such
// as the args of an unknown plugin. Its final reader is unknown, so numbers keep
// their spelling: 1.0 does not fit the integer field that 1 fits.
func readRawJSON(raw []byte) (*node, error) {
	if len(raw) == 0 {
		return literalNode("null"), nil
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	return readJSONValue(decoder, 0)
}

func readJSONValue(decoder *json.Decoder, depth int) (*node, error) {
	if depth > yamltext.MaxDepth {
		return nil, yamltext.ErrTooDeep
	}
	token, err := decoder.Token()
	if err != nil {
		return nil, errMalformedJSON
	}
	var n *node
	switch token {
	case json.Delim('{'):
		n, err = readJSONObject(decoder, depth)
	case json.Delim('['):
		n, err = readJSONArray(decoder, depth)
	case nil:
		return literalNode("null"), nil
	default:
		if value, ok := token.(string); ok {
			return textNode(value), nil
		}
		return literalNode(fmt.Sprint(token)), nil
	}
	if err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); err != nil {
		return nil, errMalformedJSON
	}
	return n, nil
}

func readJSONArray(decoder *json.Decoder, depth int) (*node, error) {
	n := &node{kind: list}
	for decoder.More() {
		item, err := readJSONValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	return n, nil
}

func readJSONObject(decoder *json.Decoder, depth int) (*node, error) {
	n := &node{kind: mapping, fields: map[string]*node{}}
	// encoding/json matches fields in any letter case, and the last match wins.
	seen := map[string]bool{}
	for decoder.More() {
		token, err := decoder.Token()
		key, ok := token.(string)
		if err != nil || !ok {
			return nil, errMalformedJSON
		}
		folded := foldCase(key)
		if seen[folded] {
			return nil, yamltext.ErrDuplicateKey
		}
		seen[folded] = true
		n.fields[key], err = readJSONValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
	}
	return n, nil
}

func foldCase(key string) string { return strings.ToLower(strings.ToUpper(key)) }

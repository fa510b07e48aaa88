package yamltext

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"unicode/utf8"

	yamlv2 "go.yaml.in/yaml/v2"
)

// ErrDuplicateKey is for a key that a mapping has twice.
var ErrDuplicateKey = errors.New("a duplicate key")

// ToJSON is the first step of apimachinery's YAML serializer, with the same
// parser and the same result, but it refuses a document of which that step would
// silently drop a part. Calling sigs.k8s.io/yaml as well would parse twice, and
// parsing is most of the cost of a comparison.
func ToJSON(document []byte) ([]byte, error) {
	if err := CheckCount(document); err != nil {
		return nil, err
	}
	if err := CheckAliases(document); err != nil {
		return nil, err
	}
	parsed, err := parseSingleObject(document)
	if err != nil {
		return nil, err
	}
	tree, err := withStringKeys(parsed, 0)
	if err != nil {
		return nil, err
	}
	converted, err := json.Marshal(tree)
	if err != nil {
		return nil, errors.New("YAML that has no JSON form")
	}
	return converted, nil
}

func parseSingleObject(document []byte) (map[any]any, error) {
	decoder := yamlv2.NewDecoder(bytes.NewReader(document))
	decoder.SetStrict(true)
	var first any
	err := decoder.Decode(&first)
	if _, duplicate := errors.AsType[*yamlv2.TypeError](err); duplicate {
		return nil, ErrDuplicateKey
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, SyntaxError(err)
	}
	object, ok := first.(map[any]any)
	if !ok {
		return nil, errors.New("not a YAML or JSON object")
	}
	// A final "---" starts an empty document, which drops nothing.
	for {
		var next any
		if err := decoder.Decode(&next); errors.Is(err, io.EOF) {
			return object, nil
		} else if err != nil || next != nil {
			return nil, errors.New("a second document, or text after the first")
		}
	}
}

// withStringKeys makes parsed YAML fit for json.Marshal.
func withStringKeys(value any, depth int) (_ any, err error) {
	if depth > MaxDepth {
		return nil, ErrTooDeep
	}
	switch value := value.(type) {
	case float64:
		if math.Abs(value) >= 1<<53 {
			return nil, errors.New("a number too large to read exactly")
		}
	case []any:
		for i, item := range value {
			value[i], err = withStringKeys(item, depth+1)
			if err != nil {
				return nil, err
			}
		}
	case map[any]any:
		object := make(map[string]any, len(value))
		// Of several faults, report the same one whatever the map's order.
		var fault error
		for key, item := range value {
			name, err := jsonKey(key, value)
			if err == nil {
				object[name], err = withStringKeys(item, depth+1)
			}
			if err != nil && (fault == nil || err.Error() < fault.Error()) {
				fault = err
			}
		}
		return object, fault
	}
	return value, nil
}

// jsonKey refuses keys such as 1 beside "1". They become one JSON key, and
// chance decides which value stays.
func jsonKey(key any, siblings map[any]any) (string, error) {
	switch key := key.(type) {
	case string:
		if !utf8.ValidString(key) {
			return "", errors.New("a key that is not valid UTF-8")
		}
		return key, nil
	case bool, int, int64:
		name := fmt.Sprint(key)
		if _, taken := siblings[name]; taken {
			return "", ErrDuplicateKey
		}
		return name, nil
	default:
		return "", errors.New("a key that is not a string")
	}
}

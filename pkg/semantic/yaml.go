package semantic

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"unicode/utf8"

	yamlv2 "go.yaml.in/yaml/v2"
	yamlv3 "go.yaml.in/yaml/v3"
)

const (
	// maxDepth is several times the nesting of any real pod or configuration.
	maxDepth = 100
	// maxAliasGrowth is how many times its own size a document may expand to.
	maxAliasGrowth = 32
)

var (
	errTooDeep      = fmt.Errorf("nested more than %d levels deep", maxDepth)
	errDuplicateKey = errors.New("a duplicate key")
	errAliasing     = errors.New("excessive aliasing")

	yamlErrorLine = regexp.MustCompile(`^yaml: (line \d+):`)
)

// yamlToJSON is the first step of apimachinery's YAML serializer, with the same
// parser and the same result, but it refuses a document of which that step would
// silently drop a part. Calling sigs.k8s.io/yaml as well would parse twice, and
// parsing is most of the cost of a comparison.
func yamlToJSON(document []byte) ([]byte, error) {
	if err := checkAliases(document); err != nil {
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

// yamlError keeps only the line number, since the parser's texts quote input.
func yamlError(err error) error {
	if match := yamlErrorLine.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("not valid YAML near %s", match[1])
	}
	return errors.New("not valid YAML")
}

// checkAliases bounds the expansion before it happens. The readers' parser
// limits the number of aliased nodes but not their size, and only its next
// version can parse without expanding.
func checkAliases(document []byte) error {
	if !bytes.Contains(document, []byte("&")) || !bytes.Contains(document, []byte("*")) {
		return nil
	}
	var root yamlv3.Node
	if err := yamlv3.Unmarshal(document, &root); err != nil {
		return yamlError(err)
	}
	budget := min(maxAliasGrowth*len(document), maxValueSize+len(document))
	return spendExpansion(&root, 0, &budget)
}

func spendExpansion(n *yamlv3.Node, depth int, budget *int) error {
	if n.Alias != nil {
		n = n.Alias
	}
	if depth > maxDepth {
		return errTooDeep
	}
	if *budget -= 1 + len(n.Value); *budget < 0 {
		return errAliasing
	}
	for _, child := range n.Content {
		if err := spendExpansion(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

func parseSingleObject(document []byte) (map[any]any, error) {
	decoder := yamlv2.NewDecoder(bytes.NewReader(document))
	decoder.SetStrict(true)
	var first, second any
	err := decoder.Decode(&first)
	if _, duplicate := errors.AsType[*yamlv2.TypeError](err); duplicate {
		return nil, errDuplicateKey
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, yamlError(err)
	}
	object, ok := first.(map[any]any)
	if !ok {
		return nil, errors.New("not a YAML or JSON object")
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return nil, errors.New("a second document, or text after the first")
	}
	return object, nil
}

// withStringKeys makes parsed YAML fit for json.Marshal.
func withStringKeys(value any, depth int) (_ any, err error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	switch value := value.(type) {
	case float64:
		if math.Abs(value) >= 1<<53 {
			return nil, errors.New("a number too large to read exactly")
		}
	case []any:
		for i, item := range value {
			if value[i], err = withStringKeys(item, depth+1); err != nil {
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
			return "", errDuplicateKey
		}
		return name, nil
	default:
		return "", errors.New("a key that is not a string")
	}
}

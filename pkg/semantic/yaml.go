package semantic

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"

	yamlv2 "go.yaml.in/yaml/v2"
	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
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

// yamlToJSON is the first step of apimachinery's YAML serializer. It refuses the
// documents of which that step would silently drop a part.
func yamlToJSON(document []byte) ([]byte, error) {
	if err := checkAliases(document); err != nil {
		return nil, err
	}
	if err := checkLossless(document); err != nil {
		return nil, err
	}
	converted, err := yaml.YAMLToJSON(document)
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

func checkLossless(document []byte) error {
	decoder := yamlv2.NewDecoder(bytes.NewReader(document))
	decoder.SetStrict(true)
	var first, second any
	err := decoder.Decode(&first)
	if _, duplicate := errors.AsType[*yamlv2.TypeError](err); duplicate {
		return errDuplicateKey
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return yamlError(err)
	}
	if _, ok := first.(map[any]any); !ok {
		return errors.New("not a YAML or JSON object")
	}
	if err := decoder.Decode(&second); !errors.Is(err, io.EOF) {
		return errors.New("a second document, or text after the first")
	}
	return checkConvertible(first, 0)
}

func checkConvertible(value any, depth int) error {
	if depth > maxDepth {
		return errTooDeep
	}
	switch value := value.(type) {
	case float64:
		if math.Abs(value) >= 1<<53 {
			return errors.New("a number too large to read exactly")
		}
	case []any:
		for _, item := range value {
			if err := checkConvertible(item, depth+1); err != nil {
				return err
			}
		}
	case map[any]any:
		// Of several faults, report the same one whatever the map's order.
		var fault error
		for key, item := range value {
			err := checkKey(key, value)
			if err == nil {
				err = checkConvertible(item, depth+1)
			}
			if err != nil && (fault == nil || err.Error() < fault.Error()) {
				fault = err
			}
		}
		return fault
	}
	return nil
}

// checkKey catches keys such as 1 and "1". They become one JSON key, and chance
// decides which value stays.
func checkKey(key any, siblings map[any]any) error {
	switch key.(type) {
	case string:
		return nil
	case bool, int, int64:
		if _, taken := siblings[fmt.Sprint(key)]; taken {
			return errDuplicateKey
		}
		return nil
	default:
		return errors.New("a key that is not a string")
	}
}

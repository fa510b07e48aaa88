package yamltext

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	yamlv3 "go.yaml.in/yaml/v3"
)

// Documents returns the documents that are not empty, up to the first fault. It expands no alias, and
// its cost is linear. Decoding the same text into a struct or a map compares each key with every other.
func Documents(text []byte) (documents []*yamlv3.Node, err error) {
	if err := CheckCount(text); err != nil {
		return nil, err
	}
	for decoder := yamlv3.NewDecoder(bytes.NewReader(text)); ; {
		var document yamlv3.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return documents, SyntaxError(err)
		}
		if len(document.Content) > 0 && document.Content[0].Tag != "!!null" {
			documents = append(documents, document.Content[0])
		}
	}
}

// Field returns the last value of a key in a mapping. It is an empty node if there is none.
func Field(mapping *yamlv3.Node, key string) *yamlv3.Node {
	for i := len(mapping.Content) - 2; i >= 0 && mapping.Kind == yamlv3.MappingNode; i -= 2 {
		if mapping.Content[i].Value == key {
			return cmp.Or(mapping.Content[i+1].Alias, mapping.Content[i+1])
		}
	}
	return &yamlv3.Node{}
}

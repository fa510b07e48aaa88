package manifest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const (
	maxFileBytes = 32 << 20
	// maxObjectBytes is the API server's limit on a request.
	maxObjectBytes = 3 << 20
)

var errTooLarge = fmt.Errorf("it is over the limit of %d MiB for one object", maxObjectBytes>>20)

// file collects the objects of one file.
type file struct {
	reader
	name string
	// inFolder says that nobody named this file, so it need not hold objects.
	inFolder bool
	// isStray says that it lies with a kustomization that does not list it.
	isStray bool
	set     Set
}

func (f *file) open() (Set, error) {
	content, err := os.Open(f.name)
	if err != nil {
		return Set{}, err
	}
	defer func() { _ = content.Close() }()
	return f.read(content)
}

func (f *file) read(content io.Reader) (Set, error) {
	// As in kubectl, a byte order mark names the encoding, and a byte that is not UTF-8 is replaced.
	decoded := transform.NewReader(content, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, maxFileBytes+1))
	if err != nil {
		return Set{}, fmt.Errorf("reading %s: %w", f.name, err)
	} else if len(text) > maxFileBytes {
		return Set{}, fmt.Errorf("%s is over the limit of %d MiB", f.name, maxFileBytes>>20)
	}
	// A step of a pipeline that failed leaves an empty file.
	if !f.inFolder && !f.deletes && len(bytes.TrimSpace(text)) == 0 {
		return Set{}, fmt.Errorf("%s is empty, and so names no object", f.name)
	}
	if f.inFolder && isTemplateFile(f.name) {
		err = f.addTemplate(text)
	} else {
		err = f.addText(text)
	}
	return f.set, err
}

func (f *file) addText(text []byte) error {
	number := 0
	for document, err := range documents(text) {
		number++
		if err == nil {
			err = f.addDocument(document, schema.GroupVersionKind{})
		}
		switch _, isSyntax := errors.AsType[syntaxError](err); {
		case isSyntax && templateAction.Match(text):
			f.set = Set{}
			return f.addTemplate(text)
		case isSyntax && f.inFolder && !bytes.Contains(text, []byte("kind")):
			// An editor's settings, for one, are JSON with comments.
			f.noteNoObject()
			return nil
		case err != nil:
			return fmt.Errorf("%s, document %d: %w", f.name, number, err)
		}
	}
	return nil
}

// syntaxError says that a document is neither YAML nor JSON. It quotes nothing.
type syntaxError struct{ error }

// documents splits a text at "---", and between the values of a JSON stream.
func documents(text []byte) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for parts := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text))); ; {
			part, err := parts.Read()
			if errors.Is(err, io.EOF) {
				return
			} else if err != nil {
				yield(nil, syntaxError{errors.New(`only a comment may follow "---" on its line`)})
				return
			}
			for _, document := range splitJSON(part) {
				if !yield(document, nil) {
					return
				}
			}
		}
	}
}

// splitJSON returns any other text whole.
func splitJSON(text []byte) (values [][]byte) {
	if !utilyaml.IsJSONBuffer(text) || json.Valid(text) {
		return [][]byte{text}
	}
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return values
		} else if err != nil && len(values) == 0 {
			return [][]byte{text}
		} else if err != nil {
			return append(values, text[decoder.InputOffset():])
		}
		values = append(values, value)
	}
}

// parse returns nil for an empty document.
func parse(document []byte) (value any, err error) {
	if isTooLarge(document) {
		return nil, errTooLarge
	}
	if !json.Valid(document) {
		if err := yamltext.CheckAliases(document); yamltext.IsPastLimit(err) {
			return nil, err
		}
		document, err = yaml.YAMLToJSON(document)
		if err != nil {
			return nil, syntaxError{yamltext.SyntaxError(err)}
		}
	}
	if utiljson.Unmarshal(document, &value) != nil {
		return nil, syntaxError{errors.New("it has a number that is out of range")}
	}
	return value, nil
}

// isTooLarge leaves out the indentation, which is half of a large CRD.
func isTooLarge(document []byte) bool {
	return len(document) > maxObjectBytes && len(document)-2*bytes.Count(document, []byte("  ")) > maxObjectBytes
}

// addDocument takes the type of the list that the document is an item of, if any.
func (f *file) addDocument(document []byte, list schema.GroupVersionKind) error {
	value, err := parse(document)
	if errors.Is(err, errTooLarge) && list.Empty() {
		return f.addLargeList(document)
	} else if err != nil {
		return err
	}
	return f.addValue(value, list)
}

// addLargeList parses the items one by one. Parsed whole, a list takes fifty times its size.
func (f *file) addLargeList(document []byte) error {
	var list struct {
		metav1.TypeMeta `json:",inline"`
		Items           []json.RawMessage `json:"items"`
	}
	if json.Unmarshal(document, &list) != nil {
		entries := yamltext.List{Limit: 4 * maxObjectBytes, OnEntry: func(entry []byte) { list.Items = append(list.Items, bytes.Clone(entry)) }}
		for line := range bytes.Lines(document) {
			entries.AddLine(bytes.TrimRight(line, "\r\n"))
		}
		entries.EndEntry()
		frame, err := parse(entries.Frame)
		if err != nil {
			return err
		}
		list.SetGroupVersionKind(asObject(frame).GroupVersionKind())
	}
	if !strings.HasSuffix(list.Kind, "List") {
		return errTooLarge
	}
	for i, item := range list.Items {
		if err := f.addDocument(item, list.GroupVersionKind()); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// asObject is empty for a value that is no map.
func asObject(value any) *unstructured.Unstructured {
	content, _ := value.(map[string]any)
	return &unstructured.Unstructured{Object: content}
}

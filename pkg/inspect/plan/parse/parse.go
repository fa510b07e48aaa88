// Package parse turns a file's text into values, within limits. No error quotes the text, which may be a Secret.
package parse

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const (
	// MaxFileBytes bounds a file, and what one build puts out.
	MaxFileBytes = 32 << 20
	// MaxObjectBytes is the API server's limit on a request.
	MaxObjectBytes = 3 << 20
)

// The limits that a text can be past.
var (
	ErrFileTooLarge   = fmt.Errorf("it is over the limit of %d MiB", MaxFileBytes>>20)
	ErrObjectTooLarge = fmt.Errorf("it is over the limit of %d MiB for one object", MaxObjectBytes>>20)
)

// syntaxError says that a document is neither YAML nor JSON.
type syntaxError struct{ error }

// IsSyntax reports whether an error is about a document's syntax, and not about a limit.
func IsSyntax(err error) bool {
	_, is := errors.AsType[syntaxError](err)
	return is
}

// decoder is kubectl's: a byte order mark names the encoding, and a byte that is not UTF-8 is replaced.
func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// Text returns a stream as UTF-8.
func Text(content io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(content, decoder()), MaxFileBytes+1))
	if len(text) > MaxFileBytes {
		return nil, ErrFileTooLarge
	}
	return text, err
}

// File returns a file's bytes. It refuses one that is too large, or has no end.
func File(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is no regular file")
	case info.Size() > MaxFileBytes:
		return nil, ErrFileTooLarge
	}
	return os.ReadFile(path)
}

// FileText is Text for a File.
func FileText(path string) ([]byte, error) {
	content, err := File(path)
	if err == nil {
		content, _, err = transform.Bytes(decoder(), content)
	}
	return content, err
}

// Documents splits a text at "---", and between the values of a JSON stream.
func Documents(text []byte) iter.Seq2[[]byte, error] {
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
	for stream := json.NewDecoder(bytes.NewReader(text)); ; {
		var value json.RawMessage
		if err := stream.Decode(&value); errors.Is(err, io.EOF) {
			return values
		} else if err != nil && len(values) == 0 {
			return [][]byte{text}
		} else if err != nil {
			return append(values, text[stream.InputOffset():])
		}
		values = append(values, value)
	}
}

// CheckLimits refuses a document that would cost a parser too much.
func CheckLimits(document []byte) error {
	// The indentation is left out, since it is half of a large CRD.
	if len(document) > MaxObjectBytes && len(document)-2*bytes.Count(document, []byte("  ")) > MaxObjectBytes {
		return ErrObjectTooLarge
	}
	if err := yamltext.CheckCount(document); err != nil || json.Valid(document) {
		return err
	}
	if err := yamltext.CheckAliases(document); yamltext.IsPastLimit(err) {
		return err
	}
	return nil
}

// Value returns nil for an empty document.
func Value(document []byte) (value any, err error) {
	if err := CheckLimits(document); err != nil {
		return nil, err
	}
	if !json.Valid(document) {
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

// Values returns those of a text's documents that are not empty.
func Values(text []byte) (values []any, err error) {
	for document, err := range Documents(text) {
		var value any
		if err == nil {
			value, err = Value(document)
		}
		if err != nil {
			return nil, err
		} else if value != nil {
			values = append(values, value)
		}
	}
	return values, nil
}

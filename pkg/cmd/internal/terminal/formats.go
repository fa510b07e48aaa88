package terminal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode"
	"unicode/utf16"

	yamlv3 "go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Format is a value of -o.
type Format string

// The formats.
const (
	Text Format = "text"
	JSON Format = "json"
	YAML Format = "yaml"
)

// Write prints a value in a format. text prints it for people.
func Write[T any](out io.Writer, format Format, value T, text func(*Printer)) error {
	switch format {
	case JSON:
		return writeJSON(out, value)
	case YAML:
		return writeYAML(out, value)
	default:
		p := New(out)
		text(p)
		return p.Flush()
	}
}

// writeJSON writes indented JSON. The encoder escapes only the ASCII controls; this escapes all.
func writeJSON[T any](out io.Writer, value T) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return writeEscaped(out, encoded.String(), func(r rune) (escape string) {
		for _, unit := range utf16.AppendRune(nil, r) {
			escape += fmt.Sprintf(`\u%04x`, unit)
		}
		return escape
	})
}

// writeYAML writes the fields of writeJSON, sorted as kubectl sorts them.
func writeYAML[T any](out io.Writer, value T) error {
	var tree any
	var document yamlv3.Node
	asJSON, err := json.Marshal(value)
	if err == nil {
		err = utiljson.Unmarshal(asJSON, &tree)
	}
	if err == nil {
		err = document.Encode(tree)
	}
	if err != nil {
		return err
	}
	quoteUnprintable(&document)
	var encoded bytes.Buffer
	encoder := yamlv3.NewEncoder(&encoded)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	if err := errors.Join(encoder.Encode(&document), encoder.Close()); err != nil {
		return err
	}
	return writeEscaped(out, encoded.String(), func(r rune) string { return fmt.Sprintf(`\U%08x`, r) })
}

// quoteUnprintable picks the one style in which YAML reads an escape. It takes U+202E for printable.
func quoteUnprintable(n *yamlv3.Node) {
	if mask.Escape(n.Value) != n.Value {
		n.Style = yamlv3.DoubleQuotedStyle
	}
	for _, child := range n.Content {
		quoteUnprintable(child)
	}
}

func writeEscaped(out io.Writer, text string, escape func(rune) string) error {
	var safe bytes.Buffer
	for _, r := range text {
		if r == '\n' || unicode.IsPrint(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(escape(r))
		}
	}
	_, err := safe.WriteTo(out)
	return err
}

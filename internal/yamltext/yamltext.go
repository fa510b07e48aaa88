// Package yamltext reads YAML that may come from anyone. It refuses text that would cost the parser
// too much, and its errors quote nothing.
package yamltext

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"

	yamlv3 "go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxDepth is several times the nesting of any real pod or configuration.
	MaxDepth = 100
	// maxValues keeps the parser under 200 MB. An object that the API server can store has far fewer.
	maxValues = 1 << 20
	// A text may expand through aliases to maxAliasGrowth times its size, and by maxAliasBytes.
	maxAliasGrowth = 32
	maxAliasBytes  = 4 << 20
)

// The limits that a text can be past.
var (
	ErrTooDeep  = fmt.Errorf("nested more than %d levels deep", MaxDepth)
	ErrTooMany  = errors.New("more than a million keys and values")
	ErrAliasing = errors.New("excessive aliasing")
)

var errorLine = regexp.MustCompile(`yaml: (line \d+):`)

// SyntaxError keeps only the line number of a parser's error, since its text quotes the input.
func SyntaxError(err error) error {
	if match := errorLine.FindStringSubmatch(err.Error()); match != nil {
		return fmt.Errorf("not valid YAML near %s", match[1])
	}
	return errors.New("not valid YAML")
}

// CheckAliases bounds the expansion of every document before it happens. Kubernetes' parser limits
// the number of aliased nodes but not their size, and only its next version can parse without expanding.
func CheckAliases(text []byte) error {
	if !bytes.Contains(text, []byte("&")) || !bytes.Contains(text, []byte("*")) {
		return nil
	}
	budget := min(maxAliasGrowth*len(text), maxAliasBytes+len(text))
	documents, syntaxErr := Documents(text)
	for _, document := range documents {
		if err := spendExpansion(document, 0, &budget); err != nil {
			return err
		}
	}
	return syntaxErr
}

// IsPastLimit reports whether an error of CheckAliases is about a limit, and not about syntax.
func IsPastLimit(err error) bool {
	return errors.Is(err, ErrAliasing) || errors.Is(err, ErrTooDeep) || errors.Is(err, ErrTooMany)
}

// CheckCount estimates the number of keys and values from the punctuation, without parsing.
func CheckCount(text []byte) error {
	keys, items := bytes.Count(text, []byte(":")), bytes.Count(text, []byte(","))+bytes.Count(text, []byte("- "))
	if keys+max(keys, items) > maxValues {
		return ErrTooMany
	}
	return nil
}

func spendExpansion(n *yamlv3.Node, depth int, budget *int) error {
	if n.Alias != nil {
		n = n.Alias
	}
	if depth > MaxDepth {
		return ErrTooDeep
	}
	*budget -= 1 + len(n.Value)
	if *budget < 0 {
		return ErrAliasing
	}
	for _, child := range n.Content {
		if err := spendExpansion(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

// ToUTF8 decodes as kubectl does: a byte-order mark says which encoding follows, and is dropped.
func ToUTF8(text io.Reader) io.Reader {
	return transform.NewReader(text, unicode.BOMOverride(transform.Nop))
}

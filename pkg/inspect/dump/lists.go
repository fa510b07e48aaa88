package dump

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

// MaxObjectBytes is the limit on a value. No API server stores an object that large.
const MaxObjectBytes = 4 << 20

var errObjectTooLarge = fmt.Errorf("an object is over the limit of %d MiB", MaxObjectBytes>>20)

// Filter sees an entry of a list as text, and returns the text to parse, or nil for none. Parsing is
// nearly all of the cost. The text is a YAML object whose keys start their lines.
type Filter func(entry []byte) []byte

// reader has a say in how the entries of a list are read. Either field may be nil.
type reader struct {
	filter Filter
	// done is called after each entry, whatever became of it.
	done func()
}

// eachObject gives use each object of a file as JSON, and returns the first fault. It takes the entries
// out of a block-style list as it reads, and parses them one by one. That keeps memory small, and lets
// the sound ones survive a damaged one. No error quotes the file.
func eachObject(text io.Reader, r reader, use func(document []byte) error) error {
	l := &list{reader: r, use: use}
	l.List = yamltext.List{Limit: MaxObjectBytes, OnEntry: l.useEntry}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, MaxObjectBytes)
	for lines.Scan() {
		l.AddLine(lines.Bytes())
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return cmp.Or(l.fault, errObjectTooLarge)
	} else if err != nil {
		return cmp.Or(l.fault, err)
	}
	l.end()
	return l.fault
}

type list struct {
	yamltext.List
	reader
	use   func(document []byte) error
	fault error
}

func (l *list) useEntry(text []byte) {
	if l.done != nil {
		defer l.done()
	}
	if len(text) <= MaxObjectBytes && l.filter != nil {
		text = l.filter(text)
	}
	if len(text) > 0 {
		document, err := toJSON(text)
		if err == nil {
			err = l.use(document)
		}
		l.fault = cmp.Or(l.fault, err)
	}
}

func (l *list) end() {
	var frame struct {
		Kind  string            `json:"kind"`
		Items []json.RawMessage `json:"items"`
	}
	document, err := toJSON(l.Frame)
	if err == nil && kjson.Unmarshal(document, &frame) != nil {
		err = errors.New("it holds no object")
	}
	switch {
	case err != nil && !l.InItems:
		l.EndEntry()
	case err != nil:
	case strings.HasSuffix(frame.Kind, "List"):
		l.EndEntry()
		for _, item := range frame.Items {
			l.fault = cmp.Or(l.fault, l.use(item))
		}
	case !l.HasEntries():
		err = l.use(document)
	default:
		// oc writes a list's kind after its items, so the last of them may be cut short too.
		err = errors.New("it ends early")
	}
	l.fault = cmp.Or(l.fault, err)
}

func toJSON(text []byte) ([]byte, error) {
	if len(text) > MaxObjectBytes {
		return nil, errObjectTooLarge
	}
	// The YAML parser refuses some of JSON's escapes.
	if json.Valid(text) {
		return text, nil
	}
	document, err := yamltext.ToJSON(text)
	if err != nil {
		// Its line number would count from the start of the entry.
		return nil, errors.New("its YAML does not parse")
	}
	return document, nil
}

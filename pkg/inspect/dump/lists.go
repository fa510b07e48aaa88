package dump

import (
	"bufio"
	"bytes"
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

// eachObject gives use each object of a file as JSON, and returns the first fault. It takes the entries
// out of a block-style list as it reads, and parses them one by one. That keeps memory small, and lets
// the sound ones survive a damaged one. filter may be nil. No error quotes the file.
func eachObject(text io.Reader, filter Filter, use func(document []byte) error) error {
	l := list{filter: filter, use: use}
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, MaxObjectBytes)
	for lines.Scan() {
		l.addLine(lines.Bytes())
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
	filter Filter
	use    func(document []byte) error
	fault  error
	// frame is the file without the entries, and entry the one being read, without its indentation.
	frame, entry []byte
	// inItems says that an entry may begin. indent is the width of its "- " and the spaces before that.
	inItems bool
	indent  int
}

func (l *list) addLine(line []byte) {
	text := bytes.TrimLeft(line, " ")
	depth := len(line) - len(text)
	switch {
	case l.inItems && bytes.HasPrefix(text, []byte("- ")) && (l.indent == 0 || depth+2 == l.indent):
		l.endEntry()
		l.indent, l.entry = depth+2, appendLine(l.entry, text[2:])
	case l.inItems && l.indent > 0 && (depth >= l.indent || len(text) == 0):
		l.entry = appendLine(l.entry, line[min(depth, l.indent):])
	case l.inItems && (len(text) == 0 || text[0] == '#'):
	default:
		l.inItems, l.frame = string(bytes.TrimRight(line, " ")) == "items:", appendLine(l.frame, line)
	}
}

// appendLine stops one line past the limit, which is enough to be refused.
func appendLine(text, line []byte) []byte {
	if len(text) > MaxObjectBytes {
		return text
	}
	return append(append(text, line...), '\n')
}

func (l *list) endEntry() {
	text := l.entry
	l.entry = l.entry[:0]
	if len(text) > 0 && len(text) <= MaxObjectBytes && l.filter != nil {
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
	document, err := toJSON(l.frame)
	if err == nil && kjson.Unmarshal(document, &frame) != nil {
		err = errors.New("it holds no object")
	}
	switch {
	case err != nil && !l.inItems:
		l.endEntry()
	case err != nil:
	case strings.HasSuffix(frame.Kind, "List"):
		l.endEntry()
		for _, item := range frame.Items {
			l.fault = cmp.Or(l.fault, l.use(item))
		}
	case l.indent == 0:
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

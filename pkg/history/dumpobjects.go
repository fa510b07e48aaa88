package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kjson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
)

// maxObjectBytes is the limit on a value. No API server stores an object that large.
const maxObjectBytes = 4 << 20

// object is a pointer to an API type.
type object[T any] interface {
	*T
	metav1.Object
	runtime.Object
}

// decodeKind reads the objects of one kind from these files, and notes the gaps in e. An object
// that is in several files counts once.
func decodeKind[T any, P object[T]](d dumpFiles, e *Evidence, kind string, names []string) evidence.Collection[T] {
	if len(names) == 0 {
		e.Gaps = append(e.Gaps, fmt.Sprintf("the dump has no %ss", kind))
		return evidence.Collection[T]{}
	}
	c, seen := evidence.Collection[T]{Whole: !d.cutShort}, map[string]bool{}
	for _, name := range names {
		items, err := decodeFile[T, P](d.content[name], kind)
		if err != nil {
			c.Whole = false
			e.Gaps = append(e.Gaps, fmt.Sprintf("%s is damaged (%v); %d %ss in it could be read", name, err, len(items), kind))
		}
		for _, item := range items {
			if !seen[P(item).GetName()] {
				seen[P(item).GetName()] = true
				c.Items = append(c.Items, item)
			}
		}
	}
	return c
}

// decodeFile reads one object or a list. It returns the objects that are sound, with the first fault.
// The errors quote nothing: a damaged file may hold a secret anywhere.
func decodeFile[T any, P object[T]](content []byte, kind string) (items []*T, fault error) {
	fault = eachObject(content, func([]byte) bool { return true }, func(document []byte) error {
		item := new(T)
		err := kjson.Unmarshal(document, item)
		if found := P(item).GetObjectKind().GroupVersionKind().Kind; err != nil || P(item).GetName() == "" || found != "" && found != kind {
			return errNotWhole(kind)
		}
		items = append(items, item)
		return nil
	})
	return items, fault
}

func errNotWhole(kind string) error { return fmt.Errorf("an entry is not a whole %s", kind) }

// eachObject gives use each object of a file as JSON, and returns the first fault. An entry of a list
// is parsed only if its text is wanted.
func eachObject(content []byte, wanted func(entry []byte) bool, use func(document []byte) error) (fault error) {
	note := func(err error) {
		if fault == nil {
			fault = err
		}
	}
	keep := func(document []byte) { note(use(document)) }

	frame, entries := splitList(content)
	var list struct {
		Kind  string            `json:"kind"`
		Items []json.RawMessage `json:"items"`
	}
	document, err := toJSON(frame)
	if err == nil && kjson.Unmarshal(document, &list) != nil {
		err = errors.New("it holds no object")
	}
	switch {
	case err != nil:
		note(err)
	case strings.HasSuffix(list.Kind, "List"):
	case entries == nil:
		keep(document)
	default:
		// oc writes a list's kind after its items, so the last of them may be cut short too.
		note(errors.New("it ends early"))
		entries = entries[:len(entries)-1]
	}
	for _, item := range list.Items {
		keep(item)
	}
	for _, entry := range entries {
		if !wanted(entry) {
			continue
		}
		var one []json.RawMessage
		document, err := toJSON(entry)
		if err == nil && (json.Unmarshal(document, &one) != nil || len(one) != 1) {
			err = errors.New("an entry is not an object")
		}
		if note(err); err == nil {
			keep(one[0])
		}
	}
	return fault
}

func toJSON(document []byte) ([]byte, error) {
	if len(document) > maxObjectBytes {
		return nil, fmt.Errorf("an object is over the limit of %d MiB", maxObjectBytes>>20)
	}
	converted, err := yaml.YAMLToJSONStrict(document)
	if err != nil {
		return nil, errors.New("its YAML does not parse")
	}
	return converted, nil
}

// splitList takes the entries out of a block-style list, as oc writes them. Parsing them one by one
// keeps memory small, and lets the sound ones survive a damaged one. frame is the rest.
func splitList(content []byte) (frame []byte, entries [][]byte) {
	inItems, start, offset := false, -1, 0
	for line := range bytes.Lines(content) {
		opens := inItems && bytes.HasPrefix(line, []byte("- "))
		continues := start >= 0 && bytes.ContainsAny(line[:1], " \r\n#")
		if start >= 0 && !continues {
			entries, start = append(entries, content[start:offset]), -1
		}
		if opens {
			start = offset
		} else if !continues {
			inItems = string(bytes.TrimRight(line, " \r\n")) == "items:"
			// One byte over the limit is enough to be refused.
			frame = append(frame, line[:min(len(line), maxObjectBytes+1-len(frame))]...)
		}
		offset += len(line)
	}
	if start >= 0 {
		entries = append(entries, content[start:])
	}
	return frame, entries
}

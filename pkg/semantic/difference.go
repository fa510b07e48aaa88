package semantic

import (
	"regexp"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Change says on which sides of a comparison a value exists.
type Change string

const (
	// Added is a value that only the new side has.
	Added Change = "added"
	// Removed is a value that only the old side has.
	Removed Change = "removed"
	// Changed is a value that both sides have, with different meanings.
	Changed Change = "changed"
)

// Difference is one way in which two values differ. It holds no secret, and
// its path, values and note are valid UTF-8 of bounded length, so it is safe to
// store and to log. Its text is for people: do not parse it.
type Difference struct {
	Resource string `json:"resource,omitempty"`
	Key      string `json:"key,omitempty"`
	// Path is the place inside the value. It is empty for the value as a whole.
	Path   string `json:"path,omitempty"`
	Change Change `json:"change"`
	// From is empty for Added, and To for Removed. Either may be an excerpt, a
	// summary or a mask, so the two can read alike although the values differ.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Note says why bytes were compared, when the rule could not read a value.
	Note string `json:"note,omitempty"`
}

// String returns the difference as one line, with control characters escaped.
func (d Difference) String() string {
	var what string
	switch {
	case d.From == "" && d.To == "":
		what = string(d.Change)
	case d.Change == Added:
		what = "added " + d.To
	case d.Change == Removed:
		what = "removed " + d.From
	default:
		what = d.From + " -> " + d.To
	}
	if where := joinNonEmpty(" ", d.Resource, d.Key, d.Path); where != "" {
		what = where + ": " + what
	}
	if d.Note != "" {
		what += " (" + d.Note + ")"
	}
	return mask.Escape(what)
}

// Masked returns the difference without its values.
func (d Difference) Masked() Difference {
	for _, shown := range []*string{&d.From, &d.To} {
		if *shown != "" {
			*shown = mask.Masked
		}
	}
	return d
}

// lastField finds "env" in "spec.containers[a].env[b.c]".
var (
	lastField = regexp.MustCompile(`([\w-]+)(?:\[[^\]]*\])*$`)
	// A document of no known type has only keys and indexes.
	lastKey = regexp.MustCompile(`\[([A-Za-z][\w.-]*)\](?:\[\d+\])*$`)
)

// Brief returns the difference in a few words, without its resource.
func (d Difference) Brief() string {
	field := d.Key
	if last := lastField.FindStringSubmatch(d.Path); last != nil {
		field = last[1]
	} else if last := lastKey.FindStringSubmatch(d.Path); last != nil {
		field = last[1]
	}
	switch {
	case field == "" && d.Note != "":
		return d.Note
	case field == "args" && len(d.From+d.To) < 40:
		return Difference{Change: d.Change, From: d.From, To: d.To}.String()
	default:
		return joinNonEmpty(" ", field, string(d.Change))
	}
}

func joinNonEmpty(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}

package revision

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Cause is a change that led to a revision, in the words of the object that was changed. It holds no
// secret. It is stored in clusters: add fields, but change none.
type Cause struct {
	// Object is a kind and a name, such as "infrastructure/cluster".
	Object string `json:"object"`
	Field  string `json:"field"`
	// From and To are empty for a field that is not set. Of a list they show only the items that went and came.
	From string `json:"from"`
	To   string `json:"to"`
	// Note stands in for From and To where there is no value to show, as for a copy that was deleted.
	Note string `json:"note,omitempty"`
	// Manager is the field manager that made the change, and Time its last write to the object.
	// Both are absent unless the writer is certain.
	Manager string    `json:"manager,omitempty"`
	Time    time.Time `json:"time,omitzero"`
}

// String returns the cause as one line, with control characters escaped.
func (c Cause) String() string {
	what := c.From + " -> " + c.To
	if c.From == "" {
		what = "added " + c.To
	} else if c.To == "" {
		what = "removed " + c.From
	}
	line := strings.TrimSpace(c.Object+" "+c.Field) + ": " + cmp.Or(c.Note, what)
	if c.Manager != "" {
		line += " (by " + c.Manager + ")"
	}
	return mask.Escape(line)
}

// Settings holds the values of the inputs that a revision was made from, masked and bounded, by
// object and field. They explain the next revision, and never decide one.
type Settings map[string]string

// LeadingCause returns the first cause and a count of the others, or "" without any.
func (r Record) LeadingCause() string {
	switch len(r.Causes) {
	case 0:
		return ""
	case 1:
		return r.Causes[0].String()
	default:
		return fmt.Sprintf("%s, and %d more", r.Causes[0], len(r.Causes)-1)
	}
}

// Last returns the items with the chosen ones moved to the end. Both kinds keep their order.
func Last[T any](items []T, chosen func(T) bool) []T {
	var first, last []T
	for _, item := range items {
		if chosen(item) {
			last = append(last, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, last...)
}

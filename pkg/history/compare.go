package history

import (
	"maps"
	"regexp"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// redaction is what `oc adm inspect` leaves of a Secret's value.
var redaction = regexp.MustCompile(`^\d+ bytes long$`)

// Comparison is how two contents of a resource relate, when some values may be redacted.
type Comparison struct {
	Differences []semantic.Difference
	// Redacted lists the keys that cannot be compared. They are never taken for the same.
	Redacted []string
	// Respelt says that some value differs in its bytes, whatever its meaning.
	Respelt bool
}

// Compare is the operator's comparison, but for values that a dump has redacted.
func Compare(resource revision.Resource, from, to revision.Content) Comparison {
	var c Comparison
	before, after := maps.Clone(from.Data), maps.Clone(to.Data)
	for _, key := range slices.Sorted(maps.Keys(from.Data)) {
		value, both := after[key]
		hiddenBefore, hiddenAfter := redaction.MatchString(before[key]), redaction.MatchString(value)
		if resource.Kind != revision.Secret || !both || !hiddenBefore && !hiddenAfter {
			continue
		}
		// Where only equal bytes are the same, two lengths are enough to tell.
		if hiddenBefore && hiddenAfter && value != before[key] && resource.Rules[key] == "" {
			continue
		}
		c.Redacted = append(c.Redacted, key)
		delete(before, key)
		delete(after, key)
	}
	c.Differences = resource.Diff(revision.Content{Data: before}, revision.Content{Data: after})
	c.Respelt = !maps.Equal(before, after)
	return c
}

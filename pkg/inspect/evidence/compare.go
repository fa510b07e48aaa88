package evidence

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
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
	if resource.Kind == revision.ConfigMap && maps.Equal(from.Data, to.Data) {
		return c
	}
	before, after := maps.Clone(from.Data), maps.Clone(to.Data)
	for _, key := range slices.Sorted(maps.Keys(from.Data)) {
		value, both := after[key]
		hiddenBefore, hiddenAfter := redaction.MatchString(before[key]), redaction.MatchString(value)
		eitherIsHidden := hiddenBefore || hiddenAfter
		if resource.Kind != revision.Secret || !both || !eitherIsHidden {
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
	if c.Respelt = !maps.Equal(before, after); c.Respelt {
		c.Differences = resource.Diff(revision.Content{Data: before}, revision.Content{Data: after})
	}
	return c
}

// CopyComparison is how two revisions' copies of a resource relate.
type CopyComparison struct {
	Comparison
	// Lacking says why the copies could not be compared at all.
	Lacking string
	// Edited says that one of the two copies was written after its revision was made.
	Edited bool
	// Untyped lists the keys that were compared as documents of no known type.
	Untyped []string
}

// CompareCopies compares a resource in two revisions, of which the first may be gone.
func (e Evidence) CompareCopies(resource revision.Resource, revisions revision.Set, from, to int32) (c CopyComparison) {
	_, kept := revisions[from]
	before, had := revisions[from].Copies[resource.ID]
	after, has := revisions[to].Copies[resource.ID]
	whole := e.ConfigMaps.Whole
	if resource.Kind == revision.Secret {
		whole = e.Secrets.Whole
	}
	switch {
	case had && has:
		c.Comparison, c.Untyped = e.comparePair(resource, before, after)
		c.Edited = e.edited(resource.ID, from) || e.edited(resource.ID, to)
	case !kept:
		c.Lacking = fmt.Sprintf("revision %d is gone", from)
	case resource.Optional && whole && !e.lostBetween(resource, revisions, from) && !e.lostBetween(resource, revisions, to):
		c.Differences = revision.Table{resource}.Diff(revisions[from].Copies, revisions[to].Copies)
	case has:
		c.Lacking = resource.CopyName(from) + " is missing"
	default:
		c.Lacking = resource.CopyName(to) + " is missing"
	}
	return c
}

// comparePair parses as little as it can: nothing for most pairs, which are equal, and a typed value only once.
func (e Evidence) comparePair(resource revision.Resource, from, to revision.Content) (c Comparison, untyped []string) {
	if maps.Equal(from.Data, to.Data) {
		return Compare(resource, from, to), nil
	}
	resource = e.ForPair(resource, from, to)
	c = Compare(resource, from, to)
	wasUnreadable := slices.ContainsFunc(c.Differences, func(d semantic.Difference) bool { return d.Note != "" })
	if wasUnreadable || slices.ContainsFunc(slices.Collect(maps.Values(resource.Rules)), isUntyped) {
		resource, untyped = WithDocuments(resource, from, to)
		c = Compare(resource, from, to)
	}
	return c, untyped
}

func isUntyped(rule semantic.Rule) bool {
	return rule == semantic.Document || rule == semantic.JSON || rule == semantic.Settings
}

// WithDocuments reads as a plain document a pod or a config that this build has no type for, such as an
// older release's. It returns the keys that differ in bytes and are read so.
func WithDocuments(resource revision.Resource, from, to revision.Content) (_ revision.Resource, untyped []string) {
	resource.Rules = maps.Clone(resource.Rules)
	for _, key := range slices.Sorted(maps.Keys(resource.Rules)) {
		after, both := to.Data[key]
		reads := func(rule semantic.Rule) bool {
			return semantic.Check(rule, []byte(from.Data[key])) == nil && semantic.Check(rule, []byte(after)) == nil
		}
		if !both || after == from.Data[key] {
			continue
		}
		if rule := resource.Rules[key]; (rule == semantic.Pod || rule == scheduler.ConfigRule) && !reads(rule) && reads(semantic.Document) {
			resource.Rules[key] = semantic.Document
		}
		if rule := resource.Rules[key]; isUntyped(rule) && reads(rule) {
			untyped = append(untyped, key)
		}
	}
	return resource, untyped
}

// UntypedNote says which of a resource's keys were compared without a type. It is empty if none was.
func (c CopyComparison) UntypedNote(id revision.ID) []string {
	if len(c.Untyped) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s %s: compared as a JSON or YAML document, since this build has no type for it", id, strings.Join(c.Untyped, ", "))}
}

func (e Evidence) edited(id revision.ID, n int32) bool {
	if id.Kind == revision.Secret {
		return writtenAgain(Named(e.Secrets, id.CopyName(n)).ObjectMeta)
	}
	return writtenAgain(Named(e.ConfigMaps, id.CopyName(n)).ObjectMeta)
}

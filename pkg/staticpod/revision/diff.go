package revision

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Hides reports whether a key's values are masked whole. Those of other keys are masked where their
// rule knows a credential.
func (r Resource) Hides(key string) bool {
	rule := r.Rules[key]
	hasNoRule := rule == "" || rule == semantic.Bytes
	return r.Kind == Secret || (hasNoRule && !slices.Contains(r.Plain, key))
}

// CheckStored returns an error if what the API server has stored does not mean what was sent to it.
func (r Resource) CheckStored(sent, stored Content) error {
	if differences := r.Diff(sent, stored); len(differences) > 0 {
		return fmt.Errorf("it was altered as it was stored (%s); look for a mutating webhook, and exempt this namespace from it", differences[0])
	}
	return nil
}

// Diff returns the differences in meaning between two contents of the resource, by key.
func (r Resource) Diff(from, to Content) []semantic.Difference {
	var differences []semantic.Difference
	for _, key := range sets.List(sets.KeySet(from.Data).Union(sets.KeySet(to.Data))) {
		subject := semantic.Subject{Resource: r.String(), Key: key, Rule: r.Rules[key], Secret: r.Hides(key)}
		before, had := from.Data[key]
		after, has := to.Data[key]
		switch {
		case !had:
			differences = append(differences, semantic.Presence(subject, semantic.Added, []byte(after)))
		case !has:
			differences = append(differences, semantic.Presence(subject, semantic.Removed, []byte(before)))
		case before != after:
			differences = append(differences, semantic.Compare(subject, []byte(before), []byte(after))...)
		}
	}
	return differences
}

// Diff returns the differences in meaning between two revisions' objects, in table order. A
// resource that only one side holds is one difference, without a key.
func (t Table) Diff(from, to Objects) []semantic.Difference {
	var differences []semantic.Difference
	for _, resource := range t {
		before, had := from[resource.ID]
		after, has := to[resource.ID]
		switch {
		case had && has:
			differences = append(differences, resource.Diff(before, after)...)
		case has:
			differences = append(differences, semantic.Difference{Resource: resource.String(), Change: semantic.Added})
		case had:
			differences = append(differences, semantic.Difference{Resource: resource.String(), Change: semantic.Removed})
		}
	}
	return differences
}

// Changes returns the differences that need a revision: those of Diff, in the keys that count.
func (t Table) Changes(from, to Objects) []semantic.Difference {
	return t.Diff(t.countedKeys(from), t.countedKeys(to))
}

func (t Table) countedKeys(objects Objects) Objects {
	counted := maps.Clone(objects)
	for _, resource := range t {
		if content, held := objects[resource.ID]; held && resource.OnlyKeys != nil {
			content.Data = maps.Clone(content.Data)
			maps.DeleteFunc(content.Data, func(key, _ string) bool { return !resource.Counts(key) })
			counted[resource.ID] = content
		}
	}
	return counted
}

// Outdated returns the reasons why revision n cannot stand for the wanted objects: what differs in
// meaning, a required copy that is gone, and a status object that is missing, unready or being
// deleted. Revision 0 is the state before the first revision.
func (t Table) Outdated(set Set, n int32, wanted Objects) []semantic.Difference {
	differences := t.Changes(set[n].Copies, wanted)
	if n == 0 {
		return differences
	}
	for _, id := range t.Missing(set[n].Copies) {
		for i := range differences {
			if differences[i].Resource == id.String() {
				differences[i].Note = fmt.Sprintf("its copy %s was missing", id.CopyName(n))
			}
		}
	}
	var fault string
	switch status := set[n].Status; {
	case status == nil:
		fault = "it was missing"
	case status.DeletionTimestamp != nil:
		fault = "it was being deleted"
	case !set[n].Ready():
		fault = "it was not marked ready"
	default:
		return differences
	}
	return append(differences, semantic.Difference{Resource: ID{ConfigMap, StatusName(n)}.String(), Change: semantic.Changed, Note: fault})
}

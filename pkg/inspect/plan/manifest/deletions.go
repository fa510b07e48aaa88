package manifest

import (
	"crypto/sha256"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
)

// withDeletions adds the objects of --delete to the applied ones.
func withDeletions(applied Set, sources Sources) (set Set, err error) {
	if len(sources.Deleted) == 0 {
		return applied, nil
	}
	deleting := reader{Sources: sources, deletes: true, applied: map[Document]*Document{}, unchanged: &sync.Map{}}
	for _, document := range applied.Documents {
		if !document.isStray || deleting.applied[document.identity()] == nil {
			deleting.applied[document.identity()] = document
		}
	}
	for _, path := range sources.Deleted {
		part, err := deleting.path(path)
		if err != nil {
			return Set{}, err
		}
		set.add(part)
	}
	applied.Objects = slices.DeleteFunc(applied.Objects, func(o Object) bool {
		_, isUnchanged := deleting.unchanged.Load(o.In)
		if isUnchanged {
			set.Unchanged = append(set.Unchanged, o.In.String())
		}
		return isUnchanged
	})
	set.add(applied)
	return set, nil
}

// identity is the same wherever the object is.
func (d Document) identity() Document {
	return Document{Kind: d.Kind, Namespace: d.Namespace, Name: d.Name}
}

// addDeleted takes an object of --delete.
func (f *file) addDeleted(object *unstructured.Unstructured, document *Document) error {
	found := Object{In: document, Way: apply.Way{Verb: apply.Delete}, isTentative: document.isStray}
	successor := f.applied[document.identity()]
	switch {
	case successor == nil || successor.isStray && !document.isStray:
		f.set.Documents = append(f.set.Documents, document)
		if apply.IsNeverPruned(object.GetAnnotations()) {
			return nil
		}
		return f.addObject(object, found)
	case isPolicy(object.GroupVersionKind()):
		// A policy that prunes also deletes the objects that it no longer has.
		found.isTentative = true
		return f.addObject(object, found)
	case document.digest != [sha256.Size]byte{} && document.digest == successor.digest:
		f.unchanged.Store(successor, true)
	}
	return nil
}

// WithoutMoves takes the files' objects for one name. One that is deleted from one file and applied from another
// has only moved. A tentative apply outweighs only a tentative deletion.
func WithoutMoves(objects []Object) []Object {
	var applied, deleted []Object
	for _, o := range objects {
		if o.Way.Verb != apply.Delete {
			applied = append(applied, o)
			continue
		}
		hasMoved := slices.ContainsFunc(objects, func(other Object) bool {
			return other.Way.Verb != apply.Delete && (!other.isTentative || o.isTentative)
		})
		if !hasMoved {
			deleted = append(deleted, o)
		}
	}
	// A deletion comes last, or what may never be applied would hide it.
	return append(applied, deleted...)
}

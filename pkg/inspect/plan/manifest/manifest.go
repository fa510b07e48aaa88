// Package manifest reads the files of a cluster's repository, before a change and after it. It keeps what the
// change does to the objects that may feed the scheduler, and names whatever it cannot judge.
// It does not use kubectl's reader, which quotes a whole document in its errors. That may be a Secret.
package manifest

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Set is what some files change.
type Set struct {
	// Objects may feed the scheduler. Whether they do depends on the cluster.
	Objects []Object
	// Same has those that both sides hold alike. They are not judged.
	Same []Object
	// Documents lists every object of the files, whatever its kind.
	Documents []Document
	Coverage
}

// Coverage names all that was not judged. It is a part of the JSON of a plan.
type Coverage struct {
	// NotJudged may change an input. Unchanged would be among those, but is the same on both sides.
	NotJudged []Remark `json:"notJudged,omitempty"`
	Unchanged []Remark `json:"unchanged,omitempty"`
	// PassedOver holds nothing that would be applied.
	PassedOver []Remark `json:"passedOver,omitempty"`
	// Excluded has the paths that --exclude matches.
	Excluded []string `json:"excluded,omitempty"`
}

// Remark says why a file or a folder, or a part of it, was not judged.
type Remark struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func (r Remark) String() string { return r.File + ": " + r.Reason }

// Document names an object as a file has it. The File of one that was built is a folder.
type Document struct {
	File      string `json:"file"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func (d Document) String() string {
	return fmt.Sprintf("%s: %s %s", d.File, d.Kind, path.Join(d.Namespace, d.Name))
}

// Object is an object that may feed the scheduler.
type Object struct {
	// In is the object itself, or what wraps it.
	In Document
	// Through lists the other files by which the change reaches it: a patch, some values, an Application.
	Through []string
	Kind    *kind.Kind
	// Namespace is empty if the file names none. In an Unresolved object, either is empty if it is unknown.
	Namespace, Name string
	// JSON is the object, unless it is Unresolved.
	JSON []byte
	// Way is how the object asks to be applied, if it does.
	Way apply.Way
	// Unresolved says why nobody can tell from the file what the object would be.
	Unresolved error
	// Note is for the plan, if the object counts. It follows the name of the Document.
	Note string
	// isTentative says that the sync may not do this at all: a policy only informs, or a kustomization does not list the file.
	isTentative bool
	// outlives says that nothing happens to it when its Document goes.
	outlives bool
}

// MayBe reports whether the object may be the one that ref names. namespace is for an object that names none.
func (o Object) MayBe(ref lookup.Ref, namespace string) bool {
	switch {
	case o.Unresolved == nil:
	case o.Name == "":
		return o.Kind.Ref(o.Namespace, ref.Name) == ref
	default:
		namespace = ref.Namespace
	}
	return o.Ref(namespace) == ref
}

// Ref returns the object's Ref. namespace is for an object that names none.
func (o Object) Ref(namespace string) lookup.Ref {
	return o.Kind.Ref(cmp.Or(o.Namespace, namespace), o.Name)
}

// Remark says why the object, as the one that ref names, is not judged.
func (o Object) Remark(ref lookup.Ref, why error) Remark {
	return remark(o.In.File, fmt.Sprintf("%s: %v", strings.TrimSuffix(ref.Short(), "/"), why), o.Through)
}

func remark(file, reason string, through []string) Remark {
	if len(through) > 0 {
		reason += " (through " + FirstFew(through) + ")"
	}
	return Remark{File: file, Reason: reason}
}

// FirstFew joins some names, and counts the rest.
func FirstFew(names []string) string {
	const few = 3
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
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

// Distinct keeps the first of the items that are equal.
func Distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		was := seen[item]
		seen[item] = true
		return was
	})
}

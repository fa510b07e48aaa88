// Package manifest reads the files of a cluster's repository, and keeps the objects that may feed the scheduler.
// It does not use kubectl's reader, which quotes a whole document in its errors. That may be a Secret.
package manifest

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"path"
	"sync"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Set is what some files hold.
type Set struct {
	// Objects may feed the scheduler. Whether they do depends on the cluster.
	Objects []Object
	// Documents lists every object of the files, whatever its kind.
	Documents []*Document
	// Unchanged lists the documents that count, but are the same among those to delete.
	Unchanged []string
	// Skipped lists the subfolders that were not read, and NoObjects the files with something that is no object.
	Skipped, NoObjects []string
}

func (s *Set) add(other Set) {
	s.Objects = append(s.Objects, other.Objects...)
	s.Documents = append(s.Documents, other.Documents...)
	s.Skipped = append(s.Skipped, other.Skipped...)
	s.NoObjects = append(s.NoObjects, other.NoObjects...)
}

// Document names an object as a file has it.
type Document struct {
	File      string `json:"file"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
	// isStray says that its file lies with a kustomization that does not list it.
	isStray bool
	// digest is set for an object from which a controller writes a Secret.
	digest [sha256.Size]byte
}

func (d Document) String() string {
	return fmt.Sprintf("%s: %s %s", d.File, d.Kind, path.Join(d.Namespace, d.Name))
}

// Object is an object that may feed the scheduler.
type Object struct {
	// In is the object itself, or what wraps it.
	In   *Document
	Kind *kind.Kind
	// Namespace is empty if the file names none. In an Unresolved object, either is empty if it is unknown.
	Namespace, Name string
	// JSON is the object, unless it is Unresolved.
	JSON []byte
	// Way is how the object asks to be applied, if it does.
	Way apply.Way
	// Unresolved says why nobody can tell from the file what the object would be.
	Unresolved error
	// isTentative says that the sync may not do this at all: a policy only informs, or a kustomization does not list the file.
	isTentative bool
	// Note is for the plan, if the object counts.
	Note string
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

// Sources are the arguments of -f, -k and --delete.
type Sources struct {
	// Files are files, folders, and Stdin. Recursive says that the subfolders count too.
	Files     []string
	Recursive bool
	// Kustomizations are folders to build.
	Kustomizations []string
	// Deleted are files or folders with the objects that would be deleted.
	Deleted []string
	Stdin   io.Reader
}

// Stdin is the path that stands for standard input.
const Stdin = "-"

// IsEmpty reports whether no source is given.
func (s Sources) IsEmpty() bool { return len(s.Files)+len(s.Kustomizations)+len(s.Deleted) == 0 }

// Read reads the sources. An object that is both deleted and applied has only moved, and is applied.
func Read(sources Sources) (Set, error) {
	var set Set
	applying := reader{Sources: sources}
	for _, path := range sources.Files {
		part, err := applying.path(path)
		if err != nil {
			return Set{}, err
		}
		set.add(part)
	}
	for _, dir := range sources.Kustomizations {
		part, _, err := applying.build(dir)
		if err != nil {
			return Set{}, err
		}
		set.add(part)
	}
	// A pipeline whose first step failed gives empty input, and that must not pass for no change.
	if len(set.Documents) == 0 && len(sources.Files)+len(sources.Kustomizations) > 0 {
		return Set{}, errors.New("-f or -k names no object; of a folder only the .json, .yaml and .yml files are read, and its subfolders only with -R")
	}
	return withDeletions(set.withoutPassedOver(), sources)
}

// reader reads either what is applied or what is deleted.
type reader struct {
	Sources
	deletes bool
	// applied holds, for a reader that deletes, the documents of the other by their identity.
	applied map[Document]*Document
	// unchanged collects those of them that it has found as they are.
	unchanged *sync.Map
	// peeks says that the files are not applied, and only searched for inputs.
	peeks bool
}

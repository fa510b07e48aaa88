// Package dump finds the dumps that `oc adm inspect` and must-gather write, in folders and archives,
// and reads objects from them. It knows their layout, but not what the objects are for.
package dump

import (
	"cmp"
	"io"
	"path"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Limits on the files that are needed. Other files may be of any size.
const (
	MaxFileBytes = 256 << 20
	maxDumpBytes = 1 << 30
)

const timestampFile = "timestamp"

// Stem says where a dump keeps the objects of one kind and namespace: in <stem>.yaml, in
// <stem>/<name>.yaml, or in both.
type Stem string

// StemOf returns the stem of the Ref's kind and namespace.
func StemOf(ref lookup.Ref) Stem {
	scope := "cluster-scoped-resources"
	if ref.Namespace != "" {
		scope = "namespaces/" + ref.Namespace
	}
	return Stem(path.Join(scope, cmp.Or(ref.Group, "core"), ref.Resource))
}

// Needs says which files matter.
type Needs struct {
	// Read holds the stems to read, and Marks those that show a folder to be a dump.
	Read, Marks sets.Set[Stem]
	// Unmarked, if set, says whether a folder without a mark is a dump all the same.
	Unmarked func(Dump) bool
}

// place is what a file's name says about it.
type place struct {
	// root is the dump's folder, without a final slash.
	root string
	stem Stem
	// object is empty for a list.
	object string
}

// locate reads a slash-separated name. ok is false for a file that does not matter.
func (n Needs) locate(name string) (p place, ok bool) {
	name, ok = strings.CutSuffix(name, ".yaml")
	// macOS adds a hidden twin to each file that it packs.
	if !ok || strings.HasPrefix(path.Base(name), ".") {
		return p, false
	}
	parts := strings.Split(name, "/")
	if at := len(parts) - 5; at >= 0 && parts[at] == "namespaces" && parts[at+2] == "pods" {
		// A pod has a folder of its own, for its logs.
		parts[at+2], parts[at+3] = "core", "pods"
	}
	for _, end := range []int{len(parts), len(parts) - 1} {
		for _, start := range []int{end - 4, end - 3} {
			if start < 0 {
				continue
			}
			if stem := Stem(strings.Join(parts[start:end], "/")); n.Read.Has(stem) || n.Marks.Has(stem) {
				return place{strings.Join(parts[:start], "/"), stem, strings.Join(parts[end:], "")}, true
			}
		}
	}
	return p, false
}

// holdsObjects reports whether a name is that of one of the two folders at a dump's root.
func holdsObjects(name string) bool {
	return name == "namespaces" || name == "cluster-scoped-resources"
}

// Dump is one cluster at one time.
type Dump struct {
	// Source is a path that leads to it, and may go on into archives.
	Source string
	// Err says why it cannot be read at all. Nothing below is set then.
	Err error
	// Time is when its collection began, or zero.
	Time time.Time
	// Gaps says what could not be read.
	Gaps []string
	// cutShort says that whole files may be lacking.
	cutShort bool
	files    map[Stem][]file
	// gotten holds the JSON of each lookup.Ref that Get has found. `plan` asks for its inputs many times.
	gotten *sync.Map
}

// Has reports whether the dump has any file of a stem.
func (d Dump) Has(stem Stem) bool { return len(d.files[stem]) > 0 }

// file is a needed file. It can be opened more than once, until the search has passed its dump.
type file struct {
	name string
	place
	size int64
	open func() (io.ReadCloser, error)
}

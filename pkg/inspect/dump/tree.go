package dump

import (
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

// tree is what matters of one folder, or of one archive and those inside it. Names are slash-separated.
type tree struct {
	Needs
	// location is the folder or the archive, and inside is the part of an archive that was asked for.
	location, inside string
	files            map[string]file
	roots            sets.Set[string]
	faults           []fault
}

// fault is something that could not be read. Any file at or below name may be lacking.
type fault struct {
	name string
	err  error
	// refused says that a limit was passed, and so nothing below name is to be reported.
	refused bool
}

func newTree(needs Needs, location string) *tree {
	return &tree{Needs: needs, location: location, files: map[string]file{}, roots: sets.New[string]()}
}

// note takes in a file's name, and reports whether its content is needed.
func (t *tree) note(name string) bool {
	p, ok := t.locate(name)
	if ok && t.Marks.Has(p.stem) {
		t.roots.Insert(p.root)
	}
	return (ok && t.Read.Has(p.stem)) || path.Base(name) == timestampFile
}

func (t *tree) add(name string, size int64, open func() (io.ReadCloser, error)) {
	p, _ := t.locate(name)
	t.files[name] = file{name, p, size, open}
}

func within(name, dir string) bool {
	return dir == "" || name == dir || strings.HasPrefix(name, dir+"/")
}

func (t *tree) source(name string) string {
	if t.location == Stdin {
		return strings.TrimSuffix("standard input: "+name, ": ")
	}
	return filepath.Join(t.location, name)
}

// dumps returns the dumps by name. A part that cannot be read, and shows no dump, counts as one with an Err.
func (t *tree) dumps() []Dump {
	byRoot := map[string][]file{}
	for _, name := range slices.Sorted(maps.Keys(t.files)) {
		if f := t.files[name]; f.stem != "" {
			byRoot[f.root] = append(byRoot[f.root], f)
		}
	}
	var dumps []Dump
	var taken []string
	roots := t.roots.Clone()
	for root, files := range byRoot {
		if !roots.Has(root) && t.Unmarked != nil && t.Unmarked(t.dump(root, files)) {
			roots.Insert(root)
		}
	}
	for _, root := range sets.List(roots) {
		// A path that names a dump chooses it, whatever lies below.
		if len(taken) > 0 && taken[0] == t.inside && within(root, t.inside) {
			dumps[0].Gaps = append(dumps[0].Gaps, "another dump was not read: "+t.source(root))
		} else if within(root, t.inside) {
			dumps, taken = append(dumps, t.dump(root, byRoot[root])), append(taken, root)
		}
	}
	for _, f := range t.faults {
		related := func(dir string) bool { return within(dir, f.name) || within(f.name, dir) }
		if related(t.inside) && !slices.ContainsFunc(taken, related) {
			dumps = append(dumps, Dump{Source: t.source(f.name), Err: fmt.Errorf("reading %s: %w", t.source(f.name), f.err)})
		}
	}
	return dumps
}

func (t *tree) dump(root string, files []file) Dump {
	d := Dump{Source: t.source(root), Time: t.timestamp(root), files: map[Stem][]file{}, gotten: &sync.Map{}}
	refuse := func(err error) Dump { return Dump{Source: d.Source, Err: fmt.Errorf("reading %s: %w", d.Source, err)} }
	var total int64
	for _, f := range files {
		if f.size > MaxFileBytes || f.size < 0 {
			return refuse(fmt.Errorf("%s has %d bytes, over the limit of %d MiB for a file in a dump; remove it to get a partial report", f.name, uint64(f.size), MaxFileBytes>>20))
		}
		total += f.size
		if total > maxDumpBytes {
			return refuse(fmt.Errorf("%s takes the needed files over the limit of %d GiB for a dump; remove it to get a partial report", f.name, maxDumpBytes>>30))
		}
		d.files[f.stem] = append(d.files[f.stem], f)
	}
	for _, f := range t.faults {
		// A must-gather has archives of its own, which are not ours to judge.
		objects := within(f.name, path.Join(root, "namespaces")) || within(f.name, path.Join(root, "cluster-scoped-resources"))
		if f.refused && within(root, f.name) {
			return refuse(f.err)
		} else if objects || within(root, f.name) {
			d.Gaps, d.cutShort = append(d.Gaps, f.err.Error()), true
		}
	}
	for _, files := range d.files {
		// The list comes first, so that its objects need not be read again from their own files.
		slices.SortStableFunc(files, func(a, b file) int { return strings.Compare(a.object, b.object) })
	}
	return d
}

// maxTimestampBytes leaves room for a must-gather, which adds two lines for each of its inspections.
const maxTimestampBytes = 1 << 20

// timestamp returns when the collection began, from the nearest such file at or above root.
func (t *tree) timestamp(root string) time.Time {
	for dir := path.Clean(root); ; dir = path.Dir(dir) {
		if f, ok := t.files[path.Join(dir, timestampFile)]; ok && f.size <= maxTimestampBytes {
			var day, clock, zone string
			// oc prints a time.Time, which may end in a monotonic reading.
			_ = f.read(func(text io.Reader) error {
				_, err := fmt.Fscan(text, &day, &clock, &zone)
				return err
			})
			if at, err := time.Parse("2006-01-02 15:04:05 -0700", day+" "+clock+" "+zone); err == nil {
				return at
			}
		}
		if dir == path.Dir(dir) {
			return time.Time{}
		}
	}
}

// read gives use the file as UTF-8.
func (f file) read(use func(io.Reader) error) error {
	content, err := f.open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return use(yamltext.ToUTF8(io.LimitReader(content, f.size)))
}

package manifest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// depth says how much of a folder would be applied.
type depth int

const (
	// onlyTop is Argo CD's default. The rest is not looked at.
	onlyTop depth = iota
	// butSubfolders and butLinks are kubectl's, without -R and with it. The rest is searched for inputs.
	butSubfolders
	butLinks
	everything
)

// maxEntries bounds the files and folders below one path.
const maxEntries = 1_000_000

var (
	errPassedOver = errors.New("it is in a subfolder or a linked folder, which -f passes over; " +
		"give that folder too, or name the files to plan")
	errLinksUp = errors.New("it is a link to a folder above the one that is planned")
)

// walk reads one folder, and what is linked from it.
type walk struct {
	*side
	depth depth
	// top is the folder's real path. links has those that were taken, each by the real path of its folder.
	top     string
	links   sets.Set[string]
	entries int
	parts   []*part
	nesting nesting
}

// nesting has the places of the kustomizations that were built, and those that were only a part of another.
type nesting struct {
	outermost sets.Set[string]
	absorbed  []spot
}

// listing is what a folder holds.
type listing struct {
	// deeper are the files of the subfolders that would not be applied.
	files, deeper, links []entry
	// kustomized has the folders with a kustomization.
	kustomized sets.Set[string]
}

type entry struct {
	spot
	// real is its path if no link leads to its folder.
	real string
	// subfolder is the one that holds it, if only -R would apply that.
	subfolder string
}

// folder builds the kustomizations that no other one uses. It reads the remaining files as they are.
func (s *side) folder(at spot, d depth) ([]*part, nesting) {
	w := walk{side: s, depth: d, top: gitrepo.RealPath(at.path), links: sets.New[string](), nesting: nesting{outermost: sets.New[string]()}}
	w.read(at, sets.New[string](), false)
	return w.parts, w.nesting
}

// read takes the real paths that a build has covered already.
func (w *walk) read(at spot, covered sets.Set[string], isPassedOver bool) {
	l := listing{kustomized: sets.New[string]()}
	w.list(&l, entry{spot: at, real: gitrepo.RealPath(at.path)})
	w.add(w.readAll(l.files, l.kustomized, covered), isPassedOver)
	for _, file := range l.deeper {
		if !covered.Has(file.real) {
			w.passOver(file.subfolder, "it is a subfolder, which without -R is only searched for inputs")
		}
	}
	w.add(w.readAll(l.deeper, l.kustomized, covered), true)
	for _, link := range l.links {
		// Beside a kustomization, a link may be how that reaches its base. Elsewhere it is one more use of what it leads to.
		known := sets.New[string]()
		if isBelow(link.path, l.kustomized) {
			known = covered
		}
		count := len(w.parts)
		w.read(link.spot, known, isPassedOver || w.depth != everything)
		if len(w.parts) == count {
			w.passOver(link.path, "it is a link to a folder with nothing that is not read anyway")
		} else if w.depth != everything {
			w.passOver(link.path, "it is a linked folder, which is only searched for inputs")
		}
	}
}

func (w *walk) add(parts []*part, isPassedOver bool) {
	for _, p := range parts {
		p.isPassedOver = isPassedOver
	}
	w.parts = append(w.parts, parts...)
}

func (w *walk) list(l *listing, dir entry) {
	children, err := os.ReadDir(dir.path)
	if w.entries += len(children); w.entries > maxEntries {
		children, err = nil, fmt.Errorf("the folder has more than the limit of %d files", maxEntries)
	}
	if err != nil {
		w.add(w.faultAt(dir.spot, err, digest{}), false)
	}
	for _, child := range children {
		e := entry{dir.join(child.Name()), filepath.Join(dir.real, child.Name()), dir.subfolder}
		isLink := child.Type()&fs.ModeSymlink != 0
		isDir := child.IsDir() || isLink && isFolder(e.path)
		switch {
		case w.ctx.Err() != nil, child.Name() == ".git", isDir && w.depth == onlyTop, w.isExcluded(e.spot):
		case w.ignored.Has(e.place):
			w.passOver(e.path, "git ignores it")
		case isLink && (isDir || isRead(e.path)) && !e.mayRead(gitrepo.RealPath(e.path)):
			w.add(w.faultAt(e.spot, builder.ErrOutside, linkDigest(e.path)), false)
		case isLink && isDir:
			w.listLink(l, e)
		case isDir:
			if e.subfolder == "" && w.depth == butSubfolders {
				e.subfolder = e.path
			}
			w.list(l, e)
		default:
			if builder.IsKustomization(e.path) {
				l.kustomized.Insert(filepath.Clean(dir.path))
			}
			if e.subfolder == "" {
				l.files = append(l.files, e)
			} else {
				l.deeper = append(l.deeper, e)
			}
		}
	}
}

func (w *walk) listLink(l *listing, link entry) {
	target := gitrepo.RealPath(link.path)
	switch isLoop := gitrepo.Holds(target, link.real); {
	case isLoop && !gitrepo.Holds(w.top, target):
		w.add(w.faultAt(link.spot, errLinksUp, digest{}), false)
	case isLoop, w.links.Has(link.real):
		w.passOver(link.path, "it is a link to a folder that is read anyway")
	default:
		w.links.Insert(link.real)
		l.links = append(l.links, link)
	}
}

// readAll adds to covered what its builds use.
func (w *walk) readAll(files []entry, kustomized, covered sets.Set[string]) (parts []*part) {
	var kustomizations []entry
	listed := sets.New[string]()
	for _, file := range files {
		if builder.IsKustomization(file.path) && !covered.Has(gitrepo.RealPath(file.path)) {
			kustomizations = append(kustomizations, file)
			listed.Insert(builder.ReadKustomization(file.path).Parts()...)
		}
	}
	// One that is listed, and still not covered afterwards, is in a cycle, or only a name matched.
	for _, outermost := range []bool{true, false} {
		for _, k := range kustomizations {
			switch {
			case outermost == listed.Has(filepath.Dir(k.real)):
			case !outermost && covered.Has(gitrepo.RealPath(k.path)):
				w.nesting.absorbed = append(w.nesting.absorbed, k.parent())
			default:
				w.nesting.outermost.Insert(k.parent().place)
				built := w.kustomization(k.parent(), false)
				parts = append(parts, built.parts...)
				covered.Insert(built.used...)
			}
		}
	}

	var plain []spot
	for _, file := range files {
		switch {
		case builder.IsKustomization(file.path), covered.Has(file.real):
		case isRead(file.path), w.isTemplate(file.spot):
			plain = append(plain, file.spot)
		default:
			w.passOver(file.path, "it is no manifest, template or script, by its name")
		}
	}
	for _, p := range w.files(plain) {
		p.isStray = isBelow(p.path, kustomized)
		parts = append(parts, p)
	}
	return parts
}

// judgeWhatWasGivenToo takes back the passing over of what another argument has brought.
func (s *side) judgeWhatWasGivenToo() {
	if !slices.ContainsFunc(s.parts, func(p *part) bool { return p.isPassedOver }) {
		return
	}
	given := map[digest][]*part{}
	for _, p := range s.parts {
		if !p.isPassedOver {
			given[p.digest] = append(given[p.digest], p)
		}
	}
	for _, p := range s.parts {
		isIt := func(other *part) bool { return gitrepo.RealPath(other.path) == gitrepo.RealPath(p.path) }
		if p.isPassedOver && len(p.objects) > 0 && slices.ContainsFunc(given[p.digest], isIt) {
			p.isPassedOver, p.isCopy = false, true
		}
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isBelow(path string, dirs sets.Set[string]) bool {
	parent := filepath.Dir(path)
	return len(dirs) > 0 && (dirs.Has(parent) || parent != path && isBelow(parent, dirs))
}

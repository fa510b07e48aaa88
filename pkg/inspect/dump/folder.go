package dump

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// folder walks a folder for dumps. It follows links.
type folder struct {
	*tree
	// loose lists the files outside any dump. Each may be an archive.
	loose []string
	// seen holds the real path of each folder outside a dump, so that a link such as "latest" adds none.
	seen sets.Set[string]
	// links wait until every real folder has been seen.
	links []string
}

// maxObjectDepth is that of namespaces/<namespace>/<group>/<plural>/. Below it are only logs.
const maxObjectDepth = 3

func readFolder(needs Needs, location string) *folder {
	f := &folder{tree: newTree(needs, location), seen: sets.New[string]()}
	for f.links = []string{""}; len(f.links) > 0; f.links = f.links[1:] {
		f.walk(f.links[0])
	}
	return f
}

func (f *folder) entries(dir string) []fs.DirEntry {
	entries, err := os.ReadDir(f.source(dir))
	if err != nil {
		f.faults = append(f.faults, fault{name: dir, err: err})
	}
	return entries
}

// walk looks for the roots of dumps.
func (f *folder) walk(dir string) {
	real, err := filepath.Abs(f.source(dir))
	if err == nil {
		real, err = filepath.EvalSymlinks(real)
	}
	if err == nil && f.seen.Has(real) {
		return
	}
	f.seen.Insert(real)

	entries := f.entries(dir)
	for _, entry := range entries {
		if holdsObjects(entry.Name()) {
			f.walkObjects(path.Join(dir, entry.Name()), 0)
		}
	}
	isDump := f.roots.Has(dir)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		// Stat follows a link. Anything but a regular file could block for good.
		switch info, err := os.Stat(f.source(name)); {
		case err != nil && !isDump:
			f.faults = append(f.faults, fault{name: name, err: err})
		case err != nil, isDump && holdsObjects(entry.Name()):
		case info.IsDir() && entry.IsDir():
			f.walk(name)
		case info.IsDir():
			f.links = append(f.links, name)
		case !info.Mode().IsRegular():
		case entry.Name() == timestampFile:
			f.addFile(name, info)
		default:
			f.loose = append(f.loose, name)
		}
	}
}

// walkObjects finds the needed files below one of a dump's two folders.
func (f *folder) walkObjects(dir string, depth int) {
	for _, entry := range f.entries(dir) {
		name := path.Join(dir, entry.Name())
		if f.note(name) {
			if info, err := os.Stat(f.source(name)); err != nil {
				f.faults = append(f.faults, fault{name: name, err: err})
			} else if info.Mode().IsRegular() {
				f.addFile(name, info)
			}
		} else if depth < maxObjectDepth && f.mayLeadToObjects(name, depth) && isFolder(f.source(name), entry) {
			f.walkObjects(name, depth+1)
		}
	}
}

// mayLeadToObjects passes over the other namespaces and groups, which hold most of a must-gather's files.
func (f *folder) mayLeadToObjects(name string, depth int) bool {
	if depth > 0 {
		return true
	}
	prefix := path.Join(path.Base(path.Dir(name)), path.Base(name)) + "/"
	return slices.ContainsFunc(f.Read.Union(f.Marks).UnsortedList(), func(stem Stem) bool { return strings.HasPrefix(string(stem), prefix) })
}

func isFolder(path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (f *folder) addFile(name string, info fs.FileInfo) {
	f.add(name, info.Size(), func() (io.ReadCloser, error) { return os.Open(f.source(name)) })
}

// archives returns the loose files, each once. Of those in a dump it returns only the ones that lie in
// its root and are named like an archive: the others are a must-gather's own.
func (f *folder) archives() (paths []string) {
	for _, name := range f.loose {
		real, _ := filepath.EvalSymlinks(f.source(name))
		inDump := slices.ContainsFunc(f.roots.UnsortedList(), func(root string) bool { return within(name, root) })
		inRoot := f.roots.Has(strings.TrimPrefix(path.Dir("/"+name), "/"))
		isAttachedToDump := inRoot && archiveName.MatchString(path.Base(name))
		if !f.seen.Has(real) && (!inDump || isAttachedToDump) {
			paths = append(paths, f.source(name))
		}
		f.seen.Insert(real)
	}
	return paths
}

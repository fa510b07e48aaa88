package manifest

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

const (
	// maxEffort bounds how many names are held against patterns. That takes a few seconds.
	maxEffort = 50_000_000
	// pathEffort is that of a whole path, which may also be kept.
	pathEffort = 10
)

// tree finds the files that a script may mean by a word. Nobody knows the folder that the script runs in.
// Its paths are real but for their last name, and have slashes.
type tree struct {
	// byName has each file and folder by its last name, and names those that a pattern matches.
	byName map[string][]string
	names  map[string][]string
	// children has what each folder holds.
	children map[string][]string
	// links has the real path of each link.
	links map[string]string
	// effort counts up to maxEffort. Past that, the answers are not whole.
	effort int
}

// treeAt lists all that may be read from a spot, less what git ignores and what is excluded.
func (s *side) treeAt(at spot) *tree {
	top := spot{path: at.root, place: "."}
	if at.root == "" {
		top.path = gitrepo.RealPath(at.home)
	}
	if t := s.trees[top.path]; t != nil {
		return t
	}
	t := &tree{byName: map[string][]string{}, names: map[string][]string{}, children: map[string][]string{}, links: map[string]string{}}
	count := 0
	_ = filepath.WalkDir(top.path, func(name string, entry fs.DirEntry, err error) error {
		at := top.to(name)
		switch count++; {
		case count > maxEntries || s.ctx.Err() != nil:
			t.effort = maxEffort
			return fs.SkipAll
		case err != nil, name == top.path:
		case entry.Name() != ".git" && !s.ignored.Has(at.place) && s.excludedAs(at) == "":
			name = filepath.ToSlash(name)
			t.byName[entry.Name()] = append(t.byName[entry.Name()], name)
			t.children[path.Dir(name)] = append(t.children[path.Dir(name)], name)
			if entry.Type()&fs.ModeSymlink != 0 {
				t.links[name] = filepath.ToSlash(gitrepo.RealPath(name))
			}
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	s.trees[top.path] = t
	return t
}

func (t *tree) isWhole() bool { return t.effort < maxEffort }

func (t *tree) has(name string) bool {
	_, has := slices.BinarySearch(t.children[path.Dir(name)], name)
	return has
}

// real follows the links among some paths, and leaves out those that lead out of the tree.
func (t *tree) real(paths ...string) (real []string) {
	for _, name := range paths {
		if target, isLink := t.links[name]; !isLink {
			real = append(real, name)
		} else if t.has(target) && t.links[target] == "" {
			real = append(real, target)
		}
	}
	return real
}

// find takes a path in which a star stands for what is not known. If that leads nowhere from dir, it returns the nearest of
// the paths that end in it.
func (t *tree) find(dir, pattern string) (found []string) {
	if !strings.Contains(pattern, "*") {
		exact := filepath.ToSlash(filepath.Join(gitrepo.RealPath(path.Join(dir, path.Dir(pattern))), path.Base(pattern)))
		if t.has(exact) {
			return []string{exact}
		}
	}
	ending := strings.Split(path.Clean(pattern), "/")
	for len(ending) > 1 && strings.Trim(ending[0], "*.") == "" {
		ending = ending[1:]
	}
	for _, name := range t.namesLike(ending[len(ending)-1]) {
		for _, candidate := range t.byName[name] {
			if names := strings.Split(candidate, "/"); t.leads(pathEffort, ending, names[max(0, len(names)-len(ending)):]) {
				found = append(found, candidate)
			}
		}
	}
	if strings.HasPrefix(pattern, "./") {
		direct := slices.DeleteFunc(slices.Clone(found), func(name string) bool { return name != path.Join(dir, path.Base(name)) })
		if len(direct) > 0 {
			return direct
		}
	}
	return nearest(dir, found)
}

func (t *tree) leads(effort int, pattern, names []string) bool {
	t.effort += effort
	return t.isWhole() && leads(pattern, names)
}

func (t *tree) namesLike(pattern string) []string {
	if !strings.Contains(pattern, "*") {
		return []string{pattern}
	}
	if _, known := t.names[pattern]; !known && t.isWhole() {
		names := sets.New[string]()
		for name := range t.byName {
			if t.leads(1, []string{pattern}, []string{name}) {
				names.Insert(name)
			}
		}
		t.names[pattern] = sets.List(names)
	}
	return t.names[pattern]
}

// role returns the folder of the Ansible role with that name.
func (t *tree) role(dir, name string) []string {
	return nearest(dir, slices.DeleteFunc(slices.Clone(t.byName[name]), func(folder string) bool {
		return t.children[folder] == nil || path.Base(path.Dir(folder)) != "roles" && !t.has(folder+"/tasks")
	}))
}

// nearest keeps the paths below the closest folder, from dir upwards, that has any.
func nearest(dir string, paths []string) []string {
	for ; len(paths) > 0 && path.Dir(dir) != dir; dir = path.Dir(dir) {
		below := slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !strings.HasPrefix(name, dir+"/") })
		if len(below) > 0 {
			return below
		}
	}
	return paths
}

// filesBelow returns real paths. It takes no link to a folder.
func (t *tree) filesBelow(dir string) (files []string) {
	for _, child := range t.children[dir] {
		files = append(files, t.filesBelow(child)...)
		files = append(files, slices.DeleteFunc(t.real(child), isFolder)...)
	}
	return files
}

package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/cli-runtime/pkg/resource"
)

// maxWorkers bounds how many files are in memory at once.
const maxWorkers = 4

// templateExtensions mark the files that kubectl passes over, and that other tools turn into objects.
var templateExtensions = []string{".tpl", ".tmpl", ".gotmpl", ".j2", ".jsonnet", ".libsonnet"}

// path reads one argument.
func (r reader) path(path string) (Set, error) {
	if path == Stdin {
		return (&file{reader: r, name: "standard input"}).read(r.Stdin)
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Set{}, err
	case info.IsDir():
		return r.folder(path)
	case isKustomization(path):
		set, _, err := r.build(filepath.Dir(path))
		return set, err
	default:
		return (&file{reader: r, name: path}).open()
	}
}

// folder builds the kustomizations that no other one uses. It reads the remaining files as they are.
func (r reader) folder(root string) (set Set, err error) {
	var files, kustomizations []string
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(root, name); {
		case err != nil:
			return fmt.Errorf("reading %s: %w", root, err)
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.IsDir() && name != "." && !r.Recursive:
			set.Skipped = append(set.Skipped, path)
			return fs.SkipDir
		case entry.IsDir():
		case entry.Type()&fs.ModeSymlink != 0 && isFolder(path):
			set.Skipped = append(set.Skipped, path)
		case isKustomization(name):
			kustomizations, files = append(kustomizations, path), append(files, path)
		case slices.Contains(resource.FileExtensions, filepath.Ext(name)), isTemplateFile(name):
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		return Set{}, err
	}

	if r.peeks {
		// A build could fetch a remote base.
		return r.openAll(files, nil)
	}
	built := sets.New[string]()
	for _, dir := range outermost(kustomizations) {
		part, used, err := r.build(dir)
		if err != nil {
			return Set{}, err
		}
		set.add(part)
		built.Insert(used...)
	}
	if len(built) > 0 {
		files = slices.DeleteFunc(files, func(path string) bool { return built.Has(realPath(path)) })
		set.Skipped = slices.DeleteFunc(set.Skipped, func(dir string) bool { return holdsAny(realPath(dir), built) })
	}
	plain, err := r.openAll(files, kustomizations)
	set.add(plain)
	if !r.deletes {
		for _, dir := range set.Skipped {
			set.Objects = append(set.Objects, r.inputsIn(dir)...)
		}
	}
	return set, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

var errPassedOver = errors.New("it is in a subfolder or a linked folder, which -f passes over; give that folder too, or name the files to plan")

// withoutPassedOver drops the inputs that one argument passed over, and another has brought.
func (s Set) withoutPassedOver() Set {
	s.Objects = slices.DeleteFunc(s.Objects, func(o Object) bool {
		return errors.Is(o.Unresolved, errPassedOver) && slices.ContainsFunc(s.Documents, func(d *Document) bool {
			// A kustomization's objects have its folder as their file.
			return d.identity() == o.In.identity() && strings.HasPrefix(realPath(o.In.File), realPath(d.File))
		})
	})
	return s
}

// inputsIn returns the inputs in a folder that kubectl would pass over, but another tool might apply.
func (r reader) inputsIn(dir string) (inputs []Object) {
	r.Recursive, r.peeks = true, true
	// What cannot be read there is no fault of the files that were asked about.
	set, _ := r.folder(dir)
	for _, o := range set.Objects {
		if o.Kind.IsSingleton() || o.Namespace != "" {
			o.Unresolved = errPassedOver
			inputs = append(inputs, o)
		}
	}
	return inputs
}

func isTemplateFile(path string) bool { return slices.Contains(templateExtensions, filepath.Ext(path)) }

func holdsAny(dir string, files sets.Set[string]) bool {
	return slices.ContainsFunc(files.UnsortedList(), func(path string) bool { return strings.HasPrefix(path, dir+string(filepath.Separator)) })
}

func isBelow(path string, dirs sets.Set[string]) bool {
	parent := filepath.Dir(path)
	return dirs.Has(parent) || parent != path && isBelow(parent, dirs)
}

// openAll reads the files of a folder side by side. The result, and the error, are those of reading them in order.
func (r reader) openAll(paths, kustomizations []string) (set Set, err error) {
	kustomized := sets.New[string]()
	for _, path := range kustomizations {
		kustomized.Insert(filepath.Dir(path))
	}
	parts, errs := make([]Set, len(paths)), make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i, path := range paths {
		group.Go(func() error {
			parts[i], errs[i] = (&file{reader: r, name: path, inFolder: true, isStray: isBelow(path, kustomized)}).open()
			return nil
		})
	}
	_ = group.Wait()
	for _, part := range parts {
		set.add(part)
	}
	return set, cmp.Or(errs...)
}

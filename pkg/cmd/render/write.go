package render

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// writeAll writes all files or none. Each goes to a temporary name first, and they are renamed only
// when nothing but a rename is left to fail.
func writeAll(files []file) (err error) {
	var created []string
	defer func() {
		if err != nil {
			for _, path := range slices.Backward(created) {
				_ = os.Remove(path)
			}
		}
	}()

	files = slices.Clone(files)
	for i := range files {
		files[i].path, err = linkTarget(files[i].path)
		if err != nil {
			return err
		}
	}
	for _, f := range files {
		created = append(created, missingDirs(filepath.Dir(f.path))...)
		if err := os.MkdirAll(filepath.Dir(f.path), 0o755); err != nil {
			return err
		}
	}
	const suffix = ".partial"
	var staged []fs.FileInfo
	for _, f := range files {
		target, _ := os.Stat(f.path)
		twin, _ := os.Stat(f.path + suffix)
		isSpecial := target != nil && !target.Mode().IsRegular()
		isStagedAlready := slices.ContainsFunc(staged, func(other fs.FileInfo) bool { return os.SameFile(other, twin) })
		if isSpecial || isStagedAlready {
			return fmt.Errorf("cannot write %s: it is a directory, a device or another output", f.path)
		}
		if target == nil {
			created = append(created, f.path)
		}
		created = append(created, f.path+suffix)
		if err := os.WriteFile(f.path+suffix, f.content, 0o644); err != nil {
			return err
		}
		info, err := os.Stat(f.path + suffix)
		if err != nil {
			return err
		}
		staged = append(staged, info)
	}
	for _, f := range files {
		if err := os.Rename(f.path+suffix, f.path); err != nil {
			return err
		}
	}
	return nil
}

// missingDirs returns dir and those of its parents that do not exist, outermost first.
func missingDirs(dir string) []string {
	if _, err := os.Lstat(dir); !os.IsNotExist(err) || filepath.Dir(dir) == dir {
		return nil
	}
	return append(missingDirs(filepath.Dir(dir)), dir)
}

// linkTarget follows a link to its end, which need not exist yet. A rename would replace the link itself.
func linkTarget(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if !filepath.IsAbs(target) {
			dir, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return "", fmt.Errorf("cannot write %s: its links lead in a circle", path)
}

package installer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// writeManifests replaces each file in dir atomically and durably. Hold the node's lock.
func writeManifests(dir string, files map[string][]byte) error {
	if err := makeFolder(dir); err != nil {
		return err
	}
	for name, content := range files {
		if err := removeAbandoned(dir, name); err != nil {
			return err
		}
		if err := writeAtomically(filepath.Join(dir, name), content, 0o600); err != nil {
			return fmt.Errorf("writing %s: %w", filepath.Join(dir, name), err)
		}
	}
	return syncFolder(dir)
}

// removeAbandoned deletes the temporary files that a killed installer left. Their names are a dot,
// the file's name and a number; the dot makes the kubelet ignore them.
func removeAbandoned(dir, name string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if number, ok := strings.CutPrefix(entry.Name(), "."+name); ok && number != "" && strings.Trim(number, "0123456789") == "" {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

// replaceFolder makes target hold exactly these files, in one atomic and durable step.
func replaceFolder(target, staging string, files map[string]string, mode func(name string) fs.FileMode) error {
	if err := errors.Join(makeFolder(target), os.MkdirAll(staging, 0o755)); err != nil {
		return err
	}
	// The API server admits no key that is a path.
	for name, content := range files {
		if err := writeAtomically(filepath.Join(staging, name), []byte(content), mode(name)); err != nil {
			return err
		}
	}
	if err := syncFolder(staging); err != nil {
		return err
	}
	if err := exchange(staging, target); err != nil {
		return fmt.Errorf("exchanging %s with %s: %w", target, staging, err)
	}
	return errors.Join(syncFolder(filepath.Dir(target)), os.RemoveAll(staging))
}

// makeFolder is os.MkdirAll, made durable: a manifest must not survive a power cut without its files.
func makeFolder(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeFolder(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(dir))
}

// syncFolder makes a rename durable, which renameio does not.
func syncFolder(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// Package scratch gives each lab a temporary directory, locked for as long as its owner lives.
// The lock tells a running lab from the remains of one that was killed.
package scratch

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

const lockName = "lock"

// Kind is the prefix of a family of directories under os.TempDir.
type Kind string

// Dir is a directory that this process owns.
type Dir struct {
	Path string
	lock *os.File
}

// New makes a directory and locks it.
func (k Kind) New() (*Dir, error) {
	path, err := os.MkdirTemp("", string(k)+"-")
	if err != nil {
		return nil, fmt.Errorf("making the lab's directory: %w", err)
	}
	d := &Dir{Path: path}
	// The file gets its name only once it is locked, or another process could take it for abandoned.
	if d.lock, err = os.CreateTemp(path, lockName); err == nil {
		err = errors.Join(
			syscall.Flock(int(d.lock.Fd()), syscall.LOCK_EX),
			os.Rename(d.lock.Name(), filepath.Join(path, lockName)),
		)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("locking the lab's directory: %w", err), d.Remove())
	}
	return d, nil
}

// Remove deletes the directory and all in it.
func (d *Dir) Remove() error {
	defer func() { _ = d.lock.Close() }()
	if err := os.RemoveAll(d.Path); err != nil {
		return fmt.Errorf("removing the lab's directory: %w", err)
	}
	return nil
}

// List returns this user's directories: those whose owner lives, and those whose owner is gone.
func (k Kind) List() (running, abandoned []string) { return k.ListIn(os.TempDir()) }

// ListIn is List for another folder than TMPDIR.
func (k Kind) ListIn(parent string) (running, abandoned []string) {
	paths, _ := filepath.Glob(filepath.Join(parent, string(k)+"-*"))
	for _, path := range paths {
		info, err := os.Lstat(path)
		if err != nil || !info.IsDir() || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid() {
			continue
		}
		lock, err := os.Open(filepath.Join(path, lockName))
		if err != nil {
			continue
		}
		switch err := syscall.Flock(int(lock.Fd()), syscall.LOCK_SH|syscall.LOCK_NB); {
		case err == nil:
			abandoned = append(abandoned, path)
		case errors.Is(err, syscall.EWOULDBLOCK):
			running = append(running, path)
		}
		_ = lock.Close()
	}
	return running, abandoned
}

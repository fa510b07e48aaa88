//go:build !linux

package installer

import (
	"errors"
	"io/fs"
)

// The binary's other commands run on any system.
var errNeedsLinux = errors.New("the installer runs only on Linux")

func writeAtomically(string, []byte, fs.FileMode) error { return errNeedsLinux }

func exchange(string, string) error { return errNeedsLinux }

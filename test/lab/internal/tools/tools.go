// Package tools finds the checkout, and the programs that the Makefile fetched for it.
package tools

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// Root is the checkout that holds the working directory. Binaries are built with -trimpath,
// so they do not know where their source is.
var Root = sync.OnceValues(func() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", fmt.Errorf("finding the checkout: %w", err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "vendor", "github.com", "openshift", "api")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("the lab reads its CRDs from vendor/: run it from inside the checkout")
		}
		dir = filepath.Dir(dir)
	}
})

// Links is the directory in which the Makefile links the programs that it fetched.
func Links() (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	return filepath.Join(root, "_output", "tools", "bin"), nil
}

// Find returns the absolute path of a program. It looks in $KUBEBUILDER_ASSETS, among the
// Makefile's links, and on PATH, in that order. The error names the make target that fetches it.
func Find(name, target string) (string, error) {
	var candidates []string
	if dir := os.Getenv("KUBEBUILDER_ASSETS"); dir != "" {
		candidates = append(candidates, dir+"/"+name)
	}
	if links, err := Links(); err == nil {
		candidates = append(candidates, filepath.Join(links, name))
	}
	for _, candidate := range append(candidates, name) {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("the lab needs %s: run `make %s` to fetch it, or set KUBEBUILDER_ASSETS to a directory that has it", name, target)
}

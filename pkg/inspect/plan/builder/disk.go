package builder

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// ErrOutside is for a file that is not the repository's own.
var ErrOutside = errors.New("it leads out of the repository")

// guardedDisk notes what kustomize reads, and holds it to the limits of -f.
type guardedDisk struct {
	filesys.FileSystem
	settings
	result  Result
	refusal error
}

// CleanedAbs shows a pulled chart where kustomize has asked for it.
func (d *guardedDisk) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if d.orPulled(path) != path {
		return filesys.ConfirmedDir(filepath.Dir(path)), filepath.Base(path), nil
	}
	return d.FileSystem.CleanedAbs(path)
}

func (d *guardedDisk) ReadFile(path string) ([]byte, error) {
	actual := gitrepo.RealPath(d.orPulled(path))
	if info, err := os.Stat(actual); err != nil || info.IsDir() {
		// kustomize tries each entry as a file first.
		return d.FileSystem.ReadFile(path)
	}
	content, err := []byte(nil), ErrOutside
	if d.mayRead(actual) {
		content, err = parse.File(actual)
	}
	if err == nil {
		err = checkLimits(content, IsKustomization(path))
	}
	if err != nil {
		d.refusal = fmt.Errorf("%s: %w", path, err)
		return nil, d.refusal
	}
	if !gitrepo.Holds(d.Scratch, actual) {
		d.result.Read[actual] = sha256.Sum256(content)
	}
	if IsKustomization(path) && bytes.Contains(content, []byte("helmChart")) {
		d.result.Charts = append(d.result.Charts, ReadKustomization(path).Charts()...)
	}
	return content, nil
}

var listItems = regexp.MustCompile(`(?m)^items:|"items"\s*:\s*\[`)

// checkLimits spares the build what would only run into its cap, and names the file.
func checkLimits(content []byte, isKustomization bool) (err error) {
	for document := range parse.Documents(content) {
		if err := parse.CheckLimits(document); err != nil && (!errors.Is(err, parse.ErrObjectTooLarge) || !listItems.Match(document)) {
			return err
		}
	}
	if isKustomization {
		// A patch or a plugin's settings may be a document inside a string.
		values, _ := parse.Values(content)
		parse.EachString(values, func(text string) {
			if err == nil {
				err = parse.CheckLimits([]byte(text))
			}
		})
	}
	return err
}

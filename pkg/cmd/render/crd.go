package render

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	crdName = "kubeschedulers.operator.openshift.io"
	// crdFile is the name that openshift/api gives it, so that a later copy replaces ours.
	crdFile = "0000_25_kube-scheduler_01_kubeschedulers.crd.yaml"
)

// manifest is the part of an object, or of a List, that identifies it.
type manifest struct {
	Kind     string
	Metadata struct{ Name string }
	Items    []manifest
}

func (m manifest) isCRD() bool {
	return m.Kind == "CustomResourceDefinition" && m.Metadata.Name == crdName || slices.ContainsFunc(m.Items, manifest.isCRD)
}

// holdsCRD reports whether any file below dir holds the KubeScheduler CRD, under any file name.
func holdsCRD(dir fs.FS) (found bool, err error) {
	var doubt error
	err = fs.WalkDir(dir, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if info, err := fs.Stat(dir, path); err != nil || !info.Mode().IsRegular() {
			return nil
		}
		content, err := fs.ReadFile(dir, path)
		if err != nil {
			return err
		}
		if found, err = documentsHoldCRD(content); found {
			return fs.SkipAll
		}
		// Another stage's broken file is not ours to judge, unless it may be the CRD.
		if err != nil && bytes.Contains(content, []byte(crdName)) {
			doubt = fmt.Errorf("%s names the KubeScheduler CRD but does not parse: %w", path, err)
		}
		return nil
	})
	if found {
		return true, nil
	}
	return false, errors.Join(err, doubt)
}

func documentsHoldCRD(content []byte) (bool, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for {
		var document manifest
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return false, nil
		case err != nil:
			return false, err
		case document.isCRD():
			return true, nil
		}
	}
}

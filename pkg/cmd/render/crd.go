package render

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const (
	crdName = "kubeschedulers.operator.openshift.io"
	// crdFile is the name that openshift/api gives it, so that a later copy replaces ours.
	crdFile = "0000_25_kube-scheduler_01_kubeschedulers.crd.yaml"
)

func isCRD(object *yaml.Node) bool {
	field := yamltext.Field
	return field(object, "kind").Value == "CustomResourceDefinition" && field(field(object, "metadata"), "name").Value == crdName
}

func isOrListsCRD(document *yaml.Node) bool {
	return isCRD(document) || slices.ContainsFunc(yamltext.Field(document, "items").Content, isCRD)
}

// crdSearch looks for the KubeScheduler CRD under any file name, following links.
type crdSearch struct {
	// own is where we would write it. A copy there is from an earlier run, and does not count.
	own     fs.FileInfo
	visited []fs.FileInfo
	// doubt names a file that may be the CRD, but does not parse.
	doubt error
}

func holdsCRD(dir, ownCopy string) (bool, error) {
	var search crdSearch
	search.own, _ = os.Stat(ownCopy)
	found, err := search.below(dir)
	if found {
		return true, nil
	}
	return false, errors.Join(err, search.doubt)
}

func (s *crdSearch) below(dir string) (bool, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return false, err
	}
	for _, entry := range entries {
		path, found := filepath.Join(dir, entry.Name()), false
		switch info, statErr := os.Stat(path); {
		case statErr != nil, os.SameFile(info, s.own):
		case info.Mode().IsRegular():
			found, err = s.inFile(path)
		case info.IsDir() && !slices.ContainsFunc(s.visited, func(seen fs.FileInfo) bool { return os.SameFile(seen, info) }):
			s.visited = append(s.visited, info)
			found, err = s.below(path)
		}
		if found || err != nil {
			return found, err
		}
	}
	return false, nil
}

func (s *crdSearch) inFile(path string) (bool, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	documents, err := yamltext.Documents(content)
	// Another stage's broken file is not ours to judge, unless it may be the CRD.
	if err != nil && bytes.Contains(content, []byte(crdName)) {
		s.doubt = fmt.Errorf("%s names the KubeScheduler CRD but does not parse: %w", path, err)
	}
	return slices.ContainsFunc(documents, isOrListsCRD), nil
}

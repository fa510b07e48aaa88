package plan

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const maxFileBytes = 32 << 20

// Object is one object, and the file that it came from.
type Object struct {
	*unstructured.Unstructured
	File string
}

// Files is what some -f arguments hold.
type Files struct {
	Objects []Object
	// Skipped lists the subfolders that were not read.
	Skipped []string
	// Kustomizations lists the kustomization files in the folders, which were not read either.
	Kustomizations []string
}

// ReadFiles reads files, folders, and "-" for stdin, as kubectl's -f does. Of a folder it reads the JSON and
// YAML files. kubectl's own reader quotes a whole document in its errors, and that may be a Secret.
func ReadFiles(paths []string, recursive bool, stdin io.Reader) (Files, error) {
	var files Files
	for _, path := range paths {
		var err error
		if path == "-" {
			err = files.add("standard input", stdin)
		} else {
			err = files.addPath(path, recursive)
		}
		if err != nil {
			return Files{}, err
		}
	}
	if len(paths) > 0 && len(files.Objects) == 0 {
		return Files{}, errors.New("-f names no object; of a folder only the .json, .yaml and .yml files are read, and its subfolders only with -R")
	}
	return files, nil
}

func (f *Files) addPath(root string, recursive bool) error {
	if info, err := os.Stat(root); err != nil {
		return err
	} else if !info.IsDir() {
		return f.addFile(root)
	}
	return fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(root, name); {
		case err != nil:
			return fmt.Errorf("reading %s: %w", root, err)
		case entry.IsDir() && name != "." && !recursive:
			f.Skipped = append(f.Skipped, path)
			return fs.SkipDir
		case strings.TrimSuffix(entry.Name(), filepath.Ext(name)) == "kustomization" && !entry.IsDir():
			// It need not have a kind.
			f.Kustomizations = append(f.Kustomizations, path)
		case !entry.IsDir() && slices.Contains(resource.FileExtensions, filepath.Ext(name)):
			return f.addFile(path)
		}
		return nil
	})
}

func (f *Files) addFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return f.add(path, file)
}

func (f *Files) add(name string, file io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(yamltext.ToUTF8(file), maxFileBytes+1))
	if err != nil {
		return fmt.Errorf("reading %s: %w", name, err)
	} else if len(text) > maxFileBytes {
		return fmt.Errorf("%s is over the limit of %d MiB", name, maxFileBytes>>20)
	} else if err := yamltext.CheckAliases(text); yamltext.IsPastLimit(err) {
		return fmt.Errorf("%s: %w", name, err)
	}
	decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(text), 4096)
	for number := 1; ; number++ {
		var document json.RawMessage
		err = decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			err = yamltext.SyntaxError(err)
		} else if len(document) > 0 && string(document) != "null" {
			err = f.addDocument(name, document)
		}
		if err != nil {
			return fmt.Errorf("%s, document %d: %w", name, number, err)
		}
	}
}

func (f *Files) addDocument(name string, document []byte) error {
	decoded, _, _ := unstructured.UnstructuredJSONScheme.Decode(document, nil, nil)
	switch object := decoded.(type) {
	case *unstructured.UnstructuredList:
		for _, item := range object.Items {
			encoded, err := json.Marshal(item.Object)
			if err == nil {
				err = f.addDocument(name, encoded)
			}
			if err != nil {
				return err
			}
		}
		return nil
	case *unstructured.Unstructured:
		if object.GetAPIVersion() != "" && object.GetKind() != "" {
			f.Objects = append(f.Objects, Object{object, name})
			return nil
		}
	}
	return errors.New("it is not an object with an apiVersion and a kind")
}

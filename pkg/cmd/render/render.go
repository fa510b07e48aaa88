package render

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	renderoptions "github.com/openshift/library-go/pkg/operator/render/options"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/bindata"
)

type file struct {
	path    string
	content []byte
}

// render returns the whole output, and writes nothing.
func (o *options) render() ([]file, error) {
	var values renderoptions.ManifestConfig
	if err := o.manifest.ApplyTo(&values); err != nil {
		return nil, err
	}
	config, err := o.config(values)
	if err != nil {
		return nil, err
	}
	files := []file{{o.generic.ConfigOutputFile, config}}

	for _, dir := range []string{"bootstrap-manifests", "manifests"} {
		manifests, err := o.executeAll(dir, values)
		if err != nil {
			return nil, err
		}
		for _, manifest := range manifests {
			files = append(files, file{filepath.Join(o.generic.AssetOutputDir, manifest.path), manifest.content})
		}
	}

	// A second copy of the CRD could overwrite the payload's, or fail a later stage.
	if o.renderedManifestDir == "" {
		return files, nil
	}
	present, err := holdsCRD(o.renderedManifestDir, o.crdPath())
	if err != nil {
		return nil, fmt.Errorf("--rendered-manifest-dir %s: %w", o.renderedManifestDir, err)
	}
	if present {
		return files, nil
	}
	crd, err := bindata.Asset("assets/crd/" + crdFile)
	return append(files, file{o.crdPath(), crd}), err
}

func (o *options) crdPath() string {
	return filepath.Join(o.generic.AssetOutputDir, "manifests", crdFile)
}

// config merges the templates' overrides, and then the caller's, over the operator's configuration.
func (o *options) config(values renderoptions.ManifestConfig) ([]byte, error) {
	config, err := bindata.Asset("assets/kube-scheduler/config.yaml")
	if err != nil {
		return nil, err
	}
	overrides, err := o.executeAll("config", values)
	if err != nil {
		return nil, err
	}
	for _, path := range o.generic.AdditionalConfigOverrideFiles {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("--config-override-files: %w", err)
		}
		overrides = append(overrides, file{path, content})
	}
	for _, override := range overrides {
		if documents, err := countDocuments(override.content); err == nil && documents > 1 {
			return nil, fmt.Errorf("%s holds %d documents, and only one can be merged", override.path, documents)
		}
		if config, err = resourcemerge.MergeProcessConfig(nil, config, override.content); err != nil {
			return nil, fmt.Errorf("merging %s into the configuration: %w", override.path, err)
		}
	}
	return yaml.JSONToYAML(config)
}

// executeAll fills in one directory of templates. It may not be empty: bootkube's copy would fail.
func (o *options) executeAll(dir string, values renderoptions.ManifestConfig) ([]file, error) {
	templates, err := bindata.BootkubeTemplates()
	if err != nil {
		return nil, err
	}
	if o.generic.TemplatesDir != "" {
		if _, err := os.Stat(o.generic.TemplatesDir); err != nil {
			return nil, fmt.Errorf("--templates-input-dir: %w", err)
		}
		templates = os.DirFS(o.generic.TemplatesDir)
	}
	names, err := fs.Glob(templates, dir+"/*.y*ml")
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("--templates-input-dir %s has no YAML file in %s/", o.generic.TemplatesDir, dir)
	}
	var files []file
	for _, name := range names {
		content, err := execute(templates, name, values)
		if err != nil {
			return nil, fmt.Errorf("template %s: %w", name, err)
		}
		files = append(files, file{name, content})
	}
	return files, nil
}

func execute(templates fs.FS, name string, values renderoptions.ManifestConfig) ([]byte, error) {
	source, err := fs.ReadFile(templates, name)
	if err != nil {
		return nil, err
	}
	parsed, err := template.New(name).Parse(string(source))
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	if err := parsed.Execute(&content, values); err != nil {
		return nil, err
	}
	_, err = countDocuments(content.Bytes())
	return content.Bytes(), err
}

// countDocuments parses all of a YAML file, and counts the documents that are not empty.
func countDocuments(content []byte) (count int, err error) {
	decoder := yamlv3.NewDecoder(bytes.NewReader(content))
	for {
		var document map[string]yamlv3.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return count, nil
		} else if err != nil {
			return 0, err
		}
		count += min(1, len(document))
	}
}

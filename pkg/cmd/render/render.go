package render

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	renderoptions "github.com/openshift/library-go/pkg/operator/render/options"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/bindata"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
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
		content, err := onlyDocument(override)
		if err != nil {
			return nil, err
		}
		config, err = resourcemerge.MergeProcessConfig(nil, config, content)
		if err != nil {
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
	documents, err := yamltext.Documents(content.Bytes())
	if slices.ContainsFunc(documents, func(document *yamlv3.Node) bool { return document.Kind != yamlv3.MappingNode }) {
		err = errors.New("a document is not an object")
	}
	return content.Bytes(), err
}

// onlyDocument returns the one document of an override that is not empty. The library would merge the
// first, even an empty one, and drop the others.
func onlyDocument(override file) ([]byte, error) {
	if json.Valid(override.content) {
		return override.content, nil
	}
	documents, err := yamltext.Documents(override.content)
	err = cmp.Or(err, yamltext.CheckAliases(override.content))
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", override.path, err)
	case len(documents) > 1:
		return nil, fmt.Errorf("%s holds %d documents, and only one can be merged", override.path, len(documents))
	case len(documents) == 0:
		return nil, nil
	}
	// The library takes text that starts with a brace for JSON.
	documents[0].Style = 0
	return yamlv3.Marshal(documents[0])
}

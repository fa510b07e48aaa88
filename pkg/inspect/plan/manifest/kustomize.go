package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const kustomizeGroup = "kustomize.config.k8s.io"

func isKustomization(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}

// build does what `oc kustomize` does. used lists the real paths of the files that went into the result.
func (r reader) build(dir string) (set Set, used []string, err error) {
	options, disk := krusty.MakeDefaultOptions(), &guardedDisk{FileSystem: filesys.MakeFsOnDisk()}
	options.Reorder = krusty.ReorderOptionLegacy
	built, err := krusty.MakeKustomizer(options).Run(disk, dir)
	if err != nil {
		return Set{}, nil, fmt.Errorf("%s cannot be built: %w", dir, cmp.Or(disk.refusal, buildError(err)))
	}
	f := file{reader: r, name: dir}
	for _, resource := range built.Resources() {
		document, err := resource.AsYAML()
		if err != nil {
			err = errors.New("it is not valid YAML")
		} else {
			err = f.addDocument(document, schema.GroupVersionKind{})
		}
		if err != nil {
			return Set{}, nil, fmt.Errorf("%s, %s: %w", dir, mask.Line(resource.GetKind()+" "+resource.GetName(), 200), err)
		}
	}
	return f.set, disk.used, nil
}

// safeCause matches the parts of kustomize's errors that name a cause, and quote no value.
var safeCause = regexp.MustCompile(strings.Join([]string{
	`unable to find one of [^/]*`, `must specify --enable-helm`, `external plugins disabled`, `cycle detected`, `is empty`,
	`(lstat|open|stat) \S+: no such file or directory`, `security; file '\S+' is not in or below '\S+'`,
	`unknown field "[^"]*"`, `no (resource )?matches (for Id|strategic merge patch) \S+`, `already registered id: \S+`,
	`yaml: line \d+`, `in File: \S+`, `missing (kind|metadata\.name)`, `not a valid directory`, `failed to run '\S*git `,
	`(replace|remove|add|test) operation does not apply`, `doc is missing (key|path): \S+`, `invalid (leading )?UTF-8`,
	`(kind|apiVersion for \w+) should be [\w./ ]+`, `invalid Kustomization`,
	`unable to parse SM or JSON patch`, `trouble configuring builtin \w+`, `must specify a target`, `failed to find unique target for patch \S+`,
}, "|"))

// buildError keeps little of kustomize's message, which can quote a Secret.
func buildError(err error) error {
	causes := slices.Compact(safeCause.FindAllString(err.Error(), 5))
	return errors.New(mask.Line(strings.Join(append(causes, "`oc kustomize` shows the whole message"), "; "), 1000))
}

// guardedDisk notes what kustomize reads, and holds it to the limits of -f.
type guardedDisk struct {
	filesys.FileSystem
	used    []string
	refusal error
}

func (d *guardedDisk) ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxFileBytes {
		d.refusal = fmt.Errorf("%s is over the limit of %d MiB", path, maxFileBytes>>20)
		return nil, d.refusal
	}
	content, err := d.FileSystem.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := yamltext.CheckAliases(content); yamltext.IsPastLimit(err) {
		d.refusal = fmt.Errorf("%s: %w", path, err)
		return nil, d.refusal
	}
	d.used = append(d.used, realPath(path))
	return content, nil
}

// realPath is absolute and has no link, if the file exists.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// outermost returns the folders of the kustomizations that are neither a part of another nor a Component.
func outermost(kustomizations []string) (dirs []string) {
	parts := sets.New[string]()
	for _, path := range kustomizations {
		var k types.Kustomization
		// The build reports a file that cannot be read.
		if content, err := (&guardedDisk{FileSystem: filesys.MakeFsOnDisk()}).ReadFile(path); err == nil && k.Unmarshal(content) == nil {
			k.FixKustomization()
		}
		for _, part := range slices.Concat(k.Resources, k.Components, k.Transformers, k.Generators) {
			parts.Insert(realPath(filepath.Join(filepath.Dir(path), part)))
		}
		if k.Kind != types.ComponentKind {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	return slices.DeleteFunc(dirs, func(dir string) bool { return parts.Has(realPath(dir)) })
}

package builder

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// maxBases bounds how often one build loads a kustomization. Thirty that each list the next one twice would load a billion.
const maxBases = 2000

// kustomize does what `oc kustomize` does.
func (s settings) kustomize(job Job) (Result, error) {
	self, err := os.Executable()
	if err := errors.Join(err, os.Setenv(roleVariable, s.value())); err != nil {
		return Result{}, err
	}
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionLegacy
	options.PluginConfig.HelmConfig = types.HelmConfig{Enabled: s.Helm != "", Command: self}
	if job.Overlay != nil {
		// It lists files that are not below it. The Root still holds.
		options.LoadRestrictions = types.LoadRestrictionsNone
		job.Dir, err = s.write(*job.Overlay)
		if err != nil {
			return Result{}, err
		}
	}
	if countBases(job.Dir, map[string]int{}) > maxBases {
		return Result{}, fmt.Errorf("it includes more than the limit of %d kustomizations", maxBases)
	}

	disk := &guardedDisk{FileSystem: filesys.MakeFsOnDisk(), settings: s, result: Result{Read: map[string][sha256.Size]byte{}}}
	built, err := krusty.MakeKustomizer(options).Run(disk, job.Dir)
	if err != nil {
		return Result{}, cmp.Or(disk.refusal, s.explain(err, "`oc kustomize`"))
	}
	for _, resource := range built.Resources() {
		document, err := resource.MarshalJSON()
		if err != nil {
			return Result{}, errors.New("it puts out an object that has no JSON form")
		}
		disk.result.Text = append(append(disk.result.Text, document...), "\n---\n"...)
		if len(disk.result.Text) > parse.MaxFileBytes {
			return Result{}, parse.ErrFileTooLarge
		}
	}
	return disk.result, nil
}

// write returns a new folder with the kustomization.
func (s settings) write(k types.Kustomization) (dir string, err error) {
	dir, err = os.MkdirTemp(s.Scratch, "")
	for _, paths := range [][]string{k.Resources, k.Components} {
		for i := 0; i < len(paths) && err == nil; i++ {
			// kustomize takes no absolute path of a folder.
			paths[i], err = filepath.Rel(dir, paths[i])
		}
	}
	if err != nil {
		return "", err
	}
	text, err := yaml.Marshal(k)
	return dir, errors.Join(err, os.WriteFile(filepath.Join(dir, konfig.DefaultKustomizationFileName()), text, 0o600))
}

func countBases(dir string, counts map[string]int) int {
	if count, known := counts[dir]; known {
		return count
	}
	// A cycle is left for kustomize to report.
	counts[dir] = 0
	count := 0
	if path := KustomizationIn(dir); path != "" {
		count++
		for _, part := range ReadKustomization(path).Parts() {
			count = min(count+countBases(part, counts), maxBases+1)
		}
	}
	counts[dir] = count
	return count
}

// IsKustomization goes by the file's name.
func IsKustomization(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}

// KustomizationIn returns the path of a folder's kustomization, if it has one.
func KustomizationIn(dir string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() {
			return filepath.Join(dir, name)
		}
	}
	return ""
}

// Kustomization is a kustomization's file, and the real path of its folder.
type Kustomization struct {
	types.Kustomization
	dir string
}

// ReadKustomization returns an empty one for a file that cannot be read. The build says why.
func ReadKustomization(path string) Kustomization {
	k := Kustomization{dir: gitrepo.RealPath(filepath.Dir(path))}
	if content, err := parse.File(path); err == nil && parse.CheckLimits(content) == nil && k.Unmarshal(content) == nil {
		k.FixKustomization()
	}
	return k
}

// Parts returns the real paths of what it lists, and what may be another kustomization's folder.
func (k Kustomization) Parts() (paths []string) {
	for _, part := range slices.Concat(k.Resources, k.Components, k.Transformers, k.Generators, k.Validators) {
		// An entry may also be a whole document.
		if path := filepath.Join(k.dir, part); exists(path) {
			paths = append(paths, gitrepo.RealPath(path))
		}
	}
	return paths
}

// Charts returns the folders in which it looks for its Helm charts.
func (k Kustomization) Charts() (dirs []string) {
	home := types.HelmDefaultHome
	if k.HelmGlobals != nil {
		home = cmp.Or(k.HelmGlobals.ChartHome, home)
	}
	if !filepath.IsAbs(home) {
		home = filepath.Join(k.dir, home)
	}
	for _, chart := range k.HelmCharts {
		if chart.Repo != "" && chart.Version != "" {
			chart.Name = filepath.Join(chart.Name+"-"+chart.Version, chart.Name)
		}
		dirs = append(dirs, gitrepo.RealPath(filepath.Join(home, chart.Name)))
	}
	return dirs
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

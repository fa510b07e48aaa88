package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// enter reads the folders that a pointer names in this repository, as its tool would.
func (f *follower) enter(p pointer, top spot, via route) (parts []*part, err error) {
	paths := []string{p.Path}
	if p.Patterns != nil {
		paths = nil
		for _, pattern := range p.Patterns {
			matches, _ := fs.Glob(os.DirFS(top.path), path.Clean(pattern))
			paths = append(paths, slices.DeleteFunc(matches, func(match string) bool {
				return !isFolder(top.join(match).path) || slices.Contains(strings.Split(match, "/"), ".git")
			})...)
		}
	}
	for _, p.Path = range Distinct(paths) {
		found, why := f.enterOne(p, top, via)
		parts, err = append(parts, found...), cmp.Or(err, why)
	}
	return parts, err
}

func (f *follower) enterOne(p pointer, top spot, via route) (parts []*part, err error) {
	at := top.join(p.Path)
	dir := gitrepo.RealPath(at.path)
	switch {
	case !at.mayRead(dir):
		return nil, fmt.Errorf("its path %s: %w", mask.Line(p.Path, 200), builder.ErrOutside)
	case f.isExcluded(at):
		return nil, nil
	case !isFolder(dir):
		return nil, fmt.Errorf("it points to %s, which is no folder of this repository", mask.Line(p.Path, 200))
	}
	isChart := builder.KustomizationIn(dir) == "" && !isMissing(filepath.Join(dir, chartFile))
	if !isChart {
		p.Chart = builder.Chart{}
	}
	settings := fmt.Sprint(digestOf(p.Recurse, p.Overlay, p.Chart))
	via.step = dir + settings + p.Context
	if cycle, isRepeat := cycleOf(p, via.step); len(cycle) > 1 {
		return nil, errors.New("it is in a cycle, in which each deploys the next: " + strings.Join(append(cycle, cycle[0]), " -> "))
	} else if isRepeat {
		return nil, nil
	}
	if _, isRead := f.folders[dir+settings]; !isRead {
		f.folders[dir+settings] = append(f.render(p.Target, top, isChart, settings), f.files(f.steering(at))...)
	}
	var values closure
	if isChart && !f.EnableHelm {
		// Its templates are not rendered, so whatever they hide changes with their values.
		values = f.closureOf(top, valueFilesOf(p.Target, top)...)
		p.Chart.ValueFiles = nil
		values.digest = digestOf(values.digest, p.Chart)
	}
	for _, original := range f.folders[dir+settings] {
		found := *original
		found.via, found.meaning = &via, original.deployedBy(p.Target)
		if found.isOpaque() && values.digest != (digest{}) {
			found.digest, found.sources = digestOf(found.digest, values.digest), slices.Concat(found.sources, values.sources)
		}
		if p.Filters {
			found.digest = digestOf(found.digest, found.place)
		}
		parts = append(parts, &found)
	}
	return parts, nil
}

// steering returns the files in a folder, and in those above it, that steer its sync.
func (f *follower) steering(dir spot) (files []spot) {
	for ; filepath.IsLocal(dir.place); dir = dir.parent() {
		entries, _ := os.ReadDir(dir.path)
		for _, entry := range entries {
			if at := dir.join(entry.Name()); steersSync(at.path) && at.mayRead(gitrepo.RealPath(at.path)) && !f.isExcluded(at) {
				files = append(files, at)
			}
		}
	}
	return files
}

// render reads one folder, in the way that Argo CD and Flux choose by what it holds.
func (f *follower) render(t gitops.Target, top spot, isChart bool, settings string) []*part {
	at := top.join(t.Path)
	job := builder.Job{Dir: gitrepo.RealPath(at.path)}
	hasKustomization := builder.KustomizationIn(at.path) != ""
	switch {
	case isChart && f.EnableHelm:
		job.Chart = &t.Chart
		job.Chart.ValueFiles = valueFilesOf(t, top)
	case isChart:
		var values []spot
		for _, path := range valueFilesOf(t, top) {
			if !gitrepo.Holds(job.Dir, path) {
				values = append(values, top.to(path))
			}
		}
		parts, _ := f.folder(at, everything)
		return append(parts, f.files(values)...)
	case t.Overlay != nil:
		overlay := *t.Overlay
		overlay.Resources, overlay.Components = resourcesIn(job.Dir), nil
		for _, component := range t.Overlay.Components {
			overlay.Components = append(overlay.Components, filepath.Join(job.Dir, component))
		}
		job.Overlay = &overlay
	case !hasKustomization:
		d := onlyTop
		if t.Recurse {
			d = everything
		}
		parts, _ := f.folder(at, d)
		return parts
	}
	return f.build(at, job, settings).parts
}

// resourcesIn lists a folder as Flux does when it writes a kustomization for it.
func resourcesIn(root string) (paths []string) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && builder.KustomizationIn(path) != "":
			paths = append(paths, path)
			return fs.SkipDir
		case err != nil, !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, extensionOf(path)):
			// The build reports what cannot be read.
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// valueFilesOf returns the real paths of those that the repository has.
func valueFilesOf(t gitops.Target, top spot) (paths []string) {
	for _, name := range t.Chart.ValueFiles {
		from := top.join(t.Path)
		if strings.HasPrefix(name, "/") {
			from = top
		}
		if path := gitrepo.RealPath(from.join(name).path); top.mayRead(path) && !isMissing(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// deployedBy returns the meaning with a target's namespace and way, for the objects that have none of their own.
func (m *meaning) deployedBy(t gitops.Target) *meaning {
	if len(m.objects) == 0 && m.kind != "Secret" || m.isPolicy {
		return m
	}
	deployed := *m
	deployed.objects, deployed.faults = nil, slices.Clone(m.faults)
	if m.namespace == "" {
		deployed.checkReach(m.kind, t.Namespace, m.name, Object{})
	}
	for _, o := range m.objects {
		if o.Kind.Kind == m.kind && o.Name == m.name {
			o.Namespace, o.Way = cmp.Or(o.Namespace, t.Namespace), cmp.Or(o.Way, t.Way)
		}
		deployed.objects = append(deployed.objects, o)
	}
	return &deployed
}

package manifest

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// built is what a build gives, and the real paths of the files that it accounts for.
type built struct {
	parts []*part
	used  []string
}

// kustomization does what `oc kustomize` does.
func (s *side) kustomization(at spot, fetches bool) built {
	b := s.build(at, builder.Job{Dir: gitrepo.RealPath(at.path), Fetch: fetches}, "")
	if path := builder.KustomizationIn(at.path); builder.ReadKustomization(path).Kind == types.ComponentKind {
		b.parts = append(b.parts, s.patchesOf(at, path, b.parts))
	}
	return b
}

var errInComponent = errors.New("a Component patches it, and no kustomization here uses that; plan one that does")

// patchesOf returns what a Component would do to the objects that it does not bring itself.
func (s *side) patchesOf(at spot, path string, own []*part) *part {
	text, _ := parse.FileText(path)
	values, _ := parse.Values(text)
	findings := finder.In(values)
	findings.References = slices.DeleteFunc(findings.References, func(r finder.Reference) bool {
		return slices.ContainsFunc(own, func(p *part) bool { return p.kind == r.Kind.Kind })
	})
	m, c := &meaning{}, s.closureOf(at, gitrepo.RealPath(at.path))
	m.addFindings(findings, Object{Unresolved: errInComponent, outlives: true})
	return &part{meaning: m, file: s.show(at.path), spot: at, digest: c.digest, sources: c.sources, isBuilt: true}
}

// build takes as settings whatever the Job has besides files.
func (s *side) build(at spot, job builder.Job, settings string) (b built) {
	job.Root = at.root
	result, err := s.builder.Build(s.ctx, job)
	if err != nil {
		return s.unbuilt(at, job, settings, err)
	}
	var sources []source
	from := at.resolved()
	for _, path := range slices.Sorted(maps.Keys(result.Read)) {
		sources = append(sources, source{from.to(path), result.Read[path]})
	}
	for _, chart := range result.Charts {
		s.rendered.Insert(s.keyOf(chart))
		sources = append(sources, s.closureOf(at, chart).sources...)
	}
	b.parts, b.used = s.partsOf(at, result.Text, manner{}), pathsOf(sources)
	for _, p := range b.parts {
		p.isBuilt, p.sources = true, sources
	}
	if b.parts == nil {
		s.passOver(at.path, "it builds no object")
	}
	return b
}

// unbuilt stands for a build that has failed by all the files that it may read. It also reads those as they are,
// which shows what it can of them, and finds the Applications among them.
func (s *side) unbuilt(at spot, job builder.Job, settings string, why error) built {
	from := []string{job.Dir}
	if job.Overlay != nil {
		from = append(from, job.Overlay.Components...)
	}
	if job.Chart != nil {
		from = append(from, job.Chart.ValueFiles...)
	}
	c := s.closureOf(at, from...)
	if !isFolder(job.Dir) {
		c = closure{}
	}
	parts := s.faultAt(at, fmt.Errorf("it cannot be built: %s", s.shorten(why)), digestOf(c.digest, settings))
	parts[0].sources, parts[0].isBuilt = c.sources, true

	var spots []spot
	for _, source := range c.sources {
		s.passOver(source.path, "it may be a part of a build that has failed")
		if info, err := os.Stat(source.path); err == nil && info.Size() > maxParsedBytes && errors.Is(why, builder.ErrOverCap) {
			continue
		}
		if isRead(source.path) && !builder.IsKustomization(source.path) && !s.isExcluded(source.spot) {
			spots = append(spots, source.spot)
		}
	}
	for _, p := range s.files(spots) {
		// The fault above answers for whatever else is in them.
		if p.kind != "" && len(p.faults) == 0 {
			p.isStray = true
			parts = append(parts, p)
		}
	}
	return built{parts, pathsOf(c.sources)}
}

func pathsOf(sources []source) (paths []string) {
	for _, source := range sources {
		paths = append(paths, source.path)
	}
	return paths
}

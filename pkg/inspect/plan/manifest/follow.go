package manifest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// maxFollowed bounds the documents that Applications lead to. Each counts once for every route to it.
const maxFollowed = 300_000

var errTooFar = fmt.Errorf("it is not followed, since the Applications lead to more than the limit of %d documents", maxFollowed)

// route is how an Application or its like leads to a folder.
type route struct {
	from *part
	// digest covers all the steps, but for their names and paths. So either can change without a change in meaning.
	digest digest
	// step tells this step from others on the way, to find a cycle.
	step string
	// root is the repository that it leads into.
	root string
}

// pointer is one target of a part.
type pointer struct {
	from *part
	gitops.Target
}

func (p pointer) String() string {
	return mask.Line(strings.TrimSpace(p.from.kind+" "+p.from.name), 200)
}

// follower adds to a side what its pointers lead to.
type follower struct {
	*side
	origins map[gitops.SourceName][]gitops.Origin
	// folders holds what was read, by the folder and how it is rendered.
	folders map[string][]*part
	count   int
}

func (s *side) follow() {
	f := follower{side: s, origins: map[gitops.SourceName][]gitops.Origin{}, folders: map[string][]*part{}}
	var waiting []pointer
	for next := 0; (next < len(s.parts) || len(waiting) > 0) && s.ctx.Err() == nil; {
		for _, p := range s.parts[next:] {
			if name := (gitops.SourceName{Kind: p.kind, Name: p.name}); p.origin != nil && !slices.Contains(f.origins[name], *p.origin) {
				f.origins[name] = append(f.origins[name], *p.origin)
			}
			for _, target := range p.targets {
				waiting = append(waiting, pointer{p, target})
			}
		}
		next = len(s.parts)
		// A Flux source may lie in a folder that another pointer leads to, so those with an unknown one come last.
		isReady := func(p pointer) bool { return f.originsOf(p) != nil }
		if !slices.ContainsFunc(waiting, isReady) {
			isReady = func(pointer) bool { return true }
		}
		waiting = slices.DeleteFunc(waiting, func(p pointer) bool {
			if !isReady(p) {
				return false
			}
			if f.count > maxFollowed {
				s.parts = append(s.parts, f.faultAt(p.from.spot, errTooFar, digest{})...)
				return true
			}
			parts := f.take(p)
			s.parts, f.count = append(s.parts, parts...), f.count+len(parts)+1
			return true
		})
	}
}

// originsOf returns nil for a Flux source that is not in the files.
func (f *follower) originsOf(p pointer) []gitops.Origin {
	if p.Source == (gitops.SourceName{}) {
		return []gitops.Origin{p.Origin}
	}
	byName := func(a, b gitops.Origin) int { return strings.Compare(a.String(), b.String()) }
	return slices.SortedFunc(slices.Values(f.origins[p.Source]), byName)
}

// take returns what a pointer leads to, and a fault for what cannot be seen of that.
func (f *follower) take(p pointer) (parts []*part) {
	repo, origins := f.repoOf(p.from), f.originsOf(p)
	isHere := origins == nil && p.Source == gitops.Bootstrap && repo.Root != ""
	doubt, where := p.Doubt, mask.Line(cmp.Or(p.ChartName, p.Path, "."), 200)
	if origins == nil && !isHere {
		doubt = fmt.Errorf("it points to %s in %s, which is not in these files; plan that there", where, mask.Line(p.Source.String(), 200))
	}
	for _, origin := range origins {
		switch at := mask.Line(cmp.Or(origin.String(), "no repository"), 300); {
		case p.ChartName != "":
			doubt = fmt.Errorf("it points to the chart %s in %s, which is not fetched; plan the output of `helm template`", where, at)
		case !repo.IsAt(origin.URL) && p.Doubt == nil:
			doubt = fmt.Errorf("it points to %s in %s, which is not fetched; "+
				"plan that there, or pass --repo-url if it is this repository", where, at)
		case repo.IsAt(origin.URL):
			isHere = true
			if !repo.Tracks(origin.Revision) {
				doubt = fmt.Errorf("it points to %s in %s, which may not be what is checked out; plan that revision", where, at)
			}
		}
	}
	top := spot{path: repo.Root, place: ".", root: repo.Root, home: p.from.home}
	if isHere && p.ChartName == "" {
		via := route{from: p.from, digest: digestOf(p.from.routeDigest(), p.from.rank() > idle, p.Context, origins), root: repo.Root}
		var err error
		parts, err = f.enter(p, top, via)
		doubt = cmp.Or(err, doubt)
	}
	if doubt == nil {
		return parts
	}
	// A chart from elsewhere may take its values from here.
	var values closure
	if repo.Root != "" {
		values = f.closureOf(top, valueFilesOf(p.Target, top)...)
	}
	unseen := *p.from
	unseen.meaning = &meaning{ties: p.from.ties}
	unseen.refuse(fmt.Errorf("%s: %w", p, doubt))
	unseen.digest = digestOf(p.from.digest, p.from.rank() > idle, p.Path, origins)
	if values.sources != nil {
		unseen.digest, unseen.sources = digestOf(unseen.digest, values.digest), slices.Concat(unseen.sources, values.sources)
	}
	return append(parts, &unseen)
}

// routeDigest is the same for all that no pointer has led to.
func (p *part) routeDigest() digest {
	if p.via == nil {
		return digest{1}
	}
	return p.via.digest
}

// repoOf returns the checkout of a part's argument, or else that of the working directory. It is empty if there is neither.
func (s *side) repoOf(p *part) gitrepo.Repo {
	if s.repo != nil {
		return *s.repo
	}
	if s.repos[p.home] == nil {
		repo, err := gitrepo.Find(s.ctx, p.home)
		if err != nil {
			repo, err = gitrepo.Find(s.ctx, s.cwd)
		}
		if err == nil {
			repo.URLs = append(repo.URLs, s.RepoURLs...)
		}
		s.repos[p.home] = &repo
	}
	return *s.repos[p.home]
}

// cycleOf returns the pointers that have led from a step back to it. One that only finds itself in its own folder is
// no cycle: that is how Argo CD and Flux manage themselves.
func cycleOf(p pointer, step string) (names []string, isRepeat bool) {
	for at := p.from; at.via != nil; at = at.via.from {
		names = append(names, pointer{from: at}.String())
		if at.via.step == step {
			slices.Reverse(names)
			return names, true
		}
	}
	return nil, false
}

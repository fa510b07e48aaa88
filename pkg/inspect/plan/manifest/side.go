package manifest

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// side reads the files as they are before the change, or after it.
type side struct {
	*common
	ctx     context.Context
	isOld   bool
	builder builder.Builder
	// These are for --base. repo is the checkout, or on the old side its export. Only that has a label, which is
	// shown in place of its folder, and the root of the checkout. Only the new side has what git ignores.
	repo     *gitrepo.Repo
	label    string
	checkout string
	ignored  sets.Set[string]

	parts      []*part
	passedOver []Remark
	excluded   []string
	// nesting is that of the arguments. It does not change once they are read.
	nesting
	// rendered has the charts that helm has rendered.
	rendered sets.Set[string]

	// These remember what was looked up, by its path.
	charts  map[string]string
	nodes   map[string]*node
	repos   map[string]*gitrepo.Repo
	trees   map[string]*tree
	scripts map[string]*script
}

func (c *common) newSide(ctx context.Context) *side {
	return &side{
		common:   c,
		ctx:      ctx,
		builder:  builder.Builder{Helm: c.helm, Timeout: c.Timeout},
		nesting:  nesting{outermost: sets.New[string]()},
		rendered: sets.New[string](),
		charts:   map[string]string{},
		nodes:    map[string]*node{},
		repos:    map[string]*gitrepo.Repo{},
		trees:    map[string]*tree{},
		scripts:  map[string]*script{},
	}
}

// argument is one path of the command line.
type argument struct {
	spot
	builds bool
}

func argumentsOf(paths []string, builds bool) (arguments []argument) {
	for _, path := range paths {
		arguments = append(arguments, argument{spot{path: path, place: "."}, builds})
	}
	return arguments
}

func (s *side) read(arguments []argument) error {
	for _, a := range arguments {
		a.home = a.path
		if !isFolder(a.home) {
			a.home = filepath.Dir(a.home)
		}
		parts, err := s.argument(a)
		if err != nil {
			return err
		}
		s.parts = append(s.parts, parts...)
	}
	return nil
}

// complete takes what the other side has read by now.
//
// A base that no overlay uses is built by itself. If one uses it on only one side, it has not moved, but is switched on
// or off. It may also still be deployed as it is. So both sides build it by itself, as something that may be idle.
func (s *side) complete(other *side) {
	absorbed := sets.New[string]()
	for _, at := range other.absorbed {
		if s.outermost.Has(at.place) {
			absorbed.Insert(at.place)
		}
	}
	for _, at := range s.absorbed {
		if other.outermost.Has(at.place) {
			s.parts = append(s.parts, s.kustomization(at, false).parts...)
			absorbed.Insert(at.place)
		}
	}
	for _, p := range s.parts {
		p.isStray = p.isStray || p.isBuilt && absorbed.Has(p.place)
	}
	s.judgeWhatWasGivenToo()
	s.follow()
	s.addPrograms()
}

func (s *side) argument(a argument) ([]*part, error) {
	if a.path == Stdin && !a.builds {
		return s.named(spot{path: "standard input", place: a.place, home: a.home}, s.Stdin)
	}
	info, err := os.Stat(a.path)
	switch {
	case s.isExcluded(a.spot), err != nil && s.Base != "":
		return nil, nil
	case a.builds && (err != nil || !info.IsDir()):
		// kustomize would take it for a URL, or say why it is none.
		job := builder.Job{Dir: a.path, Fetch: true}
		a.path = mask.Secrets(a.path)
		return s.build(a.spot, job, "").parts, nil
	case err != nil:
		return nil, err
	case !a.mayRead(gitrepo.RealPath(a.path)):
		return s.faultAt(a.spot, builder.ErrOutside, linkDigest(a.path)), nil
	case a.builds:
		return s.kustomization(a.spot, true).parts, nil
	case info.IsDir():
		parts, n := s.folder(a.spot, s.depth())
		s.outermost, s.absorbed = s.outermost.Union(n.outermost), append(s.absorbed, n.absorbed...)
		return parts, nil
	case builder.IsKustomization(a.path):
		return s.kustomization(a.parent(), false).parts, nil
	case s.Base != "":
		return s.files([]spot{a.spot}), nil
	}
	content, err := os.Open(a.path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	return s.named(a.spot, content)
}

func (s *side) depth() depth {
	switch {
	case s.Base != "":
		return everything
	case s.Recursive:
		return butLinks
	default:
		return butSubfolders
	}
}

func (s *side) hasObject() bool {
	return slices.ContainsFunc(s.parts, func(p *part) bool { return !p.isPassedOver && (p.kind != "" || len(p.objects) > 0) })
}

// show returns a path as the user knows it.
func (s *side) show(path string) string {
	from := s.cwd
	if s.label != "" {
		from = s.repo.Root
	}
	if rel, err := filepath.Rel(from, path); err == nil && (filepath.IsLocal(rel) || s.repo != nil && gitrepo.Holds(s.repo.Root, path)) {
		return s.label + rel
	}
	return path
}

// shorten does that to the paths in a message.
func (s *side) shorten(err error) string {
	if s.label != "" {
		return strings.ReplaceAll(err.Error(), s.repo.Root+string(filepath.Separator), s.label)
	} else if filepath.Dir(s.cwd) == s.cwd {
		return err.Error()
	}
	return strings.ReplaceAll(err.Error(), s.cwd+string(filepath.Separator), "")
}

func (s *side) passOver(path, reason string) {
	s.passedOver = append(s.passedOver, Remark{File: s.show(path), Reason: reason})
}

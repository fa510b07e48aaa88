package manifest

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// program is what decides the effect of a file that holds an input: the files that it names, and the scripts that name it.
type program struct {
	closure
	// variables are those that its callers look up.
	variables sets.Set[string]
}

// programs joins the scripts of one side.
type programs struct {
	*side
	// callers has the scripts that name each real path.
	callers map[string][]*script
	nodes   map[string]*node
	calls   map[call]program
}

// call is a script's use of a real path.
type call struct {
	*script
	target string
}

var errAltered = errors.New("a script edits or deletes it, and plan cannot run that; plan the object that results")

// addPrograms adds its program to the digest of each part that holds an input. So the part is the same on both sides only if that is.
func (s *side) addPrograms() {
	if s.Base == "" && len(s.Deleted) == 0 || !slices.ContainsFunc(s.parts, (*part).mayReachAnInput) {
		return
	}
	g := programs{side: s, callers: map[string][]*script{}, nodes: map[string]*node{}, calls: map[call]program{}}
	seen := sets.New[*script]()
	for _, p := range s.parts {
		if c := g.scriptOf(p); c != nil && !seen.Has(c) {
			seen.Insert(c)
			for _, m := range mentionsIn(c.value) {
				for _, name := range m.paths {
					g.callers[name] = append(g.callers[name], c)
				}
			}
		}
	}
	for _, p := range s.parts {
		switch {
		case !p.mayReachAnInput() || p.digest == (digest{}) || len(seen) == 0:
		case p.isScript():
			p.join(g.programOf(p), g.scriptOf(p) != nil && p.chart == "")
		default:
			if altering := g.usesOf(p, alters); altering.sources != nil {
				s.parts = append(s.parts, p.alteredBy(altering))
			}
			p.join(g.usesOf(p, applies), false)
		}
	}
}

// alteredBy returns a part that stands for what some lines do to a manifest. It is the same as long as they are.
func (p *part) alteredBy(lines program) *part {
	m := &meaning{}
	for _, o := range p.objects {
		m.objects = append(m.objects, Object{Kind: o.Kind, Namespace: o.Namespace, Name: o.Name, Unresolved: errAltered, outlives: true})
	}
	return &part{meaning: m, file: p.file, spot: p.spot, digest: digestOf(lines.digest, p.kind, p.name), sources: lines.sources, isBuilt: true}
}

// slashed is the real path, as a tree has it.
func (at spot) slashed() string { return filepath.ToSlash(gitrepo.RealPath(at.path)) }

func (p *part) mayReachAnInput() bool { return len(p.objects)+len(p.faults) > 0 }

// isScript says that plan does not know what it puts out. Of any other part, only whether it is applied is open.
func (p *part) isScript() bool { return !p.isBuilt && (p.kind == "" || p.isTemplate()) }

// join takes whether the program's digest covers the part's own text.
func (p *part) join(g program, coversText bool) {
	if g.sources == nil && g.digest != (digest{}) {
		return
	}
	if p.digest = digestOf(p.digest, g.digest); coversText && p.via == nil {
		p.digest = g.digest
	}
	p.sources = slices.Concat(p.sources, g.sources)
	if p.ties != nil {
		m, t := *p.meaning, *p.ties
		t.variables, m.ties, p.meaning = g.variables.Union(t.variables), &t, &m
	}
}

// scriptOf is nil for an object, and for a chart's template, which can name no file outside.
func (g programs) scriptOf(p *part) *script {
	if p.kind != "" || p.isBuilt || p.digest == (digest{}) || !p.mayRead(gitrepo.RealPath(p.path)) || p.chart != "" && g.isTemplate(p.spot) {
		return nil
	}
	if c := g.scriptAt(g.treeAt(p.spot), p.slashed()); c.value != nil {
		return c
	}
	return nil
}

// programOf takes a script, and follows its callers to the outermost.
func (g programs) programOf(p *part) program {
	target, t := p.slashed(), g.treeAt(p.spot)
	var pieces []program
	if g.scriptOf(p) != nil {
		pieces = append(pieces, program{closure: g.closureIn(t, p.spot, target)})
	}
	for queue, seen := []string{target}, sets.New(target); len(queue) > 0 && t.isWhole() && g.ctx.Err() == nil; queue = queue[1:] {
		for _, c := range g.callersOf(queue[0]) {
			if c.path == queue[0] || c.path == target {
				continue
			}
			pieces = append(pieces, g.callOf(p.spot, call{c, queue[0]}))
			t.effort += pathEffort * (1 + len(pieces[len(pieces)-1].sources))
			if !seen.Has(c.path) {
				seen.Insert(c.path)
				queue = append(queue, c.path)
			}
		}
	}
	return joined(t, pieces)
}

// usesOf takes a manifest or a build.
func (g programs) usesOf(p *part, does *regexp.Regexp) program {
	var pieces []program
	for _, c := range g.callersOf(p.slashed()) {
		if uses := c.uses(p.slashed(), does); uses != nil {
			pieces = append(pieces, program{closure: closure{digestOf(uses), []source{{p.resolved().to(c.path), digestOf(uses)}}}})
		}
	}
	return joined(g.treeAt(p.spot), pieces)
}

// joined does not depend on the order of the pieces.
func joined(t *tree, pieces []program) program {
	whole, digests := program{variables: sets.New[string]()}, sets.New[digest]()
	for _, piece := range pieces {
		if !digests.Has(piece.digest) {
			digests.Insert(piece.digest)
			whole.sources = append(whole.sources, piece.sources...)
			maps.Copy(whole.variables, piece.variables)
		}
	}
	if t.isWhole() && !digests.Has(digest{}) {
		whole.digest = digestOf(slices.SortedFunc(maps.Keys(digests), func(a, b digest) int { return bytes.Compare(a[:], b[:]) }))
	}
	whole.sources = Distinct(whole.sources)
	return whole
}

func (g programs) closureIn(t *tree, at spot, files ...string) closure {
	c := g.closureBy(func(name string) *node { return g.nodeAt(t, name) }, at, files...)
	t.effort += pathEffort * len(c.sources)
	return c
}

// callersOf returns the scripts that name a real path, or a folder that holds it.
func (g programs) callersOf(target string) (callers []*script) {
	for ; path.Dir(target) != target; target = path.Dir(target) {
		callers = append(callers, g.callers[target]...)
	}
	return Distinct(callers)
}

// callOf returns what of a script decides its call, and the other files that it gives along.
func (g programs) callOf(at spot, c call) program {
	if known, isKnown := g.calls[c]; isKnown {
		return known
	}
	deciding, _ := around(c.value, c.target)
	others := slices.DeleteFunc(mentionsIn(deciding), func(m mention) bool { return m.leadsTo(c.target) })
	given := g.closureIn(c.tree, at, g.filesOf(c.tree, others)...)
	if c.isText {
		// Any line may hold the condition.
		deciding = c.value
	}
	own := source{at.resolved().to(c.path), digestOf(deciding)}
	g.calls[c] = program{closure{digestOf(own.digest, given.digest), append(given.sources, own)}, finder.Variables(asWritten(deciding))}
	return g.calls[c]
}

// nodeAt returns a file with the files that it names as its children.
func (g programs) nodeAt(t *tree, name string) *node {
	if g.nodes[name] == nil {
		c, n := g.scriptAt(t, name), &node{isFile: true}
		g.nodes[name] = n
		switch {
		case c.manifest != (digest{}):
			n.digest = c.manifest
		case c.value == nil:
			n.digest = dataDigest(name)
		default:
			n.digest = digestOf(c.value)
			n.children = g.filesOf(t, mentionsIn(c.value))
		}
	}
	return g.nodes[name]
}

// filesOf returns real paths, in an order that depends on their names only where those choose.
func (g programs) filesOf(t *tree, mentions []mention) (all []string) {
	for _, m := range mentions {
		var files []string
		isJudgedOrProse := func(name string) bool { return path.Ext(name) == ".md" || g.scriptAt(t, name).manifest != digest{} }
		for _, name := range m.paths {
			if isFolder(name) {
				files = append(files, slices.DeleteFunc(t.filesBelow(name), isJudgedOrProse)...)
			} else if !m.isApplied || !isJudgedOrProse(name) {
				files = append(files, name)
			}
		}
		if !m.selects {
			slices.SortFunc(files, func(a, b string) int { return bytes.Compare(g.nodeAt(t, a).digest[:], g.nodeAt(t, b).digest[:]) })
		}
		all = append(all, files...)
	}
	return all
}

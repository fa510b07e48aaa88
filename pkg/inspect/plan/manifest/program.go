package manifest

import (
	"bytes"
	"path"
	"path/filepath"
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
}

// addPrograms adds its program to the digest of each part that holds an input. So the part is the same on both sides only if that is.
func (s *side) addPrograms() {
	if s.Base == "" && len(s.Deleted) == 0 || !slices.ContainsFunc(s.parts, (*part).mayReachAnInput) {
		return
	}
	g := programs{side: s, callers: map[string][]*script{}, nodes: map[string]*node{}}
	seen := sets.New[*script]()
	for _, p := range s.parts {
		if c := g.scriptOf(p); c != nil && !seen.Has(c) {
			seen.Insert(c)
			_, mentions := c.withoutNames(c.value)
			for _, m := range mentions {
				for _, name := range m.paths {
					g.callers[name] = append(g.callers[name], c)
				}
			}
		}
	}
	type key struct {
		path     string
		isScript bool
	}
	found := map[key]program{}
	for _, p := range s.parts {
		if !p.mayReachAnInput() || p.digest == (digest{}) || len(seen) == 0 {
			continue
		}
		k := key{p.path, p.isScript()}
		if _, known := found[k]; !known {
			found[k] = g.programOf(p)
		}
		p.join(found[k], g.scriptOf(p) != nil && p.chart == "")
	}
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

func (g programs) programOf(p *part) program {
	target := p.slashed()
	whole, t := program{variables: sets.New[string]()}, g.treeAt(p.spot)
	var digests []digest
	add := func(c closure) {
		digests, whole.sources = append(digests, c.digest), append(whole.sources, c.sources...)
	}
	nodeAt := func(name string) *node { return g.nodeAt(t, name) }
	if g.scriptOf(p) != nil {
		add(g.closureBy(nodeAt, p.spot, target))
	}
	for queue, seen := []string{target}, sets.New(target); len(queue) > 0 && g.ctx.Err() == nil; queue = queue[1:] {
		for _, c := range g.callersOf(queue[0]) {
			name := c.path
			if name == queue[0] || name == target {
				continue
			}
			call, children := g.call(c, queue[0], p.isScript())
			given := g.closureBy(nodeAt, p.spot, children...)
			own := source{p.resolved().to(name), digestOf(call)}
			add(closure{digestOf(own.digest, given.digest), append(given.sources, own)})
			if p.isScript() {
				whole.variables = whole.variables.Union(finder.Variables(call))
				if !seen.Has(name) {
					seen.Insert(name)
					queue = append(queue, name)
				}
			}
		}
	}
	slices.SortFunc(digests, func(a, b digest) int { return bytes.Compare(a[:], b[:]) })
	if whole.digest = digestOf(digests); !t.isWhole() || slices.Contains(digests, digest{}) {
		whole.digest = digest{}
	}
	return whole
}

// callersOf returns the scripts that name a real path, or a folder that holds it.
func (g programs) callersOf(target string) (callers []*script) {
	for ; path.Dir(target) != target; target = path.Dir(target) {
		callers = append(callers, g.callers[target]...)
	}
	return Distinct(callers)
}

// call returns what of a script decides its call to a path, and the other files that the call names.
func (g programs) call(c *script, target string, isScript bool) (call any, files []string) {
	if !isScript {
		call, _ = c.withoutNames(c.callsTo(target))
		return call, nil
	}
	call, _ = c.around(c.value, target)
	call, mentions := c.withoutNames(call)
	if c.isText {
		// Any line may hold the condition.
		call, _ = c.withoutNames(c.value)
	}
	return call, g.filesOf(c.tree, slices.DeleteFunc(mentions, func(m mention) bool { return m.leadsTo(target) }))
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
			rest, mentions := c.withoutNames(c.value)
			n.digest = digestOf(rest)
			n.children = g.filesOf(t, mentions)
		}
	}
	return g.nodes[name]
}

// filesOf returns real paths, in an order that does not depend on their names.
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
		slices.SortFunc(files, func(a, b string) int { return bytes.Compare(g.nodeAt(t, a).digest[:], g.nodeAt(t, b).digest[:]) })
		all = append(all, files...)
	}
	return all
}

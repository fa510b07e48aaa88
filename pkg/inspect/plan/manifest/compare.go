package manifest

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// comparison turns two sides into a Set.
type comparison struct {
	Set
	before, after *side
	// successors has the new side's objects, and unread its places that cannot be judged.
	successors map[identity][]*part
	unread     sets.Set[string]
	// sources has those of each side, once they are needed.
	sources map[*side]*sourceIndex
	// listed has the Documents.
	listed sets.Set[Document]
}

func compare(before, after *side) Set {
	// Where helm has rendered a chart, its templates need no guessing at.
	isRendered := func(p *part) bool {
		return p.via == nil && (before.rendered.Has(p.chart) || after.rendered.Has(p.chart))
	}
	before.parts, after.parts = slices.DeleteFunc(before.parts, isRendered), slices.DeleteFunc(after.parts, isRendered)
	pair(before.parts, after.parts)
	stir(before.parts, after.parts)

	c := comparison{before: before, after: after, successors: map[identity][]*part{}, unread: sets.New[string]()}
	c.sources, c.listed = map[*side]*sourceIndex{}, sets.New[Document]()
	for _, p := range after.parts {
		if p.kind != "" {
			c.successors[p.identity] = append(c.successors[p.identity], p)
		} else if len(p.faults) > 0 && p.same == nil {
			c.unread.Insert(p.place)
		}
	}
	c.uncoverFallbacks()
	c.uncoverReordered()
	for _, old := range before.parts {
		if old.same == nil {
			c.addRemoved(old)
		}
	}
	for _, p := range after.parts {
		c.addPresent(p)
	}
	c.PassedOver = Distinct(append(after.passedOver, c.PassedOver...))
	c.Excluded = Distinct(append(after.excluded, before.excluded...))
	c.NotJudged, c.Unchanged = Distinct(c.NotJudged), Distinct(c.Unchanged)
	return c.Set
}

// uncoverFallbacks has an object judged if another one for the same input goes. The cluster may have had that one.
func (c *comparison) uncoverFallbacks() {
	gone := map[lookup.Ref]*part{}
	for _, old := range c.before.parts {
		for _, o := range old.objects {
			hasGone := old.same == nil && (old.other == nil || old.isPolicy) && old.rank() > idle && !c.unread.Has(old.place)
			if hasGone && o.Unresolved == nil && !o.outlives {
				gone[o.Ref("")] = old
			}
		}
	}
	for _, p := range c.after.parts {
		for _, o := range p.objects {
			if old := gone[o.Ref("")]; old != nil && p.same != nil && o.Unresolved == nil && p.rank() >= old.rank() {
				p.stirredBy = old.file
			}
		}
	}
}

// uncoverReordered has an object judged if a rename makes it the last of the files' objects for one input.
func (c *comparison) uncoverReordered() {
	type slot struct {
		lookup.Ref
		route digest
	}
	lastOf := func(parts []*part) map[slot]*part {
		last := map[slot]*part{}
		for _, p := range parts {
			for _, o := range p.objects {
				if !p.isBuilt && !p.isPolicy && p.rank() > idle && o.Unresolved == nil {
					last[slot{o.Ref(""), p.routeDigest()}] = p
				}
			}
		}
		return last
	}
	was := lastOf(c.before.parts)
	for slot, p := range lastOf(c.after.parts) {
		if old := was[slot]; old != nil && old.same != nil && p.same != nil && old.meaning.digest != p.meaning.digest {
			p.stirredBy = old.same.file
		}
	}
}

func (c *comparison) addPresent(p *part) {
	if p.kind != "" {
		c.list(p)
	} else if !p.isOpaque() && !p.isPassedOver && !p.isBuilt {
		c.PassedOver = append(c.PassedOver, Remark{p.file, "it holds something that is no object, and names no input"})
	}
	if len(p.objects)+len(p.faults) == 0 {
		return
	}
	isJudged := p.same == nil || p.stirredBy != ""
	// With --delete, both sides may have led into the one checkout. Then only the cluster shows what has changed there.
	isBlind := !isJudged && p.via != nil && p.via.root == p.same.via.root
	var through []string
	if isJudged || isBlind {
		through = c.through(p, c.after, c.before)
	}
	for _, f := range p.faults {
		if isJudged {
			c.NotJudged = append(c.NotJudged, remark(p.file, f.Error(), through))
		} else {
			c.addUnchanged(p, f.Error(), isBlind)
		}
	}
	for _, o := range p.objectsAs(through) {
		switch {
		case isJudged, isBlind && o.Unresolved == nil:
			c.Objects = append(c.Objects, o)
		case o.Unresolved == nil:
			c.Same = append(c.Same, o)
		case namesAnInput(o):
			c.addUnchanged(p, o.Remark(o.Ref(""), o.Unresolved).Reason, isBlind)
		}
	}
}

func (c *comparison) addUnchanged(p *part, reason string, isBlind bool) {
	if p.isHook {
		reason = "it is a hook, which runs again at every sync: " + reason
	}
	if isBlind {
		reason = "--delete does not show what this folder held, as --base would: " + reason
	}
	c.Unchanged = append(c.Unchanged, Remark{p.file, reason})
}

// addRemoved adds what a sync may do about a part that has gone, or has changed.
func (c *comparison) addRemoved(old *part) {
	if c.unread.Has(old.place) {
		return
	}
	heir := c.heirOf(old)
	if old.kind != "" && heir == nil {
		c.list(old)
	}
	if len(old.objects)+len(old.faults) == 0 && old.ifPruned == nil {
		return
	}
	next, through := &meaning{}, c.through(old, c.before, c.after)
	if old.other != nil {
		next = old.other.meaning
	}
	for _, f := range old.faults {
		if !f.outlives && len(next.faults) == 0 {
			c.NotJudged = append(c.NotJudged, remark(old.file, "on the old side, "+f.Error(), through))
		}
	}
	if old.ifPruned != nil && (heir == nil || old.isPolicy && heir.ifPruned == nil) {
		c.NotJudged = append(c.NotJudged, remark(old.file, old.ifPruned.Error(), through))
	}
	for _, o := range old.objectsAs(through) {
		isItself := o.Kind.Kind == old.kind && !old.wraps()
		isStillThere := slices.ContainsFunc(next.objects, func(other Object) bool { return other.Ref("") == o.Ref("") })
		switch {
		case o.outlives, isItself && heir != nil, isStillThere && old.other.rank() >= old.rank():
			continue
		case o.Unresolved != nil:
			o.Unresolved = fmt.Errorf("on the old side, %w", o.Unresolved)
		default:
			// A policy that prunes also deletes the objects that it no longer has.
			o.Way, o.isTentative = apply.Way{Verb: apply.Delete}, old.isStray || heir != nil
		}
		c.Objects = append(c.Objects, o)
	}
}

// heirOf returns the object that has an old one's name, and is as surely applied or is new.
func (c *comparison) heirOf(old *part) *part {
	for _, p := range c.successors[old.identity] {
		if p.rank() >= old.rank() || p.same == nil && p.rank() > idle {
			return p
		}
	}
	return nil
}

// list counts a document once, however many routes or failed builds lead to it.
func (c *comparison) list(p *part) {
	if d := p.document(); !p.isPassedOver && !p.isCopy && (p.via == nil && !p.isStray || !c.listed.Has(d)) {
		c.listed.Insert(d)
		c.Documents = append(c.Documents, d)
	}
}

// objectsAs returns a part's objects, with all that its place adds to them.
func (p *part) objectsAs(through []string) (objects []Object) {
	for _, o := range p.objects {
		o.In, o.Through, o.isTentative = p.document(), through, o.isTentative || p.isStray
		if p.isPassedOver && o.Unresolved == nil {
			o.Unresolved = errPassedOver
		}
		objects = append(objects, o)
	}
	return objects
}

// namesAnInput is false for a ConfigMap or a Secret that counts only if the cluster's settings happen to name it.
func namesAnInput(o Object) bool {
	return o.Namespace == scheduler.IngressSecretRef("").Namespace || slices.ContainsFunc(o.Kind.Refs, func(ref lookup.Ref) bool {
		return ref.Name != "" && o.MayBe(ref, "")
	})
}

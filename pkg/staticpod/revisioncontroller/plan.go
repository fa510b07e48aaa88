package revisioncontroller

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// plan is a decision, and the tidying that goes with it. Making one takes no request.
type plan struct {
	revision.Decision
	// strays are status objects above latest: abandoned, or not ours. Jumping to such a number
	// would have the whole history pruned.
	strays []*corev1.ConfigMap
	// misnumbered are status objects whose number key disagrees with their name. The library's
	// pruner stops on one that is no number, and prunes the wrong revision for one that is.
	misnumbered []*corev1.ConfigMap
	// leftovers are the copies that an earlier try at the next revision wrote.
	leftovers revision.Objects
	// record is the holds to keep on record, and recorded says that they are.
	record   revision.Holds
	recorded bool
	// retries are the holds to try again now, and retryAt is when there is next something to try.
	retries revision.Holds
	retryAt time.Time
	// postponed says that the revision must not be made now, since nothing has shown that it works.
	postponed bool
}

func (c *controller) newPlan(s state) plan {
	p := plan{Decision: s.FirstStep(revision.Decide(s.State)), record: s.Holds, recorded: true}
	if p.Action != revision.Blocked {
		p.record = slices.Concat(p.Held, p.Dormant)
		p.recorded = !c.unwritten && s.hasOnRecord(p.record)
	}
	stalled := p.Action == revision.Revise && c.change.stall != nil && !s.Snapshot.NoTrial && c.same(c.change.stall.Objects, p.Objects)
	if stalled && s.Now.Before(c.change.retryAt) {
		p.postponed, p.retryAt = true, c.change.retryAt
	} else if c.Operand.Trial != nil {
		p.retries, p.retryAt = p.Retries(s.Now, stalled)
	}
	p.leftovers = s.Revisions[p.Next].Copies
	for _, n := range s.Revisions.Numbers() {
		switch status := s.Revisions[n].Status; {
		case status == nil || status.DeletionTimestamp != nil:
		case n > p.Latest:
			p.strays = append(p.strays, status)
		case status.Data[revision.NumberKey] != strconv.Itoa(int(n)):
			p.misnumbered = append(p.misnumbered, status)
		}
	}
	return p
}

func (p plan) revises() bool { return p.Action == revision.Revise && !p.postponed }

func (p plan) writes() bool { return p.revises() || p.Action == revision.Mend }

// writesOtherThan reports whether p writes content that means something else than the earlier plan's.
func (p plan) writesOtherThan(earlier plan, resources revision.Table) bool {
	return p.writes() && len(resources.Changes(earlier.Objects, p.Objects)) > 0
}

func (p plan) idle() bool {
	return !p.writes() && p.recorded && len(p.retries)+len(p.strays)+len(p.misnumbered) == 0
}

// coversStraysOf reports whether p already knew each of other's strays. One that has only just
// appeared may be a revision that another operator is writing at this moment.
func (p plan) coversStraysOf(other plan) bool {
	for _, stray := range other.strays {
		if !slices.ContainsFunc(p.strays, func(known *corev1.ConfigMap) bool { return known.UID == stray.UID }) {
			return false
		}
	}
	return true
}

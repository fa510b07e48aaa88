package outage

import (
	"cmp"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// quickestReturn is less than stock's pods need from the stop of one until the next serves.
const quickestReturn = 15 * time.Second

// end says when an outage ended, and what came up. next is the node's next stop, or the zero value.
func (n nodeHistory) end(o *Outage, next stop) {
	var start, back, bound fact
	var hasRestarted bool
	for _, f := range n.between(o.Start(), next.At) {
		// The operator's word on the pod that has just been stopped can come late, and so can that pod's own.
		isLate := f.Reason == evidence.CurrentChanged && f.Revision < o.Revision || f.kind == serving && f.At.Sub(o.Start()) <= skew
		switch {
		case back.Source != 0 && !isLate && f.Revision != 0 && len(n.installsAround(back.At, f.At)) == 0:
			// A later sign of the same pod names its revision.
			back.Revision = cmp.Or(back.Revision, f.Revision)
		case back.Source != 0 || isLate:
		case f.kind == started || f.kind == restarted:
			// An event and the pod's status tell of the same start.
			isSecond := start.Source != 0 && f.At.Sub(start.At) > skew
			firstIsLost := start.Source == 0 && f.kind == restarted && o.Cause == ByRevision
			hasRestarted = hasRestarted || isSecond || firstIsLost
			start = cmp.Or(start, f)
		case f.kind == ready:
			back = f
		case f.kind == serving:
			bound = cmp.Or(bound, f)
		}
	}
	// Of several restarts only the last has a time, which is the one that the pod's last exit goes with.
	if (start.kind == started || o.StopSign.Source == FromPodStatus) && start.Source != 0 && !n.leavesRoom(*o, start.At, start.At) {
		o.DownUntil, o.CameUp = start.At, n.lastWritten(start.At, atOnce)
	}
	switch isCertain := !hasRestarted && !n.leavesRoom(*o, start.At, cmp.Or(back.At, n.At)); {
	case back.Source != 0 && isCertain:
		o.Ready, o.EndSign, o.DownUntil = back.At, back.Sign, time.Time{}
		o.CameUp = cmp.Or(back.Revision, o.CameUp, n.lastWritten(back.At, atOnce))
	case back.Source != 0 || bound.Source != 0:
		o.EndSign = cmp.Or(bound, back).Sign
		o.ReadyBy = o.EndSign.At
	case next.kind == stopped || next.kind == crashed:
		o.ReadyBy, o.EndSign = next.At, Sign{Source: FromNextStop, At: next.At}
	case next.At.IsZero() && n.isDownNow(*o, start):
		o.StillDown = true
		if !n.leavesRoom(*o, start.At, n.At) {
			o.DownUntil = later(n.At, o.Start())
		}
	}
	if o.DownUntil.After(o.ReadyBy) && !o.ReadyBy.IsZero() {
		o.DownUntil = time.Time{}
	}
}

// leavesRoom reports whether a pod may have served and been stopped before a time, although no event tells of that stop.
// start is when the first container after the outage's stop started, or zero.
func (n nodeHistory) leavesRoom(o Outage, start, until time.Time) bool {
	if until.Sub(o.Start()) > 2*n.Of.StallLimit && !until.Equal(n.At) {
		return true
	} else if until.Sub(o.Start()) < o.delay {
		return false
	}
	return slices.ContainsFunc(n.installsAround(o.Start(), until), func(i install) bool {
		followsStart := !start.IsZero() && i.until.After(start)
		// A kube-apiserver would have told of its own stop, at a time when the installer's event got through.
		tooSoon := i.exact && n.Of == evidence.APIServer || o.Cause == ByRevision && i.until.Sub(o.Start()) < quickestReturn
		return i.revision != o.Revision && i.from.Before(until) && (followsStart || !tooSoon)
	})
}

// lastWritten returns the revision whose manifest was in place at a time, or 0 if that is not certain. It must have
// been there for a while to count, since a pod that is about to start keeps the manifest before.
func (n nodeHistory) lastWritten(at time.Time, while time.Duration) int32 {
	around := n.installsAround(at.Add(-2*n.Of.StallLimit), at)
	if len(around) == 0 {
		return 0
	}
	last := around[len(around)-1]
	if !last.exact || at.Sub(last.until) < while || n.mayHaveBeenOvertaken(last, at) {
		return 0
	}
	return last.revision
}

// isDownNow is false for a node that has left the cluster.
func (n nodeHistory) isDownNow(o Outage, start fact) bool {
	isListed := n.Operator != nil && slices.ContainsFunc(n.Operator.Status.NodeStatuses, func(s operatorv1.NodeStatus) bool { return s.NodeName == n.name })
	pod := evidence.Named(n.Pods, n.Of.MirrorPod(n.name))
	if !staticpod.IsReady(pod) {
		return isListed && n.Pods.Whole
	}
	// The pod's status may be from before the stop.
	changed := staticpod.ReadinessChanged(pod)
	return isListed && start.Source == 0 && !changed.IsZero() && changed.Before(o.Stopped)
}

package installer

import (
	"cmp"
	"strconv"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
)

// nodeFacts are all that an installer's safeguards depend on.
type nodeFacts struct {
	revision int32
	node     operatorv1.NodeStatus
	// watchOff says that the administrator has switched the watch off.
	watchOff bool
	// first says that no node has finished this revision yet.
	first bool
	// record and failure are what the revision's status object says. failure may be nil.
	record  revision.Record
	failure *revision.Failure

	// current is the node's manifest, and saved the one that an unfinished installer kept. Either is nil
	// unless it can be read and its revision's folder exists.
	current, saved *manifest
	// operandReady is about the operand of the current manifest. readyFor is how long its whole pod has been ready.
	operandReady bool
	readyFor     time.Duration
}

// safeguards say how an installer protects the node once the files are staged.
type safeguards struct {
	// unreported, if set, is the cause of a take-back that the controller has not heard of. The installer
	// only reports it again, and has nothing else to do.
	unreported *string
	// lastGood is the manifest to go back to. Without one there is no watch, and unwatched says why.
	lastGood  *manifest
	unwatched string
	// routine says that the lack of a watch is nothing to warn of.
	routine bool
	// ready and soak are the watch's limits, and takeBacks counts this revision's so far on this node.
	ready, soak time.Duration
	takeBacks   int
}

// chooseSafeguards makes no request, and reads neither the disk nor the clock.
func chooseSafeguards(f nodeFacts, limits limits) safeguards {
	c := safeguards{ready: limits.untried}
	if f.record.Tried {
		c.ready = limits.ready
	}
	if f.first {
		c.soak = limits.soak
	}
	if f.node.LastFailedRevision == f.revision {
		c.takeBacks = f.node.LastFallbackCount
	}
	c.ready = staticpod.WatchLimit(f.record, c.ready, c.takeBacks)
	restoredFor, takeBack := takenBack(f.current)
	// The new files have replaced those of a manifest with the same number.
	isOther := func(m *manifest) bool { return m != nil && staticpod.RevisionOf(m.pod) != f.revision }

	switch {
	case f.watchOff:
		c.unwatched = staticpod.TrialOption + " is disabled"
	case restoredFor == f.revision && takeBack > c.takeBacks:
		c.unreported = new(f.current.pod.Annotations[staticpod.CauseAnnotation])
	case isOther(f.current) && f.operandReady && f.readyFor >= limits.soak:
		c.lastGood = f.current
	case isOther(f.saved) && staticpod.RevisionOf(f.saved.pod) >= f.node.CurrentRevision:
		// The node has not moved past it, as it can under the stock operator.
		c.lastGood = f.saved
	case isOther(f.current) && (f.operandReady || restoredFor != 0 || f.failure != nil):
		// What has failed once is no cure, even if the operand that it would replace is not ready just now.
		c.lastGood = f.current
	case f.current == nil:
		c.unwatched, c.routine = "the node has no static pod, so there is nothing to go back to", f.node.CurrentRevision == 0
	case !isOther(f.current):
		c.unwatched, c.routine = "it is in place already, and there is nothing to go back to", f.readyFor > 0
	default:
		c.unwatched = "the node's static pod is not ready, so there is nothing to go back to"
	}
	return c
}

// takenBack returns the revision for which a manifest was put back, or 0, and which of its take-backs that was.
func takenBack(m *manifest) (forRevision int32, nth int) {
	if m == nil {
		return 0, 0
	}
	// What does not parse gives 0. Release 0.2.0 did not count.
	n, _ := strconv.ParseInt(m.pod.Annotations[annotations.FallbackForRevision], 10, 32)
	nth, _ = strconv.Atoi(m.pod.Annotations[countAnnotation])
	return int32(n), cmp.Or(nth, 1)
}

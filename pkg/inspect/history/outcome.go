package history

import (
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
)

// outcome says what became of revision n, how long a complete rollout took, and each node's times.
func (q analysis) outcome(n int32) (outcome Outcome, seconds int, times []NodeRollout) {
	var nodes, reached, timed, behind, failed int
	var end time.Time
	for _, node := range q.nodes {
		at := step{node.NodeName, n}
		started, finished := q.timeline.started[at], q.timeline.finished[at]
		if next := q.created(n + 1); !next.IsZero() && q.timeline.joined[node.NodeName].After(next) && finished.IsZero() {
			// The node came too late to count.
			continue
		}
		nodes++
		if !started.IsZero() || !finished.IsZero() {
			times = append(times, NodeRollout{Name: node.NodeName, Started: started, Finished: finished})
		}
		neverRanIt := node.CurrentRevision < n || q.timeline.skipped(node.NodeName, n)
		switch {
		case !finished.IsZero():
			reached++
			timed++
			end = later(end, finished)
		case node.CurrentRevision == n:
			reached++
		case node.LastFailedRevision == n && neverRanIt:
			failed++
		case neverRanIt:
			behind++
		}
	}

	switch {
	case nodes > 0 && reached == nodes:
		if created := q.created(n); timed == nodes && !created.IsZero() && end.After(created) {
			seconds = int(end.Sub(created).Seconds())
		}
		return Complete, seconds, times
	case failed > 0 || q.failure(n) != nil:
		return Failed, 0, times
	case behind > 0 && n == q.latest:
		return Rolling, 0, times
	case behind > 0:
		return Superseded, 0, times
	default:
		return UnknownOutcome, 0, times
	}
}

// failing reports a failure that still matters. The status keeps older ones for good.
func failing(node operatorv1.NodeStatus, latest int32) bool {
	return node.LastFailedRevision == latest && node.CurrentRevision < latest
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

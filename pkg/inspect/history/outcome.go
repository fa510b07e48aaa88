package history

import (
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
)

// outcome says what became of revision n, how long a complete rollout took, and each node's times.
func (q analysis) outcome(n int32) (outcome Outcome, seconds int, times []NodeRollout) {
	var nodes, reached, timed, behind, failed int
	var end time.Time
	for _, node := range q.nodes {
		at := step{Node: node.NodeName, Revision: n}
		started, finished := q.timeline.started[at], q.timeline.finished[at]
		if next := q.created(n + 1); !next.IsZero() && q.timeline.joined[node.NodeName].After(next) && finished.IsZero() {
			// The node came too late to count.
			continue
		}
		nodes++
		rollout := q.downtime.of(at)
		rollout.Name, rollout.Started, rollout.Finished = node.NodeName, started, finished
		if slices.ContainsFunc(rollout.Times(), func(at time.Time) bool { return !at.IsZero() }) {
			times = append(times, rollout)
		}
		neverRanIt := node.CurrentRevision < n || q.timeline.wasSkipped(node.NodeName, n) || q.wasOvertaken(at)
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
	case nodes > 0 && reached == nodes && q.revisions[n].Failure() == nil:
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

// wasOvertaken reports that a node which has gone past a revision shows no end of it, and would if it had had one.
func (q analysis) wasOvertaken(s step) bool {
	if _, began := q.timeline.started[s]; began {
		return q.timeline.announced.Has(s)
	}
	// Nodes take their turns. This one's had not come, if the next revision followed close upon another node's.
	var last time.Time
	for _, node := range q.nodes {
		other := step{Node: node.NodeName, Revision: s.Revision}
		last = later(last, later(q.timeline.started[other], q.timeline.finished[other]))
	}
	next := q.created(s.Revision + 1)
	return !last.IsZero() && !next.IsZero() && next.Before(last.Add(q.Of.StallLimit))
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

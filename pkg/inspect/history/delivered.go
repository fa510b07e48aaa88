package history

import (
	"fmt"
	"slices"
	"strings"
)

// maxDelivered bounds the revisions that one restart is said to have delivered.
const maxDelivered = 20

// addDeliveries says what each rollout brought to each node, against what that node ran before. A revision that
// changes nothing needed can still carry one that does, and that it overtook.
func (q analysis) addDeliveries(rows []Revision) {
	byNumber := map[int32]*Revision{}
	// ran holds the last revision that each node is known to have run.
	ran := map[string]int32{}
	for i := range rows {
		row := &rows[i]
		byNumber[row.Revision] = row
		anyReached := false
		for j := range row.Nodes {
			node, s := &row.Nodes[j], step{Node: row.Nodes[j].Name, Revision: row.Revision}
			if !q.downtime.Ran.Has(s) && node.outage == nil {
				continue
			}
			from, told := q.timeline.from[s]
			node.RanBefore, node.restarted, anyReached = max(from, ran[node.Name]), true, true
			before := node.RanBefore
			if !told {
				before = max(before, q.lastAtRest(row.Revision, byNumber))
			}
			node.AlsoDelivered = neededSince(before, row.Revision, byNumber)
			row.AlsoDelivered = append(row.AlsoDelivered, node.AlsoDelivered...)
			if q.downtime.Ran.Has(s) {
				ran[node.Name] = row.Revision
			}
		}
		if !anyReached && row.Outcome != Superseded && row.Outcome != Failed && q.hadTimeToRoll(row.Revision) {
			row.AlsoDelivered = neededSince(q.lastAtRest(row.Revision, byNumber), row.Revision, byNumber)
		}
		slices.Sort(row.AlsoDelivered)
		row.AlsoDelivered = slices.Compact(row.AlsoDelivered)
	}
}

// lastAtRest stands in for expired events. It returns the last revision before n that is complete, or had the time to be.
func (q analysis) lastAtRest(n int32, rows map[int32]*Revision) int32 {
	for before := n - 1; before > max(n-maxDelivered, 0); before-- {
		row := rows[before]
		if row == nil || row.Outcome == Complete || row.Outcome == UnknownOutcome && q.hadTimeToRoll(before) {
			return before
		}
	}
	return 0
}

func (q analysis) hadTimeToRoll(n int32) bool {
	made, next := q.created(n), q.created(n+1)
	return made.IsZero() || next.IsZero() || next.Sub(made) > q.Of.StallLimit
}

// neededSince returns the revisions between two that are not known to be avoidable.
func neededSince(before, n int32, rows map[int32]*Revision) (needed []int32) {
	for between := n - 1; between > before && len(needed) < maxDelivered; between-- {
		if row := rows[between]; row == nil || !row.Avoidable {
			needed = append(needed, between)
		}
	}
	slices.Reverse(needed)
	return needed
}

// Delivered words what a revision's rollout also brought, or returns "".
func (r Revision) Delivered() string {
	if len(r.AlsoDelivered) == 0 {
		return ""
	}
	where := ""
	if needless := r.needlessRestarts(); len(needless) > 0 {
		where = " to some nodes"
	}
	return fmt.Sprintf("its rollout also delivered %s%s, which had been overtaken and may have been needed", numbered(r.AlsoDelivered), where)
}

// needlessRestarts returns the nodes to which the rollout delivered nothing but this revision, and avoidable ones.
func (r Revision) needlessRestarts() []NodeRollout {
	return slices.DeleteFunc(slices.Clone(r.Nodes), func(n NodeRollout) bool { return !n.restarted || len(n.AlsoDelivered) > 0 })
}

// restartedNothing is true for a revision that was overtaken before any node had set out for it.
func (r Revision) restartedNothing() bool { return r.Outcome == Superseded && len(r.Nodes) == 0 }

// Needless reports whether it was avoidable, and its rollout delivered nothing else.
func (r Revision) Needless() bool { return r.Avoidable && len(r.AlsoDelivered) == 0 }

// Delivered words what the restart brought to the node.
func (n NodeRollout) Delivered() string {
	switch {
	case len(n.AlsoDelivered) > 0:
		return "also " + numbered(n.AlsoDelivered)
	case n.restarted:
		return "only this"
	default:
		return "-"
	}
}

func numbered(revisions []int32) string {
	switch first, last := revisions[0], revisions[len(revisions)-1]; {
	case first == last:
		return fmt.Sprint("revision ", first)
	case int(last-first) == len(revisions)-1:
		return fmt.Sprintf("revisions %d to %d", first, last)
	default:
		return "revisions " + strings.ReplaceAll(strings.Trim(fmt.Sprint(revisions), "[]"), " ", ", ")
	}
}

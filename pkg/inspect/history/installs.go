package history

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// install is the time in which a node's old pod can have stopped for a revision, and its new one become ready.
type install struct {
	step
	from, until time.Time
}

// installs ends each install where the node finished, or began the next, or should long have done either.
func (q analysis) installs() map[string][]install {
	byNode := map[string][]install{}
	for s := range sets.KeySet(q.timeline.started).Union(sets.KeySet(q.timeline.finished)) {
		from, until := q.timeline.started[s], q.timeline.finished[s]
		if from.IsZero() {
			from = later(q.created(s.revision), until.Add(-q.Of.StallLimit))
		} else if until.IsZero() {
			until = from.Add(2 * q.Of.StallLimit)
			if next := q.created(s.revision + 1); !q.timeline.announced.Has(s) && !next.IsZero() && next.Before(until) {
				// Without events, nothing says whether the node began a later install.
				until = later(from, next).Add(time.Minute)
			}
		}
		byNode[s.node] = append(byNode[s.node], install{s, from, until})
	}
	for _, installs := range byNode {
		slices.SortFunc(installs, func(a, b install) int { return cmp.Or(a.from.Compare(b.from), cmp.Compare(a.revision, b.revision)) })
	}
	return byNode
}

// during returns the latest install that a node had begun by a time. holds says that it had not ended.
func (d downtime) during(node string, at time.Time) (latest install, holds bool) {
	installs := d.installs[node]
	next := sort.Search(len(installs), func(i int) bool { return installs[i].from.After(at) })
	if next == 0 {
		return install{}, false
	}
	// The clocks of a node and of the operator can differ a little.
	const skew = 2 * time.Second
	latest = installs[next-1]
	return latest, !at.After(latest.until.Add(skew))
}

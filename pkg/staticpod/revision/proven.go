package revision

import (
	"maps"
	"slices"
	"time"
)

// Probation is how long after its creation a crash loop counts against a revision.
const Probation = 30 * time.Minute

// Proven returns the newest revision that has become current on a node, and has not failed since. If each
// one is in doubt, it returns the oldest that has not failed itself, or else the one that was proven last, or
// else the oldest that is current. It is 0 if none is left.
func (s State) Proven() int32 {
	var current, fallback int32
	isStored := func(n int32) bool { return n <= s.Latest() && s.Revisions[n].Ready() }
	for _, node := range s.Nodes.Items {
		current = max(current, node.Current)
		if isStored(node.Current) && (fallback == 0 || node.Current < fallback) {
			fallback = node.Current
		}
	}
	if recorded := s.Revisions[s.Latest()].Record().Proven; isStored(recorded) {
		fallback = recorded
	}
	for n := current; n > 0; n = s.provenBefore(n) {
		if !isStored(n) || s.Revisions[n].Failure() != nil {
			continue
		}
		if !s.failedUnderAnotherNumber(n, current) {
			return n
		}
		fallback = n
	}
	return fallback
}

// provenBefore goes by the nodes and by n's record. Where neither tells, any earlier revision may have been current.
func (s State) provenBefore(n int32) (before int32) {
	for _, node := range s.Nodes.Items {
		if node.Current < n {
			before = max(before, node.Current)
		}
	}
	if recorded := s.Revisions[n].Record().Proven; recorded < n {
		before = max(before, recorded)
	}
	if before == 0 {
		for other := range s.Revisions {
			if other < n {
				before = max(before, other)
			}
		}
	}
	return before
}

// failedUnderAnotherNumber finds a revision that was overtaken, as by a new CA, and whose settings then failed in
// a later one: on a node that it had not reached, or in a crash loop that its probation would have shown.
func (s State) failedUnderAnotherNumber(n, current int32) bool {
	next := s.Revisions[n+1].Status
	onProbation := next != nil && next.CreationTimestamp.Sub(s.Revisions[n].Status.CreationTimestamp.Time) <= Probation
	for later, r := range s.Revisions {
		f := r.Failure()
		if later <= n || f == nil {
			continue
		}
		notReached := slices.ContainsFunc(s.Nodes.Items, func(node Node) bool { return node.Name == f.Node && node.Current != 0 && node.Current < n })
		crashedLate := f.Kind == Crashed && later <= current && onProbation
		if (notReached || crashedLate) && len(s.draft(n, nil).changedTo(s.content(later))) == 0 {
			return true
		}
	}
	return false
}

func (s State) draft(baseline int32, wanted Objects) Draft {
	return Draft{Baseline: baseline, Running: s.content(baseline), Wanted: wanted, settings: s.Snapshot.Settings}
}

// content returns revision n's copies. An earlier copy stands in for a required one that is lost.
func (s State) content(n int32) Objects {
	objects := Objects{}
	maps.Copy(objects, s.Revisions[n].Copies)
	for _, id := range s.Resources.Missing(objects) {
		if content, held := s.Revisions.Newest(n)[id]; held {
			objects[id] = content
		}
	}
	return objects
}

// failedSince returns a hold for each value that has failed on a node since the proven revision, by its digest.
func (s State) failedSince(proven int32) map[string]Hold {
	failed, attempts := map[string]Hold{}, map[string]int{}
	since := slices.DeleteFunc(s.Revisions.Numbers(), func(n int32) bool { return n <= proven || n > s.Latest() })
	if proven == 0 || !slices.ContainsFunc(since, func(n int32) bool { return s.Revisions[n].Failure() != nil }) {
		return nil
	}
	draft := s.draft(proven, nil)
	for _, n := range since {
		for digest, earlier := range s.Revisions[n].Record().Retried {
			attempts[digest] = earlier
			delete(failed, digest)
		}
		failure := s.Revisions[n].Failure()
		if failure == nil {
			continue
		}
		content := s.content(n)
		for _, setting := range draft.changedTo(content) {
			h := Hold{
				Reason: failure.Kind, Error: failure.Cause, Node: failure.Node, Time: failure.Time, Revision: n,
				Attempts: attempts[setting.Digest] + 1, Nonce: draft.nonceOf(content),
			}
			if h.Time.IsZero() {
				h.Time = wholeSecond(s.Now)
			}
			if h.Attempts == 1 {
				h.RetryAt = h.Time.Add(retryInPlaceAfter)
			}
			failed[setting.Digest] = h
		}
	}
	return failed
}

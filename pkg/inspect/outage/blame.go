package outage

import (
	"cmp"
	"slices"
	"sort"
	"time"
)

// slowestKubelet is how long a kubelet may take to act on a manifest. library-go waits as long before it reports a missing pod.
const slowestKubelet = 150 * time.Second

// blame finds the manifest that ended a pod: the last that was written at or before the stop began. The install
// that is under way when a kube-apiserver stops listening is often a later one. A manifest ends one pod at most,
// and blamed holds the revisions that have. In doubt, no revision is named.
func (n nodeHistory) blame(s stop, blamed map[int32]bool) (Cause, int32) {
	switch {
	case s.kind == crashed, s.kind == wasDown:
		return s.cause, 0
	case !s.began.IsZero() && has(n.between(s.began.Add(-atOnce), s.began.Add(skew)), probed):
		return ByFailedProbe, 0
	case s.began.IsZero():
		return cmp.Or(s.cause, ByUnknown), 0
	}
	suspect, found := n.lastWriteBefore(s.began, blamed)
	if !found {
		return cmp.Or(s.cause, ByUnknown), 0
	}
	blamed[suspect.revision] = true
	return ByRevision, suspect.revision
}

func (n nodeHistory) lastWriteBefore(began time.Time, blamed map[int32]bool) (_ install, found bool) {
	around := slices.DeleteFunc(n.installsAround(began.Add(-slowestKubelet), began.Add(skew)), func(i install) bool { return blamed[i.revision] })
	// The installer's event comes just after its write, and so may have a later second than the stop.
	if at := slices.IndexFunc(around, func(i install) bool { return i.exact && began.Sub(i.until) <= skew }); at >= 0 {
		// Unless it is clearly the earlier, a slow kubelet may have been acting on the write before.
		isPending := func(i install) bool {
			return i.exact && began.Sub(i.until) < slowestKubelet/5 && !has(n.between(i.until, began.Add(-time.Second)), started, restarted, told, stopped)
		}
		return around[at], around[at].until.Before(began) || !slices.ContainsFunc(around[:at], isPending)
	}
	var suspects []install
	for _, i := range slices.Backward(around) {
		// Our installer stays until the old pod has gone. One that may never have written is given no slow kubelet.
		if i.from.After(began) || (i.watched || !i.written) && i.until.Before(began.Add(-skew)) {
			continue
		}
		// A pod that has started since the write had that manifest already.
		hasRun := !i.ran.IsZero() && i.ran.Before(began)
		if !hasRun && !has(n.between(i.until.Add(atOnce), began.Add(-time.Second)), started, ready, told, stopped) {
			suspects = append(suspects, i)
		}
		if i.written && i.until.Before(began) {
			break
		}
	}
	if len(suspects) != 1 {
		return install{}, false
	}
	return suspects[0], !suspects[0].isVague && !n.mayHaveBeenOvertaken(suspects[0], began)
}

// mayHaveBeenOvertaken allows for the installer of a later revision, of which every trace is lost.
func (n nodeHistory) mayHaveBeenOvertaken(i install, by time.Time) bool {
	next := n.Created(i.revision + 1)
	if i.kept || next.IsZero() || !next.Before(by.Add(-skew)) {
		return false
	}
	at, known := slices.BinarySearchFunc(n.installs, i.revision+1, func(i install, revision int32) int { return cmp.Compare(i.revision, revision) })
	return !known || !n.installs[at].from.After(by)
}

// installsAround returns those whose manifest can have been written between two times.
func (n nodeHistory) installsAround(from, until time.Time) (around []install) {
	// They are in order of their revisions, which is that of their writes unless etcd was restored.
	first := sort.Search(len(n.installs), func(i int) bool { return !n.installs[i].until.Before(from) })
	for _, i := range n.installs[first:] {
		if i.from.After(until.Add(2 * n.Of.StallLimit)) {
			break
		}
		if !i.from.After(until) && !i.until.Before(from) {
			around = append(around, i)
		}
	}
	return around
}

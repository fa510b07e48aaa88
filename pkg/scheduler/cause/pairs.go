package cause

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// pair is one setting in both revisions. was is nil if the previous revision does not show it.
type pair struct {
	was *setting
	is  setting
	// wasEmpty says that was had no items, before any were moved to it from another setting.
	wasEmpty bool
}

func pairUp(before, after []setting) (pairs []pair) {
	unset := func(s setting) setting { s.items = nil; return s }
	// A required resource that cannot be read shows nothing, while an optional one may be absent.
	shown := func(id revision.ID) bool {
		resource, _ := scheduler.Resources().Named(id.String())
		return resource.Optional || slices.ContainsFunc(before, func(s setting) bool { return s.feeds == id })
	}
	unpaired := map[string]*setting{}
	for i, was := range before {
		unpaired[was.field.key()] = &before[i]
	}
	for _, is := range after {
		p := pair{was: unpaired[is.field.key()], is: is}
		delete(unpaired, is.field.key())
		if p.was == nil && is.entry && shown(is.feeds) {
			p.was = new(unset(is))
		}
		p.wasEmpty = p.was != nil && len(p.was.items) == 0
		pairs = append(pairs, p)
	}
	for _, was := range before {
		if was.entry && unpaired[was.field.key()] != nil {
			pairs = append(pairs, pair{was: &was, is: unset(was)})
		}
	}
	return withoutMovesBetweenCAs(pairs)
}

// withoutMovesBetweenCAs counts a certificate that is in both bundles as having been where it is now.
// It may be in both inputs, and another operator's bundle does not say where it came from.
func withoutMovesBetweenCAs(pairs []pair) []pair {
	at := slices.IndexFunc(pairs, func(p pair) bool { return p.is.feeds == scheduler.CABundle })
	if at < 0 || pairs[at].was == nil {
		return pairs
	}
	for _, move := range [][2]pair{{pairs[at], pairs[at+1]}, {pairs[at+1], pairs[at]}} {
		from, to := move[0], move[1]
		stays := without(from.was.items, to.is.items)
		to.was.items = slices.Sorted(slices.Values(slices.Concat(to.was.items, without(from.was.items, stays))))
		from.was.items = stays
	}
	return pairs
}

func without(items, others []string) []string {
	return slices.DeleteFunc(slices.Clone(items), sets.New(others...).Has)
}

// onlyExpiry reports that both revisions have the same CAs that are still valid.
func onlyExpiry(pairs []pair) bool {
	return !slices.ContainsFunc(pairs, func(p pair) bool {
		return p.is.feeds == scheduler.CABundle && (p.was == nil || !slices.Equal(p.was.items, p.is.items))
	})
}

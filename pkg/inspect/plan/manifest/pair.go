package manifest

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
)

// pair finds for each part the one of the other side that it is, or that it has replaced.
func pair(before, after []*part) {
	type slot struct {
		identity
		place string
		route digest
		essence
	}
	// A part in its old place is compared with what was there. Otherwise two overlays could swap their profiles unseen.
	inPlace := func(p *part) slot { return slot{identity: p.identity, place: p.place, route: p.routeDigest()} }
	// Of those without a name, the order does not matter.
	pairBy(before, after, func(p *part) slot {
		s := inPlace(p)
		if p.name == "" {
			s.essence = p.essence()
		}
		return s
	})
	pairBy(before, after, inPlace)
	pairBy(before, withoutAdopted(before, after), (*part).essence)
}

// withoutAdopted leaves out the parts of a build that has taken on a file of another build. If the other has given
// that up, nothing has moved: it is now deployed somewhere else.
func withoutAdopted(before, after []*part) []*part {
	had, anyHad := map[string]sets.Set[string]{}, sets.New[string]()
	for _, old := range before {
		if old.isBuilt && had[old.place] == nil {
			had[old.place] = sets.New[string]()
			for _, source := range old.sources {
				had[old.place].Insert(source.place)
				anyHad.Insert(source.place)
			}
		}
	}
	adopts := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(after), func(p *part) bool {
		// An Application says by itself where its folder is deployed.
		if !p.isBuilt || p.via != nil || had[p.place] == nil {
			return false
		}
		if _, known := adopts[p.place]; !known {
			adopts[p.place] = slices.ContainsFunc(p.sources, func(s source) bool { return anyHad.Has(s.place) && !had[p.place].Has(s.place) })
		}
		return adopts[p.place]
	})
}

// pairBy pairs, in their order, the parts that are still single and have the same key.
func pairBy[K comparable](before, after []*part, keyOf func(*part) K) {
	singles := map[K][]*part{}
	for _, old := range before {
		if old.same == nil && old.other == nil {
			singles[keyOf(old)] = append(singles[keyOf(old)], old)
		}
	}
	for _, p := range after {
		if key := keyOf(p); p.same == nil && p.other == nil && len(singles[key]) > 0 {
			link(singles[key][0], p)
			singles[key] = singles[key][1:]
		}
	}
}

func link(old, p *part) {
	if old.essence() == p.essence() && p.digest != (digest{}) {
		old.same, p.same = p, old
	} else {
		old.other, p.other = p, old
	}
}

// essence is all of a part that can change what it does.
type essence struct {
	digest, route digest
	isIdle        bool
}

func (p *part) essence() essence {
	return essence{p.digest, p.routeDigest(), p.kind != "" && p.rank() == idle}
}

// rank says how surely a part is applied.
type rank int

const (
	idle rank = iota
	given
	deployed
)

func (p *part) rank() rank {
	switch {
	case p.isStray, p.isPassedOver:
		return idle
	case p.via == nil:
		return given
	default:
		return deployed
	}
}

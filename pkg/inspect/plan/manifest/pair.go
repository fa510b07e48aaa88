package manifest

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
	pairBy(before, after, (*part).essence)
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

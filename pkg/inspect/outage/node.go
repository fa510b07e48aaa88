package outage

import (
	"slices"
	"sort"
	"time"
)

// nodeHistory is one node's evidence.
type nodeHistory struct {
	Input
	name     string
	facts    []fact
	installs []install
}

func (n nodeHistory) outages() (outages []Outage) {
	stops := n.stops()
	blamed := map[int32]bool{}
	for i, s := range stops {
		o := Outage{Node: n.name, Stopped: s.At, StopSign: s.Sign}
		if s.kind == told {
			o.Stopped, o.StoppedAfter = time.Time{}, s.At
		} else if s.kind == wasDown {
			o.Stopped, o.StoppedBy = time.Time{}, s.At
		} else if !s.began.IsZero() {
			o.delay = s.At.Sub(s.began)
		}
		o.Cause, o.Revision = n.blame(s, blamed)
		if i > 0 && outages[i-1].CameUp == o.Revision {
			// A slow kubelet started the pod before, although this manifest was there.
			outages[i-1].CameUp = 0
		}
		var next stop
		if i+1 < len(stops) {
			next = stops[i+1]
		}
		n.end(&o, next)
		outages = append(outages, o)
	}
	return n.withTakeBacks(outages)
}

// between returns the facts after one time, and up to another. The second may be zero.
func (n nodeHistory) between(from, until time.Time) []fact {
	facts := n.facts[sort.Search(len(n.facts), func(i int) bool { return n.facts[i].At.After(from) }):]
	if until.IsZero() {
		return facts
	}
	return facts[:sort.Search(len(facts), func(i int) bool { return facts[i].At.After(until) })]
}

func has(facts []fact, kinds ...kind) bool {
	return slices.ContainsFunc(facts, func(f fact) bool { return slices.Contains(kinds, f.kind) })
}

// withTakeBacks puts our installer's record in place of the events of the same time, since it saw both ends.
func (n nodeHistory) withTakeBacks(outages []Outage) []Outage {
	for _, record := range n.TakenBack {
		if record.Node != n.name {
			continue
		}
		outages = slices.DeleteFunc(outages, func(o Outage) bool {
			return !o.Start().Before(record.Stopped.Add(-skew)) && !o.Start().After(record.Ready)
		})
		for i, o := range outages {
			if o.Start().Before(record.Stopped) && (o.StillDown || o.End().After(record.Stopped)) {
				outages[i].Ready, outages[i].DownUntil, outages[i].StillDown = time.Time{}, time.Time{}, false
				outages[i].ReadyBy, outages[i].EndSign = record.Stopped, Sign{Source: FromNextStop, At: record.Stopped}
			}
		}
		outages = append(outages, record)
	}
	return outages
}

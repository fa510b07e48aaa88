package outage

import (
	"slices"
	"sort"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

const (
	// atOnce is how far apart the events of one stop's containers can be, and repeatsWithin how long the
	// kubelet may go on telling of one pod's stop.
	atOnce        = 5 * time.Second
	repeatsWithin = 2 * time.Minute
	// sameOrder is how far apart the events of one order to stop can be. Another takes a new pod and a new installer.
	sameOrder = 35 * time.Second
	// longestReboot is how long after its pod was stopped a node can take to be back.
	longestReboot = 30 * time.Minute
	// longestShutdown is how long a kube-apiserver can serve after it was told to stop.
	longestShutdown = 5 * time.Minute
)

// nodeHistory is one node's evidence.
type nodeHistory struct {
	Input
	name     string
	facts    []fact
	installs []install
}

// stop is the start of an outage.
type stop struct {
	// fact is a told one if nothing says when the pod stopped serving.
	fact
	// began is when the pod was told to stop, or zero.
	began time.Time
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

// stops returns one for each time that a pod ceased to serve.
func (n nodeHistory) stops() (stops []stop) {
	// order is the first word that the running pod is to stop. lived says that one has run since the last stop.
	var order *fact
	var lived bool
	stoppedAt := map[string]time.Time{}
	abandon := func() {
		if order != nil {
			stops, order = append(stops, stop{*order, order.At}), nil
		}
	}
	for _, f := range n.facts {
		var last stop
		if len(stops) > 0 {
			last = stops[len(stops)-1]
		}
		isRepeat := f.pod != "" && f.At.Sub(stoppedAt[f.pod]) < repeatsWithin
		if (f.kind == told || f.kind == stopped) && !has(n.between(f.At.Add(-time.Second), f.At), probed) {
			stoppedAt[f.pod] = f.At
		}
		switch f.kind {
		case started, restarted, ready:
			// The operator's word can come after the next order to stop.
			if f.Reason != evidence.CurrentChanged && f.Source != FromReadiness {
				abandon()
			}
			if f.kind != ready {
				delete(stoppedAt, f.pod)
			}
			lived = true
		case serving, probed:
		case told:
			// A pod that was stopped before it started has left no outage.
			if isRepeat || f.Reason == evidence.Killing && !lived && len(stops) > 0 && f.At.Sub(last.At) < repeatsWithin {
				continue
			}
			if order != nil && f.At.Sub(order.At) > sameOrder {
				abandon()
			}
			if order == nil {
				order = &f
			}
		case stopped:
			if isRepeat || !lived && order == nil && f.At.Sub(last.At) < atOnce {
				continue
			}
			s := stop{fact: f}
			if order != nil && f.At.Sub(order.At) <= longestShutdown {
				s.began, order = order.At, nil
			} else if f.Reason == evidence.Killing {
				s.began = f.At
			}
			abandon()
			stops, lived = append(stops, s), false
		case wasDown:
			abandon()
			if i := len(stops) - 1; i >= 0 && n.isStillDown(stops[i], f) {
				if f.cause == ByReboot {
					stops[i].cause = ByReboot
				}
			} else if lived || len(stops) > 0 || f.cause != ByReboot || n.hadPodBefore(f.At) {
				stops, lived = append(stops, stop{fact: f}), false
			}
		case crashed:
			if len(stops) > 0 && n.isPartOf(last, f, lived) {
				continue
			}
			s := stop{fact: f}
			if order != nil && f.At.Sub(order.At) <= longestShutdown {
				order = nil
			}
			abandon()
			stops, lived = append(stops, s), false
		}
	}
	// An order that nothing has followed may be of a pod that still serves.
	if order != nil && n.At.Sub(order.At) > longestShutdown {
		abandon()
	}
	return stops
}

// isPartOf reports whether a container's exit is the end of a stop that is already known, or that of a new pod which has never been ready.
func (n nodeHistory) isPartOf(last stop, exit fact, lived bool) bool {
	pod := evidence.Named(n.Pods, n.Of.MirrorPod(n.name))
	neverReady := !staticpod.IsReady(pod) && exit.At.Sub(pod.CreationTimestamp.Time) < atOnce
	return neverReady || !lived && exit.At.Sub(last.At) < repeatsWithin && pod.CreationTimestamp.Time.Before(last.At)
}

// isStillDown reports whether a pod that was found to be down is the one of an earlier stop.
func (n nodeHistory) isStillDown(last stop, found fact) bool {
	before := found.At.Add(-time.Second)
	if found.cause == ByReboot {
		// A kubelet starts its static pods before it can report its reboot.
		before = found.At.Add(-longestShutdown)
	}
	return found.At.Sub(last.At) < longestReboot && !has(n.between(last.At, before), started, restarted, ready)
}

// hadPodBefore is false for the reboot of a node that is being installed.
func (n nodeHistory) hadPodBefore(at time.Time) bool {
	return slices.ContainsFunc(n.installs, func(i install) bool { return !i.ran.IsZero() && i.ran.Before(at) })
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

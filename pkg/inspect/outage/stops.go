package outage

import (
	"slices"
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

// stop is the start of an outage.
type stop struct {
	// fact is a told one if nothing says when the pod stopped serving.
	fact
	// began is when the pod was told to stop, or zero.
	began time.Time
}

// stopReader goes through a node's facts in order.
type stopReader struct {
	nodeHistory
	stops []stop
	// order is the first word that the running pod is to stop, or nil. lived says that a pod has run since the last stop.
	order *fact
	lived bool
	// toldOf holds when the kubelet last told of each pod's stop.
	toldOf map[string]time.Time
}

// stops returns one for each time that a pod ceased to serve.
func (n nodeHistory) stops() []stop {
	r := stopReader{nodeHistory: n, toldOf: map[string]time.Time{}}
	for _, f := range n.facts {
		switch f.kind {
		case started, restarted, ready:
			r.readLife(f)
		case told:
			r.readOrder(f)
		case stopped:
			r.readStop(f)
		case crashed:
			r.readExit(f)
		case wasDown:
			r.readAbsence(f)
		case serving, probed:
		}
	}
	// An order that nothing has followed may be of a pod that still serves.
	if r.order != nil && n.At.Sub(r.order.At) > longestShutdown {
		r.closeOrder()
	}
	return r.stops
}

// last returns the zero value before the first stop.
func (r *stopReader) last() stop {
	if len(r.stops) == 0 {
		return stop{}
	}
	return r.stops[len(r.stops)-1]
}

// closeOrder lists an order whose stop has no event.
func (r *stopReader) closeOrder() {
	if r.order != nil {
		r.stops, r.order = append(r.stops, stop{*r.order, r.order.At}), nil
	}
}

// add lists a stop, with the order that led to it.
func (r *stopReader) add(s stop) {
	if r.order != nil && s.kind != wasDown && s.At.Sub(r.order.At) <= longestShutdown {
		s.began, r.order = r.order.At, nil
	}
	r.closeOrder()
	r.stops, r.lived = append(r.stops, s), false
}

// isRepeat finds another container's event for the same stop, and notes this one. After a kill for a probe, the pod goes on.
func (r *stopReader) isRepeat(f fact) bool {
	isRepeat := f.pod != "" && f.At.Sub(r.toldOf[f.pod]) < repeatsWithin
	if !has(r.between(f.At.Add(-time.Second), f.At), probed) {
		r.toldOf[f.pod] = f.At
	}
	return isRepeat
}

func (r *stopReader) readLife(f fact) {
	// The operator's word, and the kubelet's probe, can come after the next order to stop.
	if f.Reason != evidence.CurrentChanged && f.Source != FromReadiness {
		r.closeOrder()
	}
	if f.kind != ready {
		delete(r.toldOf, f.pod)
	}
	r.lived = true
}

func (r *stopReader) readOrder(f fact) {
	hadNotStarted := f.Reason == evidence.Killing && !r.lived && f.At.Sub(r.last().At) < repeatsWithin
	if r.isRepeat(f) || hadNotStarted {
		return
	}
	if r.order != nil && f.At.Sub(r.order.At) > sameOrder {
		r.closeOrder()
	}
	if r.order == nil {
		r.order = &f
	}
}

func (r *stopReader) readStop(f fact) {
	if r.isRepeat(f) || !r.lived && r.order == nil && f.At.Sub(r.last().At) < atOnce {
		return
	}
	s := stop{fact: f}
	if f.Reason == evidence.Killing {
		s.began = f.At
	}
	r.add(s)
}

func (r *stopReader) readExit(f fact) {
	if len(r.stops) == 0 || !r.isPartOf(r.last(), f, r.lived) {
		r.add(stop{fact: f})
	}
}

func (r *stopReader) readAbsence(f fact) {
	r.closeOrder()
	switch isKnown := r.isStillDown(r.last(), f); {
	case isKnown && f.cause == ByReboot:
		r.stops[len(r.stops)-1].cause = ByReboot
	case isKnown:
	case r.lived || len(r.stops) > 0 || f.cause != ByReboot || r.hadPodBefore(f.At):
		r.add(stop{fact: f})
	}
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

package history

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// downtime is when each node's pod did not serve. Nothing in it is guessed: a time without evidence is absent.
type downtime struct {
	// installs holds each node's, oldest first.
	installs map[string][]install
	// of has only the fields that are about downtime.
	of map[step]NodeRollout
	// signs holds what showed each install's pod to be ready.
	signs map[step]readySign
	// unexplained lists the stops that lie in no known install.
	unexplained []Restart
}

// readySign is what shows that a pod was ready.
type readySign struct {
	text          string
	namesRevision bool
}

// naming returns the sign as another install can quote it.
func (s readySign) naming(number int32) readySign {
	if s.namesRevision {
		return s
	}
	return readySign{fmt.Sprintf("%s of revision %d", s.text, number), true}
}

// readyMessage matches staticpod.ReadyMessage.
var readyMessage = regexp.MustCompile(`revision (\d+) is ready on (\S+)`)

func (q analysis) readDowntime(events []said) downtime {
	d := downtime{installs: q.installs(), of: map[step]NodeRollout{}, signs: map[step]readySign{}}
	for _, event := range events {
		if node, isStop := q.stopIn(event); isStop {
			// The kubelet counts a second stop of one pod in the event of the first.
			for _, at := range slices.Compact([]time.Time{event.First, event.Last}) {
				d.addStop(node, at, "event "+event.Reason)
			}
		}
	}
	for _, event := range events {
		switch event.Reason {
		case evidence.APIServerReady:
			if node, isOfPod := q.nodeOfPod(event.Object); isOfPod {
				d.addReady(node, event.First, readySign{text: "event " + event.Reason})
			}
		case staticpod.ReadyReason:
			if m := readyMessage.FindStringSubmatch(event.Message); m != nil {
				d.addReady(m[2], event.First, readySign{fmt.Sprintf("event %s of revision %s", event.Reason, m[1]), true})
			}
		}
	}
	for _, node := range q.nodes {
		q.addReadinessOfPod(d, node.NodeName)
	}
	for s, at := range q.timeline.finished {
		// Our operator says so only after the soak.
		if status := q.revisions[s.revision].Status; q.isStocks(status) {
			d.setReady(s, at, readySign{text: "event " + evidence.CurrentChanged})
		}
	}
	for _, node := range q.nodes {
		q.carryOver(d, node)
	}
	return d
}

// carryOver ends the outages of installs that were overtaken before their pod was known to be ready. The next
// ready pod ends one. If another pod was stopped on the way, that may have served, and the end is only a bound.
func (q analysis) carryOver(d downtime, node operatorv1.NodeStatus) {
	var back time.Time
	var sign readySign
	// isCertain holds while the evidence leaves no room for a pod that served before back.
	isCertain := true
	isDownNow := q.Pods.Whole && node.TargetRevision != 0 && !staticpod.IsReady(evidence.Named(q.Pods, q.Of.MirrorPod(node.NodeName)))
	for _, in := range slices.Backward(d.installs[node.NodeName]) {
		rollout, finished := d.of[in.step], q.timeline.finished[in.step]
		if !rollout.Ready.IsZero() {
			back, sign, isCertain, isDownNow = rollout.Ready, d.signs[in.step].naming(in.revision), true, false
		} else if !finished.IsZero() {
			back, isCertain, isDownNow = finished, false, false
		}
		switch {
		case rollout.Stopped.IsZero():
			continue
		case !rollout.Ready.IsZero():
		case isDownNow:
			d.change(in.step, func(n *NodeRollout) { n.StillDown = true })
		case isCertain && !back.IsZero() && back.Before(rollout.Stopped.Add(2*q.Of.StallLimit)):
			d.setReady(in.step, back, sign)
		case back.After(rollout.Stopped):
			d.change(in.step, func(n *NodeRollout) { n.ReadyBy = back })
		}
		isCertain, isDownNow = false, false
	}
}

func (d downtime) change(s step, edit func(*NodeRollout)) {
	rollout := d.of[s]
	edit(&rollout)
	d.of[s] = rollout
}

// isStocks takes a pruned revision to be from the operator that made the oldest kept one.
func (q analysis) isStocks(status *corev1.ConfigMap) bool {
	return cmp.Or(status, q.oldestStatus, &corev1.ConfigMap{}).Data[revision.RecordKey] == ""
}

func (q analysis) nodeOfPod(name string) (node string, ok bool) {
	node, ok = strings.CutPrefix(name, q.Of.MirrorPod(""))
	return node, ok && slices.ContainsFunc(q.nodes, func(n operatorv1.NodeStatus) bool { return n.NodeName == node })
}

// stopIn reports whether an event says that a node's pod has stopped serving. The kubelet's word does not
// count for kube-apiserver, which serves on for minutes. Any container will do: the kubelet stops all
// at once, and its limit on events often drops some of those.
func (q analysis) stopIn(event said) (node string, isStop bool) {
	isStop = event.Reason == evidence.Killing && strings.HasPrefix(event.Message, "Stopping container")
	if q.Of == evidence.APIServer {
		isStop = event.Reason == evidence.StoppedServing || event.Reason == evidence.StoppedListening
	}
	if !isStop {
		return "", false
	}
	return q.nodeOfPod(event.Object)
}

func failedProbe(event said) bool {
	return event.Reason == evidence.Killing && strings.Contains(event.Message, " probe")
}

// addStop keeps the first stop of an install. Another is that of a new pod which failed.
func (d *downtime) addStop(node string, at time.Time, source string) {
	in, holds := d.during(node, at)
	if known := d.of[in.step].Stopped; holds && (known.IsZero() || at.Before(known)) {
		d.change(in.step, func(n *NodeRollout) { n.Stopped, n.StoppedEvidence = at, source })
	} else if !holds && !d.hasJustStopped(node, at) {
		d.unexplained = append(d.unexplained, Restart{Node: node, Kind: Stop, Count: 1, Time: at, Evidence: source})
	}
}

// hasJustStopped reports whether another container has told of the same stop.
func (d downtime) hasJustStopped(node string, at time.Time) bool {
	// Its event is among the last few, since they come in order.
	const few = 50
	return slices.ContainsFunc(d.unexplained[max(len(d.unexplained)-few, 0):], func(stop Restart) bool {
		return stop.Node == node && at.Sub(stop.Time).Abs() < 5*time.Second
	})
}

func (d downtime) addReady(node string, at time.Time, sign readySign) {
	if in, holds := d.during(node, at); holds {
		d.setReady(in.step, at, sign)
	}
}

// setReady keeps the first evidence, which is the best.
func (d downtime) setReady(s step, at time.Time, sign readySign) {
	rollout := d.of[s]
	if !rollout.Ready.IsZero() || at.Before(rollout.Stopped) {
		return
	}
	rollout.Ready, rollout.ReadyEvidence = at.UTC(), sign.text
	if !rollout.Stopped.IsZero() {
		rollout.DownSeconds = new(int(at.Sub(rollout.Stopped).Seconds()))
	}
	d.of[s], d.signs[s] = rollout, sign
}

// addReadinessOfPod goes by the pod that a node runs now. Its condition has only the last change, which
// after a restart or a lapse is not the end of the install.
func (q analysis) addReadinessOfPod(d downtime, node string) {
	installs := d.installs[node]
	if len(installs) == 0 || !q.Pods.Whole {
		return
	}
	last, pod := installs[len(installs)-1], evidence.Named(q.Pods, q.Of.MirrorPod(node))
	rollout := d.of[last.step]
	if !staticpod.IsReady(pod) {
		return
	}
	at, isItsOwn := staticpod.ReadinessChanged(pod), staticpod.RevisionOf(pod) == last.revision
	hasRestarted := slices.ContainsFunc(pod.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool { return c.RestartCount > 0 })
	isBounded := !hasRestarted || !q.timeline.finished[last.step].IsZero()
	// Another revision's pod counts only if it was put back after the stop.
	if isBounded && (isItsOwn || !rollout.Stopped.IsZero()) {
		if in, holds := d.during(node, at); holds && in == last {
			d.setReady(last.step, at, readySign{fmt.Sprintf("the readiness of revision %d's pod", staticpod.RevisionOf(pod)), true})
		}
	}
}

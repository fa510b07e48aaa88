package outage

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// skew allows for whole seconds, and for the clocks of a node and of the API server.
const skew = 2 * time.Second

// kind is what a fact says of a node's pod. Facts of the same second come in this order.
type kind int

const (
	// wasDown says that it had stopped by then, at a time that is unknown.
	wasDown kind = iota
	// started is the first start of a pod's main container, and restarted a later one.
	started
	restarted
	// ready says that it has just become ready, and serving only that it had by then.
	ready
	serving
	// probed is a kill for a failed probe, and told any other order to stop.
	probed
	told
	// stopped and crashed say that it has stopped serving.
	stopped
	crashed
)

// fact is one thing that happened on a node.
type fact struct {
	kind kind
	Sign
	// pod is the UID that the kubelet's events give a pod, or empty.
	pod string
	// cause is set for crashed and wasDown.
	cause Cause
}

// rank puts the operator's word last, since it only repeats what the pod's status says.
func (f fact) rank() int {
	if f.Reason == evidence.CurrentChanged {
		return 1
	}
	return 0
}

var (
	// readyMessage matches staticpod.ReadyMessage.
	readyMessage = regexp.MustCompile(`revision (\d+) is ready on (\S+)`)
	delayMessage = regexp.MustCompile(`minimal shutdown duration of (\S+) finished`)
)

// nodes also has those that the status has forgotten, if an installer tells of them.
func (in Input) nodes(installs map[string][]install) sets.Set[string] {
	nodes := sets.KeySet(installs)
	if in.Operator != nil {
		for _, node := range in.Operator.Status.NodeStatuses {
			nodes.Insert(node.NodeName)
		}
	}
	return nodes
}

// nodeOfPod is false for a guard pod, whose name starts in the same way.
func (in Input) nodeOfPod(name string, nodes sets.Set[string]) (node string, ok bool) {
	node, ok = strings.CutPrefix(name, in.Of.MirrorPod(""))
	return node, ok && nodes.Has(node)
}

// facts returns each node's, oldest first.
func (in Input) facts(nodes sets.Set[string], restarts []Restart) map[string][]fact {
	byNode := map[string][]fact{}
	for _, event := range in.Said {
		if node, facts := in.factsIn(event, nodes); nodes.Has(node) {
			byNode[node] = append(byNode[node], facts...)
		}
	}
	for node := range nodes {
		byNode[node] = append(byNode[node], in.factsOfPod(evidence.Named(in.Pods, in.Of.MirrorPod(node)))...)
	}
	for _, r := range restarts {
		if f, endsPod := r.fact(); endsPod && !f.At.IsZero() {
			byNode[r.Node] = append(byNode[r.Node], f)
		}
	}
	for _, facts := range byNode {
		slices.SortStableFunc(facts, func(a, b fact) int {
			return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.kind, b.kind), cmp.Compare(a.rank(), b.rank()))
		})
	}
	return byNode
}

// fact returns what a restart says of the node's main container, if anything.
func (r Restart) fact() (_ fact, endsPod bool) {
	switch {
	case r.Kind == Reboot:
		return fact{kind: wasDown, cause: ByReboot, Sign: Sign{Source: FromEvent, At: r.Time, Reason: evidence.Rebooted}}, true
	case r.isMain && r.wasLost:
		return fact{kind: wasDown, cause: ByUnknown, Sign: Sign{Source: FromPodStatus, At: r.Time}}, true
	case r.isMain:
		cause := map[bool]Cause{false: ByCrash, true: ByExit}[r.Kind == Exit && !r.Looping]
		return fact{kind: crashed, cause: cause, Sign: Sign{Source: FromPodStatus, At: cmp.Or(r.DownSince, r.Time)}}, true
	default:
		return fact{kind: wasDown, cause: ByExit, Sign: Sign{Source: FromEvent, At: r.Time, Reason: evidence.Started}}, r.ofFormerPod
	}
}

func (in Input) factsIn(event evidence.Said, nodes sets.Set[string]) (node string, facts []fact) {
	add := func(k kind, at time.Time, revision int32) {
		facts = append(facts, fact{kind: k, Sign: Sign{FromEvent, at, event.Reason, revision}, pod: event.UID})
	}
	// The kubelet counts a repeat in the event of the first.
	addEach := func(first, repeat kind) {
		add(first, event.First, 0)
		if event.Last.After(event.First) {
			add(repeat, event.Last, 0)
		}
	}
	node, _ = in.nodeOfPod(event.Object, nodes)
	isMain, servesOn := event.Container == in.Of.Name, in.Of == evidence.APIServer
	switch event.Reason {
	case evidence.Killing:
		// Any container will do: the kubelet stops all at once, and its limit on events often drops some of those.
		isProbed := failedProbe(event) && isMain
		if isProbed {
			addEach(probed, probed)
		}
		switch {
		case !isProbed && (!strings.Contains(event.Message, "Stopping container") || event.Init):
		case servesOn:
			addEach(told, told)
		default:
			addEach(stopped, stopped)
		}
	case evidence.ShutdownInitiated, evidence.TerminationStart:
		addEach(told, told)
	case evidence.DelayOver, evidence.MinimalDurationOver:
		// This one gives the time of a start whose own event was lost.
		if m := delayMessage.FindStringSubmatch(event.Message); m != nil {
			if delay, err := time.ParseDuration(m[1]); err == nil {
				add(told, event.Last.Add(-delay), 0)
			}
		}
	case evidence.StoppedServing, evidence.StoppedListening:
		addEach(stopped, stopped)
	case evidence.Started:
		if isMain {
			addEach(started, restarted)
		}
	case evidence.APIServerReady:
		addEach(ready, ready)
	case staticpod.ReadyReason:
		if m := readyMessage.FindStringSubmatch(event.Message); m != nil {
			node = m[2]
			add(ready, event.First, evidence.Number(m[1]))
		}
	case evidence.CurrentChanged:
		if move, ok := event.Move(); ok {
			node = move.Node
			add(map[bool]kind{false: ready, true: serving}[in.Watched(move.To)], event.Last, move.To)
		}
	case evidence.LeaderElection:
		if host, ok := event.Leader(in.Of); ok {
			node = nodeOfHost(host, nodes)
			add(serving, event.First, 0)
		}
	}
	return node, facts
}

// nodeOfHost allows for a node's name that has a domain, which its host name lacks. It is "" in doubt.
func nodeOfHost(host string, nodes sets.Set[string]) string {
	if nodes.Has(host) {
		return host
	}
	if alike := slices.DeleteFunc(nodes.UnsortedList(), func(node string) bool { return !strings.HasPrefix(node, host+".") }); len(alike) == 1 {
		return alike[0]
	}
	return ""
}

func failedProbe(event evidence.Said) bool {
	return event.Reason == evidence.Killing && strings.Contains(event.Message, " probe")
}

// factsOfPod reads the pod that a node runs now. Its condition has only the last change, which a sidecar's restart moves too.
func (in Input) factsOfPod(pod *corev1.Pod) (facts []fact) {
	if pod == nil {
		return nil
	}
	revision, mainStart, sidecarStart := staticpod.RevisionOf(pod), time.Time{}, time.Time{}
	for _, c := range pod.Status.ContainerStatuses {
		switch running := c.State.Running; {
		case running == nil:
		case c.Name == in.Of.Name:
			mainStart = running.StartedAt.UTC()
			k := map[bool]kind{false: started, true: restarted}[c.RestartCount > 0]
			facts = append(facts, fact{kind: k, Sign: Sign{Source: FromPodStatus, At: mainStart, Revision: revision}})
		case c.RestartCount > 0:
			sidecarStart = later(sidecarStart, running.StartedAt.UTC())
		}
	}
	if at := staticpod.ReadinessChanged(pod).UTC(); staticpod.IsReady(pod) && !at.IsZero() {
		k := map[bool]kind{false: ready, true: serving}[sidecarStart.After(mainStart)]
		facts = append(facts, fact{kind: k, Sign: Sign{Source: FromReadiness, At: at, Revision: revision}})
	}
	return facts
}

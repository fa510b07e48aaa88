package rollouts

import (
	"fmt"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

type node struct {
	*world
	name       string
	status     *operatorv1.NodeStatus
	installers []*installer
	busyUntil  int
	// manifest is the revision on the disk, and pod what the kubelet runs.
	manifest int32
	pod      *pod
	// outage is 1 more than the index of its last one.
	outage int
}

type pod struct {
	*node
	revision int32
	uid      string
	created  time.Time
	// life counts its main container's ends, so that what was planned for one container does not happen to the next.
	life                         int
	runs, isReady, leaves, stops bool
	readiness                    time.Time
	main                         corev1.ContainerStatus
}

func (n *node) write(revision int32) {
	n.manifest = revision
	notices := n.between(0, 0.9)
	if n.chance(0.05) {
		notices = n.between(3, 20)
	}
	n.after(notices, n.sync)
}

// sync is the kubelet's look at the manifest.
func (n *node) sync() {
	switch p := n.pod; {
	case p == nil:
		n.create()
	case p.revision == n.manifest || p.leaves:
	case p.stops || !p.runs && p.life > 0:
		// It is between two containers, and is dealt with once the next has started.
		n.after(1, n.sync)
	case !p.runs:
		p.leaves = true
		p.say("spec.initContainers{setup}", evidence.Killing, "Stopping container setup")
		n.after(n.between(3, 12), n.create)
	default:
		p.leaves = true
		for _, container := range []string{n.Of.Name, n.Of.Name + "-cert-syncer"} {
			kill := func() { p.say("spec.containers{"+container+"}", evidence.Killing, "Stopping container "+container) }
			kill()
			if n.chance(0.1) {
				n.after(n.between(1, 8), kill)
			}
		}
		p.shutDown(n.manifest, func() { n.after(n.between(9, 13), n.create) })
	}
}

func (n *node) create() {
	p := &pod{node: n, revision: n.manifest, uid: fmt.Sprintf("%s-%d", n.name, n.manifest), created: n.now(), readiness: n.now()}
	p.main.Name, n.pod = n.Of.Name, p
	waits := n.between(1, 4)
	if n.Of == evidence.APIServer {
		waits = n.between(2, 90)
	}
	n.after(waits, p.start)
}

// later lets something happen to the container that runs now, unless it is told to stop first.
func (p *pod) later(seconds float64, happen func()) {
	life := p.life
	p.after(seconds, func() {
		if p.life == life && !p.leaves && !p.stops {
			happen()
		}
	})
}

func (p *pod) start() {
	if p.leaves {
		return
	}
	p.runs, p.stops = true, false
	p.main.RestartCount, p.main.State.Running = int32(p.life), &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(p.now())}
	p.say("spec.containers{"+p.Of.Name+"}", evidence.Started, "Started container "+p.Of.Name)
	if p.outage > 0 && p.Outages[p.outage-1].CameUp == 0 {
		p.Outages[p.outage-1].CameUp = p.revision
	}
	p.later(p.between(4, 15), func() {
		p.endOutage()
		if p.Of == evidence.APIServer && !p.Old {
			p.recorder.ofAPIServer(p.node, evidence.APIServerReady, "readyz=true")
		}
		if p.Of == evidence.Scheduler && p.chance(0.4) {
			host, _, _ := strings.Cut(p.name, ".")
			p.later(p.between(0, 60), func() { p.recorder.ofLock(fmt.Sprintf("%s_%08x became leader", host, p.random.Uint32())) })
		}
		p.later(p.between(0, 45), func() { p.isReady, p.readiness = true, p.now() })
	})
}

// shutDown ends the main container. A kube-apiserver serves on first.
func (p *pod) shutDown(revision int32, then func()) {
	p.stops = true
	if p.Of != evidence.APIServer {
		p.exit(Outage{Revision: revision}, 0)
		then()
		return
	}
	delay, told, over, closed := 70*time.Second, evidence.ShutdownInitiated, evidence.DelayOver, evidence.StoppedListening
	if p.Old {
		delay, told, over, closed = 210*time.Second, evidence.TerminationStart, evidence.MinimalDurationOver, evidence.StoppedServing
	}
	p.recorder.ofAPIServer(p.node, told, "Received signal to terminate, becoming unready, but keeping serving")
	p.after((delay - tick).Seconds(), func() {
		p.recorder.ofAPIServer(p.node, over, fmt.Sprintf("The minimal shutdown duration of %s finished", delay))
		p.recorder.ofAPIServer(p.node, closed, map[bool]string{true: "Server has stopped listening", false: "HTTP Server has stopped listening"}[p.Old])
		p.exit(Outage{Revision: revision}, 0)
		p.after(p.between(2, 60), then)
	})
}

func (p *pod) exit(o Outage, code int32) {
	p.endOutage()
	o.Node, o.Stopped = p.name, p.At
	p.Outages = append(p.Outages, o)
	p.outage, p.runs = len(p.Outages), false
	p.life++
	if p.isReady {
		p.isReady, p.readiness = false, p.now()
	}
	if !p.leaves {
		p.main.State.Running = nil
		p.main.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: code, Reason: "Error", FinishedAt: metav1.NewTime(p.now())}
	}
}

func (n *node) endOutage() {
	if n.outage > 0 && n.Outages[n.outage-1].End.IsZero() {
		n.Outages[n.outage-1].End = n.At
	}
}

// fail has a ready pod crash, or fail its liveness probe.
func (n *node) fail() {
	p := n.pod
	if p == nil || !p.isReady || p.leaves || p.stops {
		return
	}
	restart := func() { n.after(n.between(1, 20), p.start) }
	if n.chance(0.6) {
		p.exit(Outage{Crash: true}, 2)
		restart()
		return
	}
	p.say("spec.containers{"+n.Of.Name+"}", evidence.Killing, "Container "+n.Of.Name+" failed liveness probe, will be restarted")
	p.shutDown(0, restart)
}

func (p *pod) say(container, reason, message string) {
	p.recorder.ofKubelet(p, container, reason, message)
}

func (p *pod) mirror() corev1.Pod {
	status := map[bool]corev1.ConditionStatus{true: corev1.ConditionTrue, false: corev1.ConditionFalse}[p.isReady]
	p.main.Ready = p.isReady
	mirror := corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: p.Of.MirrorPod(p.name), CreationTimestamp: metav1.NewTime(p.created), Labels: map[string]string{staticpod.RevisionLabel: fmt.Sprint(p.revision)},
		},
		Spec: corev1.PodSpec{NodeName: p.name}, Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{p.main}},
	}
	for _, kind := range []corev1.PodConditionType{corev1.ContainersReady, corev1.PodReady} {
		mirror.Status.Conditions = append(mirror.Status.Conditions, corev1.PodCondition{Type: kind, Status: status, LastTransitionTime: metav1.NewTime(p.readiness)})
	}
	return mirror
}

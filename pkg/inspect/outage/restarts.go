package outage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// RestartKind says why something restarted.
type RestartKind string

// The kinds of restart.
const (
	Crash       RestartKind = "crash"
	OOMKill     RestartKind = "oom-kill"
	FailedProbe RestartKind = "failed-probe"
	Reboot      RestartKind = "reboot"
	// Exit is with the code 0, as after a lost Lease, or with one that is no longer known.
	Exit RestartKind = "exit"
	// Stop is of a pod that was told to stop in no known install.
	Stop RestartKind = "stop"
)

// Restart is the restarts of a container or a node that no revision caused. All but Count is of the last one.
type Restart struct {
	Node      string      `json:"node"`
	Container string      `json:"container,omitempty"`
	Kind      RestartKind `json:"kind"`
	Count     int32       `json:"count"`
	// Time is when it ended, or for an event when that was sent. Running is when the container ran again.
	Time    time.Time `json:"time,omitzero"`
	Running time.Time `json:"running,omitzero"`
	// Reason is the kubelet's, with the exit code.
	Reason string `json:"reason,omitempty"`
	// Looping says that it keeps crashing.
	Looping  bool   `json:"looping,omitempty"`
	Evidence string `json:"evidence"`
	// DownSince is set if the component is still not ready.
	DownSince time.Time `json:"downSince,omitzero"`
	// earliest is when the first of several can have been.
	earliest time.Time
	// isMain says that the component did not serve from Time until Running at least.
	isMain bool
	// wasLost says that Time is only when the kubelet found it gone. ofFormerPod says that Time is when it started again.
	wasLost, ofFormerPod bool
}

// Span returns the times between which the restarts lie. Any may be zero.
func (r Restart) Span(now time.Time) []time.Time {
	span := []time.Time{r.Time, r.Running, r.DownSince}
	if r.Count > 1 {
		span = append(span, r.earliest)
	}
	if r.Looping || !r.DownSince.IsZero() {
		span = append(span, now)
	}
	return span
}

func (r Restart) String() string {
	what := map[RestartKind]string{Reboot: "rebooted", Stop: "was stopped in no known install", FailedProbe: "was killed for a failed probe"}[r.Kind]
	line := strings.TrimSpace(r.Node+" "+r.Container) + " " + cmp.Or(what, "restarted")
	if r.Count > 1 {
		line += fmt.Sprintf(" %d times, last", r.Count)
	}
	if !r.Time.IsZero() {
		line += " at " + r.Time.Format(time.DateTime)
	}
	if r.Reason != "" {
		line += ": " + r.Reason
	}
	if r.Looping {
		line += "; it is in a crash loop"
	}
	if !r.DownSince.IsZero() {
		line += "; not ready since " + r.DownSince.Format(time.DateTime)
	}
	return line + " (" + r.Evidence + ")"
}

// A container that runs for the moment is still in a crash loop after loopCount restarts, for as long as
// the kubelet keeps its back-off.
const (
	loopCount   = 5
	backOffKept = 10 * time.Minute
)

func (in Input) restarts(nodes sets.Set[string]) (restarts []Restart) {
	for _, node := range sets.List(nodes) {
		if pod := evidence.Named(in.Pods, in.Of.MirrorPod(node)); pod != nil {
			// An init container that waits for the old pod's port may need several tries, which belong to the install.
			unfinished := slices.DeleteFunc(slices.Clone(pod.Status.InitContainerStatuses), func(c corev1.ContainerStatus) bool {
				return c.State.Terminated != nil && c.State.Terminated.ExitCode == 0
			})
			for _, container := range slices.Concat(unfinished, pod.Status.ContainerStatuses) {
				if restart, found := in.restartOf(node, pod, container); found {
					restarts = append(restarts, restart)
				}
			}
		}
	}
	for _, event := range in.Said {
		if restart, found := in.restartIn(event, nodes); found {
			restarts = append(restarts, restart)
		}
	}
	return restarts
}

func (in Input) restartOf(node string, pod *corev1.Pod, container corev1.ContainerStatus) (r Restart, found bool) {
	waits := container.State.Waiting != nil && container.State.Waiting.Reason == "CrashLoopBackOff"
	// A signal is how a rollout ends a container.
	exit := staticpod.LastExit(container)
	hasJustCrashed := exit != nil && (exit.Reason == "OOMKilled" || exit.ExitCode > 0 && exit.ExitCode < 128)
	if container.RestartCount == 0 && !waits && !hasJustCrashed {
		return r, false
	}
	r = Restart{Node: node, Container: container.Name, Kind: Exit, Count: max(container.RestartCount, 1), Evidence: "the pod's status", isMain: container.Name == in.Of.Name}
	if running := container.State.Running; running != nil {
		r.Running = running.StartedAt.UTC()
	}
	if exit != nil {
		r.Time, r.Reason = exit.FinishedAt.UTC(), fmt.Sprintf("%s, exit code %d", mask.Line(cmp.Or(exit.Reason, "no reason"), 100), exit.ExitCode)
		r.wasLost = exit.Reason == "Unknown" || exit.Reason == "ContainerStatusUnknown"
		if exit.Reason == "OOMKilled" {
			r.Kind = OOMKill
		} else if exit.ExitCode != 0 {
			r.Kind = Crash
		}
	}
	r.earliest = pod.CreationTimestamp.UTC()
	if r.isMain && !container.Ready && !staticpod.IsReady(pod) {
		r.DownSince = cmp.Or(staticpod.ReadinessChanged(pod).UTC(), r.Time)
	}
	isRecent := r.Time.IsZero() || in.At.Sub(r.Time) < backOffKept
	r.Looping = waits || r.Kind != Exit && r.Count >= loopCount && isRecent
	return r, true
}

// restartIn finds what only an event shows.
func (in Input) restartIn(event evidence.Said, nodes sets.Set[string]) (r Restart, found bool) {
	r = Restart{Container: event.Container, Count: event.Count, Time: event.Last, earliest: event.First, Evidence: "event " + event.Reason}
	switch {
	case event.Reason == evidence.Rebooted:
		r.Node, r.Kind = event.Object, Reboot
		found = nodes.Has(event.Object)
	case event.Container != in.Of.Name:
	case failedProbe(event):
		r.Kind = FailedProbe
		r.Node, found = in.nodeOfPod(event.Object, nodes)
	case event.Reason == evidence.Started && event.Count > 1:
		r.Kind, r.Count, r.ofFormerPod = Exit, event.Count-1, true
		r.Node, found = in.nodeOfPod(event.Object, nodes)
		found = found && in.wasReplacedSince(r.Node, event.Last)
	}
	return r, found
}

// wasReplacedSince is false for a pod whose own status still tells of its restarts.
func (in Input) wasReplacedSince(node string, at time.Time) bool {
	pod := evidence.Named(in.Pods, in.Of.MirrorPod(node))
	return pod == nil || pod.CreationTimestamp.After(at)
}

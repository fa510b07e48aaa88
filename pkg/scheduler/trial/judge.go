package trial

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// outcome is what became of one scheduler on one node.
type outcome int

const (
	pending outcome = iota
	passed
	// exited and stalled are the only outcomes that count against a scheduler. One that has stalled runs,
	// but is not ready or binds nothing.
	exited
	stalled
	// refused says that it cannot run on this node.
	refused
	// undecided says that this run showed nothing, and another may.
	undecided
)

type result struct {
	outcome outcome
	// why is one line that holds no secret.
	why string
}

// judgePod reads one observation of a trial's pod.
func judgePod(s podwatch.Observation) result {
	if s.Pod == nil || s.Pod.DeletionTimestamp != nil {
		return result{undecided, "its pod was deleted"}
	}
	container, status := scheduler.Operand().ContainerStatus(s.Pod), s.Pod.Status
	podFault := mask.Line(status.Reason+": "+status.Message, 300)
	switch cause := scheduler.Operand().Cause(container); {
	case container.Ready:
		return result{outcome: passed}
	case container.State.Terminated == nil && !staticpod.IsFinished(s.Pod):
		return result{}
	case s.AfterOutage:
		return result{undecided, "the API server was away"}
	case status.Reason != "" && container.ContainerID == "" && status.Reason != "DeadlineExceeded":
		return result{refused, "the kubelet did not admit its pod: " + podFault}
	case status.Reason != "":
		// The kubelet itself ended the pod: for its deadline, for an eviction, or for a shutdown.
		return result{undecided, "the kubelet ended its pod: " + podFault}
	case wasKilled(container.State.Terminated):
		return result{undecided, "its container was killed: " + cause}
	case strings.Contains(cause, fmt.Sprintf(":%d: bind: address already in use", port)):
		return result{refused, fmt.Sprintf("another process listens on port %d", port)}
	default:
		return result{exited, cause}
	}
}

// judgeCanary reads one observation of a canary. A scheduler that finds no room for it has done its work too.
func judgeCanary(s podwatch.Observation, limit time.Duration) result {
	if s.Pod == nil {
		return result{undecided, "its canary was deleted"}
	}
	why := fmt.Sprintf("it was ready, but did not bind a pod in %.0f s", limit.Seconds())
	for _, c := range s.Pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Reason == corev1.PodReasonUnschedulable {
			return result{outcome: passed}
		} else if c.Type == corev1.PodScheduled && c.Message != "" {
			why += ": " + mask.Line(c.Message, 300)
		}
	}
	switch {
	case s.Pod.Spec.NodeName != "":
		return result{outcome: passed}
	case s.Waited <= limit:
		return result{}
	case s.AfterOutage:
		return result{undecided, "the API server was away"}
	default:
		return result{stalled, why}
	}
}

// wasKilled recognises SIGKILL, SIGTERM and the loss of a container in a reboot. The scheduler did not choose those.
func wasKilled(exit *corev1.ContainerStateTerminated) bool {
	const bySIGKILL, bySIGTERM = 137, 143
	if exit == nil || exit.Reason == "OOMKilled" {
		return false
	}
	return exit.ExitCode == bySIGKILL || exit.ExitCode == bySIGTERM || exit.Reason == "Unknown"
}

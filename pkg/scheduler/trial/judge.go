package trial

import (
	"fmt"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// Four outcomes never leave this package.
const (
	pending staticpod.Outcome = ""
	// ambiguous is an exit that a reboot explains as well as a fault does.
	ambiguous staticpod.Outcome = "ambiguous"
	// disrupted is a trial that was deleted, evicted or killed. It has no memory limit, so even running out of
	// memory is the node's doing.
	disrupted staticpod.Outcome = "disrupted"
	// noRoom is a canary that fits on no node.
	noRoom staticpod.Outcome = "no room"
)

// ended returns the result of one run. There, Impossible is about that node alone, and NoVerdict about that run.
// Such a run's Took is the time that it has used up, which is none while the API server or the node is away.
func ended(outcome staticpod.Outcome, why string) staticpod.Result {
	return staticpod.Result{Outcome: outcome, Why: why}
}

// flagError matches pflag's errors. Its first group is a flag that is unknown, and its second one that has a bad value.
var flagError = regexp.MustCompile(`^(?:unknown flag: --(\S+)|invalid argument .* for "(?:-\w, )?--([^"]+)" flag)`)

func exited(cause string) staticpod.Result {
	result := ended(staticpod.Failed, cause)
	if match := flagError.FindStringSubmatch(cause); match != nil {
		result.Flag, result.UnknownFlag = match[1]+match[2], match[1] != ""
	}
	return result
}

// judgePod reads one observation of a trial's pod.
func judgePod(s podwatch.Observation) staticpod.Result {
	if s.Pod == nil || s.Pod.DeletionTimestamp != nil {
		return ended(disrupted, "its pod was deleted")
	}
	container, status := scheduler.Operand().ContainerStatus(s.Pod), s.Pod.Status
	podFault := mask.Line(status.Reason+": "+status.Message, 300)
	switch cause := scheduler.Operand().Cause(container); {
	case container.Ready:
		return ended(staticpod.Passed, "")
	case container.State.Terminated == nil && !staticpod.IsFinished(s.Pod):
		return ended(pending, "")
	case s.AfterOutage:
		return ended(staticpod.NoVerdict, "the API server was away")
	case status.Reason == "DeadlineExceeded":
		return ended(staticpod.NoVerdict, "the kubelet ended its pod: "+podFault)
	case status.Reason != "" && container.ContainerID == "":
		return ended(staticpod.Impossible, "the kubelet did not admit its pod: "+podFault)
	case status.Reason != "":
		// That is an eviction, or a shutdown.
		return ended(disrupted, "the kubelet ended its pod: "+podFault)
	case wasKilled(container.State.Terminated):
		return ended(disrupted, "its container was killed: "+cause)
	case mayBeAReboot(container.State.Terminated):
		return ended(ambiguous, cause)
	case strings.Contains(cause, fmt.Sprintf(":%d: bind: address already in use", port)):
		return ended(staticpod.Impossible, fmt.Sprintf("another process listens on port %d", port))
	default:
		return exited(cause)
	}
}

// judgeCanary reads one observation of a canary.
func judgeCanary(s podwatch.Observation, limits limits) staticpod.Result {
	if s.Pod == nil {
		return ended(staticpod.NoVerdict, "its canary was deleted")
	}
	limit, fault := limits.lead, ""
	for _, c := range s.Pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Reason == corev1.PodReasonUnschedulable {
			return ended(noRoom, mask.Line(c.Message, 300))
		} else if c.Type == corev1.PodScheduled && c.Message != "" {
			limit, fault = limits.bind, ": "+mask.Line(c.Message, 300)
		}
	}
	switch {
	case s.Pod.Spec.NodeName != "":
		return ended(staticpod.Passed, "")
	case s.Waited <= limit:
		return ended(pending, "")
	case s.AfterOutage:
		return ended(staticpod.NoVerdict, "the API server was away")
	default:
		return ended(staticpod.Idle, fmt.Sprintf("it was ready, but did not bind a pod in %.0f s%s", limit.Seconds(), fault))
	}
}

// wasKilled recognises SIGKILL, SIGTERM, a lack of memory and the loss of a container in a reboot. The scheduler did not choose those.
func wasKilled(exit *corev1.ContainerStateTerminated) bool {
	const bySIGKILL, bySIGTERM = 137, 143
	return exit != nil && (exit.ExitCode == bySIGKILL || exit.ExitCode == bySIGTERM || exit.Reason == "OOMKilled" || exit.Reason == "Unknown")
}

// mayBeAReboot recognises a scheduler that ended well on SIGTERM, and a container that the runtime has lost.
func mayBeAReboot(exit *corev1.ContainerStateTerminated) bool {
	return exit != nil && (exit.ExitCode <= 0 || exit.ExitCode == 255)
}

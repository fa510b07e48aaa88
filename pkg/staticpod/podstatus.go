package staticpod

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// ReadyReason is the reason of the installer's event for a pod that has become ready. Its message is ReadyMessage,
// with the revision and the node. It outlasts the pod, and unlike library-go's events it does not wait for the soak.
const (
	ReadyReason  = "StaticPodReady"
	ReadyMessage = "The pod of revision %d is ready on %s"
)

// CauseAnnotation, on a pod that an installer has put back, says why the revision failed.
const CauseAnnotation = "installer.operator.openshift.io/cause"

// Soak is how long a new operand must stay ready on the first node of a rollout.
const Soak = 30 * time.Second

// RevisionOf returns the revision that a static pod or its manifest names, or 0. Here and below, a nil pod
// is one that does not exist.
func RevisionOf(pod *corev1.Pod) int32 {
	if pod == nil {
		return 0
	}
	n, err := strconv.ParseInt(pod.Labels[RevisionLabel], 10, 32)
	if err != nil {
		return 0
	}
	return int32(n)
}

// ContainerStatus returns the status of the operand's Container. It is empty until the kubelet reports one.
func (o Operand) ContainerStatus(pod *corev1.Pod) corev1.ContainerStatus {
	for _, container := range containers(pod) {
		if container.Name == o.Container {
			return container
		}
	}
	return corev1.ContainerStatus{}
}

// IsReady reports whether the pod is Ready, which is what library-go waits for.
func IsReady(pod *corev1.Pod) bool {
	return condition(pod, corev1.PodReady).Status == corev1.ConditionTrue
}

// ReadinessChanged returns when the containers last became all ready, or stopped being so. Unlike
// the Ready condition, only the kubelet changes this one.
func ReadinessChanged(pod *corev1.Pod) time.Time {
	return condition(pod, corev1.ContainersReady).LastTransitionTime.Time
}

// IsFinished reports whether the pod will never run again.
func IsFinished(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// MostExits returns the container that is not ready and has exited most often, and how often.
func MostExits(pod *corev1.Pod) (worst corev1.ContainerStatus, exits int32) {
	for _, container := range containers(pod) {
		count := container.RestartCount
		if container.State.Running == nil && LastExit(container) != nil {
			count++
		}
		if !container.Ready && count > exits {
			worst, exits = container, count
		}
	}
	return worst, exits
}

// LastExit returns how the container last ended, or nil if it never has.
func LastExit(container corev1.ContainerStatus) *corev1.ContainerStateTerminated {
	if container.State.Terminated != nil {
		return container.State.Terminated
	}
	return container.LastTerminationState.Terminated
}

// FirstUnready returns the container that keeps the pod from being ready. An init container comes first,
// and the operand's Container before its sidecars.
func (o Operand) FirstUnready(pod *corev1.Pod) (corev1.ContainerStatus, bool) {
	all := containers(pod)
	if main := o.ContainerStatus(pod); main.Name != "" {
		all = slices.Insert(all, len(pod.Status.InitContainerStatuses), main)
	}
	at := slices.IndexFunc(all, func(c corev1.ContainerStatus) bool { return !c.Ready })
	if at < 0 {
		return corev1.ContainerStatus{}, false
	}
	return all[at], true
}

// containers lists init containers first.
func containers(pod *corev1.Pod) []corev1.ContainerStatus {
	if pod == nil {
		return nil
	}
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

func condition(pod *corev1.Pod, kind corev1.PodConditionType) corev1.PodCondition {
	if pod != nil {
		for _, c := range pod.Status.Conditions {
			if c.Type == kind {
				return c
			}
		}
	}
	return corev1.PodCondition{}
}

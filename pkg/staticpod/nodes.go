package staticpod

import (
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// IsDown reports whether a Node is not Ready. nil is a Node that does not exist.
func IsDown(node *corev1.Node) bool {
	return node == nil || !slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// DescribeNode says what a node runs. pod is its mirror pod, or nil.
func (o Operand) DescribeNode(status operatorv1.NodeStatus, down bool, pod *corev1.Pod) revision.Node {
	node := revision.Node{
		Name: status.NodeName, Current: status.CurrentRevision, Target: status.TargetRevision, Down: down,
		Runs: RevisionOf(pod), PodReady: IsReady(pod), OperandReady: o.ContainerStatus(pod).Ready,
	}
	if pod == nil || len(pod.Status.InitContainerStatuses) == 0 {
		return node
	}
	report := pod.Status.InitContainerStatuses[0].State.Terminated
	if report == nil || report.ExitCode != 0 {
		return node
	}
	node.Reports = revision.Objects{}
	// What is left of a file that was cut short could still parse.
	isWhole := report.Message != "" && len(report.Message) < maxMessageBytes(pod)
	for _, resource := range o.Resources {
		if resource.ReportedKey != "" && isWhole {
			node.Reports[resource.ID] = revision.Content{Data: map[string]string{resource.ReportedKey: report.Message}}
		}
	}
	if last := LastExit(o.ContainerStatus(pod)); last != nil {
		node.Reloaded = last.FinishedAt.After(report.FinishedAt.Add(bootTime))
	}
	return node
}

// bootTime is how long an operand may exit and start again while it waits for the API server after a
// boot. Those starts are taken to read the file that the init container saw.
const bootTime = 10 * time.Minute

// maxMessageBytes is where the kubelet cuts a termination message: at 4 KiB, or at a container's share of 12 KiB.
func maxMessageBytes(pod *corev1.Pod) int {
	return 12 << 10 / max(3, len(pod.Spec.InitContainers)+len(pod.Spec.Containers))
}

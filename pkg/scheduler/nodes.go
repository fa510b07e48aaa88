package scheduler

import (
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// NodeRef returns the Node of that name.
func NodeRef(name string) lookup.Ref { return lookup.Ref{Resource: "nodes", Name: name} }

// MirrorPodRef returns the pod by which the API shows a node's scheduler.
func MirrorPodRef(node string) lookup.Ref {
	return lookup.Ref{Resource: "pods", Namespace: Namespace, Name: MirrorPodName(node)}
}

// IsDown reports whether a Node is not Ready. nil is a Node that does not exist.
func IsDown(node *corev1.Node) bool {
	return node == nil || !slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

// DescribeNode says what a node runs. pod is its mirror pod, or nil.
func DescribeNode(status operatorv1.NodeStatus, down bool, pod *corev1.Pod) revision.Node {
	node := revision.Node{
		Name: status.NodeName, Current: status.CurrentRevision, Target: status.TargetRevision, Down: down,
		Runs: staticpod.RevisionOf(pod), PodReady: staticpod.IsReady(pod),
	}
	if pod == nil || len(pod.Status.InitContainerStatuses) == 0 {
		return node
	}
	// The init container leaves the kubeconfig as its termination message.
	exit := pod.Status.InitContainerStatuses[0].State.Terminated
	if exit == nil || exit.ExitCode != 0 {
		return node
	}
	node.Reports = revision.Objects{}
	if exit.Message != "" && len(exit.Message) < maxReportBytes {
		node.Reports[Kubeconfig] = revision.Content{Data: map[string]string{KubeconfigKey: exit.Message}}
	}
	if last := staticpod.LastExit(staticpod.Scheduler(pod)); last != nil {
		node.Reloaded = last.FinishedAt.After(exit.FinishedAt.Add(bootTime))
	}
	return node
}

// bootTime is how long a scheduler may exit and start again while it waits for the API server after a
// boot. Those starts are taken to read the file that the init container saw.
const bootTime = 10 * time.Minute

// maxReportBytes is where the kubelet cuts a message: at 12 KiB, shared by the pod's four containers.
// What is left of a longer kubeconfig could still parse.
const maxReportBytes = 3072

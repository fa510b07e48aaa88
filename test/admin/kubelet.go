package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// This file plays the kubelet's part, on a lab that has none.

// AddNode registers a control-plane Node that is Ready.
func (a *Admin) AddNode(name string) {
	a.T.Helper()
	_, err := a.Kube.CoreV1().Nodes().Create(a.Ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"node-role.kubernetes.io/master": ""}},
		Status:     corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue, LastTransitionTime: longAgo()}}},
	}, metav1.CreateOptions{})
	a.Must(err)
	a.Eventually("the operator to list "+name, func() error {
		if statuses := a.Operator().Status.NodeStatuses; !slices.ContainsFunc(statuses, func(n operatorv1.NodeStatus) bool { return n.NodeName == name }) {
			return fmt.Errorf("it lists %+v", statuses)
		}
		return nil
	})
}

// longAgo is past every soak.
func longAgo() metav1.Time { return metav1.NewTime(time.Now().Add(-time.Hour)) }

// ShowScheduler replaces a node's mirror pod with a ready one of revision n. change, if not nil, edits it first.
func (a *Admin) ShowScheduler(node string, n int32, change func(*corev1.Pod)) {
	a.T.Helper()
	pod, err := resourceread.ReadPodV1([]byte(strings.ReplaceAll(a.Value(scheduler.Pod, n, scheduler.PodKey), "REVISION", fmt.Sprint(n))))
	a.Must(err)
	pod.Name, pod.Spec.NodeName, pod.Status.Phase = scheduler.Operand().MirrorPodName(node), node, corev1.PodRunning
	for _, kind := range []corev1.PodConditionType{corev1.ContainersReady, corev1.PodReady} {
		pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: longAgo()})
	}
	for _, container := range pod.Spec.Containers {
		pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, corev1.ContainerStatus{
			Name: container.Name, Ready: true, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: longAgo()}},
		})
	}
	if kubeconfig, err := a.value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey); err == nil {
		Reporting(kubeconfig)(pod)
	}
	if change != nil {
		change(pod)
	}
	a.HideScheduler(node)
	_, err = a.Kube.CoreV1().Pods(scheduler.Namespace).Create(a.Ctx, pod, metav1.CreateOptions{})
	a.Must(err)
	a.setPodStatus(pod.Name, pod.Status)
}

// Reporting returns the change to a pod that started with this kubeconfig.
func Reporting(kubeconfig string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Status.InitContainerStatuses = []corev1.ContainerStatus{{
			Name: pod.Spec.InitContainers[0].Name, Ready: true, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Message: kubeconfig}},
		}}
	}
}

// SetNodeReady sets a Node's Ready condition.
func (a *Admin) SetNodeReady(name string, ready bool) {
	a.T.Helper()
	nodes := a.Kube.CoreV1().Nodes()
	Edit(a, name, nodes.Get, nodes.UpdateStatus, func(n *corev1.Node) {
		n.Status.Conditions[0].Status = corev1.ConditionUnknown
		if ready {
			n.Status.Conditions[0].Status = corev1.ConditionTrue
		}
	})
}

// HideScheduler deletes a node's mirror pod, if it has one.
func (a *Admin) HideScheduler(node string) {
	a.T.Helper()
	if err := a.Kube.CoreV1().Pods(scheduler.Namespace).Delete(a.Ctx, scheduler.Operand().MirrorPodName(node), *metav1.NewDeleteOptions(0)); !apierrors.IsNotFound(err) {
		a.Must(err)
	}
}

// EndInstaller waits for an installer pod, and ends it in this phase and with this termination message.
func (a *Admin) EndInstaller(name string, phase corev1.PodPhase, message string) {
	a.T.Helper()
	a.Eventually("pod "+name, func() error {
		_, err := a.Kube.CoreV1().Pods(scheduler.Namespace).Get(a.Ctx, name, metav1.GetOptions{})
		return err
	})
	exit := &corev1.ContainerStateTerminated{Message: message, FinishedAt: metav1.Now()}
	if phase == corev1.PodFailed {
		exit.ExitCode = 1
	}
	a.setPodStatus(name, corev1.PodStatus{Phase: phase, ContainerStatuses: []corev1.ContainerStatus{{Name: "installer", State: corev1.ContainerState{Terminated: exit}}}})
}

// PlayRollout takes each node to revision n as the operator asks for it, and returns when all are there.
func (a *Admin) PlayRollout(n int32) {
	a.T.Helper()
	a.AwaitRevision(n)
	installed := map[string]bool{}
	a.Eventually(fmt.Sprint("every node to run revision ", n), func() (err error) {
		for _, node := range a.Operator().Status.NodeStatuses {
			if node.TargetRevision == n && !installed[node.NodeName] {
				installed[node.NodeName] = true
				a.ShowScheduler(node.NodeName, n, nil)
				a.EndInstaller(fmt.Sprintf("installer-%d-%s", n, node.NodeName), corev1.PodSucceeded, "")
			}
			if node.CurrentRevision != n {
				err = fmt.Errorf("a node has the status %+v", node)
			}
		}
		return err
	})
}

func (a *Admin) setPodStatus(name string, status corev1.PodStatus) {
	a.T.Helper()
	pods := a.Kube.CoreV1().Pods(scheduler.Namespace)
	Edit(a, name, pods.Get, pods.UpdateStatus, func(pod *corev1.Pod) {
		status.QOSClass = pod.Status.QOSClass
		pod.Status = status
	})
}

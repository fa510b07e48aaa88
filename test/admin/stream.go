package admin

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
)

// StreamPods creates pods one after another, each once the one before has a node. stop returns how
// long each had to wait; it fails if the last one is never bound.
//
// The pods go to a Node without a kubelet, so that starting them does not slow the real nodes down.
func (a *Admin) StreamPods() (stop func() []time.Duration) {
	a.T.Helper()
	nodes, label := a.Kube.CoreV1().Nodes(), map[string]string{"pool": "stream"}
	room := corev1.ResourceList{"pods": *resource.NewQuantity(100, resource.DecimalSI)}
	node, err := nodes.Create(a.Ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "stream-", Labels: label}, Status: corev1.NodeStatus{Capacity: room, Allocatable: room},
	}, metav1.CreateOptions{})
	a.Must(err)
	pod := a.sleepingPod()
	pod.Spec.NodeSelector = label

	var waits []time.Duration
	end := a.Repeat(100*time.Millisecond, func() error {
		waited, err := a.timeToBind(pod)
		waits = append(waits, waited)
		return err
	})
	finish := sync.OnceValue(func() error { return errors.Join(end(), nodes.Delete(a.Ctx, node.Name, metav1.DeleteOptions{})) })
	a.T.Cleanup(func() { _ = finish() })
	return func() []time.Duration {
		a.T.Helper()
		a.Must(finish())
		return waits
	}
}

func (a *Admin) timeToBind(template *corev1.Pod) (time.Duration, error) {
	pods, start := a.Kube.CoreV1().Pods(metav1.NamespaceDefault), time.Now()
	pod, err := pods.Create(a.Ctx, template, metav1.CreateOptions{})
	if err != nil {
		return 0, err
	}
	if err = wait.PollUntilContextTimeout(a.Ctx, 25*time.Millisecond, a.Patience, false, func(ctx context.Context) (bool, error) {
		current, err := pods.Get(ctx, pod.Name, metav1.GetOptions{})
		return current.Spec.NodeName != "", err
	}); err != nil {
		err = fmt.Errorf("waiting for a scheduler to bind pod %s: %w", pod.Name, err)
	}
	waited := time.Since(start)
	return waited, errors.Join(err, pods.Delete(a.Ctx, pod.Name, *metav1.NewDeleteOptions(0)))
}

package podwatch

import (
	"context"
	"fmt"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	corev1 "k8s.io/api/core/v1"
)

// WhyNotReady explains, in one safe line, a pod whose time is up. For a container that still runs,
// only its log says why.
func (w Watcher) WhyNotReady(ctx context.Context, pod *corev1.Pod, limit time.Duration) string {
	late := fmt.Sprintf("not ready after %.0f s", limit.Seconds())
	container, found := w.Operand.FirstUnready(pod)
	if !found {
		return late + ": the kubelet has not started the pod; read the kubelet's log"
	}
	cause := w.Operand.Cause(container)
	if cause == "" {
		ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
		defer cancel()
		log, _ := w.Pods.GetLogs(pod.Name, &corev1.PodLogOptions{Container: container.Name, TailLines: new(int64(200)), LimitBytes: new(int64(1 << 20))}).DoRaw(ctx)
		cause = staticpod.LastError(string(log))
	}
	if cause == "" {
		cause = fmt.Sprintf("container %s runs and logs no error, but does not pass its probe", container.Name)
	}
	return late + ": " + cause
}

package installer

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// waitForOtherInstallers returns when no other installer pod on this node can still write. The lock
// is not enough: library-go's installer does not take it.
func (in *installation) waitForOtherInstallers(ctx context.Context) error {
	var awaited string
	err := in.watcher.Poll(ctx, func(ctx context.Context) (bool, error) {
		// The installer that we wait for may be our successor, which waits for us.
		if _, _, err := in.checkTarget(ctx); err != nil {
			return false, err
		}
		pods, err := in.installersOnNode(ctx)
		if err != nil {
			return false, err
		}
		at := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Name != in.podName && !staticpod.IsFinished(&pod) })
		if at >= 0 && pods[at].Name != awaited {
			awaited = pods[at].Name
			klog.InfoS("Waiting for another installer to end", "pod", awaited)
		}
		return at < 0, nil
	})
	if err != nil && awaited != "" {
		return fmt.Errorf("waiting for pod %s to end: %w", awaited, err)
	}
	return err
}

func (in *installation) installersOnNode(ctx context.Context) ([]corev1.Pod, error) {
	var list *corev1.PodList
	if err := in.watcher.RetryTransient(ctx, func() (err error) {
		list, err = in.watcher.Pods.List(ctx, metav1.ListOptions{
			LabelSelector: "app=installer", FieldSelector: fields.OneTermEqualSelector("spec.nodeName", in.flags.NodeName).String(),
		})
		return err
	}); err != nil {
		return nil, fmt.Errorf("listing the installer pods: %w", err)
	}
	return list.Items, nil
}

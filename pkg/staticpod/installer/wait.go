package installer

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// waitForOtherInstallers returns when no other installer pod on this node can still write. The lock
// is not enough: library-go's installer does not take it.
func (in *installation) waitForOtherInstallers(ctx context.Context) error {
	var awaited string
	for start := time.Now(); ; {
		// The installer that we wait for may be our successor, which waits for us.
		_, _, err := in.checkTarget(ctx)
		var pods []corev1.Pod
		if err == nil {
			pods, err = in.installersOnNode(ctx)
		}
		if err == nil {
			at := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return pod.Name != in.podName && !staticpod.IsFinished(&pod) })
			if at < 0 {
				return nil
			}
			if pods[at].Name != awaited {
				awaited = pods[at].Name
				klog.InfoS("Waiting for another installer to end", "pod", awaited)
			}
			err = podwatch.Pause(ctx, start)
		}
		if err != nil && awaited != "" {
			return fmt.Errorf("waiting for pod %s to end: %w", awaited, err)
		} else if err != nil {
			return err
		}
	}
}

func (in *installation) installersOnNode(ctx context.Context) ([]corev1.Pod, error) {
	var list *corev1.PodList
	if err := podwatch.Persist(ctx, func() (err error) {
		list, err = in.watcher.Pods.List(ctx, metav1.ListOptions{
			LabelSelector: "app=installer", FieldSelector: fields.OneTermEqualSelector("spec.nodeName", in.flags.NodeName).String(),
		})
		return err
	}); err != nil {
		return nil, fmt.Errorf("listing the installer pods: %w", err)
	}
	return list.Items, nil
}

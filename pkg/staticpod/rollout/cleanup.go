package rollout

import (
	"context"
	"errors"
	"fmt"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

func (c *controller) cleanUp(ctx context.Context, nodes []operatorv1.NodeStatus, pods []*corev1.Pod) error {
	var errs []error
	for _, pod := range pods {
		if pod.DeletionTimestamp != nil || !isSpentInstaller(pod, pods, nodes) {
			continue
		}
		err := c.Clients.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(pod.UID))})
		if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
			errs = append(errs, fmt.Errorf("deleting pod %s: %w", pod.Name, err))
		}
	}
	return errors.Join(errs...)
}

// isSpentInstaller finds an installer pod that the controller has counted, and that would only pile up or mislead.
func isSpentInstaller(pod *corev1.Pod, pods []*corev1.Pod, nodes []operatorv1.NodeStatus) bool {
	this, ok := staticpod.InstallerOf(pod)
	switch {
	case !ok:
		return false
	case pod.Status.Phase == corev1.PodFailed:
		// The newest failure of each node and revision stays, for its log.
		return slices.ContainsFunc(pods, func(other *corev1.Pod) bool {
			later, ok := staticpod.InstallerOf(other)
			isRetry := ok && later.Node == this.Node && later.Revision == this.Revision && later.Retry > this.Retry
			return isRetry && other.Status.Phase == corev1.PodFailed
		})
	case pod.Status.Phase == corev1.PodSucceeded:
		// An installer that took its revision back has succeeded. While its pod exists, library-go
		// reports that revision's static pod as missing.
		return slices.ContainsFunc(nodes, func(node operatorv1.NodeStatus) bool {
			wasTakenBack := node.NodeName == this.Node && node.LastFailedRevision == this.Revision && node.LastFailedReason == fallbackReason
			isCounted := this.Retry < node.LastFailedCount+node.LastFallbackCount
			return wasTakenBack && isCounted
		})
	}
	return false
}

package rollout

import (
	"context"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// recordCrash keeps the failure of a revision that went in without a watch, and so stays in place
// crashing. Its pod, the only other evidence, goes with the next revision.
func (c *controller) recordCrash(ctx context.Context, node operatorv1.NodeStatus) error {
	pod := c.mirrorPod(node.NodeName)
	n := staticpod.RevisionOf(pod)
	status, err := c.configMaps.Get(revision.StatusName(n))
	if err != nil {
		return nil
	}
	status = status.DeepCopy()
	recorded := revision.Revision{Status: status}.Failure()
	crash := c.Operand.Crash(node.NodeName, node.CurrentRevision, pod)
	crashedHere := recorded != nil && recorded.Kind == revision.Crashed && recorded.Node == node.NodeName
	switch {
	case recorded == nil && crash != nil:
		metav1.SetMetaDataAnnotation(&status.ObjectMeta, c.Operand.FailureAnnotation(), crash.Encode())
	case crashedHere && node.CurrentRevision == n:
		delete(status.Annotations, c.Operand.FailureAnnotation())
	default:
		return nil
	}
	// After a conflict the cache's next event brings another sync.
	if _, err := c.Clients.Kube.CoreV1().ConfigMaps(status.Namespace).Update(ctx, status, metav1.UpdateOptions{}); err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return fmt.Errorf("recording the outcome in configmap/%s: %w", status.Name, err)
	}
	return nil
}

package rollout

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	// loopExits is how many exits make a crash loop. An outage of the API server can account for one.
	loopExits = 3
	// heardWithin is how soon we must hear of an exit for it to count. A kubelet reports one within seconds,
	// so a later report means that the node or the operator could not reach the API server.
	heardWithin = 30 * time.Second
	// recoveredAfter is how long a pod must be ready for its crashes to be forgotten. It is the kubelet's figure.
	recoveredAfter = 10 * time.Minute
)

// exitCount counts the exits of one revision's operand on one node, while the API server was up.
type exitCount struct {
	revision int32
	// last is the newest exit that was seen, and counted the newest that was counted.
	last, counted time.Time
	exits         int
}

// note takes in what a mirror pod shows now. A loop counts only if it begins on probation.
func (e *exitCount) note(n int32, container corev1.ContainerStatus, onProbation bool, now time.Time) (loops bool) {
	if e.revision != n {
		*e = exitCount{revision: n}
	}
	if exit := staticpod.LastExit(container); exit != nil && exit.FinishedAt.After(e.last) {
		e.last = exit.FinishedAt.Time
		if now.Sub(e.last).Abs() <= heardWithin && (onProbation || now.Sub(e.counted) < recoveredAfter) {
			e.counted = now
			e.exits++
		}
	}
	return e.exits >= loopExits
}

// recordCrash keeps the failure of a revision whose operand keeps exiting when no installer watches it. The
// revision controller then holds back its settings.
func (c *controller) recordCrash(ctx context.Context, syncCtx factory.SyncContext, node operatorv1.NodeStatus, pods []*corev1.Pod) error {
	pod, now := c.mirrorPod(node.NodeName), time.Now()
	n := staticpod.RevisionOf(pod)
	status, err := c.configMaps.Get(revision.StatusName(n))
	if err != nil || isWatched(node.NodeName, n, pods) {
		return nil
	}
	if c.exits[node.NodeName] == nil {
		c.exits[node.NodeName] = &exitCount{}
	}
	count, container := c.exits[node.NodeName], c.Operand.ContainerStatus(pod)
	loops := count.note(n, container, n > node.CurrentRevision || now.Sub(status.CreationTimestamp.Time) < revision.Probation, now)

	switch recorded := (revision.Revision{Status: status}).Failure(); {
	case recorded == nil && loops:
		return c.recordFailure(ctx, status, &revision.Failure{Kind: revision.Crashed, Node: node.NodeName, Cause: c.Operand.Cause(container)})
	case recorded != nil && recorded.Kind == revision.Crashed && recorded.Node == node.NodeName && node.CurrentRevision == n && staticpod.IsReady(pod):
		if left := recoveredAfter - now.Sub(staticpod.ReadinessChanged(pod)); left > 0 {
			syncCtx.Queue().AddAfter(syncCtx.QueueKey(), left)
			return nil
		}
		count.exits = 0
		return c.recordFailure(ctx, status, nil)
	default:
		return nil
	}
}

// recordTakeBack stands in for an installer whose own write was lost. Without it nothing would be held.
func (c *controller) recordTakeBack(ctx context.Context, node operatorv1.NodeStatus) error {
	status, err := c.configMaps.Get(revision.StatusName(node.TargetRevision))
	pod := c.mirrorPod(node.NodeName)
	// After a retry that has worked, the node's status is a moment behind its pod.
	isRestored := pod != nil && pod.Annotations[annotations.FallbackForRevision] == strconv.Itoa(int(node.TargetRevision))
	if err != nil || !TakenBack(node) || !isRestored || (revision.Revision{Status: status}).Failure() != nil {
		return nil
	}
	cause := mask.Line(cmp.Or(pod.Annotations[staticpod.CauseAnnotation], strings.Join(node.LastFailedRevisionErrors, "; ")), revision.MaxErrorBytes)
	return c.recordFailure(ctx, status, &revision.Failure{Kind: revision.TakenBack, Node: node.NodeName, Cause: cause})
}

// recordFailure removes the failure on record if it is given nil.
func (c *controller) recordFailure(ctx context.Context, status *corev1.ConfigMap, failure *revision.Failure) error {
	status = status.DeepCopy()
	delete(status.Annotations, c.Operand.FailureAnnotation())
	if failure != nil {
		failure.Time = time.Now().UTC().Truncate(time.Second)
		metav1.SetMetaDataAnnotation(&status.ObjectMeta, c.Operand.FailureAnnotation(), failure.Encode())
	}
	// After a conflict the cache's next event brings another sync.
	if _, err := c.Clients.Kube.CoreV1().ConfigMaps(status.Namespace).Update(ctx, status, metav1.UpdateOptions{}); err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		return fmt.Errorf("recording the outcome in configmap/%s: %w", status.Name, err)
	}
	return nil
}

// isWatched reports whether an installer is at work on this revision, and will take it back by itself.
func isWatched(node string, n int32, pods []*corev1.Pod) bool {
	return slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
		installer, ok := staticpod.InstallerOf(pod)
		return ok && installer.Node == node && installer.Revision == n && !staticpod.IsFinished(pod)
	})
}

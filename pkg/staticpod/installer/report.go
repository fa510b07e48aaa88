package installer

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// describe words a failure for the Degraded condition: the cause, and what to do.
func (in *installation) describe(failure revision.Failure) string {
	state := "There is nothing to go back to, because the previous revision's files are gone"
	if failure.Kind == revision.TakenBack {
		state = "The previous pod was put back"
	}
	advice := fmt.Sprintf("Correct or undo what has changed since revision %d", in.replaces)
	if in.operand.HistoryCommand != "" {
		advice += fmt.Sprintf("; `%s` lists it", in.operand.HistoryCommand)
	}
	return fmt.Sprintf("revision %d was %s. %s. %s.", in.revision, failure, state, advice)
}

func (in *installation) failure(kind revision.FailureKind, cause string) *revision.Failure {
	return &revision.Failure{Kind: kind, Node: in.flags.NodeName, Cause: cause, Time: in.flags.Clock.Now().UTC().Truncate(time.Second)}
}

// recordFailure puts a failure on the revision's status object, also when the next revision has superseded this
// installer. The operator then holds back the revision's settings.
func (in *installation) recordFailure(ctx context.Context, failure revision.Failure) {
	in.annotateStatus(context.WithoutCancel(ctx), new(failure.Encode()))
}

// annotateStatus sets the failure annotation, or removes it if value is nil. A write that is
// refused does not change the outcome, and the operator makes up for a take-back's.
func (in *installation) annotateStatus(ctx context.Context, value *string) {
	ctx, cancel := context.WithTimeout(ctx, in.limits.locked)
	defer cancel()
	name := revision.StatusName(in.revision)
	if err := in.watcher.RetryTransient(ctx, func() error {
		_, err := in.flags.KubeClient.CoreV1().ConfigMaps(in.flags.Namespace).Patch(ctx, name, types.MergePatchType,
			podwatch.AnnotationPatch(in.operand.FailureAnnotation(), value, ""), metav1.PatchOptions{})
		return err
	}); err != nil {
		klog.ErrorS(err, "The outcome could not be recorded", "configMap", name)
	}
}

// announceNoWatch says why nothing protects the node from this revision.
func (in *installation) announceNoWatch(c safeguards) {
	announce := in.recorder.Warningf
	if c.routine {
		announce = in.recorder.Eventf
	}
	announce("RevisionWatchSkipped", "Revision %d goes in on %s without a watch: %s", in.revision, in.flags.NodeName, c.unwatched)
}

// announceReady says once that a pod is ready, which ends the node's downtime.
func (in *installation) announceReady(pod *corev1.Pod) {
	if n := staticpod.RevisionOf(pod); staticpod.IsReady(pod) && n != in.announced {
		in.announced = n
		in.recorder.Eventf(staticpod.ReadyReason, staticpod.ReadyMessage, n, in.flags.NodeName)
	}
}

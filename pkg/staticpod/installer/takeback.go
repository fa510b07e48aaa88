package installer

import (
	"context"
	"strconv"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// countAnnotation is on a manifest that was put back. By it the next installer finds the work of one that was
// killed before it could report: without that the revision would be swapped in again at once.
const countAnnotation = "installer.operator.openshift.io/take-back"

// takeBack puts the last good manifest back. Its annotations tell library-go's controller that this
// revision failed, and make it wait before the next try.
func (in *installation) takeBack(ctx context.Context, c safeguards, cause string, stopped time.Time) (*revision.Failure, error) {
	if !in.hasFiles(*c.lastGood) {
		failure := in.failure(revision.Crashed, cause)
		in.recordFailure(ctx, *failure)
		return failure, nil
	}
	klog.InfoS("Taking the revision back", "cause", cause)
	failure, pod := in.failure(revision.TakenBack, cause), c.lastGood.pod.DeepCopy()
	for key, value := range map[string]string{
		annotations.FallbackForRevision: in.flags.Revision,
		annotations.FallbackReason:      "TakenBack",
		annotations.FallbackMessage:     in.describe(*failure),
		staticpod.CauseAnnotation:       cause,
		countAnnotation:                 strconv.Itoa(c.takeBacks + 1),
	} {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
	}
	if err := in.whileTarget(ctx, "take back", func(context.Context) error {
		return writeManifests(in.flags.PodManifestDir, map[string][]byte{in.manifestName(): encodeManifest(pod).content})
	}); err != nil {
		return nil, err
	}
	failure.Stopped = stopped.UTC().Round(time.Second)
	return in.finishTakeBack(ctx, c, failure)
}

func (in *installation) isRestored(pod *corev1.Pod) bool {
	return pod != nil && pod.Annotations[annotations.FallbackForRevision] == in.flags.Revision
}

// finishTakeBack stays until the kubelet shows the pod that was put back. The controller must not see this
// installer succeed while the failed pod could still turn ready for a moment. It records the failure only
// then, or the revision that follows would stop the restored pod before that has served.
func (in *installation) finishTakeBack(ctx context.Context, c safeguards, failure *revision.Failure) (*revision.Failure, error) {
	kubelet := podwatch.Nudger{Watcher: in.watcher}
	var ready bool
	err := in.watcher.PollPod(ctx, in.mirrorName(), func(s podwatch.Observation) bool {
		ready = in.operand.ContainerStatus(kubelet.NudgeTowards(ctx, s.Pod, in.isRestored)).Ready
		return ready || s.Waited > max(in.limits.untried, c.ready)
	})
	if ready && !failure.Stopped.IsZero() {
		failure.Restored = in.flags.Clock.Now().UTC().Round(time.Second)
	}
	if err == nil && ready {
		err = in.forgetLastGood(ctx)
	}
	in.recordFailure(ctx, *failure)
	return failure, err
}

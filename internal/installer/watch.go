package installer

import (
	"context"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// maxExits is how often a container of the new pod may exit. The kubelet restarts it at once after
// the first exit and 10 s after the second, so a passing fault has had its chance by the third.
const maxExits = 3

// causeAnnotation keeps the bare cause on a manifest that was put back, for unreportedTakeBack.
const causeAnnotation = "installer.operator.openshift.io/cause"

// watch follows the new pod until it is ready. It returns a failure if the pod keeps exiting or
// stays unready.
func (in *installation) watch(ctx context.Context) (failure *revision.Failure, err error) {
	klog.InfoS("Watching the new pod")
	kubelet := prompter{in: in}
	var excusedExits int32
	err = in.follow(ctx, in.mirrorName(), func(s sighting) bool {
		pod := kubelet.hurry(ctx, s.pod, in.isNew)
		worst, exits := podstatus.MostExits(pod)
		if s.recovering {
			excusedExits = max(excusedExits, exits)
		}
		switch {
		case podstatus.Ready(pod):
			return true
		case exits-excusedExits >= maxExits:
			failure = in.failure(revision.TakenBack, podstatus.Cause(worst))
		case s.waited > in.limits.ready:
			failure = in.failure(revision.TakenBack, in.whyNotReady(ctx, pod))
		}
		return failure != nil
	})
	return failure, err
}

// whyNotReady explains a pod whose time is up. For a container that still runs, only its log says why.
func (in *installation) whyNotReady(ctx context.Context, pod *corev1.Pod) string {
	late := fmt.Sprintf("not ready after %.0f s", in.limits.ready.Seconds())
	container, found := podstatus.FirstUnready(pod)
	if !found {
		return late + ": the kubelet has not started the pod; read the kubelet's log"
	}
	cause := podstatus.Cause(container)
	if cause == "" {
		log, _ := in.pods.GetLogs(pod.Name, &corev1.PodLogOptions{Container: container.Name, TailLines: new(int64(200)), LimitBytes: new(int64(1 << 20))}).DoRaw(ctx)
		cause = podstatus.LastError(string(log))
	}
	if cause == "" {
		cause = fmt.Sprintf("container %s runs and logs no error, but does not pass its probe", container.Name)
	}
	return late + ": " + cause
}

// takeBack puts the last good manifest back. Its annotations tell library-go's controller that this
// revision failed, and make it wait before the next try.
func (in *installation) takeBack(ctx context.Context, lastGood manifest, failure revision.Failure) error {
	klog.InfoS("Taking the revision back", "cause", failure.Cause)
	pod := lastGood.pod.DeepCopy()
	for key, value := range map[string]string{
		annotations.FallbackForRevision: in.flags.Revision,
		annotations.FallbackReason:      "TakenBack",
		annotations.FallbackMessage:     in.describe(failure),
		causeAnnotation:                 failure.Cause,
	} {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value)
	}
	if err := in.whileTarget(ctx, "take back", func() error {
		return writeManifests(in.flags.PodManifestDir, map[string][]byte{in.manifestName(): encodeManifest(pod).content})
	}); err != nil {
		return err
	}
	return in.awaitRestored(ctx)
}

// unreportedTakeBack finds the work of an installer that was killed between taking this revision
// back and exiting. Without it the revision would be swapped in again at once.
func (in *installation) unreportedTakeBack(node operatorv1.NodeStatus) *revision.Failure {
	current, err := in.currentManifest()
	if err != nil || !in.isRestored(current.pod) || node.LastFailedRevision == in.revision && node.LastFallbackCount > 0 {
		return nil
	}
	return in.failure(revision.TakenBack, current.pod.Annotations[causeAnnotation])
}

func (in *installation) isNew(pod *corev1.Pod) bool {
	return podstatus.Revision(pod) == in.revision
}

func (in *installation) isRestored(pod *corev1.Pod) bool {
	return pod != nil && pod.Annotations[annotations.FallbackForRevision] == in.flags.Revision
}

// awaitRestored stays until the kubelet shows the pod that was put back. The controller must not see
// this installer succeed while the failed pod could still turn ready for a moment.
func (in *installation) awaitRestored(ctx context.Context) error {
	kubelet := prompter{in: in}
	var ready bool
	err := in.follow(ctx, in.mirrorName(), func(s sighting) bool {
		ready = podstatus.Scheduler(kubelet.hurry(ctx, s.pod, in.isRestored)).Ready
		return ready || s.waited > in.limits.ready
	})
	if err != nil || !ready {
		return err
	}
	return in.forgetLastGood(ctx)
}

// awaitReplacement only hurries the kubelet along. The controller waits for the pod to be ready.
func (in *installation) awaitReplacement(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, in.limits.replace)
	defer cancel()
	kubelet := prompter{in: in}
	if err := in.follow(ctx, in.mirrorName(), func(s sighting) bool {
		return podstatus.Ready(kubelet.hurry(ctx, s.pod, in.isNew))
	}); err != nil {
		klog.InfoS("The kubelet will start the new pod in its own time", "cause", err)
	}
}

package podwatch

import (
	"context"
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
)

// NudgeAnnotation is what a Nudger changes.
const NudgeAnnotation = "installer.operator.openshift.io/replaced"

// Nudger saves the time that the kubelet would spend waiting for its own timers. Any change to a
// pod makes the kubelet look at it at once, so the Nudger changes an annotation.
type Nudger struct {
	Watcher
	// began is when the old pod was first seen, and last when it was last nudged.
	began, last time.Time
	// running is when the new operand was first seen to run, and probes counts the nudges since.
	running time.Time
	probes  int
	// finalNudge is when the kubelet was nudged for the last time before a verdict.
	finalNudge time.Time
}

// replaceWithin is the kubelet's own wait, after which a nudge gains nothing.
const replaceWithin = 10 * time.Second

// NudgeTowards nudges the kubelet towards a ready pod of the awaited kind. It returns the mirror pod if that
// is the awaited one already, and otherwise nil.
func (n *Nudger) NudgeTowards(ctx context.Context, mirror *corev1.Pod, isAwaited func(*corev1.Pod) bool) *corev1.Pod {
	if !isAwaited(mirror) {
		n.nudgeToReplace(ctx, mirror)
		return nil
	}
	n.NudgeToProbe(ctx, mirror)
	return mirror
}

// nudgeToReplace is for the mirror pod of a manifest that was just replaced. A kubelet starts a static pod
// only once its predecessor is gone, which takes about a second; but after the first try it waits
// 10 to 15 s.
func (n *Nudger) nudgeToReplace(ctx context.Context, old *corev1.Pod) {
	now := n.Clock.Now()
	if n.began.IsZero() {
		n.began, n.last = now, now
	}
	if old != nil && now.Sub(n.last) >= 250*time.Millisecond && now.Sub(n.began) < replaceWithin {
		n.last = now
		n.Nudge(ctx, old)
	}
}

// probeTimes are the seconds after an operand's start at which the kubelet is made to probe it. They
// are few, since each probe that fails is an event, and OpenShift's CI allows an event 20 times.
var probeTimes = []float64{0, 0.5, 1, 2, 3, 5, 8, 12, 20}

// NudgeToProbe is for a pod whose operand is starting. The kubelet probes a container that is not ready
// whenever it looks at the pod, and otherwise only once in a period.
func (n *Nudger) NudgeToProbe(ctx context.Context, pod *corev1.Pod) {
	if container := n.Operand.ContainerStatus(pod); container.State.Running == nil || container.Ready {
		return
	}
	if n.running.IsZero() {
		n.running = n.Clock.Now()
	}
	isDue := n.probes < len(probeTimes) && n.Clock.Since(n.running).Seconds() >= probeTimes[n.probes]
	if isDue && n.Nudge(ctx, pod) {
		n.probes++
	}
}

// answerWithin is how long a kubelet takes to probe a pod and report it.
const answerWithin = 2 * time.Second

// FinalNudge is for a pod whose time is up, but which may have become ready since its last probe. Call
// it at each observation, until it reports that the kubelet has had time to probe once more.
func (n *Nudger) FinalNudge(ctx context.Context, pod *corev1.Pod) (over bool) {
	if n.Operand.ContainerStatus(pod).State.Running == nil {
		return true
	}
	// An earlier nudge has lapsed if an outage has given the pod more time since.
	if n.Clock.Since(n.finalNudge) > 5*answerWithin {
		if n.Nudge(ctx, pod) {
			n.finalNudge = n.Clock.Now()
		}
		return false
	}
	return n.Clock.Since(n.finalNudge) >= answerWithin
}

// Nudge returns false if the pod has changed meanwhile, and so cannot land on a later pod of the
// same name. Any other failure costs only time.
func (n *Nudger) Nudge(ctx context.Context, pod *corev1.Pod) bool {
	patch := AnnotationPatch(NudgeAnnotation, new(n.Clock.Now().Format(time.RFC3339Nano)), pod.ResourceVersion)
	_, err := n.Pods.Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		klog.V(4).InfoS("The kubelet could not be nudged", "pod", pod.Name, "err", err)
	}
	return !apierrors.IsConflict(err)
}

// AnnotationPatch sets an annotation, or removes it if value is nil. It guards with a resourceVersion,
// if one is given. A UID would draw a 422 where this draws a 409, and OpenShift's CI counts 422s as faults.
func AnnotationPatch(key string, value *string, resourceVersion string) []byte {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion,omitempty"`
		Annotations     map[string]*string `json:"annotations"`
	}
	// Strings always encode.
	patch, _ := json.Marshal(map[string]metadata{"metadata": {resourceVersion, map[string]*string{key: value}}})
	return patch
}

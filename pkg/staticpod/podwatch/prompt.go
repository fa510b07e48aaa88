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

// PromptAnnotation is what a Prompter changes.
const PromptAnnotation = "installer.operator.openshift.io/replaced"

// Prompter saves the time that the kubelet would spend waiting for its own timers. Any change to a
// pod makes the kubelet look at it at once, so the Prompter changes an annotation.
type Prompter struct {
	Watcher
	// began is when the old pod was first seen, and last when it was last prompted.
	began, last time.Time
	// running is when the new operand was first seen to run, and probes counts the prompts since.
	running time.Time
	probes  int
	// lastCall is when the kubelet was prompted for the last time before a verdict.
	lastCall time.Time
}

// replaceWithin is the kubelet's own wait, after which a prompt gains nothing.
const replaceWithin = 10 * time.Second

// Hurry prompts the kubelet towards a ready pod of the awaited kind. It returns the mirror pod if that
// is the awaited one already, and otherwise nil.
func (p *Prompter) Hurry(ctx context.Context, mirror *corev1.Pod, isAwaited func(*corev1.Pod) bool) *corev1.Pod {
	if !isAwaited(mirror) {
		p.toReplace(ctx, mirror)
		return nil
	}
	p.ToProbe(ctx, mirror)
	return mirror
}

// toReplace is for the mirror pod of a manifest that was just replaced. A kubelet starts a static pod
// only once its predecessor is gone, which takes about a second; but after the first try it waits
// 10 to 15 s.
func (p *Prompter) toReplace(ctx context.Context, old *corev1.Pod) {
	now := time.Now()
	if p.began.IsZero() {
		p.began, p.last = now, now
	}
	if old != nil && now.Sub(p.last) >= 250*time.Millisecond && now.Sub(p.began) < replaceWithin {
		p.last = now
		p.Prompt(ctx, old)
	}
}

// probeTimes are the seconds after an operand's start at which the kubelet is made to probe it. They
// are few, since each probe that fails is an event, and OpenShift's CI allows an event 20 times.
var probeTimes = []float64{0, 0.5, 1, 2, 3, 5, 8, 12, 20}

// ToProbe is for a pod whose operand is starting. The kubelet probes a container that is not ready
// whenever it looks at the pod, and otherwise only once in a period.
func (p *Prompter) ToProbe(ctx context.Context, pod *corev1.Pod) {
	if container := p.Operand.ContainerStatus(pod); container.State.Running == nil || container.Ready {
		return
	}
	if p.running.IsZero() {
		p.running = time.Now()
	}
	if p.probes < len(probeTimes) && time.Since(p.running).Seconds() >= probeTimes[p.probes] && p.Prompt(ctx, pod) {
		p.probes++
	}
}

// answerWithin is how long a kubelet takes to probe a pod and report it.
const answerWithin = 2 * time.Second

// LastCall is for a pod whose time is up, but which may have become ready since its last probe. Call
// it at each sighting, until it reports that the kubelet has had time to probe once more.
func (p *Prompter) LastCall(ctx context.Context, pod *corev1.Pod) (over bool) {
	if p.Operand.ContainerStatus(pod).State.Running == nil {
		return true
	}
	// An earlier call has lapsed if an outage has given the pod more time since.
	if time.Since(p.lastCall) > 5*answerWithin {
		if p.Prompt(ctx, pod) {
			p.lastCall = time.Now()
		}
		return false
	}
	return time.Since(p.lastCall) >= answerWithin
}

// Prompt returns false if the pod has changed meanwhile, and so cannot land on a later pod of the
// same name. Any other failure costs only time.
func (p *Prompter) Prompt(ctx context.Context, pod *corev1.Pod) bool {
	patch := AnnotationPatch(PromptAnnotation, new(time.Now().Format(time.RFC3339Nano)), pod.ResourceVersion)
	_, err := p.Pods.Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		klog.V(4).InfoS("The kubelet could not be prompted", "pod", pod.Name, "err", err)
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

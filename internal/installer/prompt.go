package installer

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
)

const promptAnnotation = "installer.operator.openshift.io/replaced"

// prompter saves the time that the kubelet would spend waiting for its own timers. Any change to a
// pod makes the kubelet look at it at once, so the prompter changes an annotation.
type prompter struct {
	in *installation
	// began is when the old pod was first seen, and last when it was last prompted.
	began, last time.Time
	// running is when the new scheduler was first seen to run, and probes counts the prompts since.
	running time.Time
	probes  int
}

// hurry prompts the kubelet towards a ready pod of the awaited kind. It returns the mirror pod if that
// is the awaited one already, and otherwise nil.
func (p *prompter) hurry(ctx context.Context, mirror *corev1.Pod, isAwaited func(*corev1.Pod) bool) *corev1.Pod {
	if !isAwaited(mirror) {
		p.toReplace(ctx, mirror)
		return nil
	}
	p.toProbe(ctx, mirror)
	return mirror
}

// toReplace is for the mirror pod of a manifest that was just replaced. A kubelet starts a static pod
// only once its predecessor is gone, which takes about a second; but after the first try it waits
// 10 to 15 s.
func (p *prompter) toReplace(ctx context.Context, old *corev1.Pod) {
	now := time.Now()
	if p.began.IsZero() {
		p.began, p.last = now, now
	}
	if old != nil && now.Sub(p.last) >= 250*time.Millisecond && now.Sub(p.began) < p.in.limits.replace {
		p.last = now
		p.prompt(ctx, old)
	}
}

// probeTimes are the times after a scheduler's start at which the kubelet is made to probe it. They
// are few, since each probe that fails is an event, and OpenShift's CI allows an event 20 times.
var probeTimes = []time.Duration{0, time.Second, 2 * time.Second, 3 * time.Second, 5 * time.Second, 8 * time.Second}

// toProbe is for a pod whose scheduler is starting. The kubelet probes a container that is not ready
// whenever it looks at the pod, and otherwise only once in a period.
func (p *prompter) toProbe(ctx context.Context, pod *corev1.Pod) {
	if scheduler := podstatus.Scheduler(pod); scheduler.State.Running == nil || scheduler.Ready {
		return
	}
	if p.running.IsZero() {
		p.running = time.Now()
	}
	if p.probes < len(probeTimes) && time.Since(p.running) >= probeTimes[p.probes] && p.prompt(ctx, pod) {
		p.probes++
	}
}

// prompt returns false if the pod has changed meanwhile, and so cannot land on a later pod of the
// same name. Any other failure costs only time.
func (p *prompter) prompt(ctx context.Context, pod *corev1.Pod) bool {
	patch := annotationPatch(promptAnnotation, new(time.Now().Format(time.RFC3339Nano)), pod.ResourceVersion)
	_, err := p.in.pods.Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil {
		klog.V(4).InfoS("The kubelet could not be prompted", "pod", pod.Name, "err", err)
	}
	return !apierrors.IsConflict(err)
}

package trial

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// place is where a trial runs.
type place struct {
	node string
	// only says that no other node is left to ask.
	only    bool
	waiting func(string)
}

// run runs one scheduler on one node, and leaves it running. It fails only when ctx ends.
func (r *Runner) run(ctx context.Context, at place, number int32, content revision.Objects) (result, error) {
	s, err := readSetup(content, number, at.node)
	if err != nil {
		return result{refused, err.Error()}, nil
	}
	if why := s.needsHost(); why != "" {
		return result{refused, why}, nil
	}
	if err := r.sweep(ctx); err != nil {
		return result{undecided, mask.Line(err.Error(), 400)}, ctx.Err()
	}

	// The Secret comes first and goes last, so that it marks whatever a killed operator leaves behind.
	o := s.objects("trial-"+rand.String(5), at.node)
	refusal, err := create(ctx, r, r.kube.CoreV1().Secrets(scheduler.Namespace).Create, o.secret)
	if refusal == "" && err == nil {
		refusal, err = create(ctx, r, r.pods.Create, o.pod)
	}
	if refusal != "" || err != nil {
		return result{refused, "the API server refuses it: " + refusal}, err
	}
	klog.InfoS("The trial has begun", "pod", o.pod.Name, "node", at.node)
	res, err := r.awaitReady(ctx, at, o.pod.Name)
	if res.outcome != passed || err != nil {
		return res, err
	}
	if refusal, err := create(ctx, r, r.pods.Create, o.canary); refusal != "" || err != nil {
		klog.InfoS("There is no canary, so a ready trial is enough", "cause", refusal)
		return res, err
	}
	return r.awaitBinding(ctx, o)
}

// create returns why the API server refuses the object, or "". It outwaits a server that is away.
func create[T *corev1.Pod | *corev1.Secret](ctx context.Context, r *Runner, request func(context.Context, T, metav1.CreateOptions) (T, error), object T) (refusal string, err error) {
	failingSince := r.watcher.Clock.Now()
	err = r.watcher.Poll(ctx, func(ctx context.Context) (bool, error) {
		_, err := request(ctx, object, metav1.CreateOptions{})
		patience := r.limits.refusal
		switch {
		case err == nil || apierrors.IsAlreadyExists(err):
			// An earlier try may have taken effect although its answer was lost.
			return true, nil
		case apierrors.IsInternalError(err):
			patience = r.limits.fault
		case apierrors.IsInvalid(err) || apierrors.IsRequestEntityTooLargeError(err):
			// OpenShift's CI counts each 422.
			patience = -1
		case !apierrors.IsForbidden(err) && !apierrors.IsBadRequest(err):
			failingSince = r.watcher.Clock.Now()
		}
		if r.watcher.Clock.Since(failingSince) > patience {
			refusal = mask.Line(err.Error(), 400)
		}
		return refusal != "", nil
	})
	return refusal, err
}

// awaitReady follows the trial's pod. It gives passed for one that is ready.
func (r *Runner) awaitReady(ctx context.Context, at place, name string) (res result, err error) {
	kubelet := podwatch.Nudger{Watcher: r.watcher}
	var started *time.Duration
	err = r.watcher.PollPod(ctx, name, func(s podwatch.Observation) bool {
		kubelet.NudgeToProbe(ctx, s.Pod)
		container := r.watcher.Operand.ContainerStatus(s.Pod)
		if started == nil && container.State.Running != nil {
			started = &s.Waited
		}
		hindrance := cmp.Or(r.watcher.Operand.Cause(container), "the kubelet has reported nothing")
		res = judgePod(s)
		switch {
		case res.outcome != pending:
		case !slices.Contains(r.readyNodes(), at.node):
			res = result{undecided, "the node is not Ready"}
		case started == nil && s.Waited > r.limits.start && !at.only:
			res = result{undecided, "its container did not start: " + hindrance}
		case started == nil:
			at.waiting(fmt.Sprintf("its container to start on %s: %s", at.node, hindrance))
		case s.Waited-*started > r.limits.ready && kubelet.FinalNudge(ctx, s.Pod):
			res = result{stalled, r.watcher.WhyNotReady(ctx, s.Pod, r.limits.ready)}
		}
		return res.outcome != pending
	})
	return res, err
}

// awaitBinding follows the canary.
func (r *Runner) awaitBinding(ctx context.Context, o objects) (res result, err error) {
	var afterOutage bool
	err = r.watcher.PollPod(ctx, o.canary.Name, func(s podwatch.Observation) bool {
		res, afterOutage = judgeCanary(s, r.limits.bind), s.AfterOutage
		return res.outcome != pending
	})
	if res.outcome != stalled || err != nil {
		return res, err
	}
	// The trial may have ended since it was ready.
	err = r.watcher.PollPod(ctx, o.pod.Name, func(s podwatch.Observation) bool {
		s.AfterOutage = s.AfterOutage || afterOutage
		if ended := judgePod(s); ended.outcome != passed && ended.outcome != pending {
			res = ended
		}
		return true
	})
	return res, err
}

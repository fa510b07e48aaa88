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
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// place is where a trial runs.
type place struct {
	node string
	// startWithin is how long the container has to start there.
	startWithin time.Duration
	waiting     func(string)
}

// run runs one scheduler on one node, and leaves it running. It fails only when ctx ends.
func (r *Runner) run(ctx context.Context, at place, c staticpod.Candidate) (staticpod.Result, error) {
	s, err := readSetup(c.Objects, c.Number, at.node)
	if err != nil {
		return ended(staticpod.Impossible, err.Error()), nil
	}
	if why := s.needsHost(); why != "" {
		return ended(staticpod.Impossible, why), nil
	}
	if refusal, err := r.insist(ctx, r.sweep); refusal != "" || err != nil {
		return ended(staticpod.Impossible, "the API server refuses to remove an earlier trial: "+refusal), err
	}

	s.readyWithin = c.ReadyWithin
	// The Secret comes first and goes last, so that it marks whatever a killed operator leaves behind.
	o := s.objects("trial-"+rand.String(5), at.node, r.readyNodes())
	refusal, err := create(ctx, r, r.kube.CoreV1().Secrets(scheduler.Namespace).Create, o.secret)
	if refusal == "" && err == nil {
		refusal, err = create(ctx, r, r.pods.Create, o.pod)
	}
	if refusal != "" || err != nil {
		return ended(staticpod.Impossible, "the API server refuses it: "+refusal), err
	}
	klog.InfoS("The trial has begun", "pod", o.pod.Name, "node", at.node)
	res, err := r.awaitReady(ctx, at, o.pod.Name, c.ReadyWithin)
	if res.Outcome != staticpod.Passed || err != nil {
		res.Why = o.config.inUsersWords.Replace(res.Why)
		return res, err
	}
	bound, err := r.tryCanaries(ctx, o)
	bound.Took = res.Took
	return bound, err
}

// tryCanaries takes them in turn, so that default-scheduler has any room that there is. Another profile may be meant for other nodes.
func (r *Runner) tryCanaries(ctx context.Context, o objects) (first staticpod.Result, err error) {
	for i, canary := range o.canaries {
		if refusal, err := create(ctx, r, r.pods.Create, canary.Pod); refusal != "" || err != nil {
			return ended(staticpod.OnlyReady, "the API server refuses its canary: "+refusal), err
		}
		res, err := r.awaitBinding(ctx, o.pod.Name, canary.Name)
		if res.Outcome == staticpod.Idle && i > 0 {
			res.Why = fmt.Sprintf("in the profile %s, %s", mask.Line(canary.profile, 100), res.Why)
		}
		if err != nil || res.Outcome != staticpod.Passed && res.Outcome != noRoom {
			return res, err
		} else if i == 0 {
			first = res
		}
	}
	return first, nil
}

// create returns why the API server refuses the object, or "".
func create[T *corev1.Pod | *corev1.Secret](ctx context.Context, r *Runner, request func(context.Context, T, metav1.CreateOptions) (T, error), object T) (refusal string, err error) {
	return r.insist(ctx, func(ctx context.Context) error {
		_, err := request(ctx, object, metav1.CreateOptions{})
		return err
	})
}

// insist repeats a request until it works, or else returns why the API server refuses it. It outwaits a server that is away.
func (r *Runner) insist(ctx context.Context, request func(context.Context) error) (refusal string, err error) {
	failingSince := r.watcher.Clock.Now()
	err = r.watcher.Poll(ctx, func(ctx context.Context) (bool, error) {
		err := request(ctx)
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

// awaitReady follows the trial's pod. It gives Passed for one that is ready.
func (r *Runner) awaitReady(ctx context.Context, at place, name string, limit time.Duration) (res staticpod.Result, err error) {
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
		case res.Outcome == staticpod.Passed && started != nil:
			res.Took = s.Waited - *started
		case res.Outcome != pending:
		case !slices.Contains(r.readyNodes(), at.node):
			res = ended(staticpod.NoVerdict, "the node is not Ready")
		case started == nil && s.Waited > at.startWithin:
			res = ended(staticpod.NoVerdict, "its container did not start: "+hindrance)
		case started == nil:
			at.waiting(fmt.Sprintf("its container to start on %s: %s", at.node, hindrance))
		case s.Waited-*started > limit && kubelet.FinalNudge(ctx, s.Pod):
			res = ended(staticpod.NotReady, r.watcher.WhyNotReady(ctx, s.Pod, limit))
		default:
			at.waiting("its scheduler to be ready on " + at.node)
		}
		if res.Outcome == staticpod.NoVerdict && slices.Contains(r.readyNodes(), at.node) {
			res.Took = s.Waited
		}
		return res.Outcome != pending
	})
	return res, err
}

// awaitBinding follows one canary.
func (r *Runner) awaitBinding(ctx context.Context, trial, canary string) (res staticpod.Result, err error) {
	var afterOutage bool
	err = r.watcher.PollPod(ctx, canary, func(s podwatch.Observation) bool {
		res, afterOutage = judgeCanary(s, r.limits), s.AfterOutage
		return res.Outcome != pending
	})
	if res.Outcome != staticpod.Idle || err != nil {
		return res, err
	}
	// The trial may have ended since it was ready.
	err = r.watcher.PollPod(ctx, trial, func(s podwatch.Observation) bool {
		s.AfterOutage = s.AfterOutage || afterOutage
		if last := judgePod(s); last.Outcome != staticpod.Passed && last.Outcome != pending {
			res = last
		}
		return true
	})
	return res, err
}

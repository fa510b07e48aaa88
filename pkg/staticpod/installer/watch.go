package installer

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// maxExits is how often a container of the new pod may exit before it is ready. The kubelet restarts it at
// once after the first exit and 10 s after the second, so a passing fault has had its chance by the third.
const maxExits = 3

// watch follows the new pod until it has been ready for the soak. If it fails, cause says why, and
// stopped since when the node has had no operand that works.
func (in *installation) watch(ctx context.Context, c safeguards) (cause string, stopped time.Time, err error) {
	stopped = in.flags.Clock.Now()
	klog.InfoS("Watching the new pod", "readyWithin", c.ready, "soak", c.soak)
	kubelet, w := podwatch.Nudger{Watcher: in.watcher}, podJudge{operand: in.operand, start: in.limits.untried, ready: c.ready, soak: c.soak}
	err = in.watcher.PollPod(ctx, in.mirrorName(), func(s podwatch.Observation) bool {
		s.Pod = kubelet.NudgeTowards(ctx, s.Pod, in.isNew)
		in.announceReady(s.Pod)
		if in.operand.ContainerStatus(s.Pod).Ready {
			stopped = in.flags.Clock.Now()
		}
		f := w.judge(s)
		cause = f.crash
		if f.late > 0 && kubelet.FinalNudge(ctx, s.Pod) {
			cause = in.watcher.WhyNotReady(ctx, s.Pod, f.late)
		}
		return f.good || cause != ""
	})
	return cause, stopped, err
}

// podJudge judges the new pod from its observations alone.
type podJudge struct {
	operand staticpod.Operand
	// start is the time for the operand's container to start, ready its time from then, and soak its time after that.
	start, ready, soak time.Duration

	// started is since when the pod could have been ready, and readySince since when it is. Either may be nil.
	started, readySince *time.Duration
	// restarts is the operand's count when it was last seen ready, and nil before that.
	restarts *int32
	// lapses counts the times that the pod stopped being ready.
	lapses, excusedExits int32
}

// verdict is empty while the watch has to go on.
type verdict struct {
	good bool
	// crash is why the pod has failed, and late the limit that it has missed.
	crash string
	late  time.Duration
}

func (w *podJudge) judge(s podwatch.Observation) verdict {
	container := w.operand.ContainerStatus(s.Pod)
	worst, exits := staticpod.MostExits(s.Pod)
	if s.Recovering {
		w.excusedExits, w.restarts = max(w.excusedExits, exits), nil
	}
	if w.crashedSinceReady(container) {
		return verdict{crash: "it crashed after it was ready: " + w.operand.Cause(container)}
	}
	if staticpod.IsReady(s.Pod) {
		w.restarts = &container.RestartCount
		if w.readySince == nil {
			w.readySince = &s.Waited
		}
		return verdict{good: s.Waited-*w.readySince >= w.soak}
	}

	hasStarted := container.State.Running != nil || staticpod.LastExit(container) != nil
	if w.readySince != nil {
		w.readySince = nil
		w.started = &s.Waited
		w.lapses++
	} else if w.started == nil && hasStarted {
		w.started = &s.Waited
	}
	switch {
	case exits-w.excusedExits >= maxExits:
		return verdict{crash: w.operand.Cause(worst)}
	case w.lapses >= maxExits:
		return verdict{crash: "it does not stay ready"}
	case w.started == nil && s.Waited > w.start:
		return verdict{late: w.start}
	case w.started != nil && s.Waited-*w.started > w.ready:
		return verdict{late: w.ready}
	default:
		return verdict{}
	}
}

// crashedSinceReady finds a container that has exited since it was last seen ready.
func (w *podJudge) crashedSinceReady(container corev1.ContainerStatus) bool {
	if w.restarts == nil || staticpod.LastExit(container) == nil {
		return false
	}
	return container.RestartCount > *w.restarts || container.State.Running == nil
}

func (in *installation) isNew(pod *corev1.Pod) bool {
	return staticpod.RevisionOf(pod) == in.revision
}

// awaitReplacement only nudges the kubelet along. The controller waits for the pod to be ready.
func (in *installation) awaitReplacement(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, in.limits.nudge)
	defer cancel()
	kubelet := podwatch.Nudger{Watcher: in.watcher}
	if err := in.watcher.PollPod(ctx, in.mirrorName(), func(s podwatch.Observation) bool {
		pod := kubelet.NudgeTowards(ctx, s.Pod, in.isNew)
		in.announceReady(pod)
		return staticpod.IsReady(pod)
	}); err != nil {
		klog.InfoS("The kubelet will start the new pod in its own time", "cause", err)
	}
}

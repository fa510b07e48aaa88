package installer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

type trialOutcome int

const (
	trialPending trialOutcome = iota
	trialPassed
	// trialFailed is the only outcome that counts against the revision.
	trialFailed
	// trialImpossible says that no trial can run here and now.
	trialImpossible
	// trialInterrupted says that this one showed nothing, and another may.
	trialInterrupted
)

type trialResult struct {
	outcome trialOutcome
	cause   string
}

// maxTrials bounds the trials of one installer. After that the controller starts another installer.
const maxTrials = 3

// try runs the new scheduler beside the running one. It returns a failure if the revision must not
// be installed.
func (in *installation) try(ctx context.Context, candidate, running manifest) (*revision.Failure, error) {
	for attempt := 1; ; attempt++ {
		result, err := in.runTrial(ctx, candidate, running)
		if err != nil {
			return nil, err
		}
		switch result.outcome {
		case trialFailed:
			return in.failure(revision.Rejected, result.cause), nil
		case trialImpossible:
			in.recorder.Warningf("RevisionTrialSkipped", "Installing revision %d on %s without a trial: %s", in.revision, in.flags.NodeName, result.cause)
			return nil, nil
		case trialInterrupted:
			if attempt == maxTrials {
				return nil, fmt.Errorf("the trial was interrupted %d times, the last time because %s", attempt, result.cause)
			}
			klog.InfoS("The trial was interrupted, and starts again", "cause", result.cause)
		default:
			klog.InfoS("The trial has passed")
			return nil, nil
		}
	}
}

func (in *installation) runTrial(ctx context.Context, candidate, running manifest) (trialResult, error) {
	current, err := electionOf(running.pod)
	if err != nil {
		return trialResult{trialImpossible, "the running scheduler's election is unknown: " + mask.Line(err.Error(), 300)}, nil
	}
	// An election that does not parse is left for the trial to explain.
	if next, err := electionOf(candidate.pod); err == nil && next.enabled && next != current {
		if cause, err := in.whyCannotLead(ctx, next); cause != "" || err != nil {
			return trialResult{trialFailed, cause}, err
		}
	}
	if !current.enabled {
		return trialResult{trialImpossible, "the running scheduler takes part in no election, so a trial would bind pods beside it"}, nil
	}
	if err := in.removeOldTrials(ctx); err != nil {
		return trialResult{}, err
	}
	if held, err := in.awaitLeader(ctx, current); err != nil || !held {
		return trialResult{trialImpossible, fmt.Sprintf("nobody holds Lease %s, so a trial would lead", current)}, err
	}

	pod, refusal, err := in.createTrial(ctx, candidate, current)
	if pod == nil {
		return trialResult{trialImpossible, refusal}, err
	}
	klog.InfoS("The trial has begun", "pod", pod.Name)
	var result trialResult
	kubelet := prompter{in: in}
	err = in.follow(ctx, pod.Name, func(s sighting) bool {
		kubelet.toProbe(ctx, s.pod)
		if result = judgeTrial(s); result.outcome == trialPending && s.waited > in.limits.ready {
			result = trialResult{trialFailed, in.whyNotReady(ctx, s.pod)}
		}
		return result.outcome != trialPending
	})
	return result, errors.Join(err, in.endTrial(ctx, pod))
}

// judgeTrial reads one sighting of the trial pod.
func judgeTrial(s sighting) trialResult {
	if s.pod == nil || s.pod.DeletionTimestamp != nil {
		return trialResult{trialInterrupted, "its pod was deleted"}
	}
	scheduler, status := podstatus.Scheduler(s.pod), s.pod.Status
	podFault := mask.Line(status.Reason+": "+status.Message, 300)
	switch cause := podstatus.Cause(scheduler); {
	case scheduler.Ready:
		return trialResult{outcome: trialPassed}
	case scheduler.State.Terminated == nil && !podstatus.Finished(s.pod):
		return trialResult{}
	case s.afterOutage:
		return trialResult{trialInterrupted, "the API server was away"}
	case status.Reason != "" && scheduler.ContainerID == "" && status.Reason != "DeadlineExceeded":
		return trialResult{trialImpossible, "the kubelet did not admit its pod: " + podFault}
	case status.Reason != "":
		// The kubelet itself ended the pod: for its deadline, for an eviction, or for a shutdown.
		return trialResult{trialInterrupted, "the kubelet ended its pod: " + podFault}
	case strings.Contains(cause, fmt.Sprintf("%s:%d: bind: address already in use", trialHost, trialPort)):
		return trialResult{trialImpossible, fmt.Sprintf("another process listens on port %d", trialPort)}
	default:
		return trialResult{trialFailed, cause}
	}
}

// createTrial returns the pod, or else why the API server refuses it.
func (in *installation) createTrial(ctx context.Context, candidate manifest, joins election) (pod *corev1.Pod, refusal string, err error) {
	// The API server answered just before and after this failure, so it was not away. But a
	// webhook or etcd may be only restarting, so an error of the server has to last.
	for failingSince := time.Now(); ; {
		var owner *corev1.Pod
		if err := in.follow(ctx, in.podName, func(s sighting) bool {
			if owner = s.pod; s.afterOutage {
				failingSince = time.Now()
			}
			return true
		}); err != nil {
			return nil, "", err
		}
		if owner == nil {
			return nil, "", fmt.Errorf("the installer's own pod, %s, is gone", in.podName)
		}
		trial := in.trialPod(candidate.pod, owner, joins)
		// An earlier try may have taken effect although its answer was lost.
		if _, err = in.pods.Create(ctx, trial, metav1.CreateOptions{}); err == nil || apierrors.IsAlreadyExists(err) {
			return trial, "", nil
		}
		patience := in.limits.starting
		if apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
			patience = min(patience, time.Second)
		}
		if time.Since(failingSince) > patience {
			return nil, "its pod was refused: " + mask.Line(err.Error(), 400), nil
		}
		if err := pause(ctx, failingSince); err != nil {
			return nil, "", err
		}
	}
}

// endTrial returns when the trial's container has ended. One that outlived the running scheduler
// could take the Lease, and be killed while it holds it.
//
// An installer that is told to stop makes one short try at the deletion, and does not wait.
func (in *installation) endTrial(ctx context.Context, pod *corev1.Pod) error {
	deleteCtx := ctx
	if ctx.Err() != nil {
		var cancel context.CancelFunc
		deleteCtx, cancel = context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		defer cancel()
	}
	if err := persist(deleteCtx, func() error { return in.pods.Delete(deleteCtx, pod.Name, metav1.DeleteOptions{}) }); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting pod %s: %w", pod.Name, err)
	}
	var ended bool
	if err := in.follow(ctx, pod.Name, func(s sighting) bool {
		ended = s.pod == nil || podstatus.Scheduler(s.pod).State.Running == nil
		return ended || s.waited > in.limits.ready
	}); err != nil || ended {
		return err
	}
	return fmt.Errorf("pod %s was deleted, but still runs", pod.Name)
}

// removeOldTrials frees the port and the name from a trial whose installer was killed, or that was interrupted.
func (in *installation) removeOldTrials(ctx context.Context) error {
	pods, err := in.podsOnNode(ctx, "app="+TrialApp)
	if err != nil {
		return err
	}
	for _, pod := range pods {
		if err := in.endTrial(ctx, &pod); err != nil {
			return err
		}
		// A finalizer may hold the pod for good.
		if err := in.follow(ctx, pod.Name, func(s sighting) bool { return s.pod == nil || s.waited > in.limits.starting }); err != nil {
			return err
		}
	}
	return nil
}

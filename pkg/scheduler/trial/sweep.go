package trial

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1informers "k8s.io/client-go/informers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

const trialObjects = "app in (" + scheduler.TrialApp + "," + canaryApp + ")"

// Janitor returns the controller that removes what trials leave, those of an operator that was killed
// too. The informers must show the operand's namespace.
func (r *Runner) Janitor(own corev1informers.Interface, recorder events.Recorder) factory.Controller {
	const name = "TrialJanitor"
	// The selector is a constant, and a lister does not fail.
	selector, _ := labels.Parse(trialObjects)
	syncCtx := factory.NewSyncContext(name, recorder)
	r.ended = func() { syncCtx.Queue().Add(factory.DefaultQueueKey) }
	return factory.New().WithSyncContext(syncCtx).WithInformers(own.Pods().Informer(), own.Secrets().Informer()).
		WithSync(func(ctx context.Context, _ factory.SyncContext) error {
			pods, _ := own.Pods().Lister().List(selector)
			secrets, _ := own.Secrets().Lister().List(selector)
			if len(pods)+len(secrets) == 0 || !r.busy.TryLock() {
				return nil
			}
			defer r.busy.Unlock()
			return r.sweep(ctx)
		}).ToController(name, recorder)
}

// sweep removes every trial's objects. The Lease goes after the pods, since a scheduler that still ran would create it again.
func (r *Runner) sweep(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 3*r.limits.end)
	defer cancel()
	pods, err := r.pods.List(ctx, metav1.ListOptions{LabelSelector: trialObjects})
	if err != nil {
		return fmt.Errorf("listing the pods of earlier trials: %w", err)
	}
	for _, pod := range pods.Items {
		err = errors.Join(err, r.deletePod(ctx, &pod, false))
	}
	for _, pod := range pods.Items {
		if err == nil {
			err = r.awaitEnd(ctx, &pod)
		}
	}
	if err != nil {
		return err
	}
	if err := r.kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Delete(ctx, leaseName, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting the trial's Lease: %w", err)
	}
	if err := r.kube.CoreV1().Secrets(scheduler.Namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: trialObjects}); err != nil {
		return fmt.Errorf("deleting the trial's Secret: %w", err)
	}
	return nil
}

func (r *Runner) deletePod(ctx context.Context, pod *corev1.Pod, atOnce bool) error {
	options := metav1.DeleteOptions{}
	if atOnce {
		options.GracePeriodSeconds = new(int64(0))
	}
	if err := r.pods.Delete(ctx, pod.Name, options); err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("deleting pod %s: %w", pod.Name, err)
	}
	return nil
}

// awaitEnd waits until a deleted pod has freed its port. It forces only one whose kubelet does not answer,
// since OpenShift's CI reports each pod that is deleted by force.
func (r *Runner) awaitEnd(ctx context.Context, pod *corev1.Pod) error {
	var ended bool
	deadline := r.watcher.Clock.Now().Add(r.limits.end)
	if err := r.watcher.PollPod(ctx, pod.Name, func(s podwatch.Observation) bool {
		ended = s.Pod == nil || staticpod.IsFinished(s.Pod)
		return ended || r.watcher.Clock.Now().After(deadline)
	}); err != nil || ended {
		return err
	}
	return r.deletePod(ctx, pod, true)
}

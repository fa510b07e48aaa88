// Package podwatch polls one pod while a kubelet starts it. A trial and the installer both judge an
// operand by what it does in a given time, so time in which the API server is away must not count.
package podwatch

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// RequestTimeout tells an API server that is away from one that is slow. It is library-go's.
const RequestTimeout = 14 * time.Second

// Watcher reads and nudges the pods of an operand's namespace.
type Watcher struct {
	Operand staticpod.Operand
	Pods    corev1client.PodInterface
	Clock   clock.PassiveClock
}

// Poll calls done until it reports true or fails, or ctx ends. It is quick at first, while a rollout is
// waiting for the answer.
func (w Watcher) Poll(ctx context.Context, done wait.ConditionWithContextFunc) error {
	start := w.Clock.Now()
	interval := func() time.Duration {
		if w.Clock.Since(start) > 15*time.Second {
			return 500 * time.Millisecond
		}
		return 100 * time.Millisecond
	}
	return wait.DelayFunc(interval).Until(ctx, true, true, done)
}

// RetryTransient repeats a request until the API server gives a final answer, or ctx ends. It returns the
// request's last error. A refusal of our credentials is not final: a server that has just started gives those too.
func (w Watcher) RetryTransient(ctx context.Context, request func() error) (err error) {
	_ = w.Poll(ctx, func(context.Context) (bool, error) {
		err = request()
		isFinal := err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
		if !isFinal {
			klog.V(4).InfoS("Will ask again", "err", err)
		}
		return isFinal, nil
	})
	return err
}

// Observation is one answer about a pod.
type Observation struct {
	// Pod is nil if it does not exist.
	Pod *corev1.Pod
	// Waited is the time so far, without outages of the API server.
	Waited time.Duration
	// Recovering says that an outage has only just ended, and AfterOutage that there was one at all.
	Recovering, AfterOutage bool
}

// PollPod shows done each answer about a pod, until it returns true. A watch would not tell an API server
// that is away from a pod that does not change.
func (w Watcher) PollPod(ctx context.Context, name string, done func(Observation) bool) error {
	timer := newStopwatch(w.Clock.Now())
	err := w.Poll(ctx, func(ctx context.Context) (bool, error) {
		pod, err := w.get(ctx, name)
		if err == nil {
			timer.answered(w.Clock.Now())
			return done(timer.observation(pod)), nil
		}
		if !timer.away && ctx.Err() == nil {
			klog.InfoS("The API server does not answer, so the clock stops", "pod", name, "err", err)
			timer.away = true
		}
		return false, nil
	})
	if err != nil {
		return fmt.Errorf("polling pod %s: %w", name, err)
	}
	return nil
}

func (w Watcher) get(ctx context.Context, name string) (*corev1.Pod, error) {
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	return staticpod.NilIfNotFound(w.Pods.Get(ctx, name, metav1.GetOptions{}))
}

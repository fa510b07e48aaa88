// Package podwatch follows one pod while a kubelet starts it. A trial and the installer both judge an
// operand by what it does in a given time, so time in which the API server is away must not count.
package podwatch

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// requestLimit tells an API server that is away from one that is slow. It is library-go's.
const requestLimit = 14 * time.Second

// Pause waits before the next request: briefly at first, when a rollout is waiting for the answer.
func Pause(ctx context.Context, since time.Time) error {
	interval := 100 * time.Millisecond
	if time.Since(since) > 15*time.Second {
		interval = 500 * time.Millisecond
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(interval):
		return nil
	}
}

// Persist repeats a request until the API server gives a final answer, or ctx ends. A refusal of our
// credentials is not final: a server that has just started gives those too.
func Persist(ctx context.Context, request func() error) error {
	for start := time.Now(); ; {
		err := request()
		if err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
			return err
		}
		klog.V(4).InfoS("Will ask again", "err", err)
		if Pause(ctx, start) != nil {
			return err
		}
	}
}

// Watcher reads and nudges the pods of an operand's namespace.
type Watcher struct {
	Operand staticpod.Operand
	Pods    corev1client.PodInterface
	Clock   clock.PassiveClock
}

// Sighting is one answer about a pod.
type Sighting struct {
	// Pod is nil if it does not exist.
	Pod *corev1.Pod
	// Waited is the time so far, without outages of the API server.
	Waited time.Duration
	// Recovering says that an outage has only just ended, and AfterOutage that there was one at all.
	Recovering, AfterOutage bool
}

// Follow shows done each answer about a pod, until it returns true. It polls, since a watch would
// not tell an API server that is away from a pod that does not change.
func (w Watcher) Follow(ctx context.Context, name string, done func(Sighting) bool) error {
	for clock := newFairClock(time.Now()); ; {
		if pod, err := get(ctx, w.Pods, name); err == nil {
			if clock.answered(time.Now()); done(clock.sighting(pod)) {
				return nil
			}
		} else if !clock.away && ctx.Err() == nil {
			klog.InfoS("The API server does not answer, so the clock stops", "pod", name, "err", err)
			clock.away = true
		}
		if err := Pause(ctx, clock.start); err != nil {
			return fmt.Errorf("following pod %s: %w", name, err)
		}
	}
}

func get(ctx context.Context, pods corev1client.PodInterface, name string) (*corev1.Pod, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	pod, err := pods.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return pod, err
}

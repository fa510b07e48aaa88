package installer

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
)

// pause waits before the next request: briefly at first, when a rollout is waiting for the answer.
func pause(ctx context.Context, since time.Time) error {
	interval := 100 * time.Millisecond
	if time.Since(since) > 15*time.Second {
		interval = time.Second
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(interval):
		return nil
	}
}

// persist repeats a request until the API server gives a final answer, or ctx ends. A refusal of our
// credentials is not final: a server that has just started gives those too.
func persist(ctx context.Context, request func() error) error {
	for start := time.Now(); ; {
		err := request()
		if err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) {
			return err
		}
		klog.V(4).InfoS("Will ask again", "err", err)
		if pause(ctx, start) != nil {
			return err
		}
	}
}

// fairClock measures the time that a scheduler has had with an API server that answers.
type fairClock struct {
	start, lastAnswer time.Time
	away              bool
	// excused is the time that does not count, and recovered is when the last of it ends.
	excused   time.Duration
	recovered time.Time
}

// maxRecovery is the longest that a scheduler's watches back off after the API server was away.
const maxRecovery = time.Minute

func newFairClock(now time.Time) *fairClock { return &fairClock{start: now, lastAnswer: now} }

// answered notes an answer. An outage is excused, and as long again for the scheduler's back-off. It
// does not reset the clock, or an occasional error would keep a broken scheduler in place for good.
func (c *fairClock) answered(now time.Time) {
	if c.away {
		outage := now.Sub(c.lastAnswer)
		recovery := min(outage, maxRecovery)
		c.away, c.excused, c.recovered = false, c.excused+outage+recovery, now.Add(recovery)
	}
	c.lastAnswer = now
}

// sighting is one answer about a pod.
type sighting struct {
	// pod is nil if it does not exist.
	pod *corev1.Pod
	// waited is the time so far, without outages of the API server.
	waited time.Duration
	// recovering says that an outage has only just ended, and afterOutage that there was one at all.
	recovering, afterOutage bool
}

func (c *fairClock) sighting(pod *corev1.Pod) sighting {
	return sighting{
		pod: pod, waited: c.lastAnswer.Sub(c.start) - c.excused,
		recovering: c.lastAnswer.Before(c.recovered), afterOutage: c.excused > 0,
	}
}

// follow shows done each answer about a pod, until it returns true. It polls, since a watch would
// not tell an API server that is away from a pod that does not change.
func (in *installation) follow(ctx context.Context, name string, done func(sighting) bool) error {
	for clock := newFairClock(time.Now()); ; {
		pod, err := in.pods.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			pod, err = nil, nil
		}
		if err == nil {
			if clock.answered(time.Now()); done(clock.sighting(pod)) {
				return nil
			}
		} else if !clock.away && ctx.Err() == nil {
			klog.InfoS("The API server does not answer, so the clock stops", "err", err)
			clock.away = true
		}
		if err := pause(ctx, clock.start); err != nil {
			return fmt.Errorf("following pod %s: %w", name, err)
		}
	}
}

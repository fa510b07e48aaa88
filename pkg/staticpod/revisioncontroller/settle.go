package revisioncontroller

import (
	"errors"
	"time"

	"k8s.io/client-go/util/workqueue"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// settleAtMost keeps inputs that never rest from holding a revision back for good.
const settleAtMost = 10 * time.Second

// settling tracks work that waits for its inputs to come to rest. The zero value has none.
type settling struct {
	plan               plan
	since, lastChanged time.Time
}

// wait returns how much longer the plan has to settle. Only a change in meaning makes it start again.
func (s *settling) wait(resources revision.Table, p plan, now time.Time, stillFor time.Duration) time.Duration {
	if s.since.IsZero() {
		s.since, s.lastChanged = now, now
	} else if p.Latest != s.plan.Latest || p.writesOtherThan(s.plan, resources) || !s.plan.coversStraysOf(p) {
		s.lastChanged = now
	}
	s.plan = p
	return min(s.lastChanged.Add(stillFor).Sub(now), s.since.Add(settleAtMost).Sub(now))
}

func (s *settling) overdue(now time.Time) bool { return now.Sub(s.since) >= settleAtMost }

// failure paces the tries after one that failed, and keeps its error on show meanwhile. The queue's
// own back-off does neither: the writes of the failed try start the next sync at once.
type failure struct {
	err     error
	backOff backOff
	retryAt time.Time
	// conflicts counts the tries in a row that another writer has spoilt.
	conflicts int
}

// maxConflicts is more than two operators that overlap do to each other.
const maxConflicts = 5

// note takes in the error of a try, and returns the time until the next.
func (f *failure) note(err error, now time.Time, stillFor time.Duration) time.Duration {
	if errors.Is(err, errConflict) {
		f.conflicts++
	}
	wait := stillFor
	isPassingConflict := errors.Is(err, errConflict) && f.conflicts <= maxConflicts
	if !errors.Is(err, errUnsettled) && !isPassingConflict {
		if f.backOff == nil {
			f.backOff = newBackOff(250*time.Millisecond, 20*time.Second)
		}
		f.err = err
		wait = f.backOff()
	}
	f.retryAt = now.Add(wait)
	return wait
}

// backOff returns a wait that doubles with each call.
type backOff func() time.Duration

func newBackOff(first, longest time.Duration) backOff {
	limiter := workqueue.NewTypedItemExponentialFailureRateLimiter[struct{}](first, longest)
	return func() time.Duration { return limiter.When(struct{}{}) }
}

package revisioncontroller

import "time"

const (
	// stillFor is how long a plan must stay as it is, so that a burst of changes is one revision.
	stillFor = time.Second
	// settleAtMost keeps inputs that never rest from holding a revision back for good.
	settleAtMost = 10 * time.Second
)

// settling tracks work that waits for its inputs to come to rest. The zero value has none.
type settling struct {
	plan               plan
	since, lastChanged time.Time
}

// wait returns how much longer the plan has to settle.
func (s *settling) wait(p plan, now time.Time) time.Duration {
	if s.since.IsZero() {
		s.since, s.lastChanged = now, now
	} else if p.latest != s.plan.latest || !p.objects.SameBytes(s.plan.objects) || !s.plan.coversStraysOf(p) {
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
	delay   time.Duration
	retryAt time.Time
}

func (f *failure) note(err error, now time.Time) {
	f.err, f.delay = err, min(max(2*f.delay, 250*time.Millisecond), 20*time.Second)
	f.retryAt = now.Add(f.delay)
}

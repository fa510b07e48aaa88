package podwatch

import (
	"time"

	corev1 "k8s.io/api/core/v1"
)

// stopwatch measures the time that an operand has had with an API server that answers.
type stopwatch struct {
	start, lastAnswer time.Time
	away              bool
	// excused is the time that does not count, and recovered is when the last of it ends.
	excused   time.Duration
	recovered time.Time
}

// maxRecovery is the longest that an operand's watches back off after the API server was away.
const maxRecovery = time.Minute

func newStopwatch(now time.Time) *stopwatch { return &stopwatch{start: now, lastAnswer: now} }

// answered notes an answer. An outage is excused, and as long again for the operand's back-off. It
// does not reset the clock, or an occasional error would keep a broken operand in place for good.
func (c *stopwatch) answered(now time.Time) {
	if c.away {
		outage := now.Sub(c.lastAnswer)
		recovery := min(outage, maxRecovery)
		c.away, c.excused, c.recovered = false, c.excused+outage+recovery, now.Add(recovery)
	}
	c.lastAnswer = now
}

func (c *stopwatch) observation(pod *corev1.Pod) Observation {
	return Observation{
		Pod: pod, Waited: c.lastAnswer.Sub(c.start) - c.excused,
		Recovering: c.lastAnswer.Before(c.recovered), AfterOutage: c.excused > 0,
	}
}

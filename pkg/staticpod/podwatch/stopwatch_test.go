package podwatch

import (
	"testing"
	"time"
)

func TestAnOutageStopsTheClockButDoesNotResetIt(t *testing.T) {
	start := time.Now()
	clock := newStopwatch(start)
	for _, step := range []struct {
		at, waited       int
		away, recovering bool
	}{
		{at: 100, waited: 100},
		{at: 102, waited: 98, away: true, recovering: true},
		{at: 110, waited: 106},
		{at: 410, waited: 46, away: true, recovering: true},
		{at: 470, waited: 106},
	} {
		clock.away = step.away
		clock.answered(start.Add(time.Duration(step.at) * time.Second))
		if s := clock.observation(nil); s.Waited != time.Duration(step.waited)*time.Second || s.Recovering != step.recovering || s.AfterOutage != (step.at > 100) {
			t.Errorf("at %d s: %+v", step.at, s)
		}
	}
}

package revisioncontroller

import (
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	firstRetryAfter   = 30 * time.Second
	retryAtLeastEvery = 5 * time.Minute
)

// retries paces the further trials of rejected changes. What kept one from working may pass: after a
// change of feature set, the API server may not serve a new type yet.
//
// In each round every rejection is tried alone, since one may have been blamed for another's fault. If
// there are several they are then tried together, since each may need the other.
type retries struct {
	of      revision.Rejections
	step    int
	backOff backOff
	at      time.Time
}

// due returns the rejections to try now, or else how long it is until some are. It starts afresh when
// those that stand are no longer the same.
func (r *retries) due(standing revision.Rejections, now time.Time) (revision.Rejections, time.Duration) {
	if len(standing) != len(r.of) || len(standing.Without(r.of)) > 0 {
		backOff := newBackOff(firstRetryAfter, retryAtLeastEvery)
		at := now.Add(backOff())
		if len(r.of) > 0 && len(standing) != len(r.of) {
			// The one that came or went may have been the real fault in the others' trials.
			at = now
		}
		*r = retries{of: standing, backOff: backOff, at: at}
	}
	switch {
	case len(r.of) == 0:
		return nil, 0
	case now.Before(r.at):
		return nil, r.at.Sub(now)
	case r.step < len(r.of):
		return r.of[r.step : r.step+1], 0
	default:
		return r.of, 0
	}
}

// failed notes that what was due has been rejected again.
func (r *retries) failed(now time.Time) {
	r.step++
	roundIsOver := len(r.of) == 1 || r.step > len(r.of)
	if roundIsOver {
		r.step = 0
		r.at = now.Add(r.backOff())
	}
}

package revisioncontroller

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

const (
	// verdictWithin is how long a trial may go without a verdict before that is a fault.
	verdictWithin = 10 * time.Minute
	// maxAbandoned is how many trials in a row may be ended for a newer candidate. The next runs to its end.
	maxAbandoned = 2
)

// attempt is a trial that runs beside the controller's syncs.
type attempt struct {
	// snapshot and candidate are what it began with, and retried the rejections that it tries again.
	snapshot  revision.Snapshot
	candidate staticpod.Candidate
	retried   revision.Rejections
	// pinned says that a change to the inputs does not end it, so that inputs which never rest still roll.
	pinned  bool
	began   time.Time
	stop    context.CancelFunc
	wake    func()
	waiting atomic.Pointer[string]
	verdict atomic.Pointer[staticpod.Verdict]
}

// needsTrial leaves out the first revision, and a repair with content that is known to work.
func (c *controller) needsTrial(s revision.State, p plan) bool {
	return c.Operand.Trial != nil && p.Action == revision.Revise && p.Latest > 0 && !s.Snapshot.NoTrial &&
		len(c.Operand.Resources.Changes(s.Revisions.Newest(s.KnownGood()), p.Objects)) > 0
}

// beginTrial calls wake when there is a verdict.
func (c *controller) beginTrial(ctx context.Context, live state, p plan, wake func()) {
	now := c.Clock.Now()
	a := &attempt{
		snapshot: live.Snapshot, retried: live.retried, began: now, wake: wake, pinned: c.settling.overdue(now) || c.abandoned >= maxAbandoned,
		candidate: staticpod.Candidate{Number: p.Next, Objects: p.Objects, KnownGood: live.Revisions.Newest(live.KnownGood())},
	}
	ctx, a.stop = context.WithCancel(ctx)
	a.waiting.Store(new("the API server to answer"))
	c.attempt = a
	klog.InfoS("Trying a candidate", "changes", revision.ResourcesOf(p.Differences))
	go func() {
		if verdict, err := c.Operand.Trial.Try(ctx, a.candidate, func(what string) { a.waiting.Store(&what) }); err == nil {
			a.verdict.Store(&verdict)
			wake()
		}
	}()
}

// endTrial stops the trial, if there is one, and forgets its verdict.
func (c *controller) endTrial() {
	if c.attempt != nil {
		c.attempt.stop()
	}
	c.attempt = nil
}

// covers reports whether the attempt's verdict is the one that the plan waits for.
func (c *controller) covers(a *attempt, s state, p plan) bool {
	same := len(c.Operand.Resources.Changes(a.candidate.Objects, p.Objects)) == 0
	// A pinned trial must not hold up the cure for what it hangs on, such as an image that does not exist.
	pinned := a.pinned && (a.verdict.Load() != nil || c.Clock.Since(a.began) < pinnedAtMost)
	return c.needsTrial(s.State, p) && p.Next == a.candidate.Number && (same || pinned)
}

// pinnedAtMost outlasts a candidate that is never ready, and the trial of the known-good revision after it.
const pinnedAtMost = 3 * time.Minute

// abandonOutdatedTrial ends a trial whose candidate is no longer wanted. The next has to settle first.
func (c *controller) abandonOutdatedTrial(s state, p plan) {
	if c.attempt != nil && !c.covers(c.attempt, s, p) {
		klog.InfoS("The inputs have changed, so the trial ends")
		c.endTrial()
		c.abandoned, c.settling = c.abandoned+1, settling{}
	}
}

// overdue returns an error for a trial that has gone too long without a verdict.
func (a *attempt) overdue(now time.Time) error {
	if now.Sub(a.began) < verdictWithin {
		return nil
	}
	return fmt.Errorf("the trial of the next revision has had no verdict for over %.0f minutes, and no change rolls meanwhile; it waits for %s",
		verdictWithin.Minutes(), *a.waiting.Load())
}

package revisioncontroller

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Trial runs a candidate before it becomes a revision.
type Trial interface {
	// Try returns when it has a verdict, or when ctx ends. Meanwhile it tells waiting what it waits for.
	Try(ctx context.Context, candidate Candidate, waiting func(string)) (Verdict, error)
}

// Candidate is what the next revision would hold.
type Candidate struct {
	Number  int32
	Objects revision.Objects
	// Sound is the content that is known to work, and that the Objects differ from.
	Sound revision.Objects
}

// Outcome is how a trial ended.
type Outcome int

const (
	// NotTried is for a revision that needs no trial.
	NotTried Outcome = iota
	// Passed says that the candidate ran, and did its work.
	Passed
	// Rejected says that it did not, and that the change is at fault.
	Rejected
	// CannotRun says that no trial can tell, here and now.
	CannotRun
)

// Verdict is an Outcome and its grounds.
type Verdict struct {
	Outcome Outcome
	// Why is one line that holds no secret. It is empty for a pass.
	Why string
	// Blamed lists the resources at fault in a rejection, and Node is where it showed, if anywhere.
	Blamed []revision.ID
	Node   string
}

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
	candidate Candidate
	retried   revision.Rejections
	// pinned says that a change to the inputs does not end it, so that inputs which never rest still roll.
	pinned  bool
	began   time.Time
	stop    context.CancelFunc
	wake    func()
	waiting atomic.Pointer[string]
	verdict atomic.Pointer[Verdict]
}

// needsTrial leaves out the first revision, and a repair with content that is known to work.
func (c *controller) needsTrial(s revision.State, p plan) bool {
	return c.Trial != nil && p.Action == revision.Revise && p.Latest > 0 && !s.Snapshot.NoTrial &&
		len(c.Resources.Changes(s.Revisions.Newest(s.Sound()), p.Objects)) > 0
}

// beginTrial calls wake when there is a verdict.
func (c *controller) beginTrial(ctx context.Context, live state, p plan, wake func()) {
	now := c.Clock.Now()
	a := &attempt{
		snapshot: live.Snapshot, retried: live.retried, began: now, wake: wake, pinned: c.settling.overdue(now) || c.abandoned >= maxAbandoned,
		candidate: Candidate{Number: p.Next, Objects: p.Objects, Sound: live.Revisions.Newest(live.Sound())},
	}
	ctx, a.stop = context.WithCancel(ctx)
	a.waiting.Store(new("the API server to answer"))
	c.attempt = a
	klog.InfoS("Trying a candidate", "changes", revision.ResourcesOf(p.Differences))
	go func() {
		if verdict, err := c.Trial.Try(ctx, a.candidate, func(what string) { a.waiting.Store(&what) }); err == nil {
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
	same := len(c.Resources.Changes(a.candidate.Objects, p.Objects)) == 0
	// A pinned trial must not hold up the cure for what it hangs on, such as an image that does not exist.
	pinned := a.pinned && (a.verdict.Load() != nil || c.Clock.Since(a.began) < pinnedAtMost)
	return c.needsTrial(s.State, p) && p.Next == a.candidate.Number && (same || pinned)
}

// pinnedAtMost outlasts a candidate that is never ready, and the trial of the sound revision after it.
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

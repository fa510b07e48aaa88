package revisioncontroller

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/judge"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	// publishWithin is how long a change may be on trial before that is a fault.
	publishWithin = 10 * time.Minute
	// maxAbandoned is how many attempts in a row may be ended for newer inputs. The next runs to its end.
	maxAbandoned = 2
)

// attempt is a judge that runs beside the controller's syncs.
type attempt struct {
	// of is the decision that it began with.
	of      revision.Decision
	stop    context.CancelFunc
	waiting atomic.Pointer[string]
	verdict atomic.Pointer[judge.Verdict]
}

// change follows one revision to be through its attempts. The zero value has none.
type change struct {
	number int32
	since  time.Time
	// abandoned counts the attempts that newer inputs have ended. If those never rest, a CA would never
	// roll. So the controller then goes by the pinned inputs until it is done with them.
	abandoned int
	pinned    *revision.Snapshot
	// stall is the last verdict, if that was that nothing works. The same objects wait until retryAt.
	stall   *judge.Verdict
	stalls  int
	retryAt time.Time
}

// needsTrial leaves out the first revision, and one whose content is known to work.
func (c *controller) needsTrial(s state, p plan) bool {
	if c.Operand.Trial == nil || p.Latest == 0 || s.Snapshot.NoTrial {
		return false
	}
	return len(p.retries) > 0 || p.revises() && len(c.Operand.Resources.Changes(p.Draft.Running, p.Objects)) > 0
}

// beginTrial calls wake when there is a verdict.
func (c *controller) beginTrial(ctx context.Context, live state, p plan, wake func()) {
	a, now := &attempt{of: p.Decision}, c.Clock.Now()
	trial := judge.Case{
		Decision: p.Decision, Resources: c.Operand.Resources, Retried: p.retries, Start: live.lastStart(),
		Trial: c.Operand.Trial, Clock: c.Clock, Waiting: func(what string) { a.waiting.Store(&what) },
	}
	if p.revises() {
		if c.change.since.IsZero() || c.change.number != p.Next {
			c.change = change{number: p.Next, since: now}
		}
		if c.settling.overdue(now) || c.change.abandoned >= maxAbandoned {
			c.change.pinned = &live.Snapshot
		}
		if c.change.stall != nil {
			trial.After = c.change.stall.Node
		}
	}
	ctx, a.stop = context.WithCancel(ctx)
	c.attempt = a
	trial.Waiting("the API server to answer")
	klog.InfoS("Trying a candidate", "changes", revision.ResourcesOf(p.Differences), "retries", len(p.retries))
	go func() {
		if verdict, err := judge.Judge(ctx, trial); err == nil {
			a.verdict.Store(&verdict)
			wake()
		}
	}()
}

// endTrial stops the attempt, if there is one, and forgets its verdict.
func (c *controller) endTrial() {
	if c.attempt != nil {
		c.attempt.stop()
	}
	c.attempt, c.settling = nil, settling{}
}

// abandonOutdatedTrial ends an attempt whose verdict is no longer the one that is needed.
func (c *controller) abandonOutdatedTrial(s state, p plan) {
	a := c.attempt
	if a == nil {
		return
	}
	// Once there is a verdict, its holds change the decision's Objects. conclude compares those.
	sameObjects := a.verdict.Load() != nil || a.of.Action == p.Action && c.same(a.of.Objects, p.Objects)
	if s.Snapshot.NoTrial || a.of.Latest != p.Latest || !c.same(a.of.Draft.Wanted, p.Draft.Wanted) || !sameObjects {
		klog.InfoS("The inputs have changed, so the trial ends")
		c.endTrial()
		c.change.abandoned++
	}
}

func (c *controller) same(a, b revision.Objects) bool {
	return len(c.Operand.Resources.Changes(a, b)) == 0
}

// conclude acts on the verdict. If the revision cannot be written the verdict stays, so that the next try needs no trial.
func (c *controller) conclude(ctx context.Context, live state, before plan) error {
	v := *c.attempt.verdict.Load()
	if stall := c.change.stall; stall != nil && (v.Finding == judge.Untried || v.Outcome == staticpod.OnlyReady && stall.Outcome == staticpod.Idle) {
		// Nothing has shown that it works now.
		v.Finding, v.Result = judge.NothingWorks, stall.Result
	}
	c.change.stall = nil
	live.Holds, live.Released = before.record.With(v.Holds...), v.Released
	p := c.newPlan(live)
	// Either nothing is left, or a failure on a node has made it something that was not tried.
	p.postponed = p.Action != revision.Revise || !c.same(v.Objects, p.Objects)
	if p.Action == revision.Revise && v.Finding == judge.NothingWorks && live.Nodes.AnyWorks() {
		c.change.stall, c.change.stalls = &v, c.change.stalls+1
		c.change.retryAt, p.postponed = c.Clock.Now().Add(revision.BackOff(c.change.stalls)), true
	}
	// A hold ends only once a revision has its setting.
	if p.Action == revision.Revise {
		p.record = p.record.With(v.Released...)
	}
	err := c.write(ctx, live, p, v)
	if err == nil || !p.revises() {
		c.endTrial()
		c.change.pinned, c.change.abandoned = nil, 0
	}
	return err
}

// waitsFor says why the change has not been published yet.
func (c *controller) waitsFor() string {
	switch stall := c.change.stall; {
	case stall != nil:
		return "it fails its trial, and so do the settings that run now, so it would replace a working pod with a broken one: " + stall.Why
	case c.attempt != nil:
		return "its trial waits for " + *c.attempt.waiting.Load()
	default:
		return "the inputs keep changing"
	}
}

// overdue returns an error for a change that has been on trial for too long.
func (c *controller) overdue(p plan, now time.Time) error {
	if c.change.since.IsZero() || p.Action != revision.Revise || now.Sub(c.change.since) < publishWithin {
		return nil
	}
	return fmt.Errorf("the next revision has been on trial for over %.0f minutes, and no change rolls meanwhile; %s", publishWithin.Minutes(), c.waitsFor())
}

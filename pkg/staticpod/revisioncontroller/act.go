package revisioncontroller

import (
	"context"
	"errors"
	"fmt"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

var (
	// errConflict says that someone else, such as an operator that is still shutting down, wrote
	// between our read and our write. That is no fault, unless it goes on.
	errConflict = errors.New("another writer came first")
	// errUnsettled says that the live state is not yet the one that has settled.
	errUnsettled = errors.New("the inputs are ahead of the caches")
)

// act decides again from live reads, and goes on only if they give the plan that has settled. A
// revision that needs a trial takes two calls: one begins the trial, and one acts on its verdict.
func (c *controller) act(ctx context.Context, settled plan, retried revision.Rejections, wake func()) error {
	if c.attempt != nil {
		retried = c.attempt.retried
	}
	live, err := c.read(ctx, Live, retried)
	if err != nil || !live.managed() {
		return err
	}
	if err := c.catchUp(ctx, live); err != nil {
		return err
	}
	confirmed := newPlan(live)
	if !settled.coversStraysOf(confirmed) {
		return fmt.Errorf("a new status object appeared: %w", errConflict)
	}
	switch {
	case c.attempt != nil:
		return c.conclude(ctx, live, confirmed)
	case confirmed.writesOtherThan(settled, c.Operand.Resources) && !c.settling.overdue(c.Clock.Now()):
		return errUnsettled
	case c.needsTrial(live.State, confirmed):
		c.beginTrial(ctx, live, confirmed, wake)
		return nil
	default:
		return c.write(ctx, live, confirmed, staticpod.Verdict{})
	}
}

// conclude acts on the trial's verdict. After an error the verdict stays, for the next try.
func (c *controller) conclude(ctx context.Context, live state, p plan) (err error) {
	a := c.attempt
	c.abandonOutdatedTrial(live, p)
	if c.attempt == nil {
		return errUnsettled
	}
	if len(c.Operand.Resources.Changes(a.candidate.Objects, p.Objects)) > 0 {
		// The trial was pinned. Only what it ran may be published, and the newer inputs come next.
		live.Snapshot = a.snapshot
		p = newPlan(live)
		if p.Action != revision.Revise || len(c.Operand.Resources.Changes(a.candidate.Objects, p.Objects)) > 0 {
			c.endTrial()
			return errUnsettled
		}
	}

	verdict := *a.verdict.Load()
	rejection, rejected := revision.Rejection{}, verdict.Outcome == staticpod.Rejected
	if rejected {
		rejection = c.rejectionOf(ctx, live, p, verdict)
	} else if verdict.Outcome == staticpod.CannotRun {
		rejection, rejected = c.stillRejected(ctx, live, p)
	}
	if rejected {
		err = c.reject(ctx, live, rejection)
	} else {
		err = c.write(ctx, live, p, verdict)
	}
	if err != nil {
		return err
	}
	if rejected && len(a.retried) > 0 {
		c.retries.failed(c.Clock.Now())
	}
	c.endTrial()
	c.abandoned = 0
	// A rejection that was on record already changes no object, and so would start no sync.
	a.wake()
	return nil
}

// write carries out a plan from live reads.
func (c *controller) write(ctx context.Context, live state, p plan, verdict staticpod.Verdict) (err error) {
	// A status object that cannot be tidied must not hold up a change.
	untidy := c.tidy(ctx, p)
	switch p.Action {
	case revision.Mend:
		err = c.mend(ctx, p)
	case revision.Revise:
		err = c.create(ctx, live.State, p, verdict)
		if err == nil {
			p.unresolved = p.Rejected
		}
	}
	if err == nil && live.holdsOtherThan(p.unresolved) {
		err = c.storeRejections(ctx, live, p.unresolved)
	}
	// If the create found its name taken, that is by the status object that could not be deleted.
	failedOverUntidy := untidy != nil && errors.Is(err, errConflict)
	if err == nil || failedOverUntidy {
		return untidy
	}
	return err
}

// catchUp publishes a ready revision that a crash, or a recreated operator resource, left unpublished.
func (c *controller) catchUp(ctx context.Context, live state) error {
	if live.Latest() == live.Published || !live.managed() {
		return nil
	}
	return c.publish(ctx, live.Latest())
}

func (c *controller) publish(ctx context.Context, n int32) error {
	status := applyoperatorv1.OperatorStatus().WithLatestAvailableRevision(n)
	if err := c.Clients.Operator.ApplyOperatorStatus(ctx, c.fieldManager, status); err != nil {
		return fmt.Errorf("publishing revision %d: %w", n, err)
	}
	return nil
}

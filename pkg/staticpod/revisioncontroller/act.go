package revisioncontroller

import (
	"context"
	"errors"
	"fmt"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/judge"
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
func (c *controller) act(ctx context.Context, settled plan, wake func()) error {
	live, err := c.read(ctx, Live)
	if err != nil || !live.managed() {
		return err
	}
	if err := c.catchUp(ctx, live); err != nil {
		return err
	}
	confirmed := c.newPlan(live)
	if !settled.coversStraysOf(confirmed) {
		return fmt.Errorf("a new status object appeared: %w", errConflict)
	}
	hadTrial := c.attempt != nil
	c.abandonOutdatedTrial(live, confirmed)
	switch {
	case c.attempt != nil:
		// A verdict may change no object, and so would start no sync.
		defer wake()
		return c.conclude(ctx, live, confirmed)
	case hadTrial, confirmed.writesOtherThan(settled, c.Operand.Resources) && !c.settling.overdue(c.Clock.Now()):
		return errUnsettled
	case c.needsTrial(live, confirmed):
		// A trial can take minutes, and the evidence for a take-back's holds can be pruned meanwhile.
		// If this write fails, a later sync tries again and reports it.
		_ = c.record(ctx, live, confirmed)
		c.beginTrial(ctx, live, confirmed, wake)
		return nil
	default:
		return c.write(ctx, live, confirmed, judge.Verdict{})
	}
}

// write carries out a plan from live reads.
func (c *controller) write(ctx context.Context, live state, p plan, verdict judge.Verdict) (err error) {
	// Neither a status object that cannot be tidied nor a record that cannot be written may hold up a change.
	untidy := c.tidy(ctx, p)
	var unrecorded error
	if p.Action != revision.Blocked {
		unrecorded = c.record(ctx, live, p)
	}
	switch {
	case p.Action == revision.Mend:
		err = c.mend(ctx, p)
	case p.revises():
		err = c.create(ctx, live, p, verdict)
	case c.attempt == nil:
		err = unrecorded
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

package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// propose adds what the files do, and returns the forecast with them.
func (p *Plan) propose(ctx context.Context, files *overlay) (after evidence.Forecast, err error) {
	e, err := files.evidence(ctx)
	if err != nil {
		return after, err
	}
	after = evidence.ForecastOf(e)
	p.Proposed, err = files.rendered(ctx, e)
	if err != nil {
		return after, err
	}
	if ignored := scheduler.IgnoredInConfig(*e.Inputs.Object); ignored != "" && slices.Contains(files.used, scheduler.CustomConfigRef) {
		files.note("%s", ignored)
	}
	p.Change = files.changeOf(ctx, e, after)
	for i, c := range p.Causes {
		// Nobody has written these yet.
		if slices.ContainsFunc(files.used, func(ref lookup.Ref) bool { return ref.Short() == c.Object }) && !slices.Contains(p.Pending.Causes, c) {
			p.Causes[i].Manager, p.Causes[i].Time = "", time.Time{}
		}
	}
	if files.editsLatestKubeconfig() {
		// The forecast compares with the edited copy, and the rendering with the old one.
		p.Proposed = p.Proposed.withoutKubeconfig()
	}
	if slices.ContainsFunc(files.used, isOfARevision) {
		p.Proposed = p.Proposed.plus(Change{Causes: beyond(p.Causes, p.Pending.Causes), Differences: beyond(p.Differences, p.Pending.Differences)})
	}
	if after.Uncertain != nil && len(files.used) > 0 {
		p.Change = p.plus(p.Proposed)
		files.note("the files were rendered with this command's templates; the cluster's operator may differ in detail")
	}
	causes, err := files.unrendered(ctx, e, after)
	if err != nil {
		return after, err
	}
	p.add(Change{Causes: causes})
	return after, p.addPassingStates(ctx, files)
}

// add adds a change that the forecast does not have.
func (p *Plan) add(c Change) { p.Proposed, p.Change = p.Proposed.plus(c), p.plus(c) }

func (c Change) withoutKubeconfig() Change {
	c.Differences = slices.DeleteFunc(c.Differences, func(d semantic.Difference) bool { return d.Resource == scheduler.Kubeconfig.String() })
	c.Causes = slices.DeleteFunc(c.Causes, func(c revision.Cause) bool {
		return c.Object == scheduler.InfrastructureRef.Short() || strings.Contains(c.Field, string(options.APIEndpoint))
	})
	return c
}

// rendered compares what this binary renders without the files and with them. The templates of the
// cluster's operator play no part in that.
func (o *overlay) rendered(ctx context.Context, with evidence.Evidence) (Change, error) {
	state, rulesAfter := o.before.State, o.rules
	if o.takesOver(ctx) {
		rulesAfter = evidence.OnlyNeeded
		o.note("this takes the new image to be this operator, which would take over from the stock one")
	}
	from, oldFaults, fromErr := evidence.Render(o.Evidence, state, o.rules)
	to, newFaults, toErr := evidence.Render(with, state, rulesAfter)
	if err := errors.Join(fromErr, toErr); err != nil {
		return Change{}, fmt.Errorf("cannot tell what the files would do: %w", err)
	}
	// While no revision can be made, the newest copies are what there is. A takeover starts from them too.
	before, _, wasBlocked := state.Resources.Complete(from, state.Newest())
	if wasBlocked != nil || rulesAfter != o.rules {
		before = state.Newest()
	}
	after, _, blocked := state.Resources.Complete(to, before)
	c := Change{Refusals: beyond(evidence.Messages(newFaults, blocked), evidence.Messages(oldFaults, wasBlocked))}
	if blocked == nil {
		c.Differences = state.Resources.Changes(before, after)
	}
	// Another release may not let a spare CA wait.
	state.Snapshot = to
	if blocked == nil && o.before.Uncertain == nil && len(state.Urgent(c.Differences, before, after)) == 0 {
		return Change{Refusals: c.Refusals}, nil
	}
	// After a takeover the settings read differently because the templates do, and the new image is the one cause.
	if blocked == nil && rulesAfter == o.rules {
		c.Causes = cause.Between(ctx, o.Evidence.Source, with.Source, state.Resources, before, after, state.Now)
	}
	if blocked == nil && len(c.Differences) == 0 && wasBlocked == nil {
		// Both are our renderings, so other bytes come from another input.
		c.Differences = evidence.Respellings(state, state.Resources, before, after)
	}
	return c, nil
}

// unrendered returns the causes that no rendering shows: they reach the operator by way of another controller,
// or in an object that cannot be compared, or only the stock operator reads them.
func (o *overlay) unrendered(ctx context.Context, with evidence.Evidence, after evidence.Forecast) ([]revision.Cause, error) {
	indirect := cause.Indirect(ctx, o.Evidence.Source, o)
	if len(indirect) > 0 {
		o.note("what a new release, feature set or operator image renders cannot be known ahead; this assumes that it differs")
	}
	ingress, ingressErr := o.ingressChanges(ctx, with, after)
	secrets, secretsErr := o.unseenChanges()
	stock, stockErr := o.stockChanges(ctx, with)
	return slices.Concat(indirect, ingress, secrets, stock), cmp.Or(o.err, ingressErr, secretsErr, stockErr)
}

// unseenChanges returns a cause for each Secret that the files change, and that the overlay cannot apply.
func (o *overlay) unseenChanges() (causes []revision.Cause, err error) {
	refs := slices.DeleteFunc(scheduler.Refs(), func(ref lookup.Ref) bool { return !ref.IsSecret() && ref != scheduler.RecoveryAccountRef })
	refs = append(refs, slices.DeleteFunc(o.refsIn(scheduler.Namespace), func(ref lookup.Ref) bool { return !ref.IsSecret() || !isOfARevision(ref) })...)
	for _, ref := range refs {
		objects := o.objectsFor(ref)
		if objects == nil || o.canApply(ref, objects) {
			continue
		}
		if err := o.use(ref, objects); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(objects, deletes) {
			causes = append(causes, revision.Cause{Object: ref.Short(), Note: "is deleted, and a new one is issued"})
		} else if ref.IsSecret() {
			causes = append(causes, revision.Cause{Object: ref.Short(), Note: "cannot be read, so what the files set counts as changed"})
		}
	}
	return causes, nil
}

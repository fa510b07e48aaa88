package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// propose adds what the files do, and returns the forecast with them.
func (p *Plan) propose(ctx context.Context, r Request, before evidence.Forecast) (evidence.Forecast, error) {
	for _, object := range r.Files.Objects {
		if err := checkSpelling(object); err != nil {
			return before, err
		}
	}
	files := newOverlay(r)
	e, err := files.evidence(ctx)
	if err != nil {
		return before, err
	}
	after := evidence.ForecastOf(e)
	if p.Proposed, err = rendered(ctx, r.Evidence, e, before.State); err != nil {
		return before, err
	}
	p.Change = changeOf(ctx, e, after)
	for i, c := range p.Causes {
		// Nobody has written these yet.
		if slices.ContainsFunc(files.used, func(ref lookup.Ref) bool { return ref.Short() == c.Object }) && !slices.Contains(p.Pending.Causes, c) {
			p.Causes[i].Manager, p.Causes[i].Time = "", time.Time{}
		}
	}
	if slices.ContainsFunc(files.used, isOfARevision) {
		p.Proposed = p.Proposed.plus(Change{Causes: beyond(p.Causes, p.Pending.Causes), Differences: beyond(p.Differences, p.Pending.Differences)})
	}
	if after.Uncertain != nil && len(files.used) > 0 {
		p.Change = p.plus(p.Proposed)
		files.note("the files were rendered with this command's templates; the cluster's operator may differ in detail")
	}
	if indirect := (Change{Causes: cause.Indirect(ctx, r.Evidence.Source, files)}); indirect.Rolls() {
		p.Proposed, p.Change = p.Proposed.plus(indirect), p.plus(indirect)
		files.note("what a new feature set or a new operator image renders cannot be known ahead; this assumes that it differs")
	}
	if err := p.addPassingStates(ctx, files, before.State); err != nil {
		return before, err
	}

	p.Ignored = len(r.Files.Objects)
	for _, ref := range files.used {
		p.Objects, p.Ignored = append(p.Objects, ref.Short()), p.Ignored-len(files.proposed[ref])
	}
	p.Notes = slices.Concat(p.Notes, files.notes, p.cautions(r, files.used))
	return after, nil
}

// rendered compares what this binary renders without the files and with them. The templates of the
// cluster's operator play no part in that.
func rendered(ctx context.Context, without, with evidence.Evidence, state revision.State) (Change, error) {
	from, oldFaults, fromErr := evidence.Render(without, state)
	to, newFaults, toErr := evidence.Render(with, state)
	if err := errors.Join(fromErr, toErr); err != nil {
		return Change{}, fmt.Errorf("cannot tell what the files would do: %w", err)
	}
	// While no revision can be made, the newest copies are what there is.
	before, _, wasBlocked := state.Resources.Complete(from, state.Newest())
	if wasBlocked != nil {
		before = state.Newest()
	}
	after, _, blocked := state.Resources.Complete(to, before)
	c := Change{Refusals: beyond(evidence.Messages(newFaults, blocked), evidence.Messages(oldFaults, wasBlocked))}
	if blocked == nil {
		c.Differences = state.Resources.Changes(before, after)
		c.Causes = cause.Between(ctx, without.Source, with.Source, state.Resources, before, after, state.Now)
		if len(c.Differences) == 0 {
			c.Differences = evidence.Respellings(state, certificatesOf(state.Resources), before, after)
		}
	}
	return c, nil
}

// certificatesOf returns the resources whose bytes follow the inputs' under any operator's templates.
func certificatesOf(resources revision.Table) revision.Table {
	return slices.DeleteFunc(slices.Clone(resources), func(r revision.Resource) bool { return r.Kind != revision.Secret && r.ID != scheduler.CABundle })
}

// addPassingStates looks at an object that the files hold more than once. `oc apply` writes each in
// turn, and the operator acts on whatever lasts for a second.
func (p *Plan) addPassingStates(ctx context.Context, files *overlay, state revision.State) error {
	for _, ref := range files.used {
		objects := files.proposed[ref]
		for n := 1; n < len(objects); n++ {
			r := files.Request
			r.Files.Objects = objects[:n]
			e, err := newOverlay(r).evidence(ctx)
			if err != nil {
				return err
			}
			passing, err := rendered(ctx, r.Evidence, e, state)
			if err != nil {
				return err
			}
			passing.Refusals = nil
			if len(beyond(passing.Differences, p.Proposed.Differences)) == 0 {
				continue
			}
			files.note("%s is in the files more than once; the one in %s may get a revision of its own before the last replaces it", ref.Short(), objects[n-1].File)
			if !p.Rolls() {
				p.Proposed, p.Change = p.Proposed.plus(passing), p.plus(passing)
			}
		}
	}
	return nil
}

// cautions says where the plan may not be what the user takes it for.
func (p *Plan) cautions(r Request, used []lookup.Ref) (notes []string) {
	if len(r.Files.Skipped) > 0 {
		notes = append(notes, fmt.Sprintf("subfolders such as %s were not read; -R reads them", r.Files.Skipped[0]))
	}
	if len(r.Files.Kustomizations) > 0 {
		notes = append(notes, fmt.Sprintf("%s was not followed; to plan what it builds, pipe `oc kustomize` into -f -", r.Files.Kustomizations[0]))
	}
	if slices.ContainsFunc(p.Proposed.Causes, func(c revision.Cause) bool { return c.Object == scheduler.InfrastructureRef.Short() }) {
		notes = append(notes, "`oc apply` does not write the Infrastructure's status; this is what a running cluster does when it changes. "+
			"A relocation that also moves the kubeconfig on every node needs no revision")
	}
	for _, ref := range used {
		if r.Evidence.Redacted && ref.IsSecret() {
			notes = append(notes, fmt.Sprintf("the dump lacks the secret values of %s: any that the files set count as changed, and a key is not checked against its certificate", ref.Short()))
		}
	}
	for _, object := range r.Files.Objects {
		_, ref, _ := identify(object, r.Namespace)
		for _, input := range scheduler.Refs() {
			isNamesake := ref != input && ref.Short() == input.Short()
			if isNamesake && object.GetNamespace() == "" && input != scheduler.KubeconfigSourceRef {
				notes = append(notes, fmt.Sprintf("%s in %s names no namespace, and was ignored; if it is meant for %s, pass that with -n", ref.Short(), object.File, input.Namespace))
			}
		}
	}
	return notes
}

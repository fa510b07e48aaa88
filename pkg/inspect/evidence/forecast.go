package evidence

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// Forecast is the operator's own decision, and what it rests on.
type Forecast struct {
	revision.Decision
	State revision.State
	// Faults is what the operator would report about the inputs.
	Faults error
	// Uncertain says why the inputs could not be rendered as the cluster's operator renders them. The
	// source ConfigMaps then stand in for them.
	Uncertain error
}

// ForecastOf works out, from the evidence alone, what the operator would do next.
func ForecastOf(e Evidence) Forecast {
	f := Forecast{State: stateOf(e)}
	f.Uncertain = sameTemplates(e, f.State)
	if f.Uncertain == nil {
		f.State.Snapshot, f.Faults, f.Uncertain = Render(e, f.State, OnlyNeeded)
	}
	if f.Uncertain != nil {
		f.State.Resources = inLatest(e, f.State)
		f.State.Snapshot = sources(e, f.State.Resources)
		if e.Of == Scheduler && e.Operator != nil && !latestIsStocks(f.State) {
			f.State.Snapshot.Settings = scheduler.SettingTable{Now: e.At}
			apiServer := rulesOf(e, f.State.Newest()).apiServer(e.Ingress.APIServer)
			f.State.Snapshot.Spare = scheduler.SpareCAs(apiServer, f.State.Snapshot.Objects, f.State.Newest()[scheduler.CABundle])
			f.State.Snapshot.NoTrial = scheduler.Operand().TrialDisabled(e.Operator.Annotations)
		}
	}
	state := f.State
	if !e.Pods.Whole {
		// Without the pods only the status counts, which still shows the proven revision.
		state.Nodes.Items = slices.Clone(state.Nodes.Items)
		for i := range state.Nodes.Items {
			state.Nodes.Items[i].Down = true
		}
	}
	f.Decision = revision.Decide(state)
	// What failed in place has passed a trial before, so a retry that is due means a revision, now or next.
	due, _ := f.Retries(state.Now, true)
	if state.Released = due.Where(revision.Hold.InPlace); len(state.Released) > 0 {
		f.Decision = revision.Decide(state)
	}
	if f.Uncertain != nil && f.Action == revision.None {
		f.Differences = Respellings(f.State, f.State.Resources, f.State.Revisions[f.Latest].Copies, f.Objects)
		if len(f.Differences) > 0 {
			f.Action = revision.Revise
		}
	}
	return f
}

// Revises reports whether a revision is due. Another operator may not know how to mend a copy.
func (f Forecast) Revises() bool {
	mayNotMend := f.Action == revision.Mend && f.Uncertain != nil
	return f.Action == revision.Revise || mayNotMend
}

// Holds returns each setting that is held back, in words.
func (f Forecast) Holds() (lines []string) {
	for _, hold := range f.Held {
		lines = append(lines, hold.String())
	}
	return lines
}

// Doubts lists the Secrets that may differ from their copies, although a dump shows them as equal.
func (f Forecast) Doubts(e Evidence) []string {
	return e.RedactedDoubts(f.State.Resources, f.Latest, f.Uncertain == nil)
}

// ExpiredCAs words those that a relocation would turn into a revision. It needs no other input than the bundles.
func (f Forecast) ExpiredCAs(e Evidence) []string {
	if e.Of != Scheduler || e.Ingress.serverCA == nil {
		return nil
	}
	latest := f.State.Newest()
	return scheduler.ExpiredCAs(scheduler.Inputs{
		Now: e.At, Latest: latest, ServerCA: e.Ingress.serverCA, IngressCA: e.Ingress.ingressCA, APIServer: rulesOf(e, latest).apiServer(e.Ingress.APIServer),
	})
}

// Messages lists a forecast's faults one to a line, as a report shows them. Any of them may be nil.
func Messages(faults ...error) []string {
	err := errors.Join(faults...)
	if err == nil {
		return nil
	}
	return strings.Split(err.Error(), "\n")
}

// stateOf leaves the Secrets out of the table if they could not all be read, or every revision
// would look incomplete.
func stateOf(e Evidence) revision.State {
	state := revision.NewState(e.At, e.Table(), e.ConfigMaps.Items, e.Secrets.Items)
	if e.Of == Scheduler {
		state.Resources = rulesOf(e, state.Revisions.Newest(math.MaxInt32)).Resources()
	}
	if !e.Secrets.Whole {
		state.Resources = slices.DeleteFunc(state.Resources, func(r revision.Resource) bool { return r.Kind == revision.Secret })
		for i := range state.Resources {
			state.Resources[i].Needs = nil
		}
	}
	if e.Operator != nil {
		state.Published = e.Operator.Status.LatestAvailableRevision
		for _, status := range e.Operator.Status.NodeStatuses {
			pod := Named(e.Pods, e.Of.MirrorPod(status.NodeName))
			state.Nodes.Items = append(state.Nodes.Items, e.Of.Operand().DescribeNode(status, e.IsDown(status.NodeName), pod))
		}
	}
	return state
}

// sameTemplates fails for another release, and for the stock operator.
func sameTemplates(e Evidence, state revision.State) error {
	if e.Of != Scheduler {
		return fmt.Errorf("this command cannot render those of %s", e.Of.Name)
	}
	pod, known := state.Newest()[scheduler.Pod]
	if !known {
		pod, known = sourceOf(e, scheduler.Pod)
	}
	switch theirs, ours := pod.Data[scheduler.VersionKey], version.Get().GitVersion; {
	case !known:
		return errors.New("nothing shows which operator the cluster has")
	case theirs != ours:
		return fmt.Errorf("the cluster's operator has version %.60q, and this command %q", theirs, ours)
	case rulesOf(e, state.Newest()) != OnlyNeeded:
		return errors.New("another operator has rendered the cluster's sources")
	}
	return nil
}

// Render renders the inputs with this binary's templates, under an operator's rules. err says what the
// evidence lacks for that.
func Render(e Evidence, state revision.State, rules Rules) (snapshot revision.Snapshot, faults, err error) {
	switch {
	case e.Inputs.Err != nil:
		return snapshot, nil, e.Inputs.Err
	case e.Inputs.Object == nil || !e.ConfigMaps.Whole || !e.Secrets.Whole && !e.SecretsAssumed:
		return snapshot, nil, errors.New("not every ConfigMap and Secret could be read")
	}
	in := e.Inputs.Object.Given(state)
	in.Now = e.At
	in.Redacted, in.SecretsUnknown = e.Redacted, e.SecretsAssumed
	in.NodeCertComing = e.SecretsAssumed || !scheduler.UsesNodeCert(in.Latest[scheduler.Pod])
	snapshot, faults = rules.Render(in)
	if e.SecretsAssumed {
		snapshot.Waiting = nil
	}
	return snapshot, faults, nil
}

package history

import (
	"errors"
	"fmt"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/decision"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// forecast is what the operator would do, and what that rests on.
type forecast struct {
	decision.Decision
	// faults is what the operator would report about the inputs.
	faults error
	// uncertain says why the inputs could not be rendered. The source ConfigMaps then stand in for them.
	uncertain error
}

// newState leaves the Secrets out of the table if they could not all be read, or every revision
// would look incomplete.
func newState(e Evidence, revisions revision.Set) decision.State {
	state := decision.State{Now: e.at, Resources: operand.Resources(), Revisions: revisions}
	if !e.secrets.whole {
		state.Resources = slices.DeleteFunc(state.Resources, func(r revision.Resource) bool { return r.Kind == revision.Secret })
		for i := range state.Resources {
			state.Resources[i].Needs = nil
		}
	}
	if e.operator != nil {
		state.Published = e.operator.Status.LatestAvailableRevision
		for _, status := range e.operator.Status.NodeStatuses {
			pod := named(e.pods, operand.MirrorPodName(status.NodeName))
			state.Nodes.Items = append(state.Nodes.Items, inputs.DescribeNode(status, e.isDown(status.NodeName), pod))
		}
	}
	return state
}

// decide makes the operator's own decision.
func (q analysis) decide() forecast {
	var f forecast
	state := q.state
	if in, err := q.renderable(); err == nil {
		state.Snapshot = operand.Render(in)
		f.faults = inputs.Faults(in, state.Snapshot)
	} else {
		state.Snapshot, f.uncertain = q.sources(), err
	}
	if !q.pods.whole {
		state.Nodes = decision.Nodes{}
	}
	f.Decision = decision.Decide(state)
	return f
}

// renderable returns the inputs if this binary renders them as the cluster's operator does. Another
// release, or the stock operator, has other templates.
func (q analysis) renderable() (operand.Inputs, error) {
	newest, ours := q.state.Newest(), version.Get().GitVersion
	pod, known := newest[operand.Pod]
	if !known {
		pod, known = q.source(operand.Pod)
	}
	switch theirs := pod.Data[operand.VersionKey]; {
	case !known:
		return operand.Inputs{}, errors.New("nothing shows which operator the cluster has")
	case theirs != ours:
		return operand.Inputs{}, fmt.Errorf("the cluster's operator has version %.60q, and this command %q", theirs, ours)
	case q.inputs.err != nil:
		return operand.Inputs{}, q.inputs.err
	case q.inputs.object == nil || !q.secrets.whole || !q.configMaps.whole:
		return operand.Inputs{}, errors.New("not every ConfigMap and Secret could be read")
	}
	in := *q.inputs.object
	in.Now, in.Release.GitVersion, in.Latest, in.Redacted = q.at, ours, newest, q.redacted
	return in, nil
}

// sources returns what the cluster's operator last rendered.
func (q analysis) sources() revision.Snapshot {
	snapshot := revision.Snapshot{Objects: revision.Objects{}}
	for _, resource := range q.state.Resources {
		if content, ok := q.source(resource.ID); ok {
			snapshot.Objects[resource.ID] = content
		}
	}
	return snapshot
}

func (q analysis) source(id revision.ID) (revision.Content, bool) {
	if cm := named(q.configMaps, id.Name); cm != nil && id.Kind == revision.ConfigMap {
		return revision.FromConfigMap(cm), true
	}
	if secret := named(q.secrets, id.Name); secret != nil && id.Kind == revision.Secret {
		return revision.FromSecret(secret), true
	}
	return revision.Content{}, false
}

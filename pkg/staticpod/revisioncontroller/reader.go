package revisioncontroller

import (
	"context"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/util/sets"
	corev1informers "k8s.io/client-go/informers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// reader assembles the state from the caches or from the API server. Any goroutine may use it.
type reader struct {
	Config
	// own has the informers of the operand's namespace.
	own corev1informers.Interface
	// atStart says which nodes to wait for, and how long. It has no Items.
	atStart revision.Nodes
}

func newReader(ctx context.Context, config Config) *reader {
	r := &reader{Config: config, own: config.Clients.Namespaces.InformersFor(config.Operand.Namespace).Core().V1()}
	// Without the answer nothing is waited for, which can only cost a revision.
	_, status, _, err := r.Clients.Operator.GetStaticPodOperatorStateWithQuorum(ctx)
	if err == nil && len(status.NodeStatuses) > 0 {
		r.atStart = revision.Nodes{Expected: len(status.NodeStatuses), ReportsDue: r.Clock.Now().Add(r.Waits.Reports)}
	}
	return r
}

// Informers returns every cache that a decision rests on. It names each once, since each handler costs a
// buffer and two goroutines.
func (r *reader) Informers() []factory.Informer {
	return sets.New(r.SnapshotInformers...).Insert(
		r.Clients.Operator.Informer(), r.Clients.ControlPlane.Core().V1().Nodes().Informer(),
		r.own.ConfigMaps().Informer(), r.own.Secrets().Informer(), r.own.Pods().Informer(),
	).UnsortedList()
}

// CopiesMayBeStale reports whether the latest revision's copies are, or may turn out to be, behind what the
// nodes run. An installer would then overwrite a node's right files with them. That includes a change to
// the reported resource which is still in its trial.
func (r *reader) CopiesMayBeStale(ctx context.Context) (bool, error) {
	s, err := r.readState(ctx, Cached)
	if err != nil {
		return false, err
	}
	isReported := func(d semantic.Difference) bool {
		resource, _ := s.Resources.Named(d.Resource)
		return resource.ReportedKey != ""
	}
	switch d := revision.Decide(s.State); d.Action {
	case revision.Revise:
		return slices.ContainsFunc(d.Differences, isReported), nil
	case revision.Blocked:
		return s.Now.Before(s.Nodes.ReportsDue), nil
	default:
		return d.Action != revision.None, nil
	}
}

// readState goes through the objects in the reverse of the order in which a revision is written, and
// takes the snapshot last. So, when live, a published revision is seen ready, a ready one is seen
// complete, and the snapshot is no older than any of them.
func (r *reader) readState(ctx context.Context, freshness Freshness) (state, error) {
	var from objectSource = fromCaches{r}
	if freshness == Live {
		from = fromServer{r}
	}
	spec, status, err := from.operator(ctx)
	if err != nil {
		return state{}, fmt.Errorf("reading the operator's resource: %w", err)
	}
	s := state{management: spec.ManagementState}
	if !s.managed() {
		return s, nil
	}
	configMaps, secrets, err := from.revisionObjects(ctx)
	if err != nil {
		return state{}, fmt.Errorf("listing the revisions: %w", err)
	}
	s.State = revision.NewState(r.Clock.Now(), r.Operand.Resources, configMaps, secrets)
	s.Published, s.RepairAfter = status.LatestAvailableRevision, r.Waits.Repair
	s.record = revision.HoldsObject(configMaps)

	s.Nodes = r.atStart
	for _, nodeStatus := range status.NodeStatuses {
		node, pod, err := from.nodeAndPod(ctx, nodeStatus.NodeName)
		if err != nil {
			return state{}, fmt.Errorf("reading the nodes: %w", err)
		}
		s.Nodes.Items = append(s.Nodes.Items, r.Operand.DescribeNode(nodeStatus, staticpod.IsDown(node), pod))
	}
	s.Snapshot, err = r.Snapshot(ctx, freshness, s.State)
	if err != nil {
		return state{}, fmt.Errorf("reading the inputs: %w", err)
	}
	return s, nil
}

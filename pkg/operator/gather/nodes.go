package gather

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// reportsWithin is how long after the operator's start the nodes have to say what they run. After a
// relocation the operator can be up before a kubelet has reported its scheduler's pod, and the
// kubelet probes that pod only every 30 s.
const reportsWithin = 75 * time.Second

// Nodes reads what the control-plane nodes run.
type Nodes struct {
	live   lookup.Source
	caches caches
	// atStart holds no Items.
	atStart revision.Nodes
}

// NewNodes must be called before any controller runs: library-go forgets the Nodes that a relocation
// has deleted, and they are to be waited for.
func NewNodes(ctx context.Context, c *clients.Clients, controlPlane cache.SharedIndexInformer, now time.Time) *Nodes {
	n := &Nodes{live: lookup.API(c.Kube.CoreV1().RESTClient()), caches: caches{informers: map[lookup.Ref]cache.SharedIndexInformer{
		scheduler.KubeSchedulerRef:           c.Operator.Informer(),
		everyOne(scheduler.NodeRef("")):      controlPlane,
		everyOne(scheduler.MirrorPodRef("")): c.Namespaces.InformersFor(scheduler.Namespace).Core().V1().Pods().Informer(),
	}}}
	// Without the answer nothing is waited for, which can only cost a revision.
	if operator, err := c.LiveKubeScheduler(ctx); err == nil && len(operator.Status.NodeStatuses) > 0 {
		n.atStart = revision.Nodes{Expected: len(operator.Status.NodeStatuses), ReportsDue: now.Add(reportsWithin)}
	}
	return n
}

// Informers returns the caches behind Read.
func (n *Nodes) Informers() []factory.Informer { return n.caches.all() }

// Read returns each node that the KubeScheduler lists.
func (n *Nodes) Read(ctx context.Context, freshness revisioncontroller.Freshness) (revision.Nodes, error) {
	source := n.live
	if freshness == revisioncontroller.Cached {
		source = n.caches
	}
	nodes := n.atStart
	operator, err := lookup.Get[operatorv1.KubeScheduler](ctx, source, scheduler.KubeSchedulerRef)
	if operator == nil {
		return nodes, err
	}
	for _, status := range operator.Status.NodeStatuses {
		node, nodeErr := lookup.Get[corev1.Node](ctx, source, scheduler.NodeRef(status.NodeName))
		pod, podErr := lookup.Get[corev1.Pod](ctx, source, scheduler.MirrorPodRef(status.NodeName))
		if err := errors.Join(nodeErr, podErr); err != nil {
			return nodes, err
		}
		nodes.Items = append(nodes.Items, scheduler.DescribeNode(status, scheduler.IsDown(node), pod))
	}
	return nodes, nil
}

// CopiesMayBeStale reports whether the latest revision's copies are, or may turn out to be, behind
// what the nodes run. An installer would then overwrite a node's right files with them. That includes
// a new kubeconfig which is still in its trial.
func CopiesMayBeStale(ctx context.Context, g *Gatherer, n *Nodes) (bool, error) {
	_, state, err := g.Cached(ctx)
	if err != nil {
		return false, err
	}
	if state.Nodes, err = n.Read(ctx, revisioncontroller.Cached); err != nil {
		return false, err
	}
	switch d := revision.Decide(state); d.Action {
	case revision.Revise:
		return slices.Contains(revision.ResourcesOf(d.Differences), scheduler.Kubeconfig.String()), nil
	case revision.Blocked:
		return state.Now.Before(state.Nodes.ReportsDue), nil
	default:
		return d.Action != revision.None, nil
	}
}

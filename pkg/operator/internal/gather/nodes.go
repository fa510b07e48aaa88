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

	"github.com/openshift/cluster-kube-scheduler-operator/internal/decision"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// reportsWithin is how long after the operator's start the nodes have to say what they run. After a
// relocation the operator can be up before a kubelet has reported its scheduler's pod, and the
// kubelet probes that pod only every 30 s.
const reportsWithin = 75 * time.Second

// Nodes reads what the control-plane nodes run.
type Nodes struct {
	live   inputs.Source
	caches caches
	// atStart holds no Items.
	atStart decision.Nodes
}

// NewNodes must be called before any controller runs: library-go forgets the Nodes that a relocation
// has deleted, and they are to be waited for.
func NewNodes(ctx context.Context, c *clients.Clients, controlPlane cache.SharedIndexInformer, now time.Time) *Nodes {
	n := &Nodes{live: inputs.API(c.Kube.CoreV1().RESTClient()), caches: caches{informers: map[inputs.Ref]cache.SharedIndexInformer{
		inputs.KubeScheduler:           c.Operator.Informer(),
		everyOne(inputs.NodeRef("")):   controlPlane,
		everyOne(inputs.MirrorPod("")): c.Namespaces.InformersFor(operand.Namespace).Core().V1().Pods().Informer(),
	}}}
	// Without the answer nothing is waited for, which can only cost a revision.
	if operator, err := c.LiveKubeScheduler(ctx); err == nil && len(operator.Status.NodeStatuses) > 0 {
		n.atStart = decision.Nodes{Expected: len(operator.Status.NodeStatuses), ReportsDue: now.Add(reportsWithin)}
	}
	return n
}

// Informers returns the caches behind Read.
func (n *Nodes) Informers() []factory.Informer { return n.caches.all() }

// Read returns each node that the KubeScheduler lists.
func (n *Nodes) Read(ctx context.Context, freshness revisioncontroller.Freshness) (decision.Nodes, error) {
	source := n.live
	if freshness == revisioncontroller.Cached {
		source = n.caches
	}
	nodes := n.atStart
	operator, err := inputs.Get[operatorv1.KubeScheduler](ctx, source, inputs.KubeScheduler)
	if operator == nil {
		return nodes, err
	}
	for _, status := range operator.Status.NodeStatuses {
		node, nodeErr := inputs.Get[corev1.Node](ctx, source, inputs.NodeRef(status.NodeName))
		pod, podErr := inputs.Get[corev1.Pod](ctx, source, inputs.MirrorPod(status.NodeName))
		if err := errors.Join(nodeErr, podErr); err != nil {
			return nodes, err
		}
		nodes.Items = append(nodes.Items, inputs.DescribeNode(status, inputs.IsDown(node), pod))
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
	switch d := decision.Decide(state); d.Action {
	case decision.Revise:
		return slices.Contains(revision.ResourcesOf(d.Differences), operand.Kubeconfig.String()), nil
	case decision.Blocked:
		return state.Now.Before(state.Nodes.ReportsDue), nil
	default:
		return d.Action != decision.None, nil
	}
}

package evidence

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/condition"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

var schedulerLease = lookup.Ref{Group: coordinationv1.GroupName, Resource: "leases", Namespace: scheduler.Namespace, Name: scheduler.Name}

// UpstreamClientCert is the Secret that the scheduler's client certificate is copied from.
var UpstreamClientCert = lookup.Ref{Resource: "secrets", Namespace: scheduler.ManagedConfigNamespace, Name: scheduler.ClientCertName}

// Lookup is an object that was asked for. With neither field set, it does not exist.
type Lookup[T any] struct {
	Object *T
	Err    error
}

// Surroundings is the evidence from outside the operand's namespace.
type Surroundings struct {
	// Source is where it was read from.
	Source lookup.Source
	// Inputs lacks only the time and the stored revisions.
	Inputs Lookup[scheduler.Inputs]
	// NotRunning says why the operator cannot be shown to run, or is nil.
	NotRunning error
	ClientCert Lookup[corev1.Secret]
	Ingress    Ingress
	// These three are nil if they could not be read. Only the scheduler's Lease is known.
	Infrastructure *configv1.Infrastructure
	ClusterVersion *configv1.ClusterVersion
	Lease          *coordinationv1.Lease
	// ControlPlaneNodes names the Nodes of that role, as far as they could be listed.
	ControlPlaneNodes []string
	// down holds the nodes whose Node could be read, and is not Ready.
	down map[string]bool
}

// readSurroundings needs the Operator. Only the scheduler's has inputs, a client certificate and a Lease that we know.
func (e *Evidence) readSurroundings(ctx context.Context, source lookup.Source) {
	e.Source, e.Ingress = source, readIngress(ctx, source)
	e.Infrastructure, _ = lookup.Get[configv1.Infrastructure](ctx, source, scheduler.InfrastructureRef)
	e.ClusterVersion, _ = lookup.Get[configv1.ClusterVersion](ctx, source, scheduler.ClusterVersionRef)
	var deployment Lookup[appsv1.Deployment]
	deployment.Object, deployment.Err = lookup.Get[appsv1.Deployment](ctx, source, e.Of.DeploymentRef())
	lease := Lookup[coordinationv1.Lease]{Err: ErrNoWitness}
	if e.Of == Scheduler {
		e.Inputs.Object, e.Inputs.Err = ReadInputs(ctx, source, nil)
		lease.Object, lease.Err = lookup.Get[coordinationv1.Lease](ctx, source, scheduler.OperatorLeaseRef)
		e.Lease, _ = lookup.Get[coordinationv1.Lease](ctx, source, schedulerLease)
		e.ClientCert.Object, e.ClientCert.Err = lookup.Get[corev1.Secret](ctx, source, UpstreamClientCert)
	}
	e.NotRunning = whyNotRunning(deployment, lease, e.At)

	e.down = map[string]bool{}
	if e.Operator != nil {
		for _, status := range e.Operator.Status.NodeStatuses {
			if node, err := lookup.Get[corev1.Node](ctx, source, nodeRef(status.NodeName)); err == nil {
				e.down[status.NodeName] = staticpod.IsDown(node)
			}
		}
	}
}

// IsDown goes by the Node. `oc adm inspect` collects none, so there it goes by library-go's report.
func (e Evidence) IsDown(node string) bool {
	if down, known := e.down[node]; known {
		return down
	}
	c := v1helpers.FindOperatorCondition(e.Operator.Status.Conditions, condition.NodeControllerDegradedConditionType)
	return c != nil && c.Status == operatorv1.ConditionTrue && strings.Contains(c.Message, fmt.Sprintf("node %q not ready", node))
}

// ErrNoWitness says that nothing shows whether the operator runs.
var ErrNoWitness = errors.New("the status of its Deployment could not be read")

// whyNotRunning returns nil if the Deployment or the Lease shows that the operator runs, and neither
// shows that it does not. A dump has no Lease, and a
// Deployment that no controller has seen has no status.
func whyNotRunning(deployment Lookup[appsv1.Deployment], lease Lookup[coordinationv1.Lease], now time.Time) error {
	witnessed := false
	if d := deployment.Object; d != nil {
		witnessed = d.Status.AvailableReplicas > 0
		switch {
		case d.Spec.Replicas != nil && *d.Spec.Replicas == 0:
			return errors.New("its Deployment is scaled to 0")
		case !witnessed && d.Status.ObservedGeneration > 0:
			return errors.New("its Deployment has no available pod")
		}
	}
	switch l := lease.Object; {
	case lease.Err != nil && witnessed:
		return nil
	case lease.Err != nil:
		return ErrNoWitness
	case l == nil || ptr.Deref(l.Spec.HolderIdentity, "") == "" || l.Spec.RenewTime == nil ||
		l.Spec.RenewTime.Add(time.Duration(ptr.Deref(l.Spec.LeaseDurationSeconds, 0))*time.Second).Before(now):
		return errors.New("nobody holds its Lease")
	}
	return nil
}

// ReportedFault returns the message with which the operator refuses its input, or "".
func (e Evidence) ReportedFault() string {
	if e.Operator != nil {
		if c := v1helpers.FindOperatorCondition(e.Operator.Status.Conditions, "TargetConfigControllerDegraded"); c != nil && c.Status == operatorv1.ConditionTrue {
			return c.Type + ": " + mask.Line(c.Message, 500)
		}
	}
	return ""
}

// controlPlaneLabel is the one by which library-go finds the nodes.
const controlPlaneLabel = "node-role.kubernetes.io/master"

// hosted returns an error for a cluster that has no control-plane nodes, and so none of these operators.
func hosted(ctx context.Context, source lookup.Source, of Component) error {
	infrastructure, _ := lookup.Get[configv1.Infrastructure](ctx, source, scheduler.InfrastructureRef)
	if infrastructure == nil || infrastructure.Status.ControlPlaneTopology != configv1.ExternalTopologyMode {
		return nil
	}
	return fmt.Errorf("this cluster's control plane is hosted, so it has no %s operator and no revisions. "+
		"Its %[1]s runs on the management cluster, in the namespace of the hosted control plane", of.Name)
}

func nodeRef(name string) lookup.Ref { return lookup.Ref{Resource: "nodes", Name: name} }

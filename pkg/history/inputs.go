package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

var (
	operatorLease      = inputs.Ref{Group: coordinationv1.GroupName, Resource: "leases", Namespace: operand.OperatorNamespace, Name: "openshift-cluster-kube-scheduler-operator-lock"}
	upstreamClientCert = inputs.Ref{Resource: "secrets", Namespace: operand.ManagedConfigNamespace, Name: operand.ClientCertName}
)

// lookup is an object that was asked for. With neither field set, it does not exist.
type lookup[T any] struct {
	object *T
	err    error
}

// surroundings is the evidence from outside the operand's namespace.
type surroundings struct {
	// inputs lacks only the time, the binary's version and the latest revision.
	inputs lookup[operand.Inputs]
	// notRunning says why the operator cannot be shown to run, or is nil.
	notRunning error
	clientCert lookup[corev1.Secret]
	// down holds the nodes whose Node could be read, and is not Ready.
	down map[string]bool
}

func (e *Evidence) readSurroundings(ctx context.Context, source inputs.Source) {
	deployment, deploymentErr := inputs.Get[appsv1.Deployment](ctx, source, inputs.Deployment)
	if e.inputs.err = deploymentErr; deploymentErr == nil {
		e.inputs.object, e.inputs.err = readInputs(ctx, source, deployment)
	}
	lease, leaseErr := inputs.Get[coordinationv1.Lease](ctx, source, operatorLease)
	e.notRunning = whyNotRunning(lookup[appsv1.Deployment]{deployment, deploymentErr}, lookup[coordinationv1.Lease]{lease, leaseErr}, e.at)
	e.clientCert.object, e.clientCert.err = inputs.Get[corev1.Secret](ctx, source, upstreamClientCert)

	e.down = map[string]bool{}
	if e.operator != nil {
		for _, status := range e.operator.Status.NodeStatuses {
			if node, err := inputs.Get[corev1.Node](ctx, source, inputs.NodeRef(status.NodeName)); err == nil {
				e.down[status.NodeName] = inputs.IsDown(node)
			}
		}
	}
}

func readInputs(ctx context.Context, source inputs.Source, deployment *appsv1.Deployment) (*operand.Inputs, error) {
	in, err := inputs.Collect(ctx, source)
	if err != nil {
		return nil, err
	}
	// That the operator cannot read the policy does not follow from the fact that we cannot.
	if in.PolicyErr != nil {
		return nil, in.PolicyErr
	}
	if in.Release, err = inputs.ReleaseOf(deployment); err != nil {
		return nil, err
	}
	gate, err := inputs.Get[configv1.FeatureGate](ctx, source, inputs.FeatureGate)
	if err != nil {
		return nil, err
	}
	if in.FeatureGates, err = inputs.GatesOf(gate, in.Release.Version); err != nil {
		return nil, err
	}
	return &in, nil
}

// whyNotRunning needs one witness for the operator, and none against it. A dump has no Lease, and a
// Deployment that no controller has seen has no status.
func whyNotRunning(deployment lookup[appsv1.Deployment], lease lookup[coordinationv1.Lease], now time.Time) error {
	witnessed := false
	if d := deployment.object; d != nil {
		switch witnessed = d.Status.AvailableReplicas > 0; {
		case d.Spec.Replicas != nil && *d.Spec.Replicas == 0:
			return errors.New("its Deployment is scaled to 0")
		case !witnessed && d.Status.ObservedGeneration > 0:
			return errors.New("its Deployment has no available pod")
		}
	}
	switch l := lease.object; {
	case lease.err != nil && witnessed:
		return nil
	case lease.err != nil:
		return fmt.Errorf("nothing shows it: %w", cmp.Or(deployment.err, lease.err))
	case l == nil || ptr.Deref(l.Spec.HolderIdentity, "") == "" || l.Spec.RenewTime == nil ||
		l.Spec.RenewTime.Add(time.Duration(ptr.Deref(l.Spec.LeaseDurationSeconds, 0))*time.Second).Before(now):
		return errors.New("nobody holds its Lease")
	}
	return nil
}

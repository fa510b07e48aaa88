package inputs

import (
	"context"
	"errors"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// The objects that Collect reads, apart from the policy.
var (
	KubeScheduler    = Ref{operatorv1.GroupName, "kubeschedulers", "", operand.Singleton}
	Infrastructure   = Ref{configv1.GroupName, "infrastructures", "", operand.Singleton}
	Scheduler        = Ref{configv1.GroupName, "schedulers", "", operand.Singleton}
	APIServer        = Ref{configv1.GroupName, "apiservers", "", operand.Singleton}
	ServerCA         = Ref{"", "configmaps", operand.ManagedConfigNamespace, operand.ServerCAName}
	IngressCA        = Ref{"", "configmaps", operand.ManagedConfigNamespace, operand.IngressCAName}
	KubeconfigSource = Ref{"", "configmaps", operand.Namespace, operand.Kubeconfig.Name}
	ServingCert      = Ref{"", "secrets", operand.Namespace, operand.ServingCert.Name}
	RecoveryToken    = Ref{"", "secrets", operand.Namespace, operand.RecoveryToken.Name}
	NodeCert         = Ref{"", "secrets", operand.Namespace, operand.NodeCertName}
	RecoveryAccount  = Ref{"", "serviceaccounts", operand.Namespace, operand.RecoveryAccountName}
)

// Policy returns the ConfigMap that a Scheduler's spec.policy.name refers to.
func Policy(name string) Ref { return Ref{"", "configmaps", operand.UserConfigNamespace, name} }

// Collect reads the objects that rendering needs. The caller adds the time, the release, the feature
// gates and the latest revision.
func Collect(ctx context.Context, source Source) (operand.Inputs, error) {
	var in operand.Inputs
	r := reader{ctx: ctx, source: source}
	read(&r, KubeScheduler, &in.Operator)
	read(&r, Infrastructure, &in.Infrastructure)
	read(&r, Scheduler, &in.Scheduler)
	read(&r, APIServer, &in.APIServer)
	read(&r, ServerCA, &in.ServerCA)
	read(&r, IngressCA, &in.IngressCA)
	read(&r, KubeconfigSource, &in.KubeconfigSource)
	read(&r, ServingCert, &in.ServingCert)
	read(&r, RecoveryToken, &in.RecoveryToken)
	read(&r, NodeCert, &in.NodeCert)
	read(&r, RecoveryAccount, &in.RecoveryAccount)
	if r.err != nil {
		return operand.Inputs{}, r.err
	}
	if in.Operator == nil {
		return operand.Inputs{}, fmt.Errorf("%s does not exist", KubeScheduler)
	}
	// No ConfigMap can have an invalid name. And a policy that cannot be read must not hold up the rest.
	if in.Scheduler != nil && len(validation.IsDNS1123Subdomain(in.Scheduler.Spec.Policy.Name)) == 0 {
		in.Policy, in.PolicyErr = Get[corev1.ConfigMap](ctx, source, Policy(in.Scheduler.Spec.Policy.Name))
	}
	return in, nil
}

// reader stops at its first error.
type reader struct {
	ctx    context.Context
	source Source
	err    error
}

func read[T any, P interface {
	*T
	runtime.Object
}](r *reader, ref Ref, into **T) {
	if r.err == nil {
		*into, r.err = Get[T, P](r.ctx, r.source, ref)
	}
}

// Faults returns what is wrong with the inputs, as TargetConfigControllerDegraded words it, or nil.
func Faults(in operand.Inputs, snapshot revision.Snapshot) error {
	faults := []error{operand.UnmetOptions(in)}
	for _, resource := range operand.Resources() {
		if err := snapshot.Failed[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("%s stays as it was: %w", resource.ID, err))
		}
		if err := snapshot.Partial[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("a part of %s stays as it was: %w", resource.ID, err))
		}
	}
	return errors.Join(faults...)
}

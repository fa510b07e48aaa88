package scheduler

import (
	"context"
	"errors"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// The objects that Collect reads, apart from the policy.
var (
	KubeSchedulerRef    = lookup.Ref{Group: operatorv1.GroupName, Resource: "kubeschedulers", Name: Singleton}
	InfrastructureRef   = lookup.Ref{Group: configv1.GroupName, Resource: "infrastructures", Name: Singleton}
	SchedulerRef        = lookup.Ref{Group: configv1.GroupName, Resource: "schedulers", Name: Singleton}
	APIServerRef        = lookup.Ref{Group: configv1.GroupName, Resource: "apiservers", Name: Singleton}
	ServerCARef         = lookup.Ref{Resource: "configmaps", Namespace: ManagedConfigNamespace, Name: ServerCAName}
	IngressCARef        = lookup.Ref{Resource: "configmaps", Namespace: ManagedConfigNamespace, Name: IngressCAName}
	KubeconfigSourceRef = lookup.Ref{Resource: "configmaps", Namespace: Namespace, Name: Kubeconfig.Name}
	ServingCertRef      = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: ServingCert.Name}
	RecoveryTokenRef    = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: RecoveryToken.Name}
	NodeCertRef         = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: NodeCertName}
	RecoveryAccountRef  = lookup.Ref{Resource: "serviceaccounts", Namespace: Namespace, Name: RecoveryAccountName}
)

// PolicyRef returns the ConfigMap that a Scheduler's spec.policy.name refers to.
func PolicyRef(name string) lookup.Ref {
	return lookup.Ref{Resource: "configmaps", Namespace: UserConfigNamespace, Name: name}
}

// Collect reads the objects that rendering needs. The caller adds the time, the release, the feature
// gates and the latest revision.
func Collect(ctx context.Context, source lookup.Source) (Inputs, error) {
	var in Inputs
	r := reader{ctx: ctx, source: source}
	read(&r, KubeSchedulerRef, &in.Operator)
	read(&r, InfrastructureRef, &in.Infrastructure)
	read(&r, SchedulerRef, &in.Scheduler)
	read(&r, APIServerRef, &in.APIServer)
	read(&r, ServerCARef, &in.ServerCA)
	read(&r, IngressCARef, &in.IngressCA)
	read(&r, KubeconfigSourceRef, &in.KubeconfigSource)
	read(&r, ServingCertRef, &in.ServingCert)
	read(&r, RecoveryTokenRef, &in.RecoveryToken)
	read(&r, NodeCertRef, &in.NodeCert)
	read(&r, RecoveryAccountRef, &in.RecoveryAccount)
	if r.err != nil {
		return Inputs{}, r.err
	}
	if in.Operator == nil {
		return Inputs{}, fmt.Errorf("%s does not exist", KubeSchedulerRef)
	}
	// No ConfigMap can have an invalid name. And a policy that cannot be read must not hold up the rest.
	if in.Scheduler != nil && len(validation.IsDNS1123Subdomain(in.Scheduler.Spec.Policy.Name)) == 0 {
		in.Policy, in.PolicyErr = lookup.Get[corev1.ConfigMap](ctx, source, PolicyRef(in.Scheduler.Spec.Policy.Name))
	}
	return in, nil
}

// reader stops at its first error.
type reader struct {
	ctx    context.Context
	source lookup.Source
	err    error
}

func read[T any, P interface {
	*T
	runtime.Object
}](r *reader, ref lookup.Ref, into **T) {
	if r.err == nil {
		*into, r.err = lookup.Get[T, P](r.ctx, r.source, ref)
	}
}

// Faults returns what is wrong with the inputs, as TargetConfigControllerDegraded words it, or nil.
func Faults(in Inputs, snapshot revision.Snapshot) error {
	faults := []error{UnmetOptions(in)}
	for _, resource := range Resources() {
		if err := snapshot.Failed[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("%s stays as it was: %w", resource.ID, err))
		}
		if err := snapshot.Partial[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("a part of %s stays as it was: %w", resource.ID, err))
		}
	}
	return errors.Join(faults...)
}

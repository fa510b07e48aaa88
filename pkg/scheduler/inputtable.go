package scheduler

import (
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Input is one row of the InputTable.
type Input struct {
	// Ref gives the watch by name, the live read, the file in a dump, what plan lays a file over, and the
	// ClusterOperator's related objects.
	Ref lookup.Ref
	// Copy, if set, is the resource that holds this ConfigMap's or Secret's data as it is. Each of its keys
	// is then a cause of its own. A Secret must be in the operand's namespace, under the resource's name.
	Copy *revision.Resource
	// Check, if set, says why the data must not be copied. The newest copy is then carried over.
	Check func(Inputs, revision.Content) error
	// Awaited says that another controller is about to make Check pass, so that the first revision waits for it.
	// Check then gets nil data for a missing object.
	Awaited bool
	// Optional marks a ConfigMap that most clusters do without. No controller waits for its watch to start, and it is a
	// related object only while it exists.
	Optional bool

	// read puts an object that is not copied into its field of the Inputs.
	read readFunc
}

// InputTable lists the objects that a revision is made from. Only the policy is not in it, because another
// input chooses its name. The operator and the commands read the table when they start.
var InputTable = []Input{
	{Ref: KubeSchedulerRef, read: into(func(in *Inputs) **operatorv1.KubeScheduler { return &in.Operator })},
	{Ref: InfrastructureRef, read: into(func(in *Inputs) **configv1.Infrastructure { return &in.Infrastructure })},
	{Ref: SchedulerRef, read: into(func(in *Inputs) **configv1.Scheduler { return &in.Scheduler })},
	{Ref: APIServerRef, read: into(func(in *Inputs) **configv1.APIServer { return &in.APIServer })},
	{Ref: CustomConfigRef, Optional: true, read: readCustomConfig},
	{Ref: ServerCARef, read: into(func(in *Inputs) **corev1.ConfigMap { return &in.ServerCA })},
	{Ref: IngressCARef, read: into(func(in *Inputs) **corev1.ConfigMap { return &in.IngressCA })},
	{Ref: KubeconfigSourceRef, read: into(func(in *Inputs) **corev1.ConfigMap { return &in.KubeconfigSource })},
	{Ref: ServingCertRef, Check: checkServingCert, Copy: &revision.Resource{
		ID: ServingCert, Optional: true, Rules: keyRules{corev1.TLSCertKey: semantic.PEMBlocks, corev1.TLSPrivateKeyKey: semantic.PEMBlocks},
	}},
	{Ref: RecoveryTokenRef, Check: checkToken, Awaited: true, Copy: &revision.Resource{
		ID: RecoveryToken, OnlyKeys: []string{corev1.ServiceAccountTokenKey}, Rules: keyRules{"ca.crt": semantic.CABundle, "service-ca.crt": semantic.CABundle},
	}},
	{Ref: NodeCertRef, read: into(func(in *Inputs) **corev1.Secret { return &in.NodeCert })},
	{Ref: RecoveryAccountRef, read: into(func(in *Inputs) **corev1.ServiceAccount { return &in.RecoveryAccount })},
}

// The Refs of the inputs that other code has to name.
var (
	KubeSchedulerRef    = lookup.Ref{Group: operatorv1.GroupName, Resource: "kubeschedulers", Name: Singleton}
	InfrastructureRef   = lookup.Ref{Group: configv1.GroupName, Resource: "infrastructures", Name: Singleton}
	SchedulerRef        = lookup.Ref{Group: configv1.GroupName, Resource: "schedulers", Name: Singleton}
	APIServerRef        = lookup.Ref{Group: configv1.GroupName, Resource: "apiservers", Name: Singleton}
	CustomConfigRef     = lookup.Ref{Resource: "configmaps", Namespace: UserConfigNamespace, Name: "kube-scheduler-config"}
	ServerCARef         = lookup.Ref{Resource: "configmaps", Namespace: ManagedConfigNamespace, Name: ServerCAName}
	IngressCARef        = lookup.Ref{Resource: "configmaps", Namespace: ManagedConfigNamespace, Name: IngressCAName}
	KubeconfigSourceRef = lookup.Ref{Resource: "configmaps", Namespace: Namespace, Name: Kubeconfig.Name}
	ServingCertRef      = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: ServingCert.Name}
	RecoveryTokenRef    = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: RecoveryToken.Name}
	NodeCertRef         = lookup.Ref{Resource: "secrets", Namespace: Namespace, Name: NodeCertName}
	RecoveryAccountRef  = lookup.Ref{Resource: "serviceaccounts", Namespace: Namespace, Name: RecoveryAccountName}
)

// IngressControllerRef is no input. But it chooses the Secret that the ingress operator publishes as IngressCARef.
var IngressControllerRef = lookup.Ref{Group: operatorv1.GroupName, Resource: "ingresscontrollers", Namespace: "openshift-ingress-operator", Name: "default"}

// IngressSecretRef returns the Secret that an IngressController's spec.defaultCertificate refers to.
func IngressSecretRef(name string) lookup.Ref {
	return lookup.Ref{Resource: "secrets", Namespace: "openshift-ingress", Name: name}
}

// PolicyRef returns the ConfigMap that a Scheduler's spec.policy.name refers to.
func PolicyRef(name string) lookup.Ref {
	return lookup.Ref{Resource: "configmaps", Namespace: UserConfigNamespace, Name: name}
}

// Refs returns every object that rendering depends on: the table's, and those that say which release is rendered.
func Refs() []lookup.Ref {
	var refs []lookup.Ref
	for _, input := range InputTable {
		refs = append(refs, input.Ref)
	}
	return append(refs, DeploymentRef, FeatureGateRef, ClusterVersionRef)
}

// CopiedInputs returns the rows that have a Copy.
func CopiedInputs() []Input {
	return slices.DeleteFunc(slices.Clone(InputTable), func(input Input) bool { return input.Copy == nil })
}

// IsOwnSource reports whether a copied input lies where its resource's source would. That object is someone else's to write.
func IsOwnSource(id revision.ID) bool {
	return slices.ContainsFunc(CopiedInputs(), func(input Input) bool {
		return input.Copy.ID == id && input.Ref.Namespace == Namespace && input.Ref.Name == id.Name
	})
}

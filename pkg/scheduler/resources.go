package scheduler

import (
	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Names that the rest of OpenShift knows.
const (
	// Name is the operand's and the ClusterOperator's name.
	Name = "kube-scheduler"
	// Singleton is the name of the KubeScheduler and of each configuration object.
	Singleton = staticpod.OperatorName

	Namespace         = "openshift-kube-scheduler"
	OperatorNamespace = "openshift-kube-scheduler-operator"
	// UserConfigNamespace holds the administrator's configuration, and the ConfigMap that a Scheduler's policy names.
	UserConfigNamespace = "openshift-config"
	// ManagedConfigNamespace holds ServerCAName, IngressCAName and the upstream ClientCertName.
	ManagedConfigNamespace = "openshift-config-managed"

	// StaticPodName is the static pod's name and its app label.
	StaticPodName = "openshift-kube-scheduler"

	// TrialApp is the app label of a trial's pod and Secret. No Service, guard, budget or monitor selects it.
	TrialApp = "scheduler-trial"

	ServerCAName        = "kube-apiserver-server-ca"
	IngressCAName       = "default-ingress-cert"
	ClientCertName      = "kube-scheduler-client-cert-key"
	RecoveryAccountName = "localhost-recovery-client"
)

// Where the scheduler's containers see the files of their revision, and the certificates that have none.
const (
	ResourceDir = "/etc/kubernetes/static-pod-resources"
	CertDir     = "/etc/kubernetes/static-pod-certs"
)

// The keys of the rendered ConfigMaps.
const (
	PodKey        = staticpod.PodKey
	ConfigKey     = "config.yaml"
	CABundleKey   = "ca-bundle.crt"
	KubeconfigKey = "kubeconfig"
	// VersionKey, beside the pod, holds the version of the binary that rendered it.
	VersionKey = "version"
	forceKey   = "forceRedeploymentReason"
)

// The revisioned resources.
var (
	Pod                  = revision.ID{Kind: revision.ConfigMap, Name: "kube-scheduler-pod"}
	Config               = revision.ID{Kind: revision.ConfigMap, Name: "config"}
	CABundle             = revision.ID{Kind: revision.ConfigMap, Name: "serviceaccount-ca"}
	Policy               = revision.ID{Kind: revision.ConfigMap, Name: "policy-configmap"}
	Kubeconfig           = revision.ID{Kind: revision.ConfigMap, Name: "scheduler-kubeconfig"}
	CertSyncerKubeconfig = revision.ID{Kind: revision.ConfigMap, Name: "kube-scheduler-cert-syncer-kubeconfig"}
	ServingCert          = revision.ID{Kind: revision.Secret, Name: "serving-cert"}
	RecoveryToken        = revision.ID{Kind: revision.Secret, Name: "localhost-recovery-client-token"}
)

// Operand returns the scheduler as the static pod packages take it. The operator adds its Trial.
func Operand() staticpod.Operand {
	return staticpod.Operand{
		Name: Name, Namespace: Namespace, PodName: StaticPodName, Container: Name,
		Operator:       operatorv1.GroupVersion.WithKind("KubeScheduler"),
		Resources:      Resources(),
		HistoryCommand: "cluster-kube-scheduler-operator revisions",
	}
}

// Resources returns what a revision of the scheduler holds, and how each key is compared.
func Resources() revision.Table {
	table := revision.Table{
		{ID: Pod, Rules: keyRules{PodKey: semantic.Pod}, Plain: []string{forceKey, VersionKey}, Needs: podNeeds},
		{ID: Config, Rules: keyRules{ConfigKey: ConfigRule}},
		{ID: CABundle, Rules: keyRules{CABundleKey: semantic.CABundle}},
		{ID: Policy, Optional: true},
		{ID: Kubeconfig, Rules: keyRules{KubeconfigKey: semantic.Kubeconfig}, ReportedKey: KubeconfigKey},
		{ID: CertSyncerKubeconfig, Rules: keyRules{KubeconfigKey: semantic.Kubeconfig}},
	}
	for _, input := range CopiedInputs() {
		table = append(table, *input.Copy)
	}
	return table
}

type keyRules = map[string]semantic.Rule

package mustgather

import (
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Stock is a settled cluster that runs the stock scheduler operator, with every input. Edit it, then call Files.
type Stock struct {
	Release           string
	Operator          operatorv1.KubeScheduler
	Scheduler         configv1.Scheduler
	APIServer         configv1.APIServer
	IngressController operatorv1.IngressController
	// ServerCA and IngressChain are PEM.
	ServerCA, IngressChain string
}

// StockURL is a Stock's API server.
const StockURL = "https://api-int.example.com:6443"

// NewStock returns a cluster with the default settings, whose objects were made by its installer.
func NewStock(serverCA, ingressChain string) *Stock {
	s := &Stock{Release: "4.19.3", ServerCA: serverCA, IngressChain: ingressChain}
	s.Operator.TypeMeta, s.Operator.ObjectMeta = typeOf(operatorv1.GroupVersion, "KubeScheduler"), installed(scheduler.KubeSchedulerRef)
	s.Operator.Spec.ManagementState, s.Operator.Status.LatestAvailableRevision = operatorv1.Managed, 1
	s.Operator.Status.NodeStatuses = []operatorv1.NodeStatus{{NodeName: "master-0", CurrentRevision: 1}}
	s.Scheduler.TypeMeta, s.Scheduler.ObjectMeta = typeOf(configv1.GroupVersion, "Scheduler"), installed(scheduler.SchedulerRef)
	s.APIServer.TypeMeta, s.APIServer.ObjectMeta = typeOf(configv1.GroupVersion, "APIServer"), installed(scheduler.APIServerRef)
	s.IngressController.TypeMeta, s.IngressController.ObjectMeta = typeOf(operatorv1.GroupVersion, "IngressController"), installed(scheduler.IngressControllerRef)
	return s
}

func typeOf(version schema.GroupVersion, kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: version.String(), Kind: kind}
}

func installed(ref lookup.Ref) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: ref.Namespace, Name: ref.Name, UID: "0", ResourceVersion: "1", CreationTimestamp: metav1.NewTime(Start),
		ManagedFields: []metav1.ManagedFieldsEntry{{
			Manager: "cluster-bootstrap", Operation: metav1.ManagedFieldsOperationUpdate, Time: new(metav1.NewTime(Start)),
			APIVersion: ref.GroupVersionResource().GroupVersion().String(), FieldsType: "FieldsV1", FieldsV1: metav1.NewFieldsV1(`{"f:spec":{}}`),
		}},
	}
}

// Own adds an entry to the managedFields of one of a Stock's objects. fields are in the API server's form.
func Own(meta *metav1.ObjectMeta, manager string, operation metav1.ManagedFieldsOperationType, fields string) {
	entry := meta.ManagedFields[0]
	entry.Manager, entry.Operation, entry.FieldsV1 = manager, operation, metav1.NewFieldsV1(fields)
	meta.ManagedFields = append(meta.ManagedFields, entry)
}

// Files returns the dump's files by name. As on a release before 4.14, the FeatureGate lists no gates.
func (s *Stock) Files() map[string]string {
	files := map[string]string{"timestamp": time.Now().UTC().String() + " m=+0.38\n"}
	save := func(ref lookup.Ref, text string) { files[string(dump.StemOf(ref))+"/"+ref.Name+".yaml"] = text }
	bundle := func(ref lookup.Ref, pem string) *corev1.ConfigMap {
		cm := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name}, Data: map[string]string{scheduler.CABundleKey: pem}}
		cm.TypeMeta = typeOf(corev1.SchemeGroupVersion, "ConfigMap")
		save(ref, YAML(cm))
		return cm
	}
	in := scheduler.Inputs{
		Now: time.Now(), Release: scheduler.Release{Image: "hyperkube", OperatorImage: "stock", Version: s.Release, GitVersion: "stock"},
		Operator: &s.Operator, Scheduler: &s.Scheduler, APIServer: &s.APIServer,
		Infrastructure: &configv1.Infrastructure{
			TypeMeta: typeOf(configv1.GroupVersion, "Infrastructure"), ObjectMeta: installed(scheduler.InfrastructureRef),
			Status: configv1.InfrastructureStatus{APIServerInternalURL: StockURL},
		},
		ServerCA: bundle(scheduler.ServerCARef, s.ServerCA), IngressCA: bundle(scheduler.IngressCARef, s.IngressChain),
		Copied: revision.Objects{scheduler.ServingCert: {Data: map[string]string{corev1.TLSCertKey: s.ServerCA, corev1.TLSPrivateKeyKey: "227 bytes long"}}},
	}
	save(scheduler.KubeSchedulerRef, YAML(s.Operator))
	save(scheduler.SchedulerRef, YAML(s.Scheduler))
	save(scheduler.APIServerRef, YAML(s.APIServer))
	save(scheduler.IngressControllerRef, YAML(s.IngressController))
	save(scheduler.InfrastructureRef, YAML(in.Infrastructure))
	save(scheduler.FeatureGateRef, YAML(configv1.FeatureGate{TypeMeta: typeOf(configv1.GroupVersion, "FeatureGate"), ObjectMeta: installed(scheduler.FeatureGateRef)}))
	save(scheduler.ClusterVersionRef, YAML(configv1.ClusterVersion{
		TypeMeta: typeOf(configv1.GroupVersion, "ClusterVersion"), ObjectMeta: installed(scheduler.ClusterVersionRef),
		Status: configv1.ClusterVersionStatus{Desired: configv1.Release{Version: s.Release}},
	}))
	save(scheduler.DeploymentRef, YAML(deploymentOf(in.Release)))

	h := History{Of: evidence.Scheduler, sources: sourcesOf(in)}
	h.Revise(Start, `configmap "kube-scheduler-pod" not found`)
	h.StoreSources()
	core := "namespaces/" + scheduler.Namespace + "/core/"
	files[core+"configmaps.yaml"] = YAML(corev1.ConfigMapList{TypeMeta: typeOf(corev1.SchemeGroupVersion, "ConfigMapList"), Items: h.ConfigMaps})
	files[core+"secrets.yaml"] = YAML(corev1.SecretList{TypeMeta: typeOf(corev1.SchemeGroupVersion, "SecretList"), Items: h.Secrets})
	return files
}

// sourcesOf renders as stock does in what the commands go by: a kubeconfig in YAML, and sidecars that trust the token's CA.
func sourcesOf(in scheduler.Inputs) revision.Objects {
	snapshot, _ := evidence.Stock.Render(in)
	sources := snapshot.Objects
	sources[scheduler.RecoveryToken] = revision.Content{Data: map[string]string{"token": "1300 bytes long", "ca.crt": in.ServerCA.Data[scheduler.CABundleKey]}}
	own, sidecars := sources[scheduler.Kubeconfig].Data, sources[scheduler.CertSyncerKubeconfig].Data
	own[scheduler.KubeconfigKey] = scheduler.WithServerLine(own[scheduler.KubeconfigKey])
	sidecars[scheduler.KubeconfigKey] = strings.Replace(sidecars[scheduler.KubeconfigKey], "configmaps/serviceaccount-ca/ca-bundle.crt", "secrets/localhost-recovery-client-token/ca.crt", 1)
	return sources
}

func deploymentOf(release scheduler.Release) appsv1.Deployment {
	d := appsv1.Deployment{TypeMeta: typeOf(appsv1.SchemeGroupVersion, "Deployment"), ObjectMeta: installed(scheduler.DeploymentRef)}
	d.Status.AvailableReplicas = 1
	d.Spec.Template.Spec.Containers = []corev1.Container{{Name: "kube-scheduler-operator-container", Image: release.OperatorImage, Env: []corev1.EnvVar{
		{Name: scheduler.ImageVariable, Value: release.Image},
		{Name: scheduler.OperatorImageVariable, Value: release.OperatorImage},
		{Name: scheduler.VersionVariable, Value: release.Version},
	}}}
	return d
}

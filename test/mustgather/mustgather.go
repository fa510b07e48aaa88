// Package mustgather makes up a must-gather of an OpenShift 4.8 cluster, with the traits of real ones:
// four stock operators, reasons in the old wording, no ready marks, no managedFields, and redacted Secrets.
package mustgather

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Planted is part of every value that no report may show.
const Planted = "s3cret"

// Start is when the first revisions were made.
var Start = time.Date(2021, 3, 4, 5, 0, 0, 0, time.UTC)

// RolloutSeconds is how long each revision took to reach the one node.
const RolloutSeconds = 90

// History is one operator's objects.
type History struct {
	Of         evidence.Component
	ConfigMaps []corev1.ConfigMap
	Secrets    []corev1.Secret
	Pods       []corev1.Pod
	Events     []corev1.Event
	Operator   operatorv1.KubeScheduler
	sources    revision.Objects
}

// The resources that change.
var (
	config = revision.ID{Kind: revision.ConfigMap, Name: "config"}
	bundle = revision.ID{Kind: revision.ConfigMap, Name: "serviceaccount-ca"}
	token  = revision.ID{Kind: revision.Secret, Name: "localhost-recovery-client-token"}
)

func pod(password string) string {
	return `{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"c","args":["--oidc-client-secret=` + password + `"],"env":[{"name":"BIND_PASSWORD","value":"` + password + `"}]}]}}`
}

// Of returns five revisions: the first; a respelt config; a changed config and pod; a new CA, for every
// operator but etcd at about the same time; and a new token, for each operator at another time.
func Of(of evidence.Component, oldCA, newCA string) History {
	index := time.Duration(slices.Index(evidence.Components, of))
	h := History{Of: of, sources: revision.Objects{}}
	set := func(id revision.ID, key, value string) {
		h.sources[id] = revision.Content{Data: map[string]string{key: value}}
	}
	const head = `"apiVersion":"kubescheduler.config.k8s.io/v1beta1","kind":"KubeSchedulerConfiguration"`
	set(of.PodConfigMap(), scheduler.PodKey, pod(Planted+"-1"))
	set(config, scheduler.ConfigKey, `{`+head+`,"provider":{"clientID":"`+Planted+`-1"}}`)
	set(bundle, scheduler.CABundleKey, oldCA)
	set(token, "token", Planted+"-1")
	set(scheduler.Kubeconfig, scheduler.KubeconfigKey, "kind: Config")
	set(scheduler.CertSyncerKubeconfig, scheduler.KubeconfigKey, "kind: Config")
	h.revise(index*time.Second, fmt.Sprintf("configmap %q not found", of.PodConfigMap().Name))

	set(config, scheduler.ConfigKey, "apiVersion: kubescheduler.config.k8s.io/v1beta1\nkind: KubeSchedulerConfiguration\nprovider:\n  clientID: "+Planted+"-1\n")
	h.revise(time.Hour+index*time.Second, "configmap/config has changed")

	set(config, scheduler.ConfigKey, `{`+head+`,"provider":{"clientID":"`+Planted+`-2","`+Planted+`":1}}`)
	set(of.PodConfigMap(), scheduler.PodKey, pod(Planted+"-2"))
	h.revise(2*time.Hour+index*10*time.Minute, fmt.Sprintf("%s has changed,configmap/config has changed", of.PodConfigMap()))

	set(bundle, scheduler.CABundleKey, oldCA+newCA)
	h.revise(3*time.Hour+index*time.Second+index/3*30*time.Minute, "configmap/serviceaccount-ca has changed")

	set(token, "token", Planted+"-2")
	h.revise(4*time.Hour+index*10*time.Minute, "secret/localhost-recovery-client-token has changed")

	for _, id := range h.ids() {
		h.store(id, metav1.ObjectMeta{Name: id.Name, ResourceVersion: "1"})
	}
	// A number in its name does not make an object a copy.
	h.ConfigMaps = append(h.ConfigMaps, corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "backup-5"}})
	h.Secrets = append(h.Secrets, corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ClientCertName}, Data: map[string][]byte{corev1.TLSCertKey: []byte(oldCA)}})
	h.Operator.TypeMeta, h.Operator.Name = metav1.TypeMeta{APIVersion: operatorv1.GroupVersion.String(), Kind: of.Kind}, scheduler.Singleton
	h.Operator.Status.NodeStatuses = []operatorv1.NodeStatus{{NodeName: "a", CurrentRevision: 5}}
	h.Pods = []corev1.Pod{{
		ObjectMeta: metav1.ObjectMeta{Name: of.MirrorPod("a"), Labels: map[string]string{staticpod.RevisionLabel: "5"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "c", Image: "c"}}},
		Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	}}
	return h
}

func (h *History) ids() []revision.ID {
	return slices.SortedFunc(maps.Keys(h.sources), func(a, b revision.ID) int { return strings.Compare(a.Name, b.Name) })
}

func (h *History) revise(after time.Duration, reason string) {
	h.Operator.Status.LatestAvailableRevision++
	n, created := h.Operator.Status.LatestAvailableRevision, metav1.NewTime(Start.Add(after))
	h.ConfigMaps = append(h.ConfigMaps, corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: revision.StatusName(n), CreationTimestamp: created},
		Data:       map[string]string{"revision": fmt.Sprint(n), "reason": reason, "status": "Succeeded"},
	})
	for _, id := range h.ids() {
		h.store(id, metav1.ObjectMeta{
			Name: id.CopyName(n), CreationTimestamp: created, ResourceVersion: "2",
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: revision.StatusName(n), UID: "0"}},
		})
	}
	h.Events = append(h.Events, Event(len(h.Events), "NodeCurrentRevisionChanged",
		fmt.Sprintf(`Updated node "a" from revision %d to %d because static pod is ready`, n-1, n), created.Add(RolloutSeconds*time.Second)))
}

func (h *History) store(id revision.ID, meta metav1.ObjectMeta) {
	if id.Kind == revision.ConfigMap {
		h.ConfigMaps = append(h.ConfigMaps, corev1.ConfigMap{ObjectMeta: meta, Data: h.sources[id].Data})
		return
	}
	secret := corev1.Secret{ObjectMeta: meta, Data: map[string][]byte{}}
	for key, value := range h.sources[id].Data {
		secret.Data[key] = []byte(value)
	}
	h.Secrets = append(h.Secrets, secret)
}

// Event returns an event with the fields that an operator's have.
func Event(number int, reason, message string, at time.Time) corev1.Event {
	const operator = "openshift-kube-scheduler-operator"
	return corev1.Event{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		ObjectMeta: metav1.ObjectMeta{
			Name: fmt.Sprintf("%s.%016x", operator, number), Namespace: operator, CreationTimestamp: metav1.NewTime(at), ResourceVersion: "12345", UID: "00000000-0000-0000-0000-000000000000",
		},
		InvolvedObject: corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: operator, Namespace: operator, UID: "00000000-0000-0000-0000-000000000000"},
		Source:         corev1.EventSource{Component: operator + "-installer-controller"},
		Reason:         reason, Message: message, Count: 1, Type: corev1.EventTypeNormal, FirstTimestamp: metav1.NewTime(at), LastTimestamp: metav1.NewTime(at),
	}
}

// YAML returns an object as oc saves it.
func YAML[T any](object T) string {
	encoded, err := yaml.Marshal(object)
	if err != nil {
		panic(err)
	}
	return "---\n" + string(encoded)
}

// APIServerFile is where a must-gather has what APIServer returns.
const APIServerFile = "cluster-scoped-resources/config.openshift.io/apiservers.yaml"

// APIServer returns the list of APIServers, with these named certificates.
func APIServer(named ...configv1.APIServerNamedServingCert) string {
	return YAML(configv1.APIServerList{TypeMeta: metav1.TypeMeta{Kind: "APIServerList"}, Items: []configv1.APIServer{{
		ObjectMeta: metav1.ObjectMeta{Name: scheduler.Singleton}, Spec: configv1.APIServerSpec{ServingCerts: configv1.APIServerServingCerts{NamedCertificates: named}},
	}}})
}

// Files returns the dump's files by name.
func Files(oldCA, newCA string) map[string]string {
	files := map[string]string{"timestamp": Start.Add(6*time.Hour).String() + " m=+0.38\n", APIServerFile: APIServer()}
	list := func(kind string) metav1.TypeMeta { return metav1.TypeMeta{APIVersion: "v1", Kind: kind + "List"} }
	for _, of := range evidence.Components {
		h, core, own := Of(of, oldCA, newCA), "namespaces/"+of.Namespace+"/core/", "namespaces/"+of.OwnNamespace+"/"
		for _, secret := range h.Secrets {
			if value, ok := secret.Data["token"]; ok {
				secret.Data["token"] = fmt.Appendf(nil, "%d bytes long", len(value))
			}
		}
		files[core+"configmaps.yaml"] = YAML(corev1.ConfigMapList{TypeMeta: list("ConfigMap"), Items: h.ConfigMaps})
		files[core+"secrets.yaml"] = YAML(corev1.SecretList{TypeMeta: list("Secret"), Items: h.Secrets})
		files[core+"pods.yaml"] = YAML(corev1.PodList{TypeMeta: list("Pod"), Items: h.Pods})
		files[own+"core/events.yaml"] = YAML(corev1.EventList{TypeMeta: list("Event"), Items: h.Events})
		files[own+"apps/deployments.yaml"] = YAML(appsv1.DeploymentList{TypeMeta: list("Deployment"), Items: []appsv1.Deployment{
			{ObjectMeta: metav1.ObjectMeta{Name: of.Deployment}, Status: appsv1.DeploymentStatus{AvailableReplicas: 1}},
		}})
		files["cluster-scoped-resources/operator.openshift.io/"+of.Resource+"/cluster.yaml"] = YAML(h.Operator)
	}
	return files
}

// Write saves files below a folder.
func Write(dir string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}

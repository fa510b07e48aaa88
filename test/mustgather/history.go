package mustgather

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// History is one stock operator's objects.
type History struct {
	Of         evidence.Component
	ConfigMaps []corev1.ConfigMap
	Secrets    []corev1.Secret
	Pods       []corev1.Pod
	// Events are the operator's, and PodEvents those of its static pods.
	Events, PodEvents []corev1.Event
	Operator          operatorv1.KubeScheduler
	sources           revision.Objects
	// sidecars is JSON for more containers of the pod.
	sidecars string
}

// The resources that change.
var (
	config = revision.ID{Kind: revision.ConfigMap, Name: "config"}
	bundle = revision.ID{Kind: revision.ConfigMap, Name: "serviceaccount-ca"}
	token  = revision.ID{Kind: revision.Secret, Name: "localhost-recovery-client-token"}
)

// setConfig sets the source of the config, which has these fields beside its type. It is in JSON, as the operators write it.
func (h *History) setConfig(fields string) {
	version, kind := "kubecontrolplane.config.openshift.io/v1", h.Of.Kind+"Config"
	if h.Of == evidence.Scheduler {
		version, kind = "kubescheduler.config.k8s.io/v1beta1", "KubeSchedulerConfiguration"
	}
	h.Set(config, scheduler.ConfigKey, fmt.Sprintf(`{"apiVersion":%q,"kind":%q,%s}`, version, kind, fields))
}

// NewHistory returns one with its sources and nodes, and no revision yet.
func NewHistory(of evidence.Component, ca string, nodes ...string) *History {
	h := &History{Of: of, sources: revision.Objects{}}
	h.Operator.TypeMeta, h.Operator.Name = typeOf(operatorv1.GroupVersion, of.Kind), scheduler.Singleton
	for _, node := range nodes {
		h.Operator.Status.NodeStatuses = append(h.Operator.Status.NodeStatuses, operatorv1.NodeStatus{NodeName: node})
	}
	h.SetPod("--v=2", Planted+"-1")
	h.setConfig(`"provider":{"clientSecret":"` + Planted + `-1"}`)
	h.Set(bundle, scheduler.CABundleKey, ca)
	h.Set(token, "token", Planted+"-1")
	h.Set(scheduler.Kubeconfig, scheduler.KubeconfigKey, "kind: Config")
	h.Set(scheduler.CertSyncerKubeconfig, scheduler.KubeconfigKey, "kind: Config")
	h.Secrets = []corev1.Secret{{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ClientCertName}, Data: map[string][]byte{corev1.TLSCertKey: []byte(ca)}}}
	return h
}

// Set gives a source its one key.
func (h *History) Set(id revision.ID, key, value string) {
	h.sources[id] = revision.Content{Data: map[string]string{key: value}}
}

// SetPod sets the source of a pod that has this argument, and this password in two places.
func (h *History) SetPod(arg, password string) {
	h.Set(h.Of.PodConfigMap(), scheduler.PodKey, fmt.Sprintf(
		`{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"c","args":[%q,"--oidc-client-secret=%s"],"env":[{"name":"BIND_PASSWORD","value":%[2]q}]}%[3]s]}}`,
		arg, password, h.sidecars))
}

func (h *History) ids() []revision.ID {
	return slices.SortedFunc(maps.Keys(h.sources), func(a, b revision.ID) int { return strings.Compare(a.Name, b.Name) })
}

// Revise copies the sources into a new revision.
func (h *History) Revise(at time.Time, reason string) {
	h.Operator.Status.LatestAvailableRevision++
	n, created := h.Operator.Status.LatestAvailableRevision, metav1.NewTime(at)
	h.ConfigMaps = append(h.ConfigMaps, corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: h.Of.Namespace, Name: revision.StatusName(n), CreationTimestamp: created},
		Data:       map[string]string{"revision": fmt.Sprint(n), "reason": reason, "status": "Succeeded"},
	})
	for _, id := range h.ids() {
		h.store(id, metav1.ObjectMeta{
			Name: id.CopyName(n), CreationTimestamp: created, ResourceVersion: "2",
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: revision.StatusName(n), UID: "0"}},
		})
	}
}

// StoreSources makes objects of the sources. Call it after the last change.
func (h *History) StoreSources() {
	for _, id := range h.ids() {
		h.store(id, metav1.ObjectMeta{Name: id.Name, ResourceVersion: "1"})
	}
}

func (h *History) store(id revision.ID, meta metav1.ObjectMeta) {
	meta.Namespace = h.Of.Namespace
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

func (h *History) say(at time.Time, reason, format string, args ...any) {
	h.Events = append(h.Events, Event(len(h.Events), reason, fmt.Sprintf(format, args...), at))
}

// begin starts the install of the latest revision on node i.
func (h *History) begin(i int, at time.Time) {
	node, n := h.Operator.Status.NodeStatuses[i], h.Operator.Status.LatestAvailableRevision
	h.say(at, evidence.TargetChanged, "Updating node %q from revision %d to %d because node %[1]s with revision %[2]d is the oldest", node.NodeName, node.CurrentRevision, n)
}

// finish has node i run the latest revision, whose pod became ready at that time.
func (h *History) finish(i int, at time.Time) {
	node, n := &h.Operator.Status.NodeStatuses[i], h.Operator.Status.LatestAvailableRevision
	h.say(at, evidence.CurrentChanged, "Updated node %q from revision %d to %d because static pod is ready", node.NodeName, node.CurrentRevision, n)
	node.CurrentRevision = n
	pod := corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: h.Of.MirrorPod(node.NodeName), Labels: map[string]string{staticpod.RevisionLabel: fmt.Sprint(n)}},
		Spec:       corev1.PodSpec{NodeName: node.NodeName, Containers: []corev1.Container{{Name: h.Of.Name, Image: "c"}}},
	}
	for _, kind := range []corev1.PodConditionType{corev1.ContainersReady, corev1.PodReady} {
		pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: metav1.NewTime(at)})
	}
	h.Pods = append(slices.DeleteFunc(h.Pods, func(old corev1.Pod) bool { return old.Name == pod.Name }), pod)
}

// RollOut takes the latest revision to one node after another. Each serves on for a while, and is then down.
func (h *History) RollOut(at time.Time, serves, down time.Duration) {
	const killedAfter, pause = 12 * time.Second, 20 * time.Second
	for i, node := range h.Operator.Status.NodeStatuses {
		at = at.Add(pause)
		h.begin(i, at)
		stopped := at.Add(killedAfter + serves)
		h.sayOfPod(node.NodeName, at.Add(killedAfter), evidence.Killing, "Stopping container "+h.Of.Name)
		if h.Of == evidence.APIServer {
			h.sayOfPod(node.NodeName, stopped, evidence.StoppedServing, "Server has stopped listening")
		}
		at = stopped.Add(down)
		h.finish(i, at)
	}
}

func (h *History) sayOfPod(node string, at time.Time, reason, message string) {
	event := Event(len(h.PodEvents), reason, message, at)
	event.InvolvedObject = corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: h.Of.Namespace, Name: h.Of.MirrorPod(node), FieldPath: "spec.containers{" + h.Of.Name + "}"}
	event.Namespace, event.Source = h.Of.Namespace, corev1.EventSource{Component: "kubelet", Host: node}
	if reason == evidence.StoppedServing {
		// kube-apiserver gives its own events no time.
		event.FirstTimestamp, event.LastTimestamp, event.Count = metav1.Time{}, metav1.Time{}, 0
		event.InvolvedObject.FieldPath, event.Source.Component = "", "apiserver"
	}
	h.PodEvents = append(h.PodEvents, event)
}

// AddTo adds the operator's files to those of a dump.
func (h *History) AddTo(files map[string]string) {
	core, own := "namespaces/"+h.Of.Namespace+"/core/", "namespaces/"+h.Of.OwnNamespace+"/"
	secrets := (&corev1.SecretList{Items: h.Secrets}).DeepCopy().Items
	for i := range secrets {
		Redact(&secrets[i])
	}
	files[core+"configmaps.yaml"] = list("v1", "ConfigMap", h.ConfigMaps)
	files[core+"secrets.yaml"] = list("v1", "Secret", secrets)
	files[core+"pods.yaml"] = list("v1", "Pod", h.Pods)
	files[core+"events.yaml"] = list("v1", "Event", h.PodEvents)
	files[own+"core/events.yaml"] = list("v1", "Event", h.Events)
	files[own+"apps/deployments.yaml"] = list("apps/v1", "Deployment", []appsv1.Deployment{
		{ObjectMeta: metav1.ObjectMeta{Name: h.Of.Deployment}, Status: appsv1.DeploymentStatus{AvailableReplicas: 1}},
	})
	files[string(dump.StemOf(h.Of.Ref()))+"/cluster.yaml"] = YAML(h.Operator)
}

// list encodes one item at a time, since a benchmark's list would otherwise need gigabytes.
func list[T any](apiVersion, kind string, items []T) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(strings.TrimPrefix(YAML([]T{item}), "---\n"))
	}
	if len(items) == 0 {
		return fmt.Sprintf("---\napiVersion: %s\nitems: []\nkind: %sList\nmetadata: {}\n", apiVersion, kind)
	}
	return fmt.Sprintf("---\napiVersion: %s\nitems:\n%skind: %sList\nmetadata: {}\n", apiVersion, &text, kind)
}

// Redact does to a Secret what `oc adm inspect` does.
func Redact(secret *corev1.Secret) {
	for key, value := range secret.Data {
		if !strings.HasSuffix(key, ".crt") {
			secret.Data[key] = fmt.Appendf(nil, "%d bytes long", len(value))
		}
	}
}

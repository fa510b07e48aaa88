package history

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const (
	coreDir         = "namespaces/openshift-kube-scheduler/core/"
	eventsFile      = "namespaces/openshift-kube-scheduler-operator/core/events.yaml"
	deploymentsFile = "namespaces/openshift-kube-scheduler-operator/apps/deployments.yaml"
	operatorFile    = "cluster-scoped-resources/operator.openshift.io/kubeschedulers/cluster.yaml"

	podChanged        = "required configmap/kube-scheduler-pod has changed"
	kubeconfigChanged = "required configmap/scheduler-kubeconfig has changed"
	tokenChanged      = "required secret/localhost-recovery-client-token has changed"
)

var epoch = time.Date(2020, 2, 3, 4, 0, 0, 0, time.UTC)

func at(seconds int) metav1.Time {
	return metav1.NewTime(epoch.Add(time.Duration(seconds) * time.Second))
}

var certificate = sync.OnceValue(func() []byte {
	ca, err := pki.NewCA("client")
	if err != nil {
		panic(err)
	}
	return ca.PEM()
})

func podWith(args string) string {
	return `{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"kube-scheduler","args":[` + args + `]}]}}`
}

func kubeconfigFor(host string) string {
	return "clusters:\n- name: lb-int\n  cluster:\n    server: https://" + host + "\n"
}

// cluster builds the state of a cluster by hand, as the stock operator would leave it.
type cluster struct {
	now        int
	operator   operatorv1.KubeScheduler
	configMaps []corev1.ConfigMap
	secrets    []corev1.Secret
	events     []corev1.Event
	podEvents  []corev1.Event
	pods       []corev1.Pod
}

// newCluster has revision 1, made at second 0, on nodes a and b.
func newCluster() *cluster {
	c := &cluster{operator: operatorv1.KubeScheduler{ObjectMeta: metav1.ObjectMeta{Name: "cluster"}}}
	for id, data := range map[revision.ID]map[string]string{
		scheduler.Pod: {scheduler.PodKey: podWith(`"-v=2","--z"`)}, scheduler.Config: {}, scheduler.CABundle: {},
		scheduler.Kubeconfig: {scheduler.KubeconfigKey: kubeconfigFor("seed")}, scheduler.CertSyncerKubeconfig: {},
	} {
		c.configMaps = append(c.configMaps, corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: id.Name}, Data: data})
	}
	c.secrets = []corev1.Secret{{ObjectMeta: metav1.ObjectMeta{Name: scheduler.RecoveryToken.Name, ResourceVersion: "1"}, Data: map[string][]byte{"token": []byte("s3cret-1")}}}
	c.secrets = append(c.secrets, corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ClientCertName}, Data: map[string][]byte{corev1.TLSCertKey: certificate()}})
	c.operator.Status.NodeStatuses = []operatorv1.NodeStatus{{NodeName: "a"}, {NodeName: "b"}}
	return c.revise(`configmap "kube-scheduler-pod-0" not found`).rollOut()
}

func (c *cluster) configMap(name string) *corev1.ConfigMap {
	return &c.configMaps[slices.IndexFunc(c.configMaps, func(cm corev1.ConfigMap) bool { return cm.Name == name })]
}

func (c *cluster) set(name, key, value string) *cluster {
	c.configMap(name).Data[key] = value
	return c
}

func (c *cluster) setToken(token string) *cluster {
	c.secrets[0].Data["token"], c.secrets[0].ResourceVersion = []byte(token), fmt.Sprint(1+c.now)
	return c
}

// drop deletes the objects whose names end so.
func (c *cluster) drop(suffix string) *cluster {
	c.configMaps = slices.DeleteFunc(c.configMaps, func(cm corev1.ConfigMap) bool { return strings.HasSuffix(cm.Name, suffix) })
	c.secrets = slices.DeleteFunc(c.secrets, func(s corev1.Secret) bool { return strings.HasSuffix(s.Name, suffix) })
	return c
}

// revise copies the sources, and takes 10 s.
func (c *cluster) revise(reason string) *cluster {
	c.operator.Status.LatestAvailableRevision++
	n := c.operator.Status.LatestAvailableRevision
	meta := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Name: fmt.Sprint(name, "-", n), CreationTimestamp: at(c.now), ResourceVersion: fmt.Sprint(2 + c.now),
			ManagedFields: []metav1.ManagedFieldsEntry{{Time: new(at(c.now))}}, Annotations: map[string]string{revision.ReadyAnnotation: "true"}}
	}
	for _, source := range c.configMaps {
		if _, _, numbered := revision.SplitName(source.Name); !numbered {
			c.configMaps = append(c.configMaps, corev1.ConfigMap{ObjectMeta: meta(source.Name), Data: source.DeepCopy().Data})
		}
	}
	c.secrets = append(c.secrets, corev1.Secret{ObjectMeta: meta(c.secrets[0].Name), Data: c.secrets[0].DeepCopy().Data})
	c.configMaps = append(c.configMaps, corev1.ConfigMap{ObjectMeta: meta("revision-status"), Data: map[string]string{"revision": fmt.Sprint(n), "reason": reason}})
	return c.wait(10)
}

func (c *cluster) wait(seconds int) *cluster {
	c.now += seconds
	return c
}

func (c *cluster) event(reason, format string, args ...any) {
	c.events = append(c.events, corev1.Event{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("e", len(c.events))},
		Reason: reason, Message: fmt.Sprintf(format, args...), LastTimestamp: at(c.now)})
}

// target starts node i on the latest revision. Only a node at rest gets an event for that.
func (c *cluster) target(i int) *cluster {
	node, latest := &c.operator.Status.NodeStatuses[i], c.operator.Status.LatestAvailableRevision
	if node.TargetRevision == 0 {
		c.event("NodeTargetRevisionChanged", "Updating node %q from revision %d to %d because it is next", node.NodeName, node.CurrentRevision, latest)
	}
	c.event("PodCreated", "Created Pod/installer-%d-%s -n openshift-kube-scheduler because it was missing", latest, node.NodeName)
	node.TargetRevision = latest
	return c
}

// finish ends node i's install, 100 s later.
func (c *cluster) finish(i int) *cluster {
	node := &c.wait(100).operator.Status.NodeStatuses[i]
	c.event("NodeCurrentRevisionChanged", "Updated node %q from revision %d to %d because static pod is ready", node.NodeName, node.CurrentRevision, node.TargetRevision)
	node.CurrentRevision, node.TargetRevision = node.TargetRevision, 0
	c.pods = append(slices.DeleteFunc(c.pods, func(pod corev1.Pod) bool { return pod.Name == scheduler.Operand().MirrorPodName(node.NodeName) }), corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: scheduler.Operand().MirrorPodName(node.NodeName), Labels: map[string]string{"revision": fmt.Sprint(node.CurrentRevision)}},
		Status:     corev1.PodStatus{Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	})
	return c
}

func (c *cluster) rollOut() *cluster { return c.target(0).finish(0).target(1).finish(1) }

// files returns the cluster as `oc adm inspect` saves it.
func (c *cluster) files() map[string]string {
	secrets := corev1.SecretList{TypeMeta: metav1.TypeMeta{Kind: "SecretList"}, Items: c.secrets}
	secrets = *secrets.DeepCopy()
	for _, secret := range secrets.Items {
		for key, value := range secret.Data {
			if !strings.HasSuffix(key, ".crt") {
				secret.Data[key] = fmt.Appendf(nil, "%d bytes long", len(value))
			}
		}
	}
	files := map[string]string{
		"timestamp":                 at(c.now).String() + " m=+0.36\n" + at(c.now+9000).String() + "\n",
		operatorFile:                mustgather.YAML(c.operator),
		deploymentsFile:             "items:\n- metadata:\n    name: openshift-kube-scheduler-operator\n  status:\n    availableReplicas: 1\nkind: DeploymentList\n",
		coreDir + "configmaps.yaml": mustgather.YAML(corev1.ConfigMapList{TypeMeta: metav1.TypeMeta{Kind: "ConfigMapList"}, Items: c.configMaps}),
		coreDir + "secrets.yaml":    mustgather.YAML(secrets),
		eventsFile:                  mustgather.YAML(corev1.EventList{TypeMeta: metav1.TypeMeta{Kind: "EventList"}, Items: c.events}),
	}
	files[coreDir+"events.yaml"] = mustgather.YAML(corev1.EventList{TypeMeta: metav1.TypeMeta{Kind: "EventList"}, Items: c.podEvents})
	for _, pod := range c.pods {
		files["namespaces/openshift-kube-scheduler/pods/"+pod.Name+"/"+pod.Name+".yaml"] = mustgather.YAML(pod)
	}
	return files
}

func writeFolder(t testing.TB, dir string, files map[string]string) string {
	t.Helper()
	if err := mustgather.Write(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

func explainDump(t testing.TB, location string) Report {
	t.Helper()
	e, err := readDump(location)
	if err != nil {
		t.Fatal(err)
	}
	return Explain(e)
}

func explainFiles(t *testing.T, files map[string]string) Report {
	t.Helper()
	return explainDump(t, writeFolder(t, t.TempDir(), files))
}

func (c *cluster) explain(t *testing.T) Report {
	t.Helper()
	return explainFiles(t, c.files())
}

func readDump(location string) (evidence.Evidence, error) {
	return evidence.WithOneDump(dump.Search{}, location, evidence.Scheduler, func(e evidence.Evidence) (evidence.Evidence, error) { return e, nil })
}

// diffOf also compares what a report does not export.
func diffOf[T any](want, got T) string {
	return cmp.Diff(want, got, cmp.Exporter(func(reflect.Type) bool { return true }))
}

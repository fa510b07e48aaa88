package controlplane

import (
	"os"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// No other operator runs on the lab, so its objects are staged. Unlike a dump, the API gives the Secrets' values.
func TestDeepAnotherOperatorsRevisionsAreExplainedFromTheCluster(t *testing.T) {
	c := installed(t)
	of := evidence.Components[slices.IndexFunc(evidence.Components, func(o evidence.Component) bool { return o.Name == "kube-apiserver" })]
	h, create := mustgather.Of(of, c.newCA("old"), c.newCA("new")), metav1.CreateOptions{}
	c.Must(c.lab.Apply(c.Ctx, os.DirFS("../../vendor/github.com/openshift/api/operator/v1/zz_generated.crd-manifests"), "*_kubeapiservers-Default.crd.yaml"))
	core := c.Kube.CoreV1()
	for _, name := range []string{of.Namespace, of.OwnNamespace} {
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: lab.PrivilegedLabels()}}
		_, err := core.Namespaces().Create(c.Ctx, namespace, create)
		c.Must(err)
	}
	for _, cm := range h.ConfigMaps {
		cm.ResourceVersion = ""
		_, err := core.ConfigMaps(of.Namespace).Create(c.Ctx, &cm, create)
		c.Must(err)
	}
	for _, secret := range h.Secrets {
		secret.ResourceVersion = ""
		_, err := core.Secrets(of.Namespace).Create(c.Ctx, &secret, create)
		c.Must(err)
	}
	pod, err := core.Pods(of.Namespace).Create(c.Ctx, &h.Pods[0], create)
	c.Must(err)
	pod.Status.Conditions = h.Pods[0].Status.Conditions
	_, err = core.Pods(of.Namespace).UpdateStatus(c.Ctx, pod, metav1.UpdateOptions{})
	c.Must(err)
	c.Eventually("the CRD", func() error {
		_, err := c.Operators.OperatorV1().KubeAPIServers().Patch(c.Ctx, scheduler.Singleton, types.ApplyPatchType,
			[]byte(`{"apiVersion":"operator.openshift.io/v1","kind":"KubeAPIServer","metadata":{"name":"cluster"},"spec":{}}`), metav1.PatchOptions{FieldManager: "test"})
		return err
	})
	for _, status := range []string{`{"latestAvailableRevision":5,"nodeStatuses":[{"nodeName":"a"}]}`, `{"nodeStatuses":[{"nodeName":"a","currentRevision":5}]}`} {
		_, err = c.Operators.OperatorV1().KubeAPIServers().Patch(c.Ctx, scheduler.Singleton, types.MergePatchType, []byte(`{"status":`+status+`}`), metav1.PatchOptions{}, "status")
		c.Must(err)
	}
	c.AddNode("a")
	require := func(wantCode int, args string, says ...string) {
		t.Helper()
		output, code := c.command("", strings.Fields("revisions "+args)...)
		requireContains(t, output, says...)
		if code != wantCode {
			t.Fatalf("%s exits with %d: %s", args, code, output)
		}
	}

	require(1, "--operator kube-apiserver --check", "config respelt", "localhost-recovery-client-token: token changed", "every node runs revision 5", "not known to run")
	deployments := c.Kube.AppsV1().Deployments(of.OwnNamespace)
	labels := map[string]string{"app": "operator"}
	deployment, err := deployments.Create(c.Ctx, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: of.Deployment}, Spec: appsv1.DeploymentSpec{
		Selector: &metav1.LabelSelector{MatchLabels: labels}, Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: h.Pods[0].Spec},
	}}, create)
	c.Must(err)
	deployment.Status = appsv1.DeploymentStatus{Replicas: 1, ReadyReplicas: 1, AvailableReplicas: 1}
	_, err = deployments.UpdateStatus(c.Ctx, deployment, metav1.UpdateOptions{})
	c.Must(err)
	require(0, "--operator kube-apiserver --check")

	c.EditSecret(of.Namespace, scheduler.RecoveryToken.Name, func(s *corev1.Secret) { s.Data["token"] = []byte(mustgather.Planted + "-3") })
	require(1, "--operator kube-apiserver --check", "token: (masked) -> (masked)")
	require(0, "--operator kube-apiserver 1 5 -o json", `"verdict": "different"`)
	require(0, "--operator all -o json", `"operator": "kube-apiserver"`, "this cluster shows no etcd operator")
}

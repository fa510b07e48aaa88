//go:build e2e

package nodes

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// These test the lab itself: what passes on it has passed OpenShift's rules.

// ordinaryNamespace returns a new namespace with no labels, once it takes a restricted pod.
func (c *cluster) ordinaryNamespace() string {
	c.T.Helper()
	namespaces := c.Kube.CoreV1().Namespaces()
	namespace, err := namespaces.Create(c.Ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "team-"}}, metav1.CreateOptions{})
	c.Must(err)
	c.T.Cleanup(func() { c.Must(namespaces.Delete(c.Ctx, namespace.Name, metav1.DeleteOptions{})) })
	c.Eventually("the namespace to take a restricted pod", func() error { return c.admit(namespace.Name, restrictedPod("control")) })
	return namespace.Name
}

// admit returns what admission says to a pod, and stores nothing.
func (c *cluster) admit(namespace string, pod *corev1.Pod) error {
	_, err := c.Kube.CoreV1().Pods(namespace).Create(c.Ctx, pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err
}

func restrictedPod(name string) *corev1.Pod {
	security := admin.Restricted()
	security.RunAsUser = new(int64(1000))
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: corev1.PodSpec{
			Containers:                    []corev1.Container{{Name: "sleep", Image: lab.Image, SecurityContext: security}},
			TerminationGracePeriodSeconds: new(int64(0)),
		},
	}
}

func TestTheLabRefusesAPrivilegedPodInAnOrdinaryNamespace(t *testing.T) {
	c := connect(t)
	pod := restrictedPod("privileged")
	pod.Spec.Containers[0].SecurityContext = &corev1.SecurityContext{Privileged: new(true)}
	if err := c.admit(c.ordinaryNamespace(), pod); !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), `PodSecurity "restricted`) {
		t.Errorf("an ordinary namespace answers %v", err)
	}
	if err := c.admit(lab.OperandNamespace, pod); err != nil {
		t.Errorf("the scheduler's namespace, which asks for such pods, answers %v", err)
	}
}

func TestTheLabLetsAKubeletReadOnlyTheSecretsOfItsOwnPods(t *testing.T) {
	const otherNode = "another-node"
	c := connect(t)
	core, namespace, create := c.Kube.CoreV1(), c.ordinaryNamespace(), metav1.CreateOptions{}
	_, err := core.Nodes().Create(c.Ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: otherNode}}, create)
	c.Must(err)
	t.Cleanup(func() { c.Must(core.Nodes().Delete(c.Ctx, otherNode, metav1.DeleteOptions{})) })
	// Each node gets a pod and a Secret of its name. The authorizer learns of the pods in this order.
	for _, node := range []string{otherNode, onlyNode} {
		_, err := core.Secrets(namespace).Create(c.Ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: node}}, create)
		c.Must(err)
		pod := restrictedPod(node)
		pod.Spec.NodeName = node
		secret := corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: node}}
		pod.Spec.Volumes = []corev1.Volume{{Name: "secret", VolumeSource: secret}}
		_, err = core.Pods(namespace).Create(c.Ctx, pod, create)
		c.Must(err)
	}

	config, err := clientcmd.BuildConfigFromFlags("", c.path(onlyNode, lab.KubeletKubeconfigFile))
	c.Must(err)
	kubelet, err := kubernetes.NewForConfig(config)
	c.Must(err)
	read := func(name string) error {
		_, err := kubelet.CoreV1().Secrets(namespace).Get(c.Ctx, name, metav1.GetOptions{})
		return err
	}
	c.Eventually("the kubelet to read the Secret of its own pod", func() error { return read(onlyNode) })
	if err := read(otherNode); !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), `"system:node:`+onlyNode+`"`) {
		t.Errorf("reading another node's Secret gives %v", err)
	}

	// The authorizer allows this write. NodeRestriction is what refuses it.
	label := []byte(`{"metadata":{"labels":{"node-role.kubernetes.io/worker":""}}}`)
	dryRun := metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}}
	_, err = kubelet.CoreV1().Nodes().Patch(c.Ctx, onlyNode, types.MergePatchType, label, dryRun)
	if !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), "not allowed to modify labels") {
		t.Errorf("giving its own Node a role gives %v", err)
	}
}

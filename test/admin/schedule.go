package admin

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// SchedulePod creates a pod that only sleeps, waits until a scheduler binds it, and returns its
// node. change, if not nil, edits the pod first. The pod is deleted when the test ends.
func (a *Admin) SchedulePod(change func(*corev1.PodSpec)) (node string) {
	a.T.Helper()
	pod := a.sleepingPod()
	if change != nil {
		change(&pod.Spec)
	}
	return a.schedule(scheduler.Namespace, pod)
}

// ScheduleRestrictedPod is SchedulePod in a namespace of its own, at the restricted pod security level.
func (a *Admin) ScheduleRestrictedPod() (node string) {
	a.T.Helper()
	namespaces := a.Kube.CoreV1().Namespaces()
	namespace, err := namespaces.Create(a.Ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "e2e-kube-scheduler-", Labels: map[string]string{
		"pod-security.kubernetes.io/enforce":             "restricted",
		"security.openshift.io/scc.podSecurityLabelSync": "false",
	}}}, metav1.CreateOptions{})
	a.Must(err)
	a.T.Cleanup(func() { a.Must(namespaces.Delete(a.Ctx, namespace.Name, metav1.DeleteOptions{})) })

	pod := a.sleepingPod()
	pod.Spec.Containers[0].SecurityContext = Restricted()
	// A new namespace takes no pod until it has its service account and, on OpenShift, its user IDs.
	a.Eventually("the namespace to take a pod", func() error {
		_, err := a.Kube.CoreV1().Pods(namespace.Name).Create(a.Ctx, pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	})
	return a.schedule(namespace.Name, pod)
}

// Restricted returns what Pod Security's level restricted asks of a container. It leaves the user ID to OpenShift.
func Restricted() *corev1.SecurityContext {
	return &corev1.SecurityContext{
		RunAsNonRoot:             new(true),
		AllowPrivilegeEscalation: new(false),
		Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
		SeccompProfile:           &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
	}
}

func (a *Admin) schedule(namespace string, pod *corev1.Pod) (node string) {
	a.T.Helper()
	pods := a.Kube.CoreV1().Pods(namespace)
	pod, err := pods.Create(a.Ctx, pod, metav1.CreateOptions{})
	a.Must(err)
	a.T.Cleanup(func() {
		// A relocation may have replaced the client meanwhile.
		if err := a.Kube.CoreV1().Pods(namespace).Delete(a.Ctx, pod.Name, *metav1.NewDeleteOptions(0)); !apierrors.IsNotFound(err) {
			a.Must(err)
		}
	})
	a.Eventually("a scheduler to bind pod "+pod.Name, func() error {
		current, err := pods.Get(a.Ctx, pod.Name, metav1.GetOptions{})
		node = current.Spec.NodeName
		if err == nil && node == "" {
			err = fmt.Errorf("it is pending: %+v", current.Status.Conditions)
		}
		return err
	})
	return node
}

func (a *Admin) sleepingPod() *corev1.Pod {
	a.T.Helper()
	schedulers := a.Pods("app=" + scheduler.StaticPodName)
	if len(schedulers) == 0 {
		a.T.Fatalf("no scheduler pod exists")
	}
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "scheduling-test-"},
		Spec: corev1.PodSpec{
			// The sidecars' image is on the cluster already.
			Containers:                   []corev1.Container{{Name: "sleep", Image: schedulers[0].Spec.Containers[1].Image, Command: []string{"sleep", "600"}}},
			Tolerations:                  []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			AutomountServiceAccountToken: new(false),
		},
	}
}

package installer

import (
	"errors"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// What the prompt saves on a real kubelet is a row of `make bench`.
func TestOnlyTheOldMirrorPodIsTouched(t *testing.T) {
	t.Setenv("NODE_NAME", "a")
	plane, err := lab.StartControlPlane(t.Context(), lab.ControlPlaneOptions{})
	if err != nil {
		t.Fatal(err)
	}
	a := admin.New(t, plane.Config)
	t.Cleanup(func() { a.Must(plane.Stop()) })
	pods := a.Kube.CoreV1().Pods(operand.Namespace)
	mirror, err := pods.Create(a.Ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: operand.MirrorPodName("a"), Labels: map[string]string{operand.RevisionLabel: "1"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: operand.Name, Image: lab.Image}}},
	}, metav1.CreateOptions{})
	a.Must(err)

	a.Must(promptKubelet(a.Ctx, plane.Kubeconfig, operand.Namespace, "1"))
	if now := a.Pods("")[0]; now.ResourceVersion != mirror.ResourceVersion {
		t.Errorf("the pod of the installed revision was touched: %v", now.Annotations)
	}

	done := make(chan error, 1)
	go func() { done <- promptKubelet(a.Ctx, plane.Kubeconfig, operand.Namespace, "2") }()
	a.Eventually("the old pod to be touched", func() error {
		if len(a.Pods("")[0].Annotations) == 0 {
			return errors.New("it has no annotation")
		}
		return nil
	})
	a.Must(pods.Delete(a.Ctx, mirror.Name, metav1.DeleteOptions{}))
	a.Must(<-done)
}

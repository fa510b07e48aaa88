package versions

import (
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

func schedulerPod(node, revision string, release scheduler.Release) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: scheduler.Namespace, Name: scheduler.Operand().MirrorPodName(node), Labels: map[string]string{"revision": revision}},
		Spec: corev1.PodSpec{Containers: []corev1.Container{
			{Image: release.Image}, {Image: release.OperatorImage, Env: []corev1.EnvVar{{Name: "OPERATOR_IMAGE_VERSION", Value: release.Version}}},
		}},
	}
}

func TestOneNodeHoldsTheVersionBack(t *testing.T) {
	release := scheduler.Release{Image: "scheduler", OperatorImage: "operator", Version: "new"}
	for name, test := range map[string]struct {
		last *corev1.Pod
		want string
	}{
		"it has rolled out":      {schedulerPod("b", "2", release), "new"},
		"not yet seen ready":     {schedulerPod("b", "3", release), "old"},
		"no pod":                 {schedulerPod("c", "2", release), "old"},
		"an old scheduler image": {schedulerPod("b", "2", scheduler.Release{Image: "old", OperatorImage: "operator", Version: "new"}), "old"},
		"an old operator image":  {schedulerPod("b", "2", scheduler.Release{Image: "scheduler", OperatorImage: "old", Version: "new"}), "old"},
		"an old version":         {schedulerPod("b", "2", scheduler.Release{Image: "scheduler", OperatorImage: "operator", Version: "old"}), "old"},
	} {
		pods := cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
		if err := pods.Replace([]any{schedulerPod("a", "2", release), test.last}, ""); err != nil {
			t.Fatal(err)
		}
		operator := v1helpers.NewFakeStaticPodOperatorClient(&operatorv1.StaticPodOperatorSpec{}, &operatorv1.StaticPodOperatorStatus{
			NodeStatuses: []operatorv1.NodeStatus{{NodeName: "a", CurrentRevision: 2}, {NodeName: "b", CurrentRevision: 2}},
		}, nil, nil)
		reported := status.NewVersionGetter()
		reported.SetVersion("operator", "old")

		AfterRollout(reported, release, operator, corev1listers.NewPodLister(pods).Pods(scheduler.Namespace)).SetVersion("operator", "new")
		if got := reported.GetVersions()["operator"]; got != test.want {
			t.Errorf("%s: the version is %s", name, got)
		}
	}
}

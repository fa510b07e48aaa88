//go:build e2e

package nodes

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// This file sorts first, so its first test sees the lab as it was installed.
func TestAFreshInstallIsOneRevision(t *testing.T) {
	c := connect(t)
	c.RequireQuiet(1)

	kubeconfig := c.Value(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey)
	if !json.Valid([]byte(kubeconfig)) {
		t.Fatalf("the kubeconfig is not JSON: %s", kubeconfig)
	}
	c.awaitFile(resourcesDir+"/kube-scheduler-pod-1/configmaps/scheduler-kubeconfig/kubeconfig", kubeconfig)
	c.SchedulePod(nil)
}

func TestSidecarsDeliverARenewedClientCertificateWhileTheOperatorIsDown(t *testing.T) {
	c := connect(t)
	c.StopOperator()
	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Time{}))
	c.StartOperator()
	c.RequireQuiet(c.latest)
}

func TestHighNodeUtilizationPacksPods(t *testing.T) {
	c := connect(t)
	if used := c.fillTwoEqualNodes("spread"); used != 2 {
		t.Fatalf("the default profile put the pods on %d nodes", used)
	}

	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Profile = configv1.HighNodeUtilization })
	c.AwaitChange(c.latest+1, scheduler.Config)
	c.requireTried(c.latest + 1)
	c.AwaitRollout()
	if used := c.fillTwoEqualNodes("packed"); used != 1 {
		t.Errorf("HighNodeUtilization put the pods on %d nodes", used)
	}
}

// fillTwoEqualNodes schedules six small pods onto two new Nodes without kubelets, and returns how
// many of the two were used.
func (c *cluster) fillTwoEqualNodes(pool string) int {
	c.T.Helper()
	nodes, label := c.Kube.CoreV1().Nodes(), map[string]string{"pool": pool}
	room := corev1.ResourceList{"cpu": resource.MustParse("4"), "memory": resource.MustParse("4Gi"), "pods": resource.MustParse("50")}
	for i := range 2 {
		node, err := nodes.Create(c.Ctx, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint(pool, "-", i), Labels: label},
			Status:     corev1.NodeStatus{Capacity: room, Allocatable: room},
		}, metav1.CreateOptions{})
		c.Must(err)
		c.T.Cleanup(func() { c.Must(nodes.Delete(c.Ctx, node.Name, metav1.DeleteOptions{})) })
	}
	used := sets.New[string]()
	for range 6 {
		used.Insert(c.SchedulePod(func(pod *corev1.PodSpec) {
			pod.NodeSelector = label
			pod.Containers[0].Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse("400m"), "memory": resource.MustParse("400Mi")}
		}))
	}
	return used.Len()
}

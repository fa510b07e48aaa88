//go:build e2e && long

package nodes

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// `make test-drift` runs the tests named TestDrift, on one node.

// requireCheckFails waits until `revisions` says this of the only node.
func (c *cluster) requireCheckFails(says string) {
	c.T.Helper()
	c.Eventually("the check to fail with "+says, func() error {
		if report := c.Report(); report.Settled || !strings.Contains(report.Nodes[0].Fault, says) {
			return fmt.Errorf("the node is %+v", report.Nodes[0])
		}
		return nil
	})
}

func TestDriftIsRepairedByOneRevision(t *testing.T) {
	for _, test := range []struct {
		name string
		// spoil gets a cluster whose node runs revision n.
		spoil func(c *cluster, n int32)
		says  string
	}{
		{"the previous revision's manifest", func(c *cluster, n int32) {
			previous, err := os.ReadFile(c.path(onlyNode, fmt.Sprintf("%s/kube-scheduler-pod-%d/kube-scheduler-pod.yaml", resourcesDir, n-1)))
			c.Must(err)
			c.Must(os.WriteFile(c.path(onlyNode, manifestFile), previous, 0o600))
		}, "runs revision"},
		{"an empty manifest", func(c *cluster, _ int32) { c.Must(os.Truncate(c.path(onlyNode, manifestFile), 0)) }, "has no pod"},
		{"no manifest", func(c *cluster, _ int32) { c.Must(os.Remove(c.path(onlyNode, manifestFile))) }, "has no pod"},
		{"etcd is restored", (*cluster).restoreToBefore, "runs revision"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := connect(t)
			n := c.change(func() { c.Redeploy(t.Name()) })
			c.AwaitRollout()
			test.spoil(c, n)
			c.requireCheckFails(test.says)
			t.Log(c.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionTrue, onlyNode+" "+test.says).Message)

			if reason := c.AwaitChange(n + 1); !strings.Contains(reason, "node master-0 does not run its revision") || !strings.Contains(reason, test.says) {
				t.Errorf("the reason is %q", reason)
			}
			c.AwaitRollout()
			c.RequireQuiet(n + 1)
			c.awaitCheck()
			c.SchedulePod(nil)
			t.Log(c.Command("revisions"))
			// Or the next case would have to wait an hour.
			c.EditConfigMap(scheduler.Namespace, revision.StatusName(n+1), func(cm *corev1.ConfigMap) { delete(cm.Data, revision.RecordKey) })
		})
	}
}

// restoreToBefore gives the API the objects that it had before revision n, as restoring etcd does.
// The KubeScheduler has to be made anew, since its numbers may only rise.
func (c *cluster) restoreToBefore(n int32) {
	c.StopOperator()
	client, spec := c.Operators.OperatorV1().KubeSchedulers(), c.Operator().Spec
	spec.ForceRedeploymentReason = c.Value(scheduler.Pod, n-1, "forceRedeploymentReason")
	c.Must(client.Delete(c.Ctx, scheduler.Singleton, metav1.DeleteOptions{}))
	_, err := client.Create(c.Ctx, &operatorv1.KubeScheduler{ObjectMeta: metav1.ObjectMeta{Name: scheduler.Singleton}, Spec: spec}, metav1.CreateOptions{})
	c.Must(err)
	for _, current := range []int32{0, n - 1} {
		admin.Edit(c.Admin, scheduler.Singleton, client.Get, client.UpdateStatus, func(o *operatorv1.KubeScheduler) {
			o.Status.LatestAvailableRevision, o.Status.NodeStatuses = n-1, []operatorv1.NodeStatus{{NodeName: onlyNode, CurrentRevision: current}}
		})
	}
	c.Must(c.ConfigMaps().Delete(c.Ctx, revision.StatusName(n), metav1.DeleteOptions{}))
	c.StartOperator()
}

func TestDriftIsNotSeenInWhatPassesByItself(t *testing.T) {
	c := connect(t)
	t.Log("A rollout that keeps the node without a ready scheduler for nearly as long as the watch allows.")
	release := c.hold(inPlace)
	n := c.change(func() { c.Redeploy(t.Name()) })
	time.Sleep(20 * time.Second)
	release()
	c.AwaitRollout()

	t.Log("A deleted mirror pod.")
	c.HideScheduler(onlyNode)
	c.awaitCheck()

	t.Log("A kubelet that takes over two minutes to bring the mirror pod back.")
	start := c.stopKubelet(onlyNode)
	c.HideScheduler(onlyNode)
	c.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionTrue, "has no pod")
	c.requireCheckFails("is not Ready")
	time.Sleep(85 * time.Second)
	start()
	c.awaitCheck()

	t.Log("A reboot.")
	restore := c.cutPower(onlyNode)
	c.deleteLeases()
	restore()
	time.Sleep(130 * time.Second)
	c.RequireQuiet(n)
	c.awaitCheck()
}

func TestDriftOfAFileThatParsesButIsWrongFailsTheCheck(t *testing.T) {
	c := connect(t)
	c.Must(os.WriteFile(c.path(onlyNode, fmt.Sprintf("%s/kube-scheduler-pod-%d/configmaps/config/config.yaml", resourcesDir, c.latest)), []byte("kind: Other"), 0o600))
	c.killSchedulers()
	c.requireCheckFails("has a scheduler that is not ready")
	t.Log(c.Command("revisions"))
	c.change(func() { c.Redeploy(t.Name()) })
	c.awaitCheck()
}

func TestDriftCannotBeRuledOutByAReportThatIsCutShort(t *testing.T) {
	m := connect(t).movable()
	m.relocate(relocation{to: away, beforeKubelets: m.padKubeconfigs})
	m.AwaitChange(m.latest+1, scheduler.Kubeconfig)
	m.awaitCheck()
	m.RequireQuiet(m.latest + 1)
}

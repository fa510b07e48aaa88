//go:build e2e && long

package nodes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

func connectToThree(t *testing.T) *cluster {
	t.Helper()
	c := connect(t)
	if len(c.nodes()) != 3 {
		t.Fatal("this test needs NODES=3")
	}
	return c
}

func TestThreeNodesAreGuardedAndRollOneAtATime(t *testing.T) {
	c := connectToThree(t)
	c.Eventually("three Ready guard pods under the PodDisruptionBudget", func() error {
		ready := slices.DeleteFunc(c.Pods("app=guard"), func(pod corev1.Pod) bool {
			return !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue })
		})
		pdb, err := c.Kube.PolicyV1().PodDisruptionBudgets(operand.Namespace).Get(c.Ctx, "openshift-kube-scheduler-guard-pdb", metav1.GetOptions{})
		if err == nil && (len(ready) != 3 || pdb.Spec.MinAvailable.IntValue() != 2 || *pdb.Spec.UnhealthyPodEvictionPolicy != "AlwaysAllow") {
			err = fmt.Errorf("%d are Ready, and the budget is %+v", len(ready), pdb.Spec)
		}
		return err
	})

	checks := map[string]func() error{}
	for _, node := range c.nodes() {
		checks[node] = admin.Probe(c.SchedulerAddress(node), "readyz", string(c.ca().PEM()), admin.ServiceName)
	}
	c.Redeploy(t.Name())
	wentDown := map[string]bool{}
	c.Eventually("the rollout", func() error {
		var down []string
		for node, check := range checks {
			if check() != nil {
				down, wentDown[node] = append(down, node), true
			}
		}
		if len(down) > 1 {
			t.Fatalf("the schedulers of %v are down at once", down)
		}
		for _, node := range c.Operator().Status.NodeStatuses {
			if node.CurrentRevision != c.latest+1 {
				return fmt.Errorf("%s runs %d", node.NodeName, node.CurrentRevision)
			}
		}
		return nil
	})
	// Shows that the checks can see a restart at all.
	if len(wentDown) != 3 {
		t.Errorf("only %v were seen to restart", wentDown)
	}
}

func TestThreeNodesRestartNoSchedulerForABadRevision(t *testing.T) {
	c := connectToThree(t)
	requireUntouched := c.watchSchedulers()
	bad := c.change(func() { c.SetOverride("no-such-flag", "1") })
	c.requireFailure(bad, revision.Rejected, "unknown flag: --no-such-flag")
	c.Eventually("a second try, on the same node", func() error {
		failed := slices.DeleteFunc(c.Operator().Status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.LastFailedRevision != bad })
		if len(failed) != 1 || failed[0].LastFailedCount < 2 {
			return fmt.Errorf("these have failed: %+v", failed)
		}
		return nil
	})
	requireUntouched()
	c.SchedulePod(nil)
	c.mend()
}

func TestThreeNodesStopAtTheFirstIfItsSchedulerFailsDuringTheSoak(t *testing.T) {
	c := connectToThree(t)
	// In place, a scheduler works for ten seconds, and from then on fails.
	c.hook(wherever + `if [ $where = place ]; then [ ! -e /tmp/ran ] || exit 1; : >/tmp/ran; exec timeout 10 "$@"; fi`)
	n := c.change(func() { c.Redeploy(t.Name()) })
	c.AwaitCondition("StaticPodsDegraded", operatorv1.ConditionTrue, "CrashLoopBackOff")
	time.Sleep(45 * time.Second)
	if reached := c.Pods(fmt.Sprintf("revision=%d", n)); len(reached) != 1 {
		t.Errorf("%d nodes have the revision", len(reached))
	}
	c.hook(":")
	c.change(func() { c.Redeploy(t.Name() + " mended") })
	c.AwaitRollout()
}

//go:build e2e && long

package nodes

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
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
		pdb, err := c.Kube.PolicyV1().PodDisruptionBudgets(scheduler.Namespace).Get(c.Ctx, "openshift-kube-scheduler-guard-pdb", metav1.GetOptions{})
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

func TestThreeNodesRestartNoSchedulerForABadChange(t *testing.T) {
	c := connectToThree(t)
	c.requireRejectedAndUndone(t, func() { c.SetOverride("no-such-flag", "1") }, func() { c.SetOverride("", "") }, "unknown flag: --no-such-flag", nil)
}

func TestThreeNodesStopAtTheFirstAndThenRotateASigner(t *testing.T) {
	c := connectToThree(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	manifests := map[string]func() []string{}
	for _, node := range c.nodes() {
		manifests[node] = c.watchManifest(node)
	}
	bad := c.change(func() { c.SetOverride(lab.FaultFlag, lab.CrashesInPlace) })
	c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, "taken back")
	stopPods := c.StreamPods()
	c.requireTakenBack(bad, "it crashed after it was ready")
	c.rotate(lab.LoadBalancerSigner, c.signer(lab.LoadBalancerSigner), func() { c.AwaitNodes(c.Latest()) })

	waits := stopPods()
	t.Logf("Of %d pods after the take-back, the longest wait was %s.", len(waits), slices.Max(waits))
	// More would be a wait for the Lease. `make bench` measures it on idle cores.
	if slices.Max(waits) > 15*time.Second {
		t.Error("a pod had no scheduler")
	}
	maps.DeleteFunc(manifests, func(_ string, stop func() []string) bool { return !slices.Contains(stop(), fmt.Sprint(bad)) })
	if len(manifests) != 1 {
		t.Errorf("%d nodes have run the bad setting", len(manifests))
	}
	c.requireOnNodes(lab.CrashesInPlace, false)
	c.undoOverrides()
}

package controlplane

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// The kubelets' part is staged in this file. test/nodes has real ones.

// withNodes returns a lab whose nodes all run revision 1.
func withNodes(t *testing.T, names ...string) *cluster {
	c := installed(t)
	for _, name := range names {
		c.AddNode(name)
	}
	c.PlayRollout(1)
	return c
}

func TestDeepARelocationThatMissesTheCopyIsFreeIfEveryNodeHasMoved(t *testing.T) {
	nodes := []string{"a", "b", "c"}
	c := withNodes(t, nodes...)
	latest, count := int32(1), 0
	// relocate returns the new kubeconfig, with the operator stopped and the pods gone.
	relocate := func() (url, kubeconfig string) {
		count++
		url = fmt.Sprintf("https://api-int.site-%d.test:6443", count)
		c.stop()
		c.SetURL(url)
		for _, node := range nodes {
			c.HideScheduler(node)
		}
		return url, c.Relocated(url)(c.Command("kubeconfig", "--server", url))
	}
	requireMended := func(url string) {
		c.Eventually("the copy to be mended", func() error {
			if copied := c.Value(scheduler.Kubeconfig, latest, scheduler.KubeconfigKey); copied != c.Command("kubeconfig", "--server", url) {
				return fmt.Errorf("it is %s", copied)
			}
			return nil
		})
		c.AwaitEvent("RevisionCopyMended", url)
		c.RequireQuiet(latest)
	}

	c.step("the pods are reported only after the operator has looked", func(t *testing.T) {
		url, kubeconfig := relocate()
		c.start(lab.OperatorOptions{})
		c.RequireQuiet(latest)
		for _, node := range nodes {
			c.ShowScheduler(node, latest, admin.Reporting(kubeconfig))
		}
		requireMended(url)
		c.AwaitNotDegraded()
	})
	c.step("the Nodes were deleted too, and no installer runs before the copy is mended", func(t *testing.T) {
		url, kubeconfig := relocate()
		c.Must(c.Kube.CoreV1().Nodes().DeleteCollection(c.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		c.Must(c.Kube.CoreV1().Pods(scheduler.Namespace).DeleteCollection(c.Ctx, *metav1.NewDeleteOptions(0), metav1.ListOptions{}))
		c.start(lab.OperatorOptions{})
		c.Eventually("the operator to forget the nodes", func() error {
			if len(c.Operator().Status.NodeStatuses) > 0 {
				return errors.New("it has not")
			}
			return nil
		})
		// Both looks must fit into the time that the operator waits for reports.
		requireWaitingFor := func(what string) {
			c.RequireQuiet(latest)
			if len(c.Pods("app=installer")) > 0 || strings.Contains(c.Value(scheduler.Kubeconfig, latest, scheduler.KubeconfigKey), url) {
				t.Fatalf("the operator did not wait for %s", what)
			}
		}
		c.AddNode("a")
		c.ShowScheduler("a", latest, admin.Reporting(kubeconfig))
		requireWaitingFor("the other Nodes")
		c.AddNode("b")
		c.AddNode("c")
		c.ShowScheduler("b", latest, admin.Reporting(kubeconfig))
		requireWaitingFor("the last pod")
		c.ShowScheduler("c", latest, admin.Reporting(kubeconfig))
		requireMended(url)
		c.PlayRollout(latest)
	})
	for _, control := range []struct {
		name string
		show func(node, kubeconfig string)
	}{
		{"one node of three was missed", func(node, _ string) { c.ShowScheduler(node, latest, nil) }},
		{"a report is cut short", func(node, kubeconfig string) {
			c.ShowScheduler(node, latest, admin.Reporting(kubeconfig[:len(kubeconfig)/2]))
		}},
		{"a report is cut at the kubelet's limit", func(node, kubeconfig string) {
			c.ShowScheduler(node, latest, admin.Reporting((kubeconfig + strings.Repeat("#", 3072))[:3072]))
		}},
		{"a pod never appears", func(string, string) {}},
	} {
		c.step("control: "+control.name, func(t *testing.T) {
			url, kubeconfig := relocate()
			c.ShowScheduler("a", latest, admin.Reporting(kubeconfig))
			c.ShowScheduler("b", latest, admin.Reporting(kubeconfig))
			control.show("c", kubeconfig)
			c.waits.Reports = shortOrLong(3*time.Second, c.waits.Reports)
			c.start(lab.OperatorOptions{})
			latest++
			requireContains(t, c.AwaitChange(latest, scheduler.Kubeconfig), url)
			c.PlayRollout(latest)
			c.RequireQuiet(latest)
		})
	}
	c.step("control: the URL changes on a running cluster, and nothing is waited for", func(t *testing.T) {
		c.stop()
		c.waits.Reports = revisioncontroller.DefaultWaits.Reports
		c.start(lab.OperatorOptions{})
		c.AwaitComparison()
		c.SetURL(lab.SeedURL)
		// This returns after the first look at the new URL.
		c.AwaitComparison()
		if c.Latest() != latest+1 {
			t.Errorf("the latest revision is %d", c.Latest())
		}
	})
}

func TestDeepANodeThatDoesNotRunItsRevisionIsReportedAndRepairedOnce(t *testing.T) {
	c := withNodes(t, "previous", "none", "restored", "rebooting", "returns")
	c.Patience = 4 * time.Minute
	c.Redeploy("second")
	c.PlayRollout(2)
	// Each node has its own clock, which starts when the operator first sees the fault. These must start together.
	c.stop()
	c.waits.Repair = shortOrLong(20*time.Second, c.waits.Repair)
	start := time.Now()
	c.ShowScheduler("previous", 1, nil)
	c.ShowScheduler("restored", 2, func(pod *corev1.Pod) { pod.Labels[staticpod.RevisionLabel] = "3" })
	c.SetNodeReady("rebooting", false)
	c.HideScheduler("none")
	c.HideScheduler("rebooting")
	c.start(lab.OperatorOptions{})
	c.AwaitComparison()
	c.HideScheduler("returns")
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue,
		"node previous runs revision 1, but should run 2", "node none has no pod", "node restored runs revision 3", "node returns has no pod")
	c.requireCheckFails("previous runs revision 1, but should run 2", "none has no pod", "rebooting is not Ready")
	c.ShowScheduler("returns", 2, nil)

	c.AwaitRevision(4)
	reason, record := c.Why(4)
	slices.Sort(record.Resources)
	if time.Since(start) < c.waits.Repair || strings.Join(record.Resources, " ") != "node/none node/previous node/restored" {
		t.Errorf("after %s, revision 4 was made for %v", time.Since(start), record.Resources)
	}
	requireContains(t, reason, "node previous does not run its revision", "it runs revision 1, but should run 2")
	c.awaitMetrics(`kube_scheduler_operator_revisions_total{resource="node"} 1`)
	c.SetNodeReady("rebooting", true)
	c.PlayRollout(4)
	c.AwaitNotDegraded()
	c.requireCheckPasses()

	t.Log("It happens again. The limit is on record, so a restart does not lift it.")
	c.stop()
	c.ShowScheduler("previous", 1, nil)
	c.start(lab.OperatorOptions{})
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "although revision 4 was made to repair it")
	c.RequireQuiet(4)
}

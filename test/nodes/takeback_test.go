//go:build e2e

package nodes

import (
	"fmt"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const (
	onlyNode          = "master-0"
	installerDegraded = "NodeInstallerDegraded"
)

// rolls makes an edit that is one revision, and waits until every node runs that.
func (c *cluster) rolls(edit func()) int32 {
	c.T.Helper()
	n := c.change(edit)
	c.AwaitNodes(n)
	return n
}

// addCA gives the API server's bundle one more CA, and returns that.
func (c *cluster) addCA() string {
	added := string(c.NewCA("another-signer").PEM())
	c.SetBundle(scheduler.ServerCAName, c.Bundle(scheduler.ServerCAName)+added)
	return added
}

// requireOnNodes checks whether the manifest that each node runs has a text.
func (c *cluster) requireOnNodes(text string, want bool) {
	c.T.Helper()
	for _, pod := range c.Pods("app=" + scheduler.StaticPodName) {
		if strings.Contains(fmt.Sprint(pod.Spec), text) != want {
			c.T.Fatalf("%s has %q: %t", pod.Name, text, !want)
		}
	}
}

// undoOverrides removes overrides that are held back, which makes no revision.
func (c *cluster) undoOverrides() {
	c.T.Helper()
	latest := c.Latest()
	c.SetOverride("", "")
	c.AwaitNoRejection()
	c.AwaitRollout()
	c.RequireQuiet(latest)
}

func TestATakeBackHoldsTheSettingAndNoCA(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	bad := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
	c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, fmt.Sprintf("revision %d was taken back", bad), "a staged fault")

	// The CA may come before the revision that does without the setting, or after it.
	added := c.addCA()
	c.Eventually("a revision with the CA", func() error {
		if n := c.Latest(); !strings.Contains(c.Value(scheduler.CABundle, n, scheduler.CABundleKey), added) {
			return fmt.Errorf("%d lacks it", n)
		}
		return nil
	})
	c.AwaitNodes(c.Latest())
	c.requireOnNodes(lab.ExitsInPlace, false)
	condition := c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, "Overrides[vmodule]", "is held back", "It is tried again at")
	t.Log(condition.Message)
	c.AwaitCondition("NodeInstallerProgressing", operatorv1.ConditionFalse)

	if outage := c.Report(fmt.Sprint(bad)).Revisions[0].Nodes[0]; outage.DownSeconds == nil {
		t.Errorf("the report has %+v", outage)
	}
	if _, record := c.Why(bad + 1); !strings.Contains(fmt.Sprint(record.Causes), "is held back, because revision") {
		t.Errorf("the next revision has the causes %v", record.Causes)
	}
	c.undoOverrides()
}

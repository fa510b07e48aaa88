//go:build e2e && long

package nodes

import (
	"fmt"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestWithoutTrialsAURLWhereNothingListensStopsAtTheFirstNode(t *testing.T) {
	c := connectToThree(t)
	bad := c.latest + 1
	c.SetOption(options.RevisionTrial, options.Disabled)
	t.Cleanup(func() { c.SetOption(options.RevisionTrial, "") })
	t.Cleanup(func() { c.SetURL(lab.SeedURL) })
	c.SetURL("https://" + lab.SeedHost + ":1234")
	c.AwaitChange(bad, scheduler.Kubeconfig)
	start := time.Now()
	condition := c.AwaitCondition("TargetConfigControllerDegraded", operatorv1.ConditionTrue, fmt.Sprintf("revision %d on node master-", bad))
	if took := time.Since(start); took < 5*time.Minute {
		t.Errorf("after only %s: %s", took, condition.Message)
	}

	for _, node := range c.Operator().Status.NodeStatuses {
		if node.CurrentRevision != c.latest {
			t.Errorf("%s counts as running revision %d", node.NodeName, node.CurrentRevision)
		}
	}
	if touched := c.Pods(fmt.Sprintf("app=%s,revision=%d", scheduler.StaticPodName, bad)); len(touched) != 1 {
		t.Errorf("%d nodes have the bad revision", len(touched))
	}
	if rollout := c.Report().Rollout; rollout.State != history.Stuck {
		t.Errorf("the report says %+v", rollout)
	}

	c.SetURL(lab.SeedURL)
	c.AwaitChange(bad+1, scheduler.Kubeconfig)
	c.AwaitRollout()
	c.SchedulePod(nil)
}

func TestTheLatestStatusIsDeletedWithAndWithoutItsDependents(t *testing.T) {
	c := connect(t)
	latest := c.latest
	for _, policy := range []metav1.DeletionPropagation{metav1.DeletePropagationOrphan, metav1.DeletePropagationBackground, metav1.DeletePropagationForeground} {
		deleted, copiesLeft := latest, map[metav1.DeletionPropagation]int{metav1.DeletePropagationOrphan: 7}[policy]
		c.Must(c.ConfigMaps().Delete(c.Ctx, revision.StatusName(deleted), metav1.DeleteOptions{PropagationPolicy: &policy}))
		latest++
		c.AwaitRevision(latest)
		c.Eventually("the garbage collector", func() error {
			if r := c.Revisions()[deleted]; r.Status != nil || len(r.Copies) != copiesLeft {
				return fmt.Errorf("%s left %d copies", policy, len(r.Copies))
			}
			return nil
		})
		c.RequireQuiet(latest)
	}
	c.AwaitRollout()
	c.Command("revisions", "--check")
}

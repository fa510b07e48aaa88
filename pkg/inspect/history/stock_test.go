package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// These retell what real must-gathers of the stock operators hold.

func TestACopyThatWasCalledMissingButWasThere(t *testing.T) {
	const reason = `configmap "kube-scheduler-pod-1" not found`
	if r := newCluster().revise(reason).explain(t).Revisions[1]; r.Verdict != Unchanged || !r.Avoidable || !strings.Contains(r.Cause, "but was there") {
		t.Errorf("equal copies give %+v", r)
	}
	if r := debug(newCluster()).revise(reason).explain(t).Revisions[1]; r.Verdict != Changed || r.Avoidable || r.Cause != "kube-scheduler-pod: -v=2 -> -v=4" {
		t.Errorf("copies that differ give %+v", r)
	}
}

func TestAFailureInTheStatusNamesItsNodeAndError(t *testing.T) {
	c := newCluster().revise(podChanged).target(1).revise(podChanged).target(1)
	node := &c.operator.Status.NodeStatuses[1]
	node.LastFailedRevision, node.LastFailedRevisionErrors = 2, []string{"installer: copying\nF0203 failed to copy: --token=s3cret"}
	if r := c.explain(t).Revisions[1]; r.Outcome != Failed || r.Failure == nil || r.Failure.Node != "b" || !strings.HasSuffix(r.Failure.Cause, "failed to copy: --token=(masked)") {
		t.Errorf("got %s: %v", r.Outcome, r.Failure)
	}
}

func TestASourceThatWasWrittenJustBeforeItsCopyIsNoLaterEdit(t *testing.T) {
	for before, laterEdits := range map[int]int{4: 0, 3600: 1} {
		c := move(debug(newCluster().wait(4000)), scheduler.Kubeconfig.Name)
		c.event(evidence.ConfigMapUpdated, "Updated ConfigMap/scheduler-kubeconfig -n openshift-kube-scheduler:\ncause by changes in data.kubeconfig")
		if r := c.wait(before).revise(podChanged).explain(t).Revisions[1]; len(r.LaterEdits) != laterEdits || len(r.Differences) != 2-laterEdits {
			t.Errorf("%d s before: got %+v", before, r)
		}
	}
}

func TestEventsStandInForPrunedRevisions(t *testing.T) {
	c := newCluster()
	c.event(evidence.RevisionTriggered, "new revision 2 triggered by %q", kubeconfigChanged)
	c.revise(kubeconfigChanged).rollOut().revise(podChanged).drop("-1").drop("-2")
	report := c.explain(t)
	if r := report.Revisions[1]; !r.Pruned || !r.Created.Equal(at(210).Time) || !strings.Contains(r.Cause, kubeconfigChanged) || r.Outcome != Complete {
		t.Errorf("the pruned one reads as %+v", r)
	}
	if r := report.Revisions[2]; r.Created.IsZero() || !strings.Contains(r.Cause, podChanged) || report.Totals.Revisions != 1 {
		t.Errorf("the next reads as %+v, and the totals as %+v", r, report.Totals)
	}
}

func TestARevisionThatWasOvertakenOnANodeIsSuperseded(t *testing.T) {
	c := newCluster().revise(podChanged).target(0).finish(0).revise(podChanged).rollOut()
	// Without the event that node b went from 1 to 3, only the times tell.
	c.events = c.events[:len(c.events)-1]
	if r := c.explain(t).Revisions[1]; r.Outcome != Superseded {
		t.Errorf("got %+v", r)
	}
}

func TestAURLThatStockHasNotRenderedFailsTheCheck(t *testing.T) {
	for host, settled := range map[string]bool{"seed": true, "moved": false} {
		files := newCluster().files()
		files["cluster-scoped-resources/config.openshift.io/infrastructures/cluster.yaml"] = "apiVersion: config.openshift.io/v1\nkind: Infrastructure\nmetadata: {name: cluster}\nstatus: {apiServerInternalURI: https://" + host + "}"
		if report := explainFiles(t, files); report.Settled != settled {
			t.Errorf("%s: %q is pending", host, report.Pending)
		}
	}
}

func TestTheSameContentPairsBeforeTheSameName(t *testing.T) {
	row := func(n int32, second int, added string) Revision {
		return Revision{Revision: n, Created: at(second).Time, Differences: []semantic.Difference{{Resource: scheduler.CABundle.String(), To: added + ", expires 2030-01-01T00:00:00Z"}}}
	}
	pairs := func(addedToScheduler string) string {
		return fmt.Sprint(Cluster{
			{Operator: "scheduler", Report: &Report{Revisions: []Revision{row(4, 40, addedToScheduler)}}},
			{Operator: "manager", Report: &Report{Revisions: []Revision{row(2, 0, "CN=old"), row(4, 70, "CN=new")}}},
		}.SharedCauses()[0].Revisions)
	}
	if same, other := pairs("CN=new"), pairs("CN=third"); same != "[{scheduler 4} {manager 4}]" || other != "[{manager 2} {scheduler 4}]" {
		t.Errorf("got %s and %s", same, other)
	}
}

package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func (c *cluster) with(change func(*cluster)) *cluster {
	change(c)
	return c
}

func fail(node int, n int32) func(*cluster) {
	return func(c *cluster) {
		status := &c.operator.Status.NodeStatuses[node]
		status.LastFailedRevision, status.LastFailedReason, status.LastFailedRevisionErrors = n, "InstallerFailed", []string{"log\nno space left"}
	}
}

func expireEvents(c *cluster) { c.events = nil }

func TestOutcomesAndWhetherTheRolloutIsStuck(t *testing.T) {
	second := func() *cluster { return newCluster().revise(podChanged) }
	unreadyScheduler := func(c *cluster) {
		c.pods = []corev1.Pod{{
			ObjectMeta: metav1.ObjectMeta{Name: scheduler.Operand().MirrorPodName("a"), Labels: map[string]string{"revision": "2"}},
			Status:     corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{Name: "kube-scheduler"}}},
		}}
	}
	for name, test := range map[string]struct {
		cluster  *cluster
		outcomes string
		state    RolloutState
		detail   string
	}{
		"at rest":         {second().rollOut(), "complete 210, complete 210", Done, "every node runs revision 2"},
		"events expired":  {second().rollOut().with(expireEvents), "unknown 0, complete 0", Done, ""},
		"on its way":      {second().target(0).finish(0).target(1).wait(290), "complete 210, rolling 0", InProgress, "1 of 2 nodes"},
		"retargeted":      {second().target(0).wait(280).revise(podChanged).wait(200).target(0).wait(200), "complete 210, superseded 0, rolling 0", InProgress, "3m20s"},
		"skipped by one":  {second().target(0).finish(0).revise(podChanged).rollOut(), "complete 210, superseded 0, complete 210", Done, ""},
		"failed":          {second().target(0).with(fail(0, 2)), "complete 210, failed 0", Stuck, "revision 2 failed on a (InstallerFailed): no space left"},
		"an old failure":  {second().target(0).with(fail(0, 2)).revise(podChanged).rollOut(), "complete 210, failed 0, complete 210", Done, ""},
		"a retry worked":  {second().with(fail(0, 2)).rollOut(), "complete 210, complete 210", Done, ""},
		"never ready":     {second().target(0).wait(301).with(unreadyScheduler), "complete 210, rolling 0", Stuck, "the scheduler on a is not ready"},
		"nobody installs": {second().wait(600), "complete 210, rolling 0", Stuck, "is the operator running?"},
		"slow, untraced":  {second().target(0).finish(0).target(1).wait(290).with(expireEvents), "unknown 0, rolling 0", InProgress, ""},
		"a later node": {second().rollOut().revise(podChanged).rollOut().with(func(c *cluster) {
			c.event("MasterNodeObserved", "Observed new master node c")
			c.operator.Status.NodeStatuses = append(c.operator.Status.NodeStatuses, operatorv1.NodeStatus{NodeName: "c"})
		}), "complete 210, complete 210, rolling 0", InProgress, "2 of 3"},
	} {
		t.Run(name, func(t *testing.T) {
			report := test.cluster.explain(t)
			var outcomes []string
			for _, r := range report.Revisions {
				outcomes = append(outcomes, fmt.Sprint(r.Outcome, " ", r.DurationSeconds))
			}
			if got := strings.Join(outcomes, ", "); got != test.outcomes || report.Rollout.State != test.state || !strings.Contains(report.Rollout.Detail, test.detail) {
				t.Errorf("got %s and %+v", got, report.Rollout)
			}
			if report.Settled != (test.state == Done) {
				t.Errorf("settled is %t, with %q pending", report.Settled, report.Pending)
			}
		})
	}
}

func TestLastFailedRevision4OnANodeThatRuns7IsHealthy(t *testing.T) {
	c := newCluster()
	for range 6 {
		c.revise(podChanged)
	}
	if report := c.with(fail(1, 4)).rollOut().explain(t); report.LatestRevision != 7 || report.Rollout.State != Done || !report.Settled {
		t.Errorf("got %+v", report.Rollout)
	}
}

func TestWhatKeepsAClusterFromBeingSettled(t *testing.T) {
	degraded := func(name string) func(*cluster) {
		return func(c *cluster) {
			c.operator.Status.Conditions = []operatorv1.OperatorCondition{{Type: name, Status: operatorv1.ConditionTrue, Message: "why"}}
		}
	}
	for says, c := range map[string]*cluster{
		"api-endpoint is loopback, but internal": newCluster().with(func(c *cluster) {
			c.operator.Annotations = map[string]string{"kube-scheduler.operator.openshift.io/api-endpoint": "Loopback"}
		}),
		"-v=2 -> -v=4":                                debug(newCluster()),
		"the cluster's operator compares bytes":       respell(newCluster()),
		"its copy config-1 was missing":               newCluster().drop("config-1"),
		"serviceaccount-ca does not exist":            newCluster().drop("serviceaccount-ca"),
		"revision-status-1: changed (it was missing)": newCluster().drop("revision-status-1"),
		"with its copy: token redacted":               newCluster().setToken("s3cret-2"),
		"client-token with its copy":                  newCluster().with(func(c *cluster) { c.secrets[2].ManagedFields[0].Time = new(at(60)) }),
		"TargetConfigControllerDegraded: why":         newCluster().with(degraded("TargetConfigControllerDegraded")),
		"RevisionControllerDegraded: why":             newCluster().with(degraded("RevisionControllerDegraded")),
		"StaticPodsDegraded: why":                     newCluster().with(degraded("StaticPodsDegraded")),
		"revision 2 is not published":                 newCluster().revise(podChanged).with(func(c *cluster) { c.operator.Status.LatestAvailableRevision = 1 }),
	} {
		if report := c.explain(t); report.Settled || !slices.ContainsFunc(report.Pending, func(p string) bool { return strings.Contains(p, says) }) {
			t.Errorf("want %q pending, got %q", says, report.Pending)
		}
	}
	if report := respell(newCluster()).set("revision-status-1", revision.RecordKey, revision.NewRecord(0, nil, nil).Encode()).explain(t); !report.Settled {
		t.Errorf("a respelt source counts as pending on a cluster of ours: %q", report.Pending)
	}
}

func TestWhatADumpMustShowForTheCheckToPass(t *testing.T) {
	token := func(entries ...metav1.ManagedFieldsEntry) func(*cluster) {
		return func(c *cluster) { c.secrets[0].ResourceVersion, c.secrets[0].ManagedFields = "9999", entries }
	}
	wrote := func(field string, second int) metav1.ManagedFieldsEntry {
		return metav1.ManagedFieldsEntry{Time: new(at(second)), FieldsV1: metav1.NewFieldsV1(`{"f:` + field + `":{}}`)}
	}
	deadNode := func(c *cluster) {
		c.operator.Status.Conditions = []operatorv1.OperatorCondition{{
			Type: "NodeControllerDegraded", Status: operatorv1.ConditionTrue, Message: `The master nodes not ready: node "a" not ready since then because NodeStatusUnknown`,
		}}
	}
	for name, test := range map[string]struct {
		cluster *cluster
		without string
		says    string
	}{
		"the token was only labelled":    {newCluster().with(token(wrote("data", -1), wrote("metadata", 9000))), "", ""},
		"its data was written":           {newCluster().with(token(wrote("data", 1), wrote("metadata", 9000))), "", "redacted"},
		"and its copy was then labelled": {newCluster().with(token(wrote("data", 60))).with(func(c *cluster) { c.secrets[2].ResourceVersion = "10000" }), "", "redacted"},
		"there is no client certificate": {newCluster().drop(scheduler.ClientCertName), "", "kube-scheduler-client-cert-key, is not in the dump"},
		"a node has a later target":      {newCluster().with(func(c *cluster) { c.operator.Status.NodeStatuses[0].TargetRevision = 2 }), "", "1 of 2 nodes run revision 1"},
		"nothing says what was written":  {newCluster().with(token(wrote("metadata", 9000))), "", "redacted"},
		"the operator may not run":       {newCluster(), deploymentsFile, "the operator is not known to run"},
		"there are no pods":              {newCluster().with(func(c *cluster) { c.pods = nil }), "", "cannot tell what the nodes run"},
		"a node has no pod":              {newCluster().with(func(c *cluster) { c.pods = c.pods[1:] }), "", "node a has no pod"},
		"a node runs a later revision":   {newCluster().with(func(c *cluster) { c.pods[1].Labels["revision"] = "2" }), "", "node b runs revision 2, but should run 1"},
		"a Node is dead":                 {newCluster().with(deadNode), "", "node a is not Ready"},
		"a rollout waits for a dead one": {newCluster().revise(podChanged).target(0).wait(301).with(deadNode), "", "the rollout waits for node a"},
	} {
		files := test.cluster.files()
		delete(files, test.without)
		if report := explainFiles(t, files); report.Settled != (test.says == "") || !strings.Contains(fmt.Sprint(report.Pending, report.Rollout), test.says) {
			t.Errorf("%s: got %q and %+v", name, report.Pending, report.Rollout)
		}
	}
}

package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func debug(c *cluster) *cluster {
	return c.set(scheduler.Pod.Name, scheduler.PodKey, podWith(`"-v=4","--z"`))
}

func respell(c *cluster) *cluster {
	return c.set(scheduler.Kubeconfig.Name, scheduler.KubeconfigKey, "# respelt\n"+kubeconfigFor("seed"))
}

func move(c *cluster, names ...string) *cluster {
	for _, name := range names {
		c.set(name, scheduler.KubeconfigKey, kubeconfigFor("moved"))
	}
	return c
}

func TestVerdicts(t *testing.T) {
	record := revision.NewRecord(1, []semantic.Difference{{Resource: scheduler.Config.String(), Key: "config.yaml", Path: "parallelism", Change: semantic.Added}}, nil).Encode()
	for name, test := range map[string]struct {
		cluster    *cluster
		verdict    Verdict
		cause      string
		laterEdits int
	}{
		"a changed argument": {debug(newCluster()).revise(podChanged), Changed, "kube-scheduler-pod: -v=2 -> -v=4", 0},
		"an inserted argument marks no other": {
			newCluster().set(scheduler.Pod.Name, scheduler.PodKey, podWith(`"--new","-v=2","--z"`)).revise(podChanged), Changed, "kube-scheduler-pod: added --new", 0},
		"two changes of one kind": {
			newCluster().set(scheduler.Pod.Name, scheduler.PodKey, podWith(`"-v=2","--z","--`+strings.Repeat("a", 40)+`","--`+strings.Repeat("b", 40)+`"`)).revise(podChanged), Changed, "kube-scheduler-pod: args added", 0},
		"two changes of two kinds": {
			newCluster().set(scheduler.Pod.Name, scheduler.PodKey, podWith(`"-v=4","--z","--a"`)).revise(podChanged), Changed, "kube-scheduler-pod: 2 differences", 0},
		"a respelling":                 {respell(newCluster()).revise(kubeconfigChanged), FormattingOnly, "scheduler-kubeconfig respelt", 0},
		"a respelling beside a change": {debug(respell(newCluster())).revise(podChanged + "," + kubeconfigChanged), Changed, "kube-scheduler-pod: -v=2 -> -v=4", 0},
		"a later edit is not the cause": {
			move(debug(newCluster()).revise(podChanged), "scheduler-kubeconfig-2"), Changed, "kube-scheduler-pod: -v=2 -> -v=4", 1},
		"a later edit does not hide a respelling": {
			respell(newCluster()).revise(kubeconfigChanged).set("kube-scheduler-pod-1", scheduler.PodKey, podWith("")), FormattingOnly, "scheduler-kubeconfig respelt", 2},
		"later edits erased the difference": {
			move(respell(newCluster()).revise(kubeconfigChanged), "scheduler-kubeconfig-1", "scheduler-kubeconfig-2"),
			UnknownVerdict, "cannot compare scheduler-kubeconfig: its copies were since made equal", 0},
		"a redacted Secret that the reason names": {newCluster().setToken("s3cret-2").revise(tokenChanged), Changed, "localhost-recovery-client-token", 0},
		"two redacted tokens of one length, and no reason": {
			respell(newCluster()).setToken("s3cret-2").revise(""), UnknownVerdict, "cannot compare localhost-recovery-client-token: token redacted", 0},
		"tokens of two lengths, and no reason": {newCluster().setToken("longer s3cret").revise(""), Changed, "localhost-recovery-client-token: token changed", 0},
		"a later edit, and no reason": {move(newCluster().revise(""), "scheduler-kubeconfig-2").with(func(c *cluster) {
			c.configMap("scheduler-kubeconfig-2").ManagedFields[0].Time = new(at(9000))
		}), UnknownVerdict, "cannot compare scheduler-kubeconfig: a copy was edited later, and there is no reason", 1},
		"a named Secret, and the previous revision pruned": {newCluster().revise(tokenChanged).drop("-1"), Changed, "localhost-recovery-client-token", 0},
		"a change, and no reason":                          {debug(newCluster()).revise(""), Changed, "kube-scheduler-pod: -v=2 -> -v=4", 0},
		"the previous revision was pruned":                 {debug(newCluster()).revise(podChanged).drop("-1"), UnknownVerdict, "revision 1 is gone; the reason: " + podChanged, 0},
		"a lost copy":                                      {newCluster().revise(`configmap "config-1" not found`).drop("config-1"), Changed, "config-1 was missing", 0},
		"a resource that we do not know": {
			respell(newCluster()).revise(kubeconfigChanged + ",optional secret/new has changed"), UnknownVerdict, "cannot compare new: this build does not know it", 0},
		"our record outlives the previous revision": {
			newCluster().revise("").set("revision-status-2", revision.RecordKey, record).drop("-1"), Changed, "config: parallelism added", 0},
		"our record outranks the copies": {
			debug(newCluster()).revise("").set("revision-status-2", revision.RecordKey, record), Changed, "config: parallelism added", 1},
		"a record of a later version": {
			debug(newCluster()).revise(podChanged).set("revision-status-2", revision.RecordKey, `{"version":2}`), Changed, "kube-scheduler-pod: -v=2 -> -v=4", 0},
	} {
		t.Run(name, func(t *testing.T) {
			rows := test.cluster.explain(t).Revisions
			got := rows[len(rows)-1]
			if got.Revision != 2 || got.Verdict != test.verdict || got.Cause != test.cause || len(got.LaterEdits) != test.laterEdits {
				t.Errorf("got %+v", got)
			}
			if (got.Basis == Recorded) != strings.HasPrefix(name, "our record") {
				t.Errorf("the basis is %s", got.Basis)
			}
			if len(rows) == 2 && rows[0].Verdict != First {
				t.Errorf("revision 1 is %s", rows[0].Verdict)
			}
		})
	}
}

func TestAPolicyThatAnEarlierReleaseRecordedIsMasked(t *testing.T) {
	const record = `{"version":1,"previous":1,"resources":["configmap/policy-configmap"],"differences":[{"resource":"configmap/policy-configmap","key":"policy.cfg","change":"changed","from":"s3cret-1","to":"s3cret-2"}]}`
	c := newCluster().revise("optional configmap/policy-configmap has changed: configmap/policy-configmap policy.cfg: s3cret-1 -> s3cret-2")
	if got := fmt.Sprintf("%+v", c.set("revision-status-2", revision.RecordKey, record).explain(t)); strings.Contains(got, "s3cret") || !strings.Contains(got, "policy.cfg") {
		t.Error(got)
	}
}

// The values are as release 0.2.0 stored them.
func TestWhatAnEarlierReleaseLeakedIsMaskedWhenShown(t *testing.T) {
	const leaked = "--db-password=(masked) s3cret two"
	cause := revision.Cause{Object: "kubescheduler/cluster", Field: "spec.unsupportedConfigOverrides[db-password]", To: leaked}
	for _, d := range []semantic.Difference{
		{Path: "spec.containers[kube-scheduler].args", To: leaked},
		{Path: "spec.containers[kube-scheduler].args", From: "...the end of a long s3cret", To: "...the end of a longer s3cret"},
		{Path: "spec.containers[kube-scheduler].command", To: "exec x --token s3cret --v=2"},
		{Path: "spec.containers[kube-scheduler].env[DSN].value", To: "s3cret"},
		{Path: "spec.containers[kube-scheduler].livenessProbe.httpGet.httpHeaders[X-Id]", To: "{name: X-Id, value: s3cret}"},
		{Path: "spec.containers[other]", To: "{env: [{name: DSN, value: s3cret}], name: other}"},
	} {
		d.Resource, d.Key, d.Change = scheduler.Pod.String(), scheduler.PodKey, semantic.Changed
		record := revision.NewRecord(1, []semantic.Difference{d}, nil).WithCauses([]revision.Cause{cause}, nil)
		c := newCluster().revise(scheduler.Resources().Reason(record)).set("revision-status-2", revision.RecordKey, record.Encode())
		c.operator.Status.NodeStatuses[0].LastFailedRevision = 2
		c.configMap("revision-status-2").Annotations[scheduler.Operand().FailureAnnotation()] = revision.Failure{Kind: revision.Rejected, Node: "a", Cause: "bad " + leaked}.Encode()
		report := c.explain(t)
		got := fmt.Sprintf("%+v %v", report, report.Revisions[1].Failure)
		if strings.Contains(got, "s3cret") || !strings.Contains(got, "[db-password]: added --db-password=(masked)") || !strings.Contains(got, d.Path) {
			t.Error(got)
		}
	}
}

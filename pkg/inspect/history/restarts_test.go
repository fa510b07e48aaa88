package history

import (
	"fmt"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func restarted(count int32, reason string, code int32) func(*cluster) {
	return func(c *cluster) {
		c.pod("a").Status.ContainerStatuses = []corev1.ContainerStatus{{
			Name: scheduler.Name, RestartCount: count, State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: at(c.now + 5)}},
			LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: reason, ExitCode: code, FinishedAt: at(c.now), Message: "token=s3cret"}},
		}}
	}
}

func TestRestartsThatNoRevisionCaused(t *testing.T) {
	rested := func() *cluster { return newCluster().wait(3390) }
	initTriedTwice := func(c *cluster) {
		c.pod("a").Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: "setup", RestartCount: 1, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{}}}}
	}
	for name, test := range map[string]struct {
		cluster *cluster
		kind    outage.RestartKind
		says    string
		settled bool
	}{
		"a crash loop":       {rested().with(restarted(40, "OOMKilled", 137)).wait(60), outage.OOMKill, "restarted 40 times, last at 2020-02-03 05:00:00: OOMKilled, exit code 137; it is in a crash loop", false},
		"one that has ended": {rested().with(restarted(40, "Error", 1)).wait(3600), outage.Crash, "40 times", true},
		"one crash":          {rested().with(restarted(1, "Error", 2)), outage.Crash, "a kube-scheduler restarted at", true},
		"lost Leases":        {rested().with(restarted(9, "Completed", 0)), outage.Exit, "exit code 0", true},
		"a failed probe":     {rested().tell("a", scheduler.Name, evidence.Killing, "Container kube-scheduler failed liveness probe, will be restarted"), outage.FailedProbe, "failed probe", true},
		"a stop at rest":     {rested().kill("b").tell("b", "cert-syncer", evidence.Killing, "Stopping container cert-syncer"), outage.Stop, "b was stopped in no known install", true},
		"one after the rollouts' events have expired": {rested().with(expireEvents).kill("b"), outage.Stop, "b was stopped", true},
		"a stop for a revision":                       {rested().revise(podChanged).target(0).kill("a").finish(0).target(1).finish(1), "", "", true},
		"an init container":                           {rested().with(initTriedTwice), "", "", true},
	} {
		report := test.cluster.explain(t)
		var kinds outage.RestartKind
		for _, restart := range report.Restarts {
			kinds += restart.Kind
		}
		got := fmt.Sprint(report.Restarts)
		if kinds != test.kind || !strings.Contains(got, test.says) || strings.Contains(got, "s3cret") || report.Settled != test.settled {
			t.Errorf("%s: got %s %s, with %q pending", name, kinds, got, report.Pending)
		}
	}
}

func TestOnlyAControlPlaneNodesRebootIsListed(t *testing.T) {
	files, events := newCluster().files(), corev1.EventList{TypeMeta: metav1.TypeMeta{Kind: "EventList"}}
	for i, node := range []string{"worker", "b"} {
		event := mustgather.Event(i, evidence.Rebooted, "Node "+node+" has been rebooted, boot id: 1", at(60).Time)
		event.InvolvedObject = corev1.ObjectReference{Kind: "Node", Name: node}
		events.Items = append(events.Items, event)
	}
	files["namespaces/default/core/events.yaml"] = mustgather.YAML(events)
	if got := fmt.Sprint(explainFiles(t, files).Restarts); got != "[b rebooted at 2020-02-03 04:01:00 (event Rebooted)]" {
		t.Error(got)
	}
}

func TestTheLeader(t *testing.T) {
	const leases = "namespaces/openshift-kube-scheduler/coordination.k8s.io/leases/kube-scheduler.yaml"
	for spec, want := range map[string]string{
		`{holderIdentity: b_1234, leaseDurationSeconds: 137, renewTime: "2020-02-03T04:03:00.000000Z"}`: "b (the Lease)",
		`{holderIdentity: b_1234, leaseDurationSeconds: 137, renewTime: "2020-02-03T04:00:00.000000Z"}`: "b, but it last renewed at 2020-02-03 04:00:00 (the Lease)",
		`{holderIdentity: ""}`: "nobody (the Lease)",
	} {
		files := newCluster().files()
		files[leases] = "apiVersion: coordination.k8s.io/v1\nkind: Lease\nmetadata: {name: kube-scheduler, namespace: openshift-kube-scheduler}\nspec: " + spec
		if got := fmt.Sprint(explainFiles(t, files).Leader); got != want {
			t.Errorf("%s gives %s", spec, got)
		}
	}
	if leader := newCluster().explain(t).Leader; leader != nil {
		t.Errorf("without evidence the leader is %s", leader)
	}
}

func TestADegradedConditionIsShownWithoutSecrets(t *testing.T) {
	report := newCluster().with(func(c *cluster) {
		c.operator.Status.Conditions = []operatorv1.OperatorCondition{
			{Type: "StaticPodsDegraded", Status: operatorv1.ConditionTrue, Message: "it exited:\n--token=s3cret", LastTransitionTime: at(0)},
			{Type: "NodeControllerDegraded", Status: operatorv1.ConditionFalse},
		}
	}).explain(t)
	if got := fmt.Sprint(report.Degraded); got != "[StaticPodsDegraded since 2020-02-03 04:00:00: it exited:; --token=(masked)]" || strings.Contains(fmt.Sprint(report), "s3cret") {
		t.Error(got)
	}
}

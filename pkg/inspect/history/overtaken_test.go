package history

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// outagesOf reads lines such as "0 manifest 3" and "70 HTTPServerStoppedListening", which are of one node.
func outagesOf(t *testing.T, of evidence.Component, script string) string {
	h := mustgather.NewHistory(of, "", "a")
	for i, line := range strings.Split(script, ", ") {
		var second, n int
		var reason string
		_, _ = fmt.Sscan(line, &second, &reason, &n)
		event := mustgather.Event(i, reason, "", at(second).Time)
		event.InvolvedObject = corev1.ObjectReference{Kind: "Pod", Name: of.MirrorPod("a"), FieldPath: "spec.containers{" + of.Name + "}"}
		switch reason {
		case "manifest":
			event.Reason, event.InvolvedObject = evidence.InstallerCompleted, corev1.ObjectReference{Name: fmt.Sprintf("installer-%d-a", n)}
		case "installer":
			event.Reason, event.Message = evidence.PodCreated, fmt.Sprintf("Created Pod/installer-%d-a -n x because it was missing", n)
			h.Events = append(h.Events, event)
			continue
		case "leads":
			event.Reason, event.Message, event.InvolvedObject = evidence.LeaderElection, "a_1234 became leader", corev1.ObjectReference{Name: of.Name}
		case evidence.Rebooted:
			event.InvolvedObject = corev1.ObjectReference{Kind: "Node", Name: "a"}
		case evidence.Killing:
			event.Message = "Stopping container " + of.Name
		case evidence.MinimalDurationOver:
			event.Message = "The minimal shutdown duration of 3m30s finished"
		}
		h.PodEvents = append(h.PodEvents, event)
	}
	h.Pods = []corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Name: of.MirrorPod("a")}}}
	h.Pods[0].Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	var lines []string
	for _, o := range (Cluster{{Report: new(explainAsDump(t, h, at(3000).Time))}}).Outages() {
		lines = append(lines, fmt.Sprintf("%s: %s for %s", secondOf(o.Stopped), o.Down(), o.Blame()))
	}
	return strings.Join(lines, "; ")
}

func TestAnOutageBelongsToTheManifestThatEndedThePod(t *testing.T) {
	const third = "0 manifest 3, 0 ShutdownInitiated, 20 installer 4, 70 HTTPServerStoppedListening, 119 KubeAPIReadyz"
	for script, want := range map[string]string{
		third: "70: 49 s for 3",
		"0 manifest 5, 0 Killing, 8 ShutdownInitiated, 70 HTTPServerStoppedListening, 119 KubeAPIReadyz":                   "70: 49 s for 5",
		"0 KubeAPIReadyz, 900 ShutdownInitiated, 970 HTTPServerStoppedListening, 1200 KubeAPIReadyz, 1210 Rebooted":        "970: 230 s for reboot",
		"0 KubeAPIReadyz, 1200 Rebooted, 1230 KubeAPIReadyz":                                                               "-: at least 30 s for reboot",
		"0 Rebooted, 100 manifest 1, 130 KubeAPIReadyz":                                                                    "",
		third + ", 177 manifest 4, 177 ShutdownInitiated, 247 HTTPServerStoppedListening, 295 KubeAPIReadyz":               "70: 49 s for 3; 247: 48 s for 4",
		"0 manifest 5, 0 ShutdownInitiated, 55 manifest 6, 70 HTTPServerStoppedListening, 119 KubeAPIReadyz":               "70: 49 s for 5 (6 came up)",
		"0 manifest 5, 0 Killing, 55 manifest 6, 70 HTTPServerStoppedListening, 119 KubeAPIReadyz":                         "70: 49 s for 5 (6 came up)",
		"0 manifest 5, 0 ShutdownInitiated, 100 Started, 119 KubeAPIReadyz":                                                "-: at most 119 s for 5",
		"55 manifest 6, 70 HTTPServerStoppedListening, 119 KubeAPIReadyz":                                                  "70: 49 s for unknown",
		"0 manifest 2, 2 Started, 360 manifest 6, 362 " + evidence.MinimalDurationOver + ", 362 TerminationStoppedServing": "362: - for unknown",
	} {
		if got := outagesOf(t, evidence.APIServer, script); got != want {
			t.Errorf("%s\ngives %s, and not %s", script, got, want)
		}
	}
}

func TestStopsInTurnCountNoSecondTwice(t *testing.T) {
	const script = "0 manifest 2, 0 Killing, 14 Started, 89 manifest 3, 89 Killing, 101 Started, 110 leads, 324 manifest 4, 324 Killing, 400 manifest 5, 400 Killing"
	const want = "0: 14 to 89 s for 2; 89: 12 to 21 s for 3; 324: at most 76 s for 4; 400: - for 5"
	if got := outagesOf(t, evidence.Scheduler, script); got != want {
		t.Error(got)
	}
}

func TestOurInstallerThatWroteNothingIsNotBlamed(t *testing.T) {
	for _, phase := range []corev1.PodPhase{corev1.PodSucceeded, corev1.PodFailed} {
		c := newCluster().revise(podChanged).target(0).wait(5)
		exit := corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{FinishedAt: at(c.now)}}
		c.pods = append(c.pods, corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: "installer-2-a"}, Status: corev1.PodStatus{Phase: phase, ContainerStatuses: []corev1.ContainerStatus{{State: exit}}},
		})
		c.revise(podChanged).target(0).wait(2).kill("a").wait(3)
		c.podEvents = append(c.podEvents, mustgather.Event(99, staticpod.ReadyReason, fmt.Sprintf(staticpod.ReadyMessage, 3, "a"), at(c.now).Time))
		for n := range int32(3) {
			c.set(revision.StatusName(n+1), revision.RecordKey, revision.NewRecord(n, nil, nil).Encode())
		}
		if outages := c.finish(0).explain(t).Outages; len(outages) != 1 || outages[0].Revision != 3 || outages[0].Down() != "3 s" {
			t.Errorf("after an installer that has %s: %+v", phase, outages)
		}
	}
}

func TestAPodThatShowsAsReadyOnlyFromBeforeItsStopIsStillDown(t *testing.T) {
	report := newCluster().with(readyAt(100)).revise(podChanged).target(0).kill("a").wait(50).explain(t)
	if summary := fmt.Sprint(Cluster{{Report: &report}}.Summary()); !strings.Contains(summary, "a is not known to be back; the rollout is under way") {
		t.Error(summary)
	}
}

func TestEachFailedInstallerIsListedAfterTheStatusHasForgottenIt(t *testing.T) {
	c := newCluster().revise(podChanged).rollOut()
	for i, name := range []string{"installer-2-a", "installer-2-retry-1-a", "installer-2-retry-2-a"} {
		exit := &corev1.ContainerStateTerminated{ExitCode: 1, FinishedAt: at(300 + i), Message: "I0203 copying\nF0203 04:05:00.000000 1 cmd.go:106] no way with --token=s3cret"}
		c.pods = append(c.pods, corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.PodStatus{
			Phase:             []corev1.PodPhase{corev1.PodFailed, corev1.PodFailed, corev1.PodSucceeded}[i],
			ContainerStatuses: []corev1.ContainerStatus{{State: corev1.ContainerState{Terminated: exit}}},
		}})
	}
	const want = "[installer-2-a on a at 2020-02-03 04:05:00: no way with --token=(masked) installer-2-retry-1-a on a at 2020-02-03 04:05:01: no way with --token=(masked)]"
	if got := fmt.Sprint(c.explain(t).FailedInstallers); got != want {
		t.Error(got)
	}
}

func TestARestartThatAlsoDeliversANeededRevisionIsNotCountedAsAvoidable(t *testing.T) {
	respell := func(c *cluster) *cluster {
		kubeconfig := c.configMap(scheduler.Kubeconfig.Name).Data[scheduler.KubeconfigKey]
		return c.set(scheduler.Kubeconfig.Name, scheduler.KubeconfigKey, kubeconfig+"\n").revise(kubeconfigChanged)
	}
	needed := func() *cluster { return debug(newCluster().wait(1000)).revise(podChanged) }
	for name, test := range map[string]struct {
		cluster *cluster
		want    string
	}{
		"it had reached both nodes": {respell(needed().rollOut()).rollOut(), "1 in 210 s, with []"},
		"it had reached one":        {respell(needed().target(0).finish(0)).rollOut(), "1 in 100 s, with [2]"},
		"it had reached none":       {respell(needed()).rollOut(), "0 in 0 s, with [2]"},
		"two overtake it":           {respell(respell(needed())).rollOut(), "1 in 0 s, with [2]"},
		"the events have expired":   {respell(needed()).rollOut().with(expireEvents), "0 in 0 s, with [2]"},
	} {
		report := test.cluster.explain(t)
		last := report.Revisions[len(report.Revisions)-1]
		got := fmt.Sprintf("%d in %d s, with %v", report.Totals.Avoidable, report.Totals.AvoidableSeconds, last.AlsoDelivered)
		if got != test.want || !last.Avoidable {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestWhetherARevisionWasAvoidableIsUnknownWithoutTheOneBefore(t *testing.T) {
	var words []string
	for _, r := range debug(newCluster().revise(podChanged).rollOut()).revise(podChanged).drop("-1").explain(t).Revisions {
		words = append(words, fmt.Sprint(r.AvoidableWord(), " ", r.Avoidable))
	}
	if got := fmt.Sprint(words); got != "[no false unknown false no false]" {
		t.Error(got)
	}
}

func TestTheSummaryAnswersFirst(t *testing.T) {
	c := debug(newCluster()).revise(podChanged).target(0).kill("a").wait(30).target(1).kill("b").finish(0).finish(1).wait(3600).kill("b")
	c.pod("b").Status.Conditions = nil
	got := strings.Join(Cluster{{Operator: scheduler.Name, Report: new(c.wait(500).explain(t))}}.Summary(), "\n")
	const want = `kube-scheduler on b has been down since 2020-02-03 05:07:30, and no revision is known to have stopped it.
kube-scheduler on b was down for 200 s from 2020-02-03 04:04:10, for revision 2 (kube-scheduler-pod: -v=2 -> -v=4).
kube-scheduler on a was down for 130 s from 2020-02-03 04:03:40, for revision 2 (kube-scheduler-pod: -v=2 -> -v=4).
Two nodes were down at once: kube-scheduler on a and b, for 100 s from 2020-02-03 04:04:10.
Still wrong or pending: b is not known to be back; the rollout is stuck (node b has a scheduler that is not ready (it has not started yet)).
Not known: the cause of 1 outage.`
	if got != want {
		t.Error(got)
	}
}

func TestANodeGoesByThePartOfItsNameThatDiffers(t *testing.T) {
	for names, want := range map[string]string{
		"ip-10-0-187-218.ec2.internal ip-10-0-189-142.ec2.internal":                 "187-218 189-142",
		"ci-op-4vh1z2wc-a6d9b-master-0.c.test ci-op-4vh1z2wc-a6d9b-master-1.c.test": "master-0 master-1",
		"control.east.example.com control.west.example.com":                         "east west",
		"master-1 master-10 master-1-b":                                             "master-1 master-10 master-1-b",
		"sno.example.com":                                                           "sno",
		"192.0.2.1":                                                                 "192.0.2.1",
	} {
		short, got := shorten(strings.Fields(names)), []string{}
		for name := range strings.FieldsSeq(names) {
			got = append(got, short.Short(name))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s give %q", names, got)
		}
	}
}

package history

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// tell adds the kubelet's event about a container on a node.
func (c *cluster) tell(node, container, reason, message string) *cluster {
	event := mustgather.Event(len(c.podEvents), reason, message, at(c.now).Time)
	event.InvolvedObject = corev1.ObjectReference{Kind: "Pod", Name: scheduler.Operand().MirrorPodName(node), FieldPath: "spec.containers{" + container + "}"}
	c.podEvents = append(c.podEvents, event)
	return c
}

func (c *cluster) kill(node string) *cluster {
	return c.tell(node, scheduler.Name, evidence.Killing, "Stopping container kube-scheduler")
}

func (c *cluster) pod(node string) *corev1.Pod {
	return &c.pods[slices.IndexFunc(c.pods, func(pod corev1.Pod) bool { return pod.Name == scheduler.Operand().MirrorPodName(node) })]
}

func readyAt(second int) func(*cluster) {
	return func(c *cluster) {
		status := &c.pod("a").Status
		status.Conditions = append(status.Conditions, corev1.PodCondition{Type: corev1.ContainersReady, Status: corev1.ConditionTrue, LastTransitionTime: at(second)})
	}
}

func secondOf(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return fmt.Sprint(t.Sub(epoch).Seconds())
}

func TestDowntime(t *testing.T) {
	// Node a begins revision 2 at second 220.
	begun := func() *cluster { return newCluster().revise(podChanged).target(0).wait(10) }
	ours := func(c *cluster) {
		c.set("revision-status-2", revision.RecordKey, revision.NewRecord(1, nil, nil).Encode())
	}
	announce := func(c *cluster) {
		c.podEvents = append(c.podEvents, mustgather.Event(99, staticpod.ReadyReason, fmt.Sprintf(staticpod.ReadyMessage, 2, "a"), at(c.now).Time))
	}
	const fromStatus = "event NodeCurrentRevisionChanged"
	for name, test := range map[string]struct {
		cluster *cluster
		want    string
	}{
		"the pod says when it was ready":    {begun().kill("a").finish(0).with(readyAt(290)), "230 290 60 s: event Killing; the readiness of revision 2's pod"},
		"stock's event says so too":         {begun().kill("a").finish(0), "230 330 100 s: event Killing; " + fromStatus},
		"ours comes only after the soak":    {begun().kill("a").finish(0).with(ours), "230 - at most 100 s: event Killing; " + fromStatus},
		"so our installer has its own":      {begun().kill("a").wait(3).with(announce).finish(0).with(ours), "230 233 3 s: event Killing; event StaticPodReady of revision 2"},
		"a later lapse is not the install":  {begun().kill("a").finish(0).wait(900).with(readyAt(1200)), "230 330 100 s: event Killing; " + fromStatus},
		"the stop has expired":              {begun().finish(0), "- 330 -: " + fromStatus},
		"only a sidecar's event is left":    {begun().tell("a", "cert-syncer", evidence.Killing, "Stopping container cert-syncer").finish(0), "230 330 100 s: event Killing; " + fromStatus},
		"a failed probe is no stop":         {begun().tell("a", "cert-syncer", evidence.Killing, "Container cert-syncer failed liveness probe").finish(0), "- 330 -: " + fromStatus},
		"nor is another node's stop":        {begun().kill("b").finish(0), "- 330 -: " + fromStatus},
		"the new pod was stopped once more": {begun().kill("a").wait(20).kill("a").finish(0), "230 - at most 20 s: event Killing; the next stop"},
		"a later revision bounds it":        {begun().kill("a").revise(podChanged).target(0).finish(0), "230 - at most 110 s: event Killing; " + fromStatus + " of revision 3"},
		"a pod in between may have served":  {begun().kill("a").revise(podChanged).target(0).wait(10).kill("a").finish(0), "230 - at most 20 s: event Killing; the next stop"},
		"it is still down":                  {begun().kill("a").wait(50).with(func(c *cluster) { c.pod("a").Status.Conditions = nil }), "230 - still: event Killing"},
	} {
		node := test.cluster.explain(t).Revisions[1].Nodes[0]
		if got := fmt.Sprintf("%s %s %s: %s", secondOf(node.Stopped), secondOf(node.Ready), node.Down(), node.Evidence()); got != test.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAWindowInTheMiddleOfAnOutageShowsIt(t *testing.T) {
	report := newCluster().revise(podChanged).target(0).kill("a").revise(podChanged).target(0).finish(0).explain(t)
	c, f := Cluster{{Report: &report}}, Filter{}
	if err := errors.Join(f.Since.Set("04:04:30"), f.Until.Set("04:04:40")); err != nil {
		t.Fatal(err)
	}
	if err := f.Apply(c); err != nil || len(c.Outages()) != 1 {
		t.Errorf("got %v: %v", c.Outages(), err)
	}
}

func TestKubeAPIServerIsDownOnlyOnceItStopsListening(t *testing.T) {
	for _, stop := range []string{evidence.StoppedServing, evidence.StoppedListening} {
		h, files := mustgather.NewHistory(evidence.APIServer, "", "a"), mustgather.TakenAt(at(900).Time)
		h.Revise(epoch, "")
		h.RollOut(epoch, 200*time.Second, 162*time.Second)
		h.PodEvents[1].Reason = stop
		want := "232 394 162 s: event " + stop + "; the readiness of revision 1's pod"
		if stop == evidence.StoppedListening {
			ready := h.PodEvents[1]
			ready.Name, ready.Reason, ready.CreationTimestamp = "ready", evidence.APIServerReady, at(390)
			h.PodEvents, want = append(h.PodEvents, ready), "232 390 158 s: event "+stop+"; event KubeAPIReadyz"
		}
		h.AddTo(files)
		report, err := evidence.WithOneDump(dump.Search{}, writeFolder(t, t.TempDir(), files), evidence.APIServer, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
		if err != nil {
			t.Fatal(err)
		}
		node := report.Revisions[0].Nodes[0]
		if got := fmt.Sprintf("%s %s %s: %s", secondOf(node.Stopped), secondOf(node.Ready), node.Down(), node.Evidence()); got != want || node.Took() != "374 s" {
			t.Errorf("got %q, in an install of %s", got, node.Took())
		}
	}
}

func TestTwoNodesDownAtOnce(t *testing.T) {
	inTurn := newCluster().revise(podChanged).target(0).kill("a").finish(0).target(1).kill("b").finish(1).explain(t)
	if len(inTurn.Overlaps) > 0 {
		t.Errorf("nodes that take turns give %v", inTurn.Overlaps)
	}
	together := newCluster().revise(podChanged).target(0).kill("a").wait(30).target(1).kill("b").finish(0).finish(1).explain(t)
	if got := fmt.Sprint(together.Overlaps); got != "[a and b from 2020-02-03 04:04:10, for 100 s]" {
		t.Error(got)
	}
}

func TestNodesInACrashLoopAreDownAtOnce(t *testing.T) {
	c := newCluster().wait(1000)
	for i, node := range []string{"a", "b"} {
		c.pod(node).Status = corev1.PodStatus{
			Conditions:        []corev1.PodCondition{{Type: corev1.ContainersReady, Status: corev1.ConditionFalse, LastTransitionTime: at(600 + 60*i)}},
			ContainerStatuses: []corev1.ContainerStatus{{Name: scheduler.Name, RestartCount: 4, State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}}}},
		}
	}
	if got := fmt.Sprint(c.explain(t).Overlaps); got != "[a and b from 2020-02-03 04:11:00, for 550 s]" {
		t.Error(got)
	}
}

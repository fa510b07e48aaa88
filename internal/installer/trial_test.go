//go:build linux

package installer

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

const unknownFlag = "  -h, --help  help for kube-scheduler\n\nError: unknown flag: --no-such-flag\n"

func TestARejectedRevisionIsOnRecordUntilARetryWorks(t *testing.T) {
	n := runningNode(t)
	n.publish(2, "--leader_elect=false", "--leader-elect-resource-namespace=default", "--secure-port=1")
	in := n.installer(2)
	wait := n.start(t.Context(), in)
	trial := n.awaitTrial()

	if joined, err := electionOf(&trial); err != nil || joined != (election{enabled: true, namespace: n.namespace, name: "kube-scheduler"}) {
		t.Errorf("the trial joins %+v: %v", joined, err)
	}
	spec := trial.Spec
	if len(spec.Containers) != 1 || len(spec.InitContainers)+len(spec.Containers[0].Ports) != 0 || !spec.HostNetwork || spec.NodeName != n.name ||
		spec.RestartPolicy != corev1.RestartPolicyNever || *spec.ActiveDeadlineSeconds != 120 || *spec.AutomountServiceAccountToken ||
		!slices.Equal(spec.Containers[0].Args[7:], []string{"--bind-address=127.0.0.1", "--secure-port=11443"}) {
		t.Errorf("the trial's spec is %+v", spec)
	}
	if len(trial.Labels) != 1 || trial.OwnerReferences[0].Name != in.podName {
		t.Errorf("the trial has the labels %v and the owners %v", trial.Labels, trial.OwnerReferences)
	}

	n.report(trial.Name, exited(1, unknownFlag))
	report, err := wait()
	want := "revision 2 was rejected by its trial on " + n.name + ": unknown flag: --no-such-flag. " +
		"The running scheduler was left alone. Correct or undo what has changed since revision 1; `cluster-kube-scheduler-operator revisions` lists it."
	if report != want || err == nil || !IsRejection(report) {
		t.Errorf("the installer ended with %q and %v", report, err)
	}
	if diff := cmp.Diff(&revision.Failure{Kind: revision.Rejected, Node: n.name, Cause: "unknown flag: --no-such-flag"}, n.recordedFailure(2)); diff != "" {
		t.Error(diff)
	}
	if n.awaitManifest(1); len(n.trials()) > 0 {
		t.Error("the trial outlives its installer")
	}

	n.removePod(trial.Name)
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1, TargetRevision: 2, LastFailedRevision: 2})
	wait = n.start(t.Context(), n.installer(2))
	trial = n.awaitTrial()
	n.report(trial.Name, ready)
	n.awaitTrialDeleted()
	if time.Sleep(500 * time.Millisecond); podstatus.Revision(n.manifest()) != 1 {
		t.Error("the manifest was swapped while the trial still ran")
	}
	n.report(trial.Name, exited(1, ""))
	n.awaitManifest(2)
	n.showManifest(ready)
	if n.requireSuccess(wait); n.recordedFailure(2) != nil {
		t.Error("the failure is still on record")
	}
}

func TestATrialThatIsNeverReadyFails(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	in := n.installer(2)
	in.limits.ready = 2 * time.Second
	wait := n.start(t.Context(), in)
	n.report(n.awaitTrial().Name, corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{
		Name: "kube-scheduler", State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ErrImagePull", Message: "no such image"}},
	}}})
	if report, _ := wait(); !strings.Contains(report, "not ready after 2 s: ErrImagePull: no such image") {
		t.Error(report)
	}
	n.awaitManifest(1)
}

func TestAnInstallerThatIsToldToStopEndsItsTrial(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	ctx, stop := context.WithCancel(t.Context())
	wait := n.start(ctx, n.installer(2))
	n.awaitTrial()
	stop()
	if _, err := wait(); err == nil || len(n.trials()) > 0 || n.recordedFailure(2) != nil {
		t.Errorf("it ended with %v, and left %d trials and the failure %v", err, len(n.trials()), n.recordedFailure(2))
	}
}

func TestADeletedTrialIsStartedAgain(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	wait := n.start(t.Context(), n.installer(2))
	first := n.awaitTrial()
	n.Must(n.Kube.CoreV1().Pods(n.namespace).Delete(n.Ctx, first.Name, *metav1.NewDeleteOptions(0)))
	n.passTrial()
	n.awaitManifest(2)
	n.showManifest(ready)
	n.requireSuccess(wait)
}

func TestNoTrialRunsThatCouldLead(t *testing.T) {
	for says, spoil := range map[string]func() *node{
		"takes part in no election": func() *node { return runningNode(t, "--leader-elect=false") },
		"election is unknown":       func() *node { return runningNode(t, "--config=/elsewhere") },
		"nobody holds Lease": func() *node {
			n := runningNode(t)
			n.Must(n.Kube.CoordinationV1().Leases(n.namespace).Delete(n.Ctx, "kube-scheduler", metav1.DeleteOptions{}))
			return n
		},
	} {
		n := spoil()
		n.publish(2)
		wait := n.start(t.Context(), n.installer(2))
		n.awaitManifest(2)
		n.showManifest(ready)
		if n.requireSuccess(wait); !strings.Contains(n.events(), "RevisionTrialSkipped") || !strings.Contains(n.events(), says) {
			t.Errorf("want %q in:\n%s", says, n.events())
		}
	}
}

func TestARevisionThatCouldNeverLeadIsRejected(t *testing.T) {
	for flag, says := range map[string]string{
		"--leader-elect-resource-name=other":        "system:kube-scheduler may not get Lease",
		"--leader-elect-resource-namespace=missing": "the namespace of Lease missing/kube-scheduler does not exist",
		"--leader-elect-renew-deadline=107ms":       "could not keep its Lease",
		"--leader-elect-resource-namespace=a/b":     "does not exist",
	} {
		n := runningNode(t)
		n.publish(2, flag)
		if report, _ := n.start(t.Context(), n.installer(2))(); !strings.Contains(report, says) {
			t.Errorf("%s: %s", flag, report)
		}
	}
}

func TestTheOptionSkipsTheTrialAndTheWatch(t *testing.T) {
	n := runningNode(t)
	n.SetOption(options.RevisionTrial, "Disabled")
	t.Cleanup(func() { n.SetOption(options.RevisionTrial, "") })
	n.publish(2)
	// Nobody answers a trial or shows the new pod, so either step would not end.
	n.requireSuccess(n.start(t.Context(), n.installer(2)))
	n.awaitManifest(2)
}

func TestJudgingATrial(t *testing.T) {
	with := func(status corev1.PodStatus, reason string) *corev1.Pod {
		if status.Reason = reason; reason != "" {
			status.Phase = corev1.PodFailed
		}
		return &corev1.Pod{Status: status}
	}
	listenFails := func(address string) *corev1.Pod {
		return with(exited(1, `E0102 03:04:05.6 1 run.go:72] "command failed" err="failed to create listener: listen tcp `+address+`: bind: address already in use"`), "")
	}
	for name, test := range map[string]struct {
		sighting
		want trialOutcome
	}{
		"not started":           {sighting{pod: &corev1.Pod{}}, trialPending},
		"starting":              {sighting{pod: with(starting, "")}, trialPending},
		"ready":                 {sighting{pod: with(ready, ""), afterOutage: true}, trialPassed},
		"exited":                {sighting{pod: with(exited(1, unknownFlag), "")}, trialFailed},
		"exited in an outage":   {sighting{pod: with(exited(1, "Error: refused"), ""), afterOutage: true}, trialInterrupted},
		"deleted":               {sighting{}, trialInterrupted},
		"evicted":               {sighting{pod: with(exited(1, ""), "Evicted")}, trialInterrupted},
		"past its deadline":     {sighting{pod: with(corev1.PodStatus{}, "DeadlineExceeded")}, trialInterrupted},
		"not admitted":          {sighting{pod: with(corev1.PodStatus{}, "OutOfcpu")}, trialImpossible},
		"its port is taken":     {sighting{pod: listenFails("127.0.0.1:11443")}, trialImpossible},
		"another port is taken": {sighting{pod: listenFails("127.0.0.1:11444")}, trialFailed},
	} {
		if got := judgeTrial(test.sighting); got.outcome != test.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

package controlplane

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// formatOne is rejected-changes as release 0.3.0 writes it.
const formatOne = `[{"error":"unknown flag: --no-such-flag","node":"a","time":"2026-12-30T09:12:43Z","causes":[{"object":"kubescheduler/cluster",` +
	`"field":"spec.unsupportedConfigOverrides[no-such-flag]","from":"","to":"--no-such-flag=1","manager":"kubectl-edit","time":"2026-12-30T09:12:40Z"}],` +
	`"resources":["configmap/kube-scheduler-pod"],"fingerprint":"5c1f0a7de1b9c0a1f3f4e8a2a94f6f1c0d5b7e3a9c8d2f6b4a0e1d3c5b7a9f80"}]`

func TestDeepTheRecordOfHolds(t *testing.T) {
	c := withNodes(t, "a")
	stored := func() (holds revision.Holds, size int) {
		text := c.Value(revision.ID{Kind: revision.ConfigMap, Name: revision.HoldsName}, 0, "rejections")
		c.Must(json.Unmarshal([]byte(text), &holds))
		return holds, len(text)
	}

	c.step("the last release's holds its setting, also when no trial is possible", func(t *testing.T) {
		c.stop()
		c.SetOverride("no-such-flag", "1")
		c.SetLogLevel(operatorv1.Debug)
		c.createConfigMap(scheduler.Namespace, revision.HoldsName, "rejections", formatOne)
		c.trials.Set(func(admin.Trial) admin.Play { return admin.Exits("listen tcp :11443: bind: address already in use") })
		c.start(lab.OperatorOptions{})
		c.AwaitChange(2, scheduler.Pod)
		c.AwaitEvent("RevisionTrialSkipped", "Revision 2")
		c.AwaitRejection(unknownFlag, "(by kubectl-edit)")
		if pod := c.Value(scheduler.Pod, 2, scheduler.PodKey); strings.Contains(pod, "no-such-flag") || !strings.Contains(pod, "-v=4") {
			t.Error(pod)
		}
		c.PlayRollout(2)
	})
	c.step("one that was edited by hand is bounded, masked and replaced", func(t *testing.T) {
		c.stop()
		holds, _ := stored()
		holds[0].Error = strings.Repeat("\x1b[2J password=s3cret ", 20_000)
		holds[0].Node, holds[0].RetryAt = "\x1b[2Jhttps://u:s3cret@a", time.Now().Add(time.Minute)
		for i := range 1500 {
			holds = append(holds, revision.Hold{Setting: fmt.Sprint("made up ", i)})
		}
		c.EditConfigMap(scheduler.Namespace, revision.HoldsName, func(cm *corev1.ConfigMap) { cm.Data, cm.Immutable = holds.Data(), new(true) })
		c.start(lab.OperatorOptions{})
		if message := c.AwaitRejection("too long to show"); len(message) > 600 || strings.Contains(message, "\x1b") || strings.Contains(message, "s3cret") {
			t.Errorf("%.1000q", message)
		}
		c.RequireQuiet(2)
		if holds, size := stored(); len(holds) != 1 || size > 2000 {
			t.Errorf("it has %d holds in %d bytes", len(holds), size)
		}
		c.SetOverride("", "")
		c.AwaitNoRejection()
	})
}

func TestDeepADeletedServingCertIsTheCauseOfThePodsNewFlags(t *testing.T) {
	c := withNodes(t, "a")
	c.trials.Set(func(t admin.Trial) admin.Play {
		if !strings.Contains(t.Text, "--tls-cert-file") {
			return admin.Exits("no certificate")
		}
		return admin.Works
	})
	c.Delete(scheduler.ServingCert, 0)
	c.AwaitRejection("secret/serving-cert is held back", "Wanted: (not set)")
	c.RequireQuiet(1)
	c.SetOption(options.RevisionTrial, options.Disabled)
	c.requireCauses(1, "secret/serving-cert data[tls.crt]: removed CN=scheduler.openshift-kube-scheduler.svc", "secret/serving-cert data[tls.key]: removed (masked)")
}

// exitedAt shows a scheduler that has exited for the nth time, and waits to be started again.
func exitedAt(at time.Time, nth int32) func(*corev1.Pod) {
	return func(pod *corev1.Pod) {
		pod.Status.Conditions = nil
		pod.Status.ContainerStatuses[0] = corev1.ContainerStatus{
			Name: scheduler.Name, RestartCount: nth - 1,
			State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: "Error: no way\n", FinishedAt: metav1.NewTime(at)}},
		}
	}
}

// showCrashLoop has revision n exit three times on node a, beginning some time ago.
func (c *cluster) showCrashLoop(n int32, ago time.Duration) {
	began := time.Now().Add(-ago)
	for i := range int32(3) {
		c.ShowScheduler("a", n, exitedAt(began.Add(time.Duration(i)*time.Second), i+1))
		if i < 2 {
			c.AwaitComparison()
		}
	}
}

func TestDeepACrashLoopHoldsItsSettingsUnlessTheAPIServerWasAway(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	c.SetLogLevel(operatorv1.Debug)
	c.setProfile(configv1.NoScoring)
	c.start(lab.OperatorOptions{})
	c.PlayRollout(2)
	t.Log("The kubelet reports exits that it could not report when they happened.")
	c.showCrashLoop(2, 2*time.Minute)
	c.RequireQuiet(2)

	c.showCrashLoop(2, 3*time.Second)
	c.AwaitChange(3, scheduler.Pod, scheduler.Config)
	c.AwaitCondition("NodeInstallerDegraded", operatorv1.ConditionTrue, "spec.logLevel", "revision 2 was installed, but crashed on a: no way", "Wanted: Debug; running: Normal")
	c.awaitFailureMetrics(revision.TakenBack, 0, 1)
	if r := c.Report("--kubeconfig", c.lab.Kubeconfig).Revisions; r[1].Failure == nil || !strings.Contains(r[2].Cause, "spec.logLevel: is held back") {
		t.Errorf("the report has %+v", r)
	}

	t.Log("Undoing one of the two has the other tried again, as the plan says.")
	c.PlayRollout(3)
	c.requirePlan(operatorHead+"spec: {logLevel: Trace}", 1, "mend it, if the new value passes its trial")
	c.requirePlan(operatorHead+"spec: {logLevel: Normal}", 1, "Revision 4", "mend it, by undoing it", "have it tried again")
	c.SetLogLevel(operatorv1.Normal)
	if held := c.Report("--kubeconfig", c.lab.Kubeconfig).Rejected; len(held) > 0 {
		t.Errorf("--wait would give up on %v", held)
	}
	c.AwaitChange(4, scheduler.Config)
}

func TestDeepTheLeaseIsFreedOnlyIfItsHolderHasExited(t *testing.T) {
	c := withNodes(t, "a.example.test", "b")
	leases, renewed := c.Kube.CoordinationV1().Leases(scheduler.Namespace), time.Now().Add(-time.Minute)
	_, err := leases.Create(c.Ctx, &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: scheduler.Name},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: new("a_1234"), RenewTime: &metav1.MicroTime{Time: renewed}, LeaseDurationSeconds: new(int32(137))},
	}, metav1.CreateOptions{})
	c.Must(err)
	looks := func() int {
		return len(c.requests(func(r lab.Request) bool {
			return r.Verb == "get" && strings.Contains(r.URI, scheduler.Namespace+"/leases/"+scheduler.Name)
		}))
	}
	for _, step := range []struct {
		node   string
		after  time.Duration
		holder string
	}{{"b", time.Second, "a_1234"}, {"a.example.test", -time.Second, "a_1234"}, {"a.example.test", time.Second, ""}} {
		before := looks()
		c.ShowScheduler(step.node, 1, exitedAt(renewed.Add(step.after), 1))
		c.Eventually("a look at the Lease", func() error {
			if looks() == before {
				return errors.New("there is none")
			}
			return nil
		})
		c.AwaitComparison()
		if lease, err := leases.Get(c.Ctx, scheduler.Name, metav1.GetOptions{}); err != nil || *lease.Spec.HolderIdentity != step.holder {
			t.Fatalf("after %+v: %v, %v", step, lease.Spec, err)
		}
	}
}

func TestDeepATrialIsProgressingAndItsCanaryIsNotDeletedByForce(t *testing.T) {
	c := withNodes(t, "a")
	canaries, err := c.Kube.CoreV1().Pods(scheduler.Namespace).Watch(t.Context(), metav1.ListOptions{LabelSelector: "app=scheduler-canary", ResourceVersion: "0"})
	c.Must(err)
	c.trials.Set(neverStarts)
	c.SetLogLevel(operatorv1.Debug)
	c.awaitTrial(0, "-v=4")
	c.AwaitCondition(progressing, operatorv1.ConditionTrue, "on trial for revision 2")
	if report := c.Report("--kubeconfig", c.lab.Kubeconfig); report.Trial == nil || report.Trial.Node != "a" || !slices.Contains(report.Pending, report.Trial.String()) {
		t.Errorf("the report has the trial %+v, and %q pending", report.Trial, report.Pending)
	}
	c.trials.Set(admin.UsualPlay)
	c.PlayRollout(2)
	c.AwaitCondition(progressing, operatorv1.ConditionFalse)
	for event := range canaries.ResultChan() {
		if pod := event.Object.(*corev1.Pod); pod.DeletionTimestamp != nil {
			if *pod.DeletionGracePeriodSeconds == 0 {
				t.Error("the canary had no grace period")
			}
			break
		}
	}
}

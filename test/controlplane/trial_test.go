package controlplane

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// The kubelet's and the scheduler's parts are played here. test/nodes has the real ones.

const unknownFlag = "unknown flag: --no-such-flag"

func (c *cluster) requireRejectionEvents(want int32) {
	c.t.Helper()
	events, err := c.Kube.CoreV1().Events(scheduler.OperatorNamespace).List(c.Ctx, metav1.ListOptions{FieldSelector: "reason=" + revision.RejectedReason})
	c.Must(err)
	var count int32
	for _, event := range events.Items {
		count += event.Count
	}
	if count != want {
		c.t.Fatalf("%d events tell of a rejection, want %d", count, want)
	}
}

// awaitTrial waits for a trial, after the first few, whose arguments or files hold this text.
func (c *cluster) awaitTrial(after int, text string) {
	c.t.Helper()
	c.Eventually("a trial with "+text, func() error {
		if !slices.ContainsFunc(c.trials.Seen()[after:], func(t admin.Trial) bool { return strings.Contains(t.Text, text) }) {
			return errors.New("there is none")
		}
		return nil
	})
}

func neverStarts(admin.Trial) admin.Play { return admin.Play{} }

func TestARejectedChangeNeverBecomesARevision(t *testing.T) {
	c := withNodes(t, "a")
	c.awaitFailureMetrics(revision.Rejected, 0, 0)

	c.step("it is reported once, with its cause and without a secret", func(t *testing.T) {
		c.SetOverride("no-such-flag", "https://u:s3cret@host")
		if message := c.AwaitRejection(unknownFlag, "spec.unsupportedConfigOverrides[no-such-flag]"); strings.ContainsAny(message, "\n") || strings.Contains(message, "s3cret") {
			t.Error(message)
		}
		c.AwaitEvent(revision.RejectedReason, unknownFlag)
		c.awaitFailureMetrics(revision.Rejected, 1, 1)
		c.RequireQuiet(1)
		c.AwaitCondition(progressing, operatorv1.ConditionFalse)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
		c.AwaitNoTrial()
	})
	c.step("the commands know of it", func(t *testing.T) {
		for _, flag := range []string{"--check", "--wait"} {
			if output, code := c.command("", "revisions", flag); code != 1 || !strings.Contains(output, "Held back:") || !strings.Contains(output, unknownFlag) {
				t.Errorf("%s exits with %d: %s", flag, code, output)
			}
		}
		overrides := operatorHead + "spec:\n  unsupportedConfigOverrides:"
		c.requirePlan(noScoring, 2, "do not mend it. Its error was: "+unknownFlag, "Revision 2")
		c.requirePlan(operatorHead+"spec:\n  logLevel: Debug\n", 2, "do not mend it", "Revision 2")
		c.requirePlan(overrides+" null\n", 0, "mend it, by undoing it", "No revision")
		c.requirePlan(overrides+" {arguments: {no-such-flag: null, v: '3'}}\n", 1, "mend it, by undoing it", "Revision 2")
		if p := c.plan(""); p.Action != plan.Refused || len(p.Rejected) != 1 || p.Rejected[0].Mended || p.Revision != 0 {
			t.Errorf("with no files: %+v", p)
		}
	})
	c.step("other changes roll, also after a restart, and are no news", func(t *testing.T) {
		c.stop()
		c.start(lab.OperatorOptions{})
		c.SetLogLevel(operatorv1.Debug)
		c.AwaitChange(2, scheduler.Pod)
		if _, record := c.Why(2); !record.Tried || len(record.Held) != 1 || strings.Contains(c.Value(scheduler.Pod, 2, scheduler.PodKey), "no-such-flag") {
			t.Errorf("the record is %+v", record)
		}
		c.requireRejectionEvents(1)
	})
	c.step("nothing is published while no node is Ready", func(t *testing.T) {
		c.PlayRollout(2)
		c.SetNodeReady("a", false)
		c.AwaitCondition("NodeControllerDegraded", operatorv1.ConditionTrue)
		c.setServerCA(c.lab.ServerCA + c.newCA("rotated"))
		c.AwaitCondition(progressing, operatorv1.ConditionTrue, "on trial for revision 3")
		c.SetNodeReady("a", true)
		c.AwaitChange(3, scheduler.CABundle)
		if _, record := c.Why(3); !record.Tried {
			t.Errorf("the record is %+v", record)
		}
	})
	c.step("a second rejection stands beside the first, and undoing both is free", func(t *testing.T) {
		c.SetURL(admin.DeadURL)
		c.AwaitRejection(unknownFlag, "dead.test does not answer", "status.apiServerInternalURI")
		c.AwaitEvent(revision.RejectedReason, "dead.test")
		c.requireRejectionEvents(2)
		c.SetOverride("", "")
		c.RequireQuiet(3)
		if message := c.AwaitRejection("dead.test"); strings.Contains(message, unknownFlag) {
			t.Error(message)
		}
		c.SetURL(lab.SeedURL)
		c.AwaitNoRejection()
		c.RequireQuiet(3)
		c.AwaitNoTrial()
	})
	c.step("the option lets it through", func(t *testing.T) {
		c.SetOverride("no-such-flag", "1")
		c.AwaitRejection(unknownFlag)
		c.SetOption(options.RevisionTrial, options.Disabled)
		c.AwaitChange(4, scheduler.Pod)
		c.AwaitNoRejection()
	})
}

func TestDeepAGoodChangeIsNotBlamedForAnother(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	c.SetLogLevel(operatorv1.Debug)
	c.SetURL(admin.DeadURL)
	c.start(lab.OperatorOptions{})
	c.AwaitChange(2, scheduler.Pod)
	c.RequireQuiet(2)
	if message := c.AwaitRejection("status.apiServerInternalURI"); strings.Contains(message, "logLevel") {
		t.Error(message)
	}
	c.requireRejectionEvents(1)
}

func TestDeepTheInputsChangeDuringATrial(t *testing.T) {
	c := withNodes(t, "a")
	c.step("undoing the change ends it", func(t *testing.T) {
		c.trials.Set(neverStarts)
		c.SetLogLevel(operatorv1.Debug)
		c.awaitTrial(0, "-v=4")
		c.SetLogLevel(operatorv1.Normal)
		c.AwaitNoTrial()
		c.RequireQuiet(1)
	})
	c.step("only the newer candidate is published", func(t *testing.T) {
		c.SetLogLevel(operatorv1.Trace)
		c.awaitTrial(0, "-v=6")
		c.SetLogLevel(operatorv1.TraceAll)
		c.awaitTrial(0, "-v=10")
		c.trials.Set(admin.UsualPlay)
		requireContains(t, c.AwaitChange(2, scheduler.Pod), "-v=10")
	})
	c.step("inputs that outrun every trial still roll, with what was tried", func(t *testing.T) {
		c.trials.Set(neverStarts)
		for level := range 3 {
			c.SetOverride("v", fmt.Sprint("2", level))
			c.awaitTrial(0, fmt.Sprint("--v=2", level))
		}
		c.SetOverride("no-such-flag", "1")
		c.Eventually("the operator to see the typo", func() error {
			if !strings.Contains(c.Value(scheduler.Pod, 0, scheduler.PodKey), "no-such-flag") {
				return errors.New("it has not")
			}
			return nil
		})
		c.trials.Set(admin.UsualPlay)
		requireContains(t, c.AwaitChange(3, scheduler.Pod), "--v=22")
		c.AwaitRejection(unknownFlag)
		c.SetOverride("", "")
		c.PlayRollout(4)
	})
	c.step("a new node waits for a kubeconfig that is in its trial", func(t *testing.T) {
		c.trials.Set(neverStarts)
		c.SetURL(lab.MovedURL)
		c.awaitTrial(0, lab.MovedURL)
		c.AddNode("b")
		time.Sleep(2 * time.Second)
		if slices.ContainsFunc(c.Pods("app=installer"), func(pod corev1.Pod) bool { return pod.Spec.NodeName == "b" }) {
			t.Error("it got the old URL")
		}
		c.trials.Set(admin.UsualPlay)
		c.PlayRollout(5)
	})
	c.step("a trial whose operator is killed is removed, although nothing is left to try", func(t *testing.T) {
		before := len(c.trials.Seen())
		c.trials.Set(func(admin.Trial) admin.Play { return admin.NeverBinds })
		c.SetLogLevel(operatorv1.Debug)
		c.awaitTrial(before, "-v=4")
		c.stop()
		c.SetLogLevel(operatorv1.TraceAll)
		c.start(lab.OperatorOptions{})
		c.AwaitNoTrial()
		c.RequireQuiet(5)
	})
}

func TestDeepAnUpgradeThatIsHeldBackIsProgressing(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	c.trials.Set(func(t admin.Trial) admin.Play {
		if t.Pod.Spec.Containers[0].Image == "broken" {
			return admin.Exits("a broken image")
		}
		return admin.Works
	})
	gates := c.Configs.ConfigV1().FeatureGates()
	admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) { g.Status.FeatureGates[0].Version = "4.99.0" })
	c.start(lab.OperatorOptions{Env: map[string]string{"OPERATOR_IMAGE_VERSION": "4.99.0", "IMAGE": "broken"}})
	c.AwaitRejection("(the release)", "a broken image", "Wanted: 4.99.0; running: "+lab.ReleaseVersion)
	c.AwaitCondition(progressing, operatorv1.ConditionTrue, "release 4.99.0")
	c.RequireQuiet(1)

	t.Log("Another setting rolls on the old release, and then the new release passes.")
	c.SetLogLevel(operatorv1.Debug)
	c.PlayRollout(2)
	if pod := c.Value(scheduler.Pod, 2, scheduler.PodKey); strings.Contains(pod, "4.99.0") || !strings.Contains(pod, "-v=4") {
		t.Error(pod)
	}
	c.trials.Set(admin.UsualPlay)
	c.SetLogLevel(operatorv1.Trace)
	c.PlayRollout(3)
	c.AwaitNoRejection()
	c.AwaitCondition(progressing, operatorv1.ConditionFalse)
}

func TestDeepOnlyTheFlagThatAnErrorNamesIsBlamed(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	c.SetLogLevel(operatorv1.Debug)
	c.setProfile(configv1.NoScoring)
	c.SetOverride("no-such-flag", "1")
	c.start(lab.OperatorOptions{})
	c.AwaitChange(2, scheduler.Config, scheduler.Pod)
	if message := c.AwaitRejection(unknownFlag); strings.Contains(message, "logLevel") || len(c.trials.Seen()) != 2 {
		t.Errorf("after %d trials: %s", len(c.trials.Seen()), message)
	}
	c.requirePlan(operatorHead+"spec: {logLevel: Normal}", 2, "do not mend it")
	c.requirePlan(operatorHead+"spec: {unsupportedConfigOverrides: {arguments: {no-such-flag: '2'}}}", 2, "do not mend it")

	t.Log("With another value it stays held, although no trial can run. The other override goes out untried.")
	c.setOverrides(`{"arguments":{"no-such-flag":"2","config":"/elsewhere"}}`)
	c.AwaitRejection("--no-such-flag=2")
	if reason := c.AwaitChange(3, scheduler.Pod); strings.Contains(reason, "no-such-flag") {
		t.Error(reason)
	}
}

func TestDeepATrialThatIsEvictedCountsAgainstNoSetting(t *testing.T) {
	c := withNodes(t, "a")
	c.trials.Set(func(admin.Trial) admin.Play { return admin.Evicted() })
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)
	c.AwaitEvent("RevisionTrialSkipped", "Evicted")
	c.AwaitNoRejection()
	c.requireRejectionEvents(0)
}

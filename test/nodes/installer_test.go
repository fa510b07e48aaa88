//go:build e2e

package nodes

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// requireFailure waits until revision n is reported as failed, in the condition and by `revisions`.
func (c *cluster) requireFailure(n int32, kind revision.FailureKind, cause string) {
	c.T.Helper()
	condition := c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, fmt.Sprintf("revision %d was ", n), cause, "Correct or undo")
	if lines := strings.Split(condition.Message, "\n"); len(lines) > 2 || len(condition.Message) > 800 {
		c.T.Fatalf("the condition should give the cause in one line: %s", condition.Message)
	}
	c.requireFailedInReport(n, kind, cause)
	c.awaitNoTrial()
}

func (c *cluster) requireFailedInReport(n int32, kind revision.FailureKind, cause string) {
	c.T.Helper()
	r := c.Report(fmt.Sprint(n)).Revisions[0]
	if r.Outcome != history.Failed || r.Failure == nil || r.Failure.Kind != kind || !strings.Contains(r.Failure.Cause, cause) {
		c.T.Fatalf("revision %d reads as %s, with %+v", n, r.Outcome, r.Failure)
	}
	if text := c.Command("revisions"); !strings.Contains(text, fmt.Sprintf("Revision %d was %s", n, r.Failure)) {
		c.T.Fatalf("the table lacks the failure:\n%s", text)
	}
}

func TestAnUnknownFlagIsRejectedAndTheMendedInputRolls(t *testing.T) {
	c := connect(t)
	requireUntouched, stopManifest := c.watchSchedulers(), c.watchManifest(onlyNode)
	c.SetOption(options.RevisionTrial, options.Disabled)
	c.RequireQuiet(c.latest)
	c.SetOption(options.RevisionTrial, "")

	bad := c.change(func() { c.SetOverride("no-such-flag", "1") })
	c.requireFailure(bad, revision.Rejected, "unknown flag: --no-such-flag")
	t.Logf("%s\n%s", c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue).Message, c.Command("revisions"))
	c.SchedulePod(nil)

	t.Log("The retry fails too, and only its pod is kept.")
	c.Eventually("one failed installer pod, of the retry", func() error {
		var names []string
		for _, pod := range c.Pods("app=installer") {
			if strings.HasPrefix(pod.Name, fmt.Sprintf("installer-%d-", bad)) {
				names = append(names, pod.Name)
			}
		}
		if len(names) != 1 || !strings.Contains(names[0], "-retry-") {
			return fmt.Errorf("there are %v", names)
		}
		return nil
	})
	requireUntouched()

	t.Log("The good rollout, which passes its trial.")
	c.mend()
	c.SchedulePod(nil)
	c.awaitNoTrial()
	c.requireManifests(stopManifest(), c.latest, bad+1)
	c.requireFailedInReport(bad, revision.Rejected, "unknown flag: --no-such-flag")
	c.requireFitForOpenShiftCI()
	if !slices.ContainsFunc(c.operandEvents(), func(e corev1.Event) bool {
		return e.Reason == "Started" && strings.HasPrefix(e.InvolvedObject.Name, fmt.Sprintf("trial-%d-", bad+1))
	}) {
		t.Error("the good revision had no trial")
	}

	t.Log("The failure does not stop pruning.")
	limit := func(n int32) {
		c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit = n })
	}
	limit(2)
	t.Cleanup(func() { limit(0) })
	c.Eventually("all but two revisions to go", func() error {
		if numbers := c.Revisions().Numbers(); !slices.Equal(numbers, []int32{bad, bad + 1}) {
			return fmt.Errorf("there are %v", numbers)
		}
		return nil
	})
	if _, err := os.Stat(c.path(onlyNode, resourcesDir+"/kube-scheduler-pod-last-good.yaml")); err == nil {
		t.Error("the last good manifest is still saved")
	}
}

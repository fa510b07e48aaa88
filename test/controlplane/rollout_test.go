package controlplane

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

const progressing = "NodeInstallerProgressing"

func (c *cluster) awaitFailureMetrics(outcome revision.FailureKind, total, heldBack int) {
	c.t.Helper()
	c.awaitMetrics(fmt.Sprintf("kube_scheduler_operator_revisions_failed_total{outcome=%q} %d", outcome, total),
		fmt.Sprintf("kube_scheduler_operator_change_held_back{outcome=%q} %d", outcome, heldBack))
}

// The kubelet's and the installer's parts are staged here. test/nodes has the real ones.
func TestTheOperatorReportsCountsAndForgetsFailures(t *testing.T) {
	const node, degraded = "master-0", "NodeInstallerDegraded"
	c := installed(t)
	c.AddNode(node)
	c.PlayRollout(1)
	record := func(n int32, kind revision.FailureKind, cause string) {
		c.EditConfigMap(scheduler.Namespace, revision.StatusName(n), func(cm *corev1.ConfigMap) {
			cm.Annotations[scheduler.Operand().FailureAnnotation()] = revision.Failure{Kind: kind, Node: node, Cause: cause}.Encode()
		})
	}
	c.awaitFailureMetrics(revision.TakenBack, 0, 0)

	c.step("a revision with a setting that has failed gets no further installer", func(t *testing.T) {
		c.SetLogLevel(operatorv1.Debug)
		c.AwaitRevision(2)
		c.EndInstaller("installer-2-"+node, corev1.PodFailed, "no way")
		c.AwaitCondition(degraded, operatorv1.ConditionTrue, "revision 2", "no way")
		// The revision that replaces it needs a trial, which does not end.
		c.trials.Set(neverStarts)
		c.Redeploy("taken back")
		record(2, revision.Crashed, "no way")
		c.AwaitCondition(degraded, operatorv1.ConditionTrue, "spec.logLevel", "is held back")
		// This ends the back-off.
		schedulers := c.Operators.OperatorV1().KubeSchedulers()
		admin.Edit(c.Admin, scheduler.Singleton, schedulers.Get, schedulers.UpdateStatus, func(o *operatorv1.KubeScheduler) {
			o.Status.NodeStatuses[0].LastFailedTime = new(metav1.NewTime(time.Now().Add(-time.Hour)))
		})
		c.awaitTrial(len(c.trials.Seen())-1, "-v=2")
		time.Sleep(time.Second)
		if slices.ContainsFunc(c.Pods("app=installer"), func(pod corev1.Pod) bool { return pod.Name == "installer-2-retry-1-"+node }) {
			t.Fatal("it was tried again")
		}
		c.SetLogLevel(operatorv1.Normal)
		c.trials.Set(admin.UsualPlay)
	})
	c.step("one with no setting that was taken back is Degraded and not Progressing, and its installer's pod goes", func(t *testing.T) {
		c.AwaitRevision(3)
		c.AwaitCondition(degraded, operatorv1.ConditionFalse)
		// The installer's own record of it is lost.
		c.ShowScheduler(node, 1, func(pod *corev1.Pod) {
			pod.Annotations = map[string]string{annotations.FallbackForRevision: "3", annotations.FallbackMessage: "it did not work"}
		})
		c.EndInstaller("installer-3-"+node, corev1.PodSucceeded, "")
		c.AwaitCondition(degraded, operatorv1.ConditionTrue, "it did not work")
		c.AwaitCondition(progressing, operatorv1.ConditionFalse)
		c.awaitFailureMetrics(revision.TakenBack, 1, 1)
		c.requirePlan(unrelated, 0, "revision 3 was taken back on "+node)
		c.Eventually("no installer pod of revision 3", func() error {
			for _, pod := range c.Pods("app=installer") {
				if strings.HasPrefix(pod.Name, "installer-3-") {
					return fmt.Errorf("there is %s", pod.Name)
				}
			}
			return nil
		})
	})
	c.step("the option ends the back-off, and makes no revision", func(t *testing.T) {
		c.SetOption(options.RevisionTrial, options.Disabled)
		c.ShowScheduler(node, 3, nil)
		c.EndInstaller("installer-3-retry-1-"+node, corev1.PodSucceeded, "")
		c.AwaitCondition(degraded, operatorv1.ConditionFalse)
		c.RequireQuiet(3)
		c.awaitFailureMetrics(revision.TakenBack, 1, 0)
	})
	c.step("a later revision clears the node's failure", func(t *testing.T) {
		c.Redeploy("good")
		c.PlayRollout(4)
		if status := c.Operator().Status.NodeStatuses[0]; status.LastFailedRevision != 0 || status.LastFailedTime != nil || status.LastFailedRevisionErrors != nil {
			t.Errorf("the node's status is %+v", status)
		}
	})
	c.step("a crash is reported without the secrets in its log", func(t *testing.T) {
		c.ShowScheduler(node, 4, func(pod *corev1.Pod) {
			pod.Status.ContainerStatuses[0].Ready = false
			pod.Status.ContainerStatuses[0].State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
				ExitCode: 1, Message: "FLAG: --master=\"https://u:s3cret@host\"\nError: no way\n", FinishedAt: metav1.Now(),
			}}
		})
		if condition := c.AwaitCondition("StaticPodsDegraded", operatorv1.ConditionTrue, "no way"); strings.Contains(condition.Message, "s3cret") {
			t.Error(condition.Message)
		}
	})
}

func TestDeepTheRevisionThatANodeRunsIsNeverPruned(t *testing.T) {
	c := withNodes(t, "a")
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit, o.Spec.FailedRevisionLimit = 1, 1 })
	supersede := func(n int32) {
		c.Redeploy(fmt.Sprint(n))
		c.AwaitRevision(n)
		c.EndInstaller(fmt.Sprintf("installer-%d-a", n), corev1.PodFailed, "no space left")
	}
	awaitKept := func(numbers ...int32) {
		c.Eventually(fmt.Sprint("only revisions ", numbers), func() error {
			set := c.Revisions()
			if kept := slices.DeleteFunc(set.Numbers(), func(n int32) bool { return set[n].Status == nil }); !slices.Equal(kept, numbers) {
				return fmt.Errorf("there are %v", kept)
			}
			return nil
		})
	}

	// The library prunes nothing while it has to keep revision 1.
	c.Redeploy("2")
	c.PlayRollout(2)

	t.Log("The installer of revision 3 swaps, and is superseded before the pod is ready.")
	c.Redeploy("3")
	c.AwaitRevision(3)
	c.ShowScheduler("a", 3, func(pod *corev1.Pod) { pod.Status.Conditions = nil })
	supersede(4)
	supersede(5)
	awaitKept(2, 3, 5)

	t.Log("Once it has proved itself, it is the node's current revision.")
	c.ShowScheduler("a", 3, nil)
	supersede(6)
	awaitKept(3, 6)
	if c.Operator().Status.NodeStatuses[0].CurrentRevision != 3 {
		t.Errorf("the node's status is %+v", c.Operator().Status.NodeStatuses[0])
	}
}

package controlplane

import (
	"fmt"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// The kubelet's and the installer's parts are staged here. test/nodes has the real ones.
func TestTheOperatorReportsCountsAndForgetsFailures(t *testing.T) {
	const node, degraded = "master-0", "NodeInstallerDegraded"
	c := installed(t)
	c.AddNode(node)
	c.PlayRollout(1)
	record := func(n int32, kind revision.FailureKind, cause string) {
		c.EditConfigMap(operand.Namespace, revision.StatusName(n), func(cm *corev1.ConfigMap) {
			cm.Annotations[revision.FailureAnnotation] = revision.Failure{Kind: kind, Node: node, Cause: cause}.Encode()
		})
	}
	counted := func(rejected, takenBack int) {
		c.awaitMetrics(fmt.Sprint(`kube_scheduler_operator_revisions_failed_total{outcome="rejected"} `, rejected),
			fmt.Sprint(`kube_scheduler_operator_revisions_failed_total{outcome="taken-back"} `, takenBack))
	}
	counted(0, 0)

	c.step("a rejection counts once, however often it is repeated", func(t *testing.T) {
		c.Redeploy("rejected")
		c.AwaitRevision(2)
		record(2, revision.Rejected, "first")
		record(2, revision.Rejected, "again")
		c.EndInstaller("installer-2-"+node, corev1.PodFailed, "no way")
		c.AwaitCondition(degraded, operatorv1.ConditionTrue, "revision 2", "no way")
		counted(1, 0)
	})
	c.step("a revision that was taken back is Degraded, and its installer's pod goes", func(t *testing.T) {
		c.Redeploy("taken back")
		c.AwaitRevision(3)
		c.AwaitCondition(degraded, operatorv1.ConditionFalse)
		record(3, revision.TakenBack, "no way")
		c.ShowScheduler(node, 1, func(pod *corev1.Pod) {
			pod.Annotations = map[string]string{annotations.FallbackForRevision: "3", annotations.FallbackMessage: "it did not work"}
		})
		c.EndInstaller("installer-3-"+node, corev1.PodSucceeded, "")
		c.AwaitCondition(degraded, operatorv1.ConditionTrue, "it did not work")
		counted(1, 1)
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

package controlplane

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func statusOf(n int32) revision.ID {
	return revision.ID{Kind: revision.ConfigMap, Name: revision.StatusName(n)}
}

// No garbage collector runs here, so a status object that is deleted with a finalizer stays
// terminating. test/nodes has the same deletions with one.
func TestDeepDeletionsAndEdits(t *testing.T) {
	c := installed(t)
	ledger, latest := c.keepLedger(), int32(1)

	c.step("a source is deleted, and another edited: no revision", func(t *testing.T) {
		config := c.Value(scheduler.Config, 0, scheduler.ConfigKey)
		c.Delete(scheduler.Config, 0)
		c.AwaitSource(scheduler.Config, scheduler.ConfigKey, config)
		c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, c.Rewrite(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey, c.Relocated(lab.MovedURL)))
		c.RequireQuiet(1)
	})
	for _, id := range []revision.ID{scheduler.Config, scheduler.ServingCert, scheduler.RecoveryToken} {
		c.step("the copy of "+id.Name+" is deleted: one revision", func(t *testing.T) {
			c.Delete(id, latest)
			latest++
			c.AwaitChange(latest, id)
		})
	}
	for _, policy := range []metav1.DeletionPropagation{metav1.DeletePropagationBackground, metav1.DeletePropagationOrphan, metav1.DeletePropagationForeground} {
		c.step("the latest status object is deleted, "+string(policy)+": one revision", func(t *testing.T) {
			c.Must(c.ConfigMaps().Delete(c.Ctx, revision.StatusName(latest), metav1.DeleteOptions{PropagationPolicy: &policy}))
			latest++
			requireContains(t, c.AwaitChange(latest), revision.StatusName(latest-1))
		})
	}
	c.step("a stray revision 9999 goes, and a key of abc is mended", func(t *testing.T) {
		_, err := c.ConfigMaps().Create(c.Ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: revision.StatusName(9999), Annotations: map[string]string{revision.ReadyAnnotation: "true"}},
			Data:       map[string]string{revision.NumberKey: "9999"},
		}, metav1.CreateOptions{})
		c.Must(err)
		c.SetValue(statusOf(2), 0, revision.NumberKey, "abc")
		c.AwaitSource(statusOf(2), revision.NumberKey, "2")
		for reason, name := range map[string]string{"StrayRevisionDeleted": "revision-status-9999", "RevisionNumberMended": "revision-status-2 "} {
			if event := c.AwaitEvent(reason, name); event.Type != corev1.EventTypeWarning {
				t.Errorf("%s is a %s event", reason, event.Type)
			}
		}
		c.RequireQuiet(latest)
		c.Redeploy("after the stray")
		c.AwaitChange(latest+1, scheduler.Pod)
	})
	ledger.converge()
}

func TestDeepTheRealChangeOutlivesItsDeletedRevision(t *testing.T) {
	c := installed(t)
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)
	c.stop()
	// As the garbage collector would.
	for id := range c.Revisions()[2].Copies {
		c.Delete(id, 2)
	}
	c.Delete(statusOf(2), 0)
	c.start(lab.OperatorOptions{})
	requireContains(t, c.AwaitChange(3, scheduler.Pod), "-v=2 -> -v=4", "revision-status-2")
	if _, record := c.Why(3); record.Previous != 1 {
		t.Errorf("the differences are from revision %d", record.Previous)
	}
}

func TestDeepThePodCannotBeRenderedWhileTheServingCertIsDeleted(t *testing.T) {
	c := installed(t)
	certificate := c.Value(scheduler.ServingCert, 0, "tls.crt")
	c.Redeploy(strings.Repeat("x", 1<<20))
	c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue)
	c.Delete(scheduler.ServingCert, 0)
	c.RequireQuiet(1)

	c.SetURL(lab.MovedURL)
	c.AwaitChange(2, scheduler.Kubeconfig)
	if !strings.Contains(c.Value(scheduler.Pod, 2, scheduler.PodKey), "--tls-cert-file") || c.Value(scheduler.ServingCert, 2, "tls.crt") != certificate {
		t.Error("revision 2 should have both the flags and the files")
	}
	c.Redeploy("")
	requireContains(t, c.AwaitChange(3, scheduler.Pod, scheduler.ServingCert), "removed --tls-cert-file")
}

func TestDeepHugeChangesKeepTheReasonTheRecordAndTheEventSmall(t *testing.T) {
	c := installed(t)
	arguments := map[string]string{}
	for i := range 1000 {
		arguments[fmt.Sprint("flag-", i)] = strings.Repeat("x", 50)
	}
	overrides, err := json.Marshal(map[string]map[string]string{"arguments": arguments})
	c.Must(err)

	for i, change := range []func(){func() { c.Redeploy(strings.Repeat("é\"\n.", 100_000)) }, func() { c.setOverrides(string(overrides)) }} {
		n := int32(2 + i)
		change()
		reason := c.AwaitChange(n, scheduler.Pod)
		_, record := c.Why(n)
		event := c.AwaitEvent("RevisionTriggered", fmt.Sprintf("new revision %d ", n))
		if len(reason) > 900 || len(record.Encode()) > 33<<10 || len(event.Message) > 1024 {
			t.Errorf("revision %d has a reason of %d bytes, a record of %d and an event of %d", n, len(reason), len(record.Encode()), len(event.Message))
		}
		if count := len(record.Differences) + record.Omitted; count != []int{1, 1000}[i] {
			t.Errorf("revision %d counts %d differences", n, count)
		}
	}
}

// The kubelet's part is staged here. test/nodes has the real five minutes.
func TestDeepASchedulerThatRunsButIsNotReady(t *testing.T) {
	c := installed(t)
	_, err := c.Kube.CoreV1().Nodes().Create(c.Ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "master-0", Labels: map[string]string{"node-role.kubernetes.io/master": ""}}}, metav1.CreateOptions{})
	c.Must(err)
	pods := c.Kube.CoreV1().Pods(scheduler.Namespace)
	pod, err := pods.Create(c.Ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: scheduler.Operand().MirrorPodName("master-0"), Labels: map[string]string{staticpod.RevisionLabel: "1"}},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: scheduler.Name, Image: lab.Image}}},
	}, metav1.CreateOptions{})
	c.Must(err)

	due := time.Now().Add(4 * time.Second).Truncate(time.Second)
	running := corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: metav1.NewTime(due.Add(-5 * time.Minute))}}
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: scheduler.Name, State: running}}
	pod, err = pods.UpdateStatus(c.Ctx, pod, metav1.UpdateOptions{})
	c.Must(err)
	if condition := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "revision 1 on node master-0", "five minutes"); condition.LastTransitionTime.Time.Before(due) {
		t.Errorf("it was reported at %s, before %s", condition.LastTransitionTime, due)
	}

	pod.Status.ContainerStatuses[0].Ready = true
	_, err = pods.UpdateStatus(c.Ctx, pod, metav1.UpdateOptions{})
	c.Must(err)
	c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
}

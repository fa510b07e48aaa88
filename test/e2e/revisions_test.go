//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

func TestRespellingIsFreeAndARealChangeIsOneRevision(t *testing.T) {
	a, latest := connect(t)

	t.Log("Respelling each structured resource, in its source and its latest copy.")
	requireNoRollout := a.WatchForRollout()
	for _, r := range a.Respellings() {
		copied := a.Rewrite(r.ID, latest, r.Key, r.Rewrite)
		t.Cleanup(func() { restoreCopy(a, r, latest, copied) })
		source := a.Rewrite(r.ID, 0, r.Key, r.Rewrite)
		t.Cleanup(func() { a.SetValue(r.ID, 0, r.Key, source) })
		if r.ID.Kind == revision.ConfigMap {
			a.AwaitSource(r.ID, r.Key, source)
		}
	}
	a.RequireQuiet(latest)
	requireNoRollout()

	t.Log("The control: changing the log level, while the respelt copies are still the latest.")
	original, level, flag := a.Operator().Spec.LogLevel, operatorv1.Debug, "-v=4"
	if original == level {
		level, flag = operatorv1.Normal, "-v=2"
	}
	t.Cleanup(func() {
		a.SetLogLevel(original)
		a.AwaitComparison()
	})
	a.SetLogLevel(level)
	reason := a.AwaitChange(latest+1, operand.Pod)
	if _, record := a.Why(latest + 1); len(record.Differences) != 1 || !strings.HasSuffix(reason, " -> "+flag) {
		t.Errorf("the reason should name the one flag that changed: %s", reason)
	}

	t.Log("A source vanishes in the middle of the rollout.")
	copyBefore, err := a.ConfigMaps().Get(a.Ctx, operand.Config.CopyName(latest+1), metav1.GetOptions{})
	a.Must(err)
	a.Delete(operand.Config, 0)
	if !slices.ContainsFunc(a.Operator().Status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.CurrentRevision == latest }) {
		t.Error("the rollout was over before the source vanished")
	}
	a.AwaitRollout()
	a.RequireQuiet(latest + 1)
	copyAfter, err := a.ConfigMaps().Get(a.Ctx, copyBefore.Name, metav1.GetOptions{})
	a.Must(err)
	if copyAfter.ResourceVersion != copyBefore.ResourceVersion {
		t.Errorf("configmap/%s was written during the rollout", copyAfter.Name)
	}
	for _, pod := range a.Pods("app=" + operand.StaticPodName) {
		if !slices.Contains(pod.Spec.Containers[0].Args, flag) {
			t.Errorf("%s runs without %s", pod.Name, flag)
		}
	}
}

// restoreCopy puts a copy's spelling back, unless a low revision limit has had the copy pruned.
func restoreCopy(a *admin.Admin, r admin.Respelling, n int32, value string) {
	if _, kept := a.Revisions()[n].Copies[r.ID]; kept {
		a.SetValue(r.ID, n, r.Key, value)
	}
}

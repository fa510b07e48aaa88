package controlplane

import (
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// installWithExtraInput starts an operator that has one more row in the table of inputs, as its commands then
// do. It returns a file that changes that input. test/lab/cmd/test-operator adds the row.
func (c *cluster) installWithExtraInput() (change string) {
	c.env = map[string]string{"LAB_EXTRA_INPUT": "kube-public/extra"}
	c.createConfigMap(metav1.NamespacePublic, "extra", "setting", "first")
	c.install().AddNode("a")
	c.PlayRollout(1)
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: extra, namespace: kube-public}\ndata: {setting: planned}\n"
}

func TestOneRowAddsAnInput(t *testing.T) {
	c := newCluster(t)
	began := time.Now()
	change := c.installWithExtraInput()
	set := func(value string) {
		c.EditConfigMap(metav1.NamespacePublic, "extra", func(cm *corev1.ConfigMap) { cm.Data["setting"] = value })
	}
	const cause = "configmap/extra data[setting]: (masked) -> (masked)"

	c.step("the operator watches it by name, and records it as the cause", func(t *testing.T) {
		c.as("gitops")
		c.awaitQuiet()
		set("second")
		c.requireCauses(1, cause+" (by gitops)")
		if time.Since(began) >= time.Minute {
			t.Error("it took effect only with the resync")
		}
		if copied := c.Value(revision.ID{Kind: revision.ConfigMap, Name: "extra"}, 2, "setting"); copied != "second" {
			t.Errorf("the copy holds %q", copied)
		}
		if wide := c.requests(func(r lab.Request) bool { return r.Namespace == metav1.NamespacePublic && unfiltered(r) }); len(wide) > 0 {
			t.Errorf("it watches %+v", wide)
		}
		if related := c.ClusterOperator().Status.RelatedObjects; !slices.Contains(related, configv1.ObjectReference{Resource: "namespaces", Name: metav1.NamespacePublic}) {
			t.Errorf("a dump would lack it: %+v", related)
		}
		c.PlayRollout(2)
	})
	c.step("plan and revisions see it", func(t *testing.T) {
		c.requirePlan(change, 1, "From the files: "+cause)
		c.requirePlan(strings.Replace(change, "planned", "second", 1), 0, "Objects: configmap/extra; 0 ignored")
		if output, code := c.command("", "revisions", "--check"); code != 0 || !strings.Contains(output, cause) {
			t.Errorf("the check exits with %d: %s", code, output)
		}
		c.stop()
		set("third")
		if output, code := c.command("", "revisions", "--check"); code != 1 || !strings.Contains(output, "configmap/extra setting") {
			t.Errorf("with a change pending, the check exits with %d: %s", code, output)
		}
	})
}

func TestDeepAnInputInTheOperandsNamespaceIsNeverWritten(t *testing.T) {
	c := newCluster(t)
	c.env = map[string]string{"LAB_EXTRA_INPUT": scheduler.Namespace + "/extra"}
	extra := revision.ID{Kind: revision.ConfigMap, Name: "extra"}
	c.createConfigMap(scheduler.Namespace, extra.Name, "setting", "first")
	c.install()

	// The operator strips binaryData from a source that it writes.
	c.EditConfigMap(scheduler.Namespace, extra.Name, func(cm *corev1.ConfigMap) {
		cm.Data["setting"], cm.BinaryData = "second", map[string][]byte{"logo": {0xff}}
	})
	c.AwaitRevision(2)
	if copied := c.Value(extra, 2, "setting"); copied != "second" {
		t.Errorf("the copy holds %q", copied)
	}
	c.Delete(extra, 0)
	c.AwaitRevision(3)
	c.RequireQuiet(3)
	if writes := c.requests(func(r lab.Request) bool { return isWrite(r) && r.Name == extra.Name }); len(writes) > 0 {
		t.Errorf("the operator made the requests %+v", writes)
	}
}

func TestDeepTheCommandsFindTheGatesOfAnUnreleasedVersionAsTheOperatorDoes(t *testing.T) {
	c := newCluster(t)
	c.setGate("OfTheCluster")
	c.EditDeployment(func(d *appsv1.Deployment) {
		env := d.Spec.Template.Spec.Containers[0].Env
		env[slices.IndexFunc(env, func(v corev1.EnvVar) bool { return v.Name == scheduler.VersionVariable })].Value = scheduler.UnreleasedVersion
	})
	c.start(lab.OperatorOptions{Env: map[string]string{scheduler.VersionVariable: scheduler.UnreleasedVersion}})
	c.AwaitRevision(1)
	requireContains(t, c.Value(scheduler.Pod, 1, scheduler.PodKey), "OfTheCluster=false")
	if p := c.plan(""); p.Action != plan.Nothing || len(p.Notes) > 0 {
		t.Errorf("the plan is %+v", p)
	}
	c.requirePlan(noScoring, 1, "NoScoring")
}

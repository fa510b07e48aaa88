package e2e

import (
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

func respellingIsFree(c *cluster) {
	latest := c.takeOver()

	c.t.Logf("Respelling each structured resource, in its source and its latest copy.")
	requireNoRollout := c.WatchForRollout()
	for _, r := range c.Respellings() {
		c.respell(r, latest)
		source := c.respell(r, 0)
		if r.ID.Kind == revision.ConfigMap {
			c.AwaitSource(r.ID, r.Key, source)
		}
	}
	c.RequireQuiet(latest)
	requireNoRollout()

	c.t.Logf("The control: changing the log level, while the respelt copies are still the latest.")
	original, level, flag := c.Operator().Spec.LogLevel, operatorv1.Debug, "-v=4"
	if original == level {
		level, flag = operatorv1.Normal, "-v=2"
	}
	c.t.Cleanup(func() { c.SetLogLevel(original) })
	c.SetLogLevel(level)
	reason := c.AwaitChange(latest+1, scheduler.Pod)
	if _, record := c.Why(latest + 1); len(record.Differences) != 1 || !strings.HasSuffix(reason, " -> "+flag) {
		c.t.Fatalf("the reason should name the one flag that changed: %s", reason)
	}

	c.t.Logf("A source vanishes in the middle of the rollout.")
	copyBefore, err := c.ConfigMaps().Get(c.Ctx, scheduler.Config.CopyName(latest+1), metav1.GetOptions{})
	c.Must(err)
	config := c.deleteConfig()
	if !slices.ContainsFunc(c.Operator().Status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.CurrentRevision == latest }) {
		c.t.Fatalf("the rollout was over before the source vanished")
	}
	c.AwaitSource(scheduler.Config, scheduler.ConfigKey, config)
	c.AwaitRollout()
	c.RequireQuiet(latest + 1)
	copyAfter, err := c.ConfigMaps().Get(c.Ctx, copyBefore.Name, metav1.GetOptions{})
	c.Must(err)
	if copyAfter.ResourceVersion != copyBefore.ResourceVersion {
		c.t.Fatalf("configmap/%s was written during the rollout", copyAfter.Name)
	}
	for _, pod := range c.Pods("app=" + scheduler.StaticPodName) {
		if !slices.Contains(pod.Spec.Containers[0].Args, flag) {
			c.t.Fatalf("%s runs without %s", pod.Name, flag)
		}
	}
}

func customLayoutIsFree(c *cluster) {
	ref := scheduler.CustomConfigRef
	if _, err := c.Kube.CoreV1().ConfigMaps(ref.Namespace).Get(c.Ctx, ref.Name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
		c.Must(err)
		c.t.Skipf("this cluster has a %s of its own, and its pods may depend on that", ref.Short())
	}
	latest := c.takeOver()
	c.t.Cleanup(func() { c.SetCustomConfig("") })
	c.SetCustomConfig(configs.Weighted(2))
	c.AwaitChange(latest+1, scheduler.Config)
	for name, text := range configs.Layouts(2) {
		c.t.Logf("The same configuration, with %s.", name)
		c.SetCustomConfig(text)
		c.RequireQuiet(latest + 1)
	}

	c.AwaitCondition("TargetConfigControllerDegraded", operatorv1.ConditionFalse)

	c.t.Logf("The control: another weight.")
	c.SetCustomConfig(configs.Layouts(3)["JSON with a byte order mark"])
	if reason := c.AwaitChange(latest+2, scheduler.Config); !strings.HasSuffix(reason, "weight: 2 -> 3") {
		c.t.Fatalf("the reason should name the weight: %s", reason)
	}
}

// respell rewrites a source (n is 0) or revision n's copy until the case ends, and returns its old value.
func (c *cluster) respell(r admin.Respelling, n int32) (old string) {
	return c.replace(r.ID, n, r.Key, r.Rewrite(c.Value(r.ID, n, r.Key)))
}

// deleteConfig returns what the source held. If the operator does not make it again, the clean-up does.
func (c *cluster) deleteConfig() string {
	original, err := c.ConfigMaps().Get(c.Ctx, scheduler.Config.Name, metav1.GetOptions{})
	c.Must(err)
	c.t.Cleanup(func() {
		original.ResourceVersion, original.UID = "", ""
		if _, err := c.ConfigMaps().Create(c.Ctx, original, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
			c.Must(err)
		}
	})
	c.Delete(scheduler.Config, 0)
	return original.Data[scheduler.ConfigKey]
}

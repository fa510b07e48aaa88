//go:build e2e

package nodes

import (
	"fmt"
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

func versionsOf(clusterOperator *configv1.ClusterOperator) map[string]string {
	versions := map[string]string{}
	for _, version := range clusterOperator.Status.Versions {
		versions[version.Name] = version.Version
	}
	return versions
}

func TestAnUpgradeOfTheOperatorAloneIsReportedOnlyOnceItHasRolledOut(t *testing.T) {
	const next = "4.23.1"
	c := connect(t)
	c.Eventually("the installed versions", func() error {
		if versions := versionsOf(c.ClusterOperator()); versions["operator"] != lab.ReleaseVersion || versions["kube-scheduler"] != lab.KubernetesVersion {
			return fmt.Errorf("they are %v", versions)
		}
		return nil
	})

	gates := c.Configs.ConfigV1().FeatureGates()
	admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) {
		entry := g.Status.FeatureGates[0]
		entry.Version = next
		g.Status.FeatureGates = append(g.Status.FeatureGates, entry)
	})
	c.EditDeployment(func(d *appsv1.Deployment) {
		env := d.Spec.Template.Spec.Containers[0].Env
		for name, value := range map[string]string{"OPERATOR_IMAGE_VERSION": next, "OPERAND_IMAGE_VERSION": next, "OPERATOR_IMAGE": lab.NextOperatorImage} {
			env[slices.IndexFunc(env, func(v corev1.EnvVar) bool { return v.Name == name })].Value = value
		}
	})

	progressed := false
	c.Eventually("the new version", func() error {
		clusterOperator := c.ClusterOperator()
		versions := versionsOf(clusterOperator)
		if versions["operator"] != next && versions["kube-scheduler"] != next {
			progressed = progressed || versions["raw-internal"] == next && v1helpers.IsStatusConditionTrue(clusterOperator.Status.Conditions, configv1.OperatorProgressing)
			return fmt.Errorf("the versions are %v", versions)
		}
		for _, node := range c.Operator().Status.NodeStatuses {
			if node.CurrentRevision != c.latest+1 {
				t.Fatalf("%s is reported while %s runs revision %d", next, node.NodeName, node.CurrentRevision)
			}
		}
		return nil
	})
	c.Eventually("both versions", func() error {
		if versions := versionsOf(c.ClusterOperator()); versions["operator"] != versions["kube-scheduler"] {
			return fmt.Errorf("they are %v", versions)
		}
		return nil
	})
	if !progressed {
		t.Error("the ClusterOperator was never Progressing with the old version")
	}
	c.AwaitChange(c.latest+1, scheduler.Pod)
	c.AwaitRollout()
	c.RequireQuiet(c.latest + 1)
}

func TestTakeoverKeepsTheNumberingAndPrunesAsUsual(t *testing.T) {
	c := connect(t)
	c.StopOperator()
	stock.RespellSources(c.Admin)
	for i := range 5 {
		c.SetValue(scheduler.Pod, 0, "forceRedeploymentReason", fmt.Sprint("stock ", i))
		stock.Revise(c.Admin)
	}
	stock.LeaveDegraded(c.Admin, "TargetConfigControllerDegraded")
	ours := c.latest + 6

	c.StartOperator()
	c.AwaitChange(ours, scheduler.Pod, scheduler.CABundle, scheduler.CertSyncerKubeconfig)
	c.AwaitCondition("TargetConfigControllerDegraded", operatorv1.ConditionFalse)
	c.AwaitRollout()
	c.RequireQuiet(ours)
	c.Eventually("all but the last five revisions to go, with their copies", func() error {
		revisions := c.Revisions()
		if numbers := revisions.Numbers(); !slices.Equal(numbers, []int32{ours - 4, ours - 3, ours - 2, ours - 1, ours}) || len(revisions[ours-4].Copies) != 7 {
			return fmt.Errorf("there are %v", numbers)
		}
		return nil
	})
	c.SchedulePod(nil)
}

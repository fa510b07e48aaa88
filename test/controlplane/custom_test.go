package controlplane

import (
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

const customObject = "configmap/kube-scheduler-config "

func TestTheAdministratorsConfiguration(t *testing.T) {
	c := withNodes(t, "a")
	original := c.Value(scheduler.Config, 1, scheduler.ConfigKey)
	rolls := func(n int32, causes ...string) {
		c.t.Helper()
		c.PlayRollout(c.requireCauses(n-1, causes...))
	}
	const weight, by = "profiles[e2e-unused].plugins.score.enabled[ImageLocality].weight", " (by gitops)"

	c.step("a change is one revision, with its field and its writer", func(*testing.T) {
		c.SetCustomConfig(configs.Weighted(2) + "leaderElection: {leaderElect: false}\n")
		c.PlayRollout(2)
		c.AwaitEvent("ConfigurationFieldsIgnored", "leaderElection")
		c.as("gitops")
		c.SetCustomConfig(configs.Weighted(3))
		rolls(3, customObject+weight+": 2 -> 3"+by)
	})
	c.step("another layout is none", func(*testing.T) {
		for _, text := range configs.Layouts(3) {
			c.SetCustomConfig(text)
			c.RequireQuiet(3)
		}
		c.AwaitNotDegraded()
	})
	c.step("one that is refused holds back only itself", func(*testing.T) {
		c.SetCustomConfig(configs.Weighted(4) + "paralelism: 4\n")
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, customObject, "paralelism: there is no such field")
		c.as("gitops")
		c.setProfile(configv1.NoScoring)
		rolls(4, "scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring"+by)
		requireContains(c.t, c.Value(scheduler.Config, 4, scheduler.ConfigKey), `"weight":3`, "preScore")
	})
	c.step("so does one that fails its trial", func(*testing.T) {
		c.trials.Set(func(trial admin.Trial) admin.Play {
			if strings.Contains(trial.Text, `"weight":5`) {
				return admin.Exits("too heavy")
			}
			return admin.Works
		})
		c.SetCustomConfig(configs.Weighted(5))
		c.AwaitRejection(customObject, weight+": 5", "too heavy")
		c.setProfile("")
		rolls(5, "scheduler/cluster spec.profile: NoScoring -> LowNodeUtilization")
		requireContains(c.t, c.Value(scheduler.Config, 5, scheduler.ConfigKey), `"weight":3`)
	})
	c.step("a password in an extender's URL is masked", func(*testing.T) {
		c.as("gitops")
		c.SetCustomConfig(configs.Weighted(3) + "extenders: [{urlPrefix: 'http://u:s3cret@127.0.0.1:1', ignorable: true}]\n")
		rolls(6, customObject+"extenders[0]: added {ignorable: true, urlPrefix: http://(masked)@127.0.0.1:1}"+by)
		c.AwaitNoRejection()
		output, _ := c.command("", "revisions", "6")
		if requireContains(c.t, output, "(masked)@127.0.0.1"); strings.Contains(c.operator.Log(), configs.Secret) {
			c.t.Error("the operator's log holds it")
		}
	})
	c.step("deleting it brings back the same bytes", func(t *testing.T) {
		c.SetCustomConfig("")
		c.AwaitChange(7, scheduler.Config)
		if config := c.Value(scheduler.Config, 7, scheduler.ConfigKey); config != original {
			t.Errorf("the configuration is %s", config)
		}
	})
	c.step("taking a preset over is free, and the preset is not blamed for the next change", func(*testing.T) {
		c.setProfile(configv1.NoScoring)
		c.PlayRollout(8)
		const own = configs.Head + "profiles: [{schedulerName: default-scheduler, plugins: {preScore: {disabled: [{name: '*'}]}, score: {disabled: [{name: '*'}]}}}]\n"
		c.SetCustomConfig(own)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "clear spec.profile")
		c.setProfile("")
		c.AwaitNotDegraded()
		c.RequireQuiet(8)
		c.as("gitops")
		c.SetCustomConfig(own + "parallelism: 4")
		rolls(9, customObject+"parallelism: added 4"+by)
	})
}

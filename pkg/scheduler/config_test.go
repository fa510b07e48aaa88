package scheduler

import (
	"testing"

	configv1 "github.com/openshift/api/config/v1"
)

func TestProfiles(t *testing.T) {
	const base = `{"apiVersion":"kubescheduler.config.k8s.io/v1",` +
		`"clientConnection":{"kubeconfig":"/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig"},` +
		`"enableContentionProfiling":false,"enableProfiling":false,"kind":"KubeSchedulerConfiguration",` +
		`"leaderElection":{"leaderElect":true,"leaseDuration":"137s","renewDeadline":"107s","resourceLock":"leases","resourceNamespace":"openshift-kube-scheduler","retryPeriod":"26s"}`
	for profile, rest := range map[configv1.SchedulerProfile]string{
		"":                          `}`,
		configv1.LowNodeUtilization: `}`,
		configv1.HighNodeUtilization: `,"profiles":[{"pluginConfig":[{"args":{"scoringStrategy":{"type":"MostAllocated"}},"name":"NodeResourcesFit"}],` +
			`"plugins":{"score":{"disabled":[{"name":"NodeResourcesBalancedAllocation"}],"enabled":[{"name":"NodeResourcesFit","weight":5}]}},"schedulerName":"default-scheduler"}]}`,
		configv1.NoScoring: `,"profiles":[{"plugins":{"preScore":{"disabled":[{"name":"*"}]},"score":{"disabled":[{"name":"*"}]}},"schedulerName":"default-scheduler"}]}`,
	} {
		in := healthyInputs(t)
		in.Scheduler.Spec.Profile = profile
		if got := rendered(t, in, Config, ConfigKey); got != base+rest {
			t.Errorf("profile %q:\ngot  %s\nwant %s", profile, got, base+rest)
		}
	}
}

func TestABadSchedulerFailsOnlyTheConfig(t *testing.T) {
	in := healthyInputs(t)
	in.Scheduler.Spec.Profile = "Fastest"
	requireFailure(t, in, Config, `spec.profile "Fastest" is unknown`)
	in.Scheduler.Spec = configv1.SchedulerSpec{Policy: configv1.ConfigMapNameReference{Name: "legacy"}}
	requireFailure(t, in, Config, `spec.policy.name is "legacy"`)
	in.Scheduler = nil
	requireFailure(t, in, Config, "does not exist")
}

package scheduler

import (
	"fmt"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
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

func customConfig(text string) *corev1.ConfigMap {
	return &corev1.ConfigMap{Data: map[string]string{ConfigKey: text}}
}

// configured returns inputs with a preset, and with these fields in the administrator's file unless there are none.
func configured(t *testing.T, profile configv1.SchedulerProfile, fields string) Inputs {
	in := withLatest(healthyInputs(t), healthyInputs(t))
	if in.Scheduler.Spec.Profile = profile; fields != "" {
		in.CustomConfig = customConfig(configs.Head + fields)
	}
	return in
}

const (
	ownDefault = "profiles: [{schedulerName: default-scheduler, percentageOfNodesToScore: 50}]"
	second     = "profiles: [{schedulerName: second, pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]"
)

func TestAFileThatAddsNothingChangesNoByte(t *testing.T) {
	want := rendered(t, healthyInputs(t), Config, ConfigKey)
	for _, fields := range []string{"#", "profiles: [{schedulerName: default-scheduler, plugins: null}]", "leaderElection: {leaderElect: false}\nextenders: []"} {
		if got := rendered(t, configured(t, "", fields), Config, ConfigKey); got != want {
			t.Errorf("%s gives %s", fields, got)
		}
	}
}

func TestTheAdministratorsFieldsJoinOurs(t *testing.T) {
	in := configured(t, configv1.NoScoring, "profiles: [{schedulerName: REVISION-NODE_NAME}]\nclientConnection: {qps: 70, kubeconfig: /x}")
	got := rendered(t, in, Config, ConfigKey)
	for _, part := range []string{`scheduler-kubeconfig/kubeconfig","qps":70}`, `"preScore"`, `"default-scheduler"`, `"leaderElect":true`, `"\u0052EVISION-\u004eODE_NAME"`} {
		if !strings.Contains(got, part) || placeholder.For("2", "a").Fill(got) != got {
			t.Errorf("%s is missing from %s", part, got)
		}
	}
	requireFailure(t, withLatest(configured(t, configv1.NoScoring, ownDefault), configured(t, "", ownDefault)), Config, "clear spec.profile, or remove that profile")
}

func withLatest(in, earlier Inputs) Inputs {
	in.Latest = Render(earlier).Objects
	return in
}

func TestOneBadInputOfTheConfigHoldsBackOnlyItself(t *testing.T) {
	high, typo := configv1.HighNodeUtilization, "paralelism: 1"
	for name, c := range map[string]struct{ was, is, want Inputs }{
		"a bad file":            {configured(t, "", second), configured(t, high, typo+" # default-scheduler"), configured(t, high, second)},
		"a bad preset":          {configured(t, high, ""), configured(t, "Fastest", second), configured(t, high, second)},
		"and the file goes":     {configured(t, high, second), configured(t, "Fastest", ""), configured(t, high, "")},
		"the file gave default": {configured(t, "", ownDefault), configured(t, high, typo), configured(t, "", ownDefault)},
		"it is meant to":        {configured(t, high, ""), configured(t, "", "profiles: [{}]"), configured(t, high, "")},
	} {
		in := withLatest(c.is, c.was)
		snapshot := Render(in)
		objects, _, err := Resources().Complete(snapshot, in.Latest)
		if got := objects[Config].Data[ConfigKey]; err != nil || Faults(in, snapshot) == nil || got != rendered(t, c.want, Config, ConfigKey) {
			t.Errorf("%s: %v, %v: %s", name, err, Faults(in, snapshot), got)
		}
	}
}

func TestTheFirstRevisionDoesWithoutTheFile(t *testing.T) {
	for _, fields := range []string{ownDefault, "paralelism: 1"} {
		in := configured(t, "", fields)
		in.Latest = nil
		if got := Render(in).Objects[Config].Data[ConfigKey]; got != rendered(t, healthyInputs(t), Config, ConfigKey) {
			t.Errorf("%s gives %s", fields, got)
		}
	}
}

func TestAHeldDefaultProfileKeepsThePresetThatItReplaces(t *testing.T) {
	running, wanted := Render(configured(t, configv1.HighNodeUtilization, "")).Objects, Render(configured(t, "", ownDefault))
	changed := wanted.Settings.Changed(running, wanted.Objects)
	changed = changed[:1] // The others are the certificates of two sets of inputs.
	if kept := wanted.Settings.PutBack(running, wanted.Objects, changed); fmt.Sprint(kept[Config]) != fmt.Sprint(running[Config]) || changed[0].Object != CustomConfigRef.Short() {
		t.Errorf("holding %+v gives %v", changed, kept[Config])
	}
}

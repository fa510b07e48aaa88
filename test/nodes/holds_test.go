//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-holds` runs the tests named TestHold, on one node. This file has what a bad setting holds back.

const typoError = "unknown flag: --no-such-flag"

// toggleTLSProfile changes between the default and Modern.
func (c *cluster) toggleTLSProfile() {
	apiServers := c.Configs.ConfigV1().APIServers()
	admin.Edit(c.Admin, scheduler.Singleton, apiServers.Get, apiServers.Update, func(a *configv1.APIServer) {
		if a.Spec.TLSSecurityProfile != nil {
			a.Spec.TLSSecurityProfile = nil
		} else {
			a.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType, Modern: &configv1.ModernTLSProfile{}}
		}
	})
}

func (c *cluster) toggleLogLevel() {
	if c.Operator().Spec.LogLevel == operatorv1.Debug {
		c.SetLogLevel(operatorv1.Normal)
	} else {
		c.SetLogLevel(operatorv1.Debug)
	}
}

func (c *cluster) upgradeTo(version string) {
	gates := c.Configs.ConfigV1().FeatureGates()
	admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) {
		entry := g.Status.FeatureGates[0]
		entry.Version = version
		g.Status.FeatureGates = append(g.Status.FeatureGates, entry)
	})
	c.redeployOperator(scheduler.VersionVariable, version)
}

// awaitTrials returns when so many more trials have come and gone.
func (c *cluster) awaitTrials(count int, after func()) {
	c.T.Helper()
	events, err := c.Kube.CoreV1().Pods(scheduler.Namespace).Watch(c.Ctx, metav1.ListOptions{
		LabelSelector: "app=" + scheduler.TrialApp, ResourceVersion: "0", TimeoutSeconds: new(int64(c.Patience.Seconds())),
	})
	c.Must(err)
	defer events.Stop()
	after()
	for event := range events.ResultChan() {
		if event.Type == watch.Deleted {
			if count--; count == 0 {
				return
			}
		}
	}
	c.T.Fatalf("%d trials are missing; the latest revision is %d, and was %d", count, c.Latest(), c.latest)
}

// requireCertificatesRoll also forces a redeployment. For a setting that failed in place, that brings a retry first.
func (c *cluster) requireCertificatesRoll(retriesInPlace bool) {
	c.T.Helper()
	c.AwaitChange(c.rolls(func() { c.addCA() }), scheduler.CABundle)
	c.AwaitChange(c.rolls(func() { c.Delete(scheduler.RecoveryToken, 0) }), scheduler.RecoveryToken)
	reason := fmt.Sprint("after ", c.Latest())
	n := c.change(func() { c.Redeploy(reason) })
	if retriesInPlace {
		n++
	}
	c.AwaitNodes(n)
	if got := c.Value(scheduler.Pod, n, "forceRedeploymentReason"); got != reason {
		c.T.Fatalf("revision %d was forced for %q", n, got)
	}
}

func (c *cluster) requireAllElseRolls(version string, retriesInPlace bool) {
	c.T.Helper()
	c.AwaitChange(c.rolls(c.toggleTLSProfile), scheduler.Pod)
	c.requireCertificatesRoll(retriesInPlace)
	c.rolls(func() { c.upgradeTo(version) })
	c.Eventually("the new version", func() error {
		if versions := versionsOf(c.ClusterOperator()); versions["operator"] != version {
			return fmt.Errorf("they are %v", versions)
		}
		return nil
	})
	repair := c.rolls(func() { c.Must(os.Remove(c.path(onlyNode, manifestFile))) })
	if reason, _ := c.Why(repair); !strings.Contains(reason, "node master-0 does not run its revision") {
		c.T.Fatalf("the reason is %q", reason)
	}
	// Or the next repair would have to wait an hour.
	c.EditConfigMap(scheduler.Namespace, revision.StatusName(repair), func(cm *corev1.ConfigMap) { delete(cm.Data, revision.RecordKey) })
	c.SchedulePod(nil)
}

func TestHoldOfATypoLetsAllElseRoll(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	c.SetOverride("no-such-flag", "1")
	c.AwaitRejection(typoError)
	c.requireAllElseRolls("4.23.2", false)
	c.AwaitRejection(typoError)
	c.requireOnNodes("no-such-flag", false)
	c.undoOverrides()
}

func TestHoldOfATakenBackSettingLetsAllElseRoll(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	c.requireTakenBack(c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) }), "a staged fault")
	c.requireAllElseRolls("4.23.3", true)
	c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, "Overrides[vmodule]", "only for a new spec.forceRedeploymentReason")
	c.requireOnNodes(lab.ExitsInPlace, false)
	c.undoOverrides()
}

func TestHoldOfAnImageThatCannotBePulledLetsCertificatesRoll(t *testing.T) {
	c := connect(t)
	requireUntouched := c.watchSchedulers()
	t.Cleanup(func() { c.setOperatorVariable(scheduler.ImageVariable, lab.Image) })
	c.setOperatorVariable(scheduler.ImageVariable, "localhost/missing:lab")
	c.Patience += 10 * time.Minute
	t.Log(c.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionTrue, "(the release)", "is held back", "without a verdict", "Image").Message)
	if took := time.Since(c.began); took < 10*time.Minute {
		t.Errorf("it was held after only %s", took)
	}
	requireUntouched()
	c.requireCertificatesRoll(false)
	c.requireOnNodes("localhost/missing", false)

	latest := c.Latest()
	c.setOperatorVariable(scheduler.ImageVariable, lab.Image)
	c.AwaitNoRejection()
	c.AwaitNoTrial()
	c.RequireQuiet(latest)
}

func TestHoldOfTwoBadSettingsLetsTheGoodOneOfTheSameEditRoll(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	c.rolls(func() {
		c.EditOperator(func(o *operatorv1.KubeScheduler) {
			o.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{"no-such-flag":"1","bind-address":"192.0.2.1","v":"3"}}`)
		})
	})
	c.requireOnNodes("--v=3", true)
	lines := strings.Split(c.AwaitRejection(typoError), "\n")
	t.Log(strings.Join(lines, "\n"))
	for flag, says := range map[string]string{"[no-such-flag]": typoError, "[bind-address]": "cannot assign requested address"} {
		if len(lines) != 2 || !slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, flag) && strings.Contains(line, says) }) {
			t.Errorf("no line of two has %s with %q", flag, says)
		}
	}
	c.mend()
}

func TestHoldNothingIsPublishedWhileNoNewSchedulerCanStart(t *testing.T) {
	c := connect(t)
	requireUntouched := c.watchSchedulers()
	c.hook("echo 'Error: nothing can start' >&2; exit 1")
	c.awaitTrials(2, c.toggleLogLevel)
	c.RequireQuiet(c.latest)
	c.AwaitCondition("NodeInstallerProgressing", operatorv1.ConditionTrue, "on trial")
	requireUntouched()
	c.SchedulePod(nil)
	t.Log("The control: once a scheduler can start, the change rolls.")
	c.rolls(func() { c.hook(":") })
}

func TestHoldATypoWaitsWhileTheNodeIsNotReady(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	start := c.stopKubelet(onlyNode)
	c.AwaitCondition("NodeControllerDegraded", operatorv1.ConditionTrue)
	c.SetOverride("no-such-flag", "1")
	c.AwaitCondition("NodeInstallerProgressing", operatorv1.ConditionTrue)
	time.Sleep(10 * time.Second)
	c.AwaitRevision(c.latest)
	start()
	c.AwaitRejection(typoError)
	c.RequireQuiet(c.latest)
	c.undoOverrides()
}

func TestHoldOfASchedulerThatBindsNothingOutlastsARefusedCanary(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.SetOverride("", "") })
	c.SetOverride(lab.FaultFlag, lab.NeverBinds)
	c.AwaitRejection("did not bind a pod")
	c.AwaitNoTrial()
	c.awaitTrials(1, func() { c.refusePods("nothing-", "trial-.*-canary") })
	c.RequireQuiet(c.latest)
	c.AwaitRejection("did not bind a pod")
	t.Log("The control: for a new value, ready is enough.")
	c.requireTried(c.rolls(c.toggleLogLevel))
	c.requireOnNodes(lab.NeverBinds, false)
	c.undoOverrides()
}

func TestHoldOfATokenThatIsNotIssuedLetsACARoll(t *testing.T) {
	c := connect(t)
	allow := c.refuse("secrets", "UPDATE", scheduler.RecoveryToken.Name)
	c.Delete(scheduler.RecoveryToken, 0)
	c.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionTrue, "not filled in")
	c.AwaitChange(c.rolls(func() { c.addCA() }), scheduler.CABundle)
	c.AwaitChange(c.rolls(func() {
		allow()
		c.Delete(scheduler.RecoveryToken, 0)
	}), scheduler.RecoveryToken)
}

func TestHoldsOfTheLastReleaseOutliveTheUpgrade(t *testing.T) {
	if os.Getenv("LAB_RELEASED_STAGE") == "" {
		t.Fatal("the nodes lack the last release's image; use `make test-holds`")
	}
	for name, test := range map[string]struct{ flag, value, condition, says string }{
		"a rejection": {"no-such-flag", "1", "RevisionControllerDegraded", typoError},
		"a take-back": {lab.FaultFlag, lab.ExitsInPlace, installerDegraded, "a staged fault"},
	} {
		t.Run(name, func(t *testing.T) {
			c := connect(t)
			t.Cleanup(func() { c.SetOverride("", "") })
			released := c.rolls(func() { c.redeployOperator(scheduler.OperatorImageVariable, lab.ReleasedOperatorImage) })
			c.SetOverride(test.flag, test.value)
			c.AwaitCondition(test.condition, operatorv1.ConditionTrue, test.says)
			if held := c.Report().Rejected; len(held) != 1 || !strings.Contains(held[0].Error, test.says) {
				t.Errorf("this command reads that release's state as %+v", held)
			}

			stopManifest := c.watchManifest(onlyNode)
			upgraded := c.rolls(func() { c.redeployOperator(scheduler.OperatorImageVariable, lab.OperatorImage) })
			t.Log(c.AwaitCondition(test.condition, operatorv1.ConditionTrue, "["+test.flag+"]", "is held back", test.says).Message)
			c.requireOnNodes(lab.OperatorImage, true)
			c.requireOnNodes(test.flag, false)
			c.RequireQuiet(upgraded)
			c.requireManifests(stopManifest(), released, upgraded)
			c.SchedulePod(nil)
			c.undoOverrides()
		})
	}
}

func (c *cluster) requireNothingHeld() {
	c.T.Helper()
	c.AwaitNoRejection()
	for n, r := range c.Revisions() {
		if failure := r.Failure(); n >= c.latest && failure != nil {
			c.Must(errors.New(failure.String()))
		}
	}
}

func TestHoldOfATypoLetsADeletedServingCertRoll(t *testing.T) {
	c := connect(t)
	secret, err := c.Secrets().Get(c.Ctx, scheduler.ServingCert.Name, metav1.GetOptions{})
	c.Must(err)
	t.Cleanup(func() { c.SetOverride("", "") })
	c.SetOverride("no-such-flag", "1")
	c.AwaitRejection(typoError)
	_, record := c.Why(c.rolls(func() { c.Delete(scheduler.ServingCert, 0) }))
	if slices.ContainsFunc(record.Causes, func(cause revision.Cause) bool { return cause.Object != "secret/serving-cert" }) || len(record.Causes) == 0 {
		t.Errorf("the causes are %v", record.Causes)
	}
	c.rolls(func() {
		_, err := c.Secrets().Create(c.Ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: secret.Name}, Type: secret.Type, Data: secret.Data}, metav1.CreateOptions{})
		c.Must(err)
	})
	c.undoOverrides()
}

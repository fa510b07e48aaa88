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

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-installer` runs the tests named TestInstaller, on one node. In this file the revision is at fault.

func TestInstallerRejectsARevisionThatCannotRun(t *testing.T) {
	setCiphers := func(ciphers ...string) func(*cluster) {
		return func(c *cluster) {
			apiServers := c.Configs.ConfigV1().APIServers()
			admin.Edit(c.Admin, operand.Singleton, apiServers.Get, apiServers.Update, func(a *configv1.APIServer) {
				if a.Spec.TLSSecurityProfile = nil; ciphers != nil {
					a.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileCustomType, Custom: &configv1.CustomTLSProfile{
						TLSProfileSpec: configv1.TLSProfileSpec{Ciphers: ciphers, MinTLSVersion: configv1.VersionTLS12},
					}}
				}
			})
		}
	}
	override := func(name, value string) func(*cluster) { return func(c *cluster) { c.SetOverride(name, value) } }
	url := func(url string) func(*cluster) { return func(c *cluster) { c.SetURL(url) } }
	image := func(image string) func(*cluster) { return func(c *cluster) { c.redeployOperator("IMAGE", image) } }
	for _, test := range []struct {
		name        string
		spoil, mend func(*cluster)
		cause       string
	}{
		{"an unknown feature gate", override("feature-gates", "NoSuchGate=true"), override("", ""), "unrecognized feature gate: NoSuchGate"},
		{"a refused cipher list", setCiphers("ECDHE-RSA-AES256-GCM-SHA384"), setCiphers(), "HTTP/2-required AES_128_GCM_SHA256 cipher"},
		{"a secret in the error", override("v", "https://user:s3cret@host"), override("", ""), "https://(masked)@host"},
		{"a Lease that it may not read", override("leader-elect-resource-name", "other"), override("", ""), "may not get Lease openshift-kube-scheduler/other"},
		{"a URL where nothing listens", url("https://" + lab.SeedHost + ":1234"), url(lab.SeedURL), "10.77.0.1:1234: connect: connection refused"},
		{"an image that cannot be pulled", image("localhost/missing:lab"), image(lab.Image), "localhost/missing:lab"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := connect(t)
			requireUntouched := c.watchSchedulers()
			bad := c.change(func() { test.spoil(c) })
			c.requireFailure(bad, revision.Rejected, test.cause)
			t.Log(c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue).Message)
			c.SchedulePod(nil)
			requireUntouched()
			c.change(func() { test.mend(c) })
			c.AwaitRollout()
			c.requireFitForOpenShiftCI()
		})
	}
}

func TestInstallerTrialNeverLeads(t *testing.T) {
	for flag, value := range map[string]string{"leader-elect-resource-namespace": "default", "leader-elect": "false", "leader-elect-retry-period": "50ms"} {
		t.Run(flag, func(t *testing.T) {
			c := connect(t)
			c.hook(wherever + `[ $where = place ] || exec >$hook.log 2>&1`)
			c.change(func() { c.SetOverride(flag, value) })
			c.AwaitRollout()
			c.awaitNoTrial()
			log, err := os.ReadFile(c.path(onlyNode, lab.SchedulerHookFile+".log"))
			c.Must(errors.Join(err, os.Remove(c.path(onlyNode, lab.SchedulerHookFile+".log"))))
			if text := strings.ToLower(string(log)); !strings.Contains(text, "attempting to acquire leader lease openshift-kube-scheduler/kube-scheduler") || strings.Contains(text, "successfully acquired") {
				t.Errorf("the trial should only have stood by:\n%s", log[max(0, len(log)-2000):])
			}
			c.SchedulePod(nil)

			c.mend()
			if flag == "leader-elect" {
				c.requireInstallerEvent(c.Latest(), "RevisionTrialSkipped", "takes part in no election")
			}
		})
	}
}

func TestInstallerTakesBackARevisionThatFailsOnlyInPlace(t *testing.T) {
	c := connect(t)
	stopManifest := c.watchManifest(onlyNode)
	bad := c.change(func() { c.SetOverride("bind-address", unusableAddress) })
	c.requireFailure(bad, revision.TakenBack, "cannot assign requested address")
	t.Log(c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue).Message)
	c.SchedulePod(nil)

	// This outlasts the ordinary retries, and the time after which library-go calls a static pod missing.
	requireUntouched := c.watchSchedulers()
	time.Sleep(275 * time.Second)
	requireUntouched()
	c.AwaitCondition("MissingStaticPodControllerDegraded", operatorv1.ConditionFalse)
	if node := c.nodeStatus(onlyNode); node.LastFallbackCount != 1 || node.LastFailedCount != 0 {
		t.Errorf("it was tried again: %+v", node)
	}

	c.mend()
	c.requireManifests(stopManifest(), c.latest, bad, c.latest, bad+1)
	c.requireFailedInReport(bad, revision.TakenBack, "cannot assign requested address")
}

func TestInstallerTakesBackToTheLastGoodRevisionAfterTwoBadOnes(t *testing.T) {
	c := connect(t)
	stopManifest, release := c.watchManifest(onlyNode), c.hold(inPlace)
	first := c.change(func() { c.SetOverride("bind-address", unusableAddress) })
	c.awaitRunning(fmt.Sprintf("revision=%d", first))
	second := c.change(func() { c.SetOverride("no-such-flag", "1") })
	c.awaitRunning(fmt.Sprintf("revision=%d", second))
	release()
	c.requireFailure(second, revision.TakenBack, "unknown flag: --no-such-flag")
	c.SchedulePod(nil)
	c.requireManifests(stopManifest(), c.latest, first, second, c.latest)
	c.mend()
}

func TestInstallerWithoutItsTrialAndOnABrokenNode(t *testing.T) {
	c := connect(t)
	hadTrial := func(n int32) bool {
		return slices.ContainsFunc(c.operandEvents(), func(e corev1.Event) bool {
			return strings.HasPrefix(e.InvolvedObject.Name, fmt.Sprintf("trial-%d-", n))
		})
	}
	bad := c.change(func() { c.SetOverride("no-such-flag", "1") })
	c.requireFailure(bad, revision.Rejected, "unknown flag")
	if !hadTrial(bad) || hadTrial(1) {
		t.Fatal("only the first install should have gone without a trial")
	}

	t.Log("With the option the rejected revision goes in, and stays.")
	c.SetOption(options.RevisionTrial, options.Disabled)
	t.Cleanup(func() { c.SetOption(options.RevisionTrial, "") })
	c.Eventually("the scheduler to crash over and over", func() error {
		pods := c.Pods(fmt.Sprintf("revision=%d", bad))
		if len(pods) == 0 || podstatus.Scheduler(&pods[0]).RestartCount < 3 {
			return errors.New("it has not")
		}
		return nil
	})
	c.RequireQuiet(bad)
	c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, "is installed all the same")

	t.Log("With trials on again, the cure goes straight in.")
	c.SetOption(options.RevisionTrial, "")
	c.mend()
	if hadTrial(bad + 1) {
		t.Error("a node without a scheduler had a trial")
	}
	c.SchedulePod(nil)
}

func TestInstallerRepeatsNoEventForASchedulerThatNeedsAMinute(t *testing.T) {
	c := connect(t)
	c.hook("sleep 60")
	n := c.change(func() { c.Redeploy(t.Name()) })
	c.AwaitRollout()
	c.requireNoFailedInstaller(n)
	c.requireFitForOpenShiftCI()
	most := c.commonestFailedProbe()
	if t.Logf("%d times: %s", most.Count, most.Message); most.Count < 5 {
		t.Error("the kubelet does not seem to report failed probes, so this shows nothing")
	}
}

// commonestFailedProbe returns this test's most repeated event about a probe of the scheduler's pod.
func (c *cluster) commonestFailedProbe() (most corev1.Event) {
	c.T.Helper()
	for _, event := range c.eventsOfThisTest() {
		if event.Reason == "Unhealthy" && event.InvolvedObject.Name == operand.MirrorPodName(onlyNode) && event.Count > most.Count {
			most = event
		}
	}
	return most
}

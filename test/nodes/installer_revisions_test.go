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

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-installer` runs the tests named TestInstaller, on one node. In this file the revision is at fault.

func TestInstallerTakesBackASchedulerThatCrashesDuringTheSoakOrIsNeverReady(t *testing.T) {
	for fault, cause := range map[lab.Fault]string{lab.CrashesInPlace: "it crashed after it was ready", lab.NeverReadyInPlace: "not ready after 30 s"} {
		t.Run(fault, func(t *testing.T) {
			c := connect(t)
			stopManifest, stopPods := c.watchManifest(onlyNode), c.StreamPods()
			bad := c.change(func() { c.SetOverride(lab.FaultFlag, fault) })
			c.requireTakenBack(bad, cause)
			t.Log(c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue).Message)
			c.requireManifests(stopManifest(), c.latest, bad, c.latest, bad+1)
			c.requireFitForOpenShiftCI()
			// A scheduler that crashed could not give up its Lease, and a pod would wait for that.
			waited, outage := slices.Max(stopPods()), c.Report(fmt.Sprint(bad)).Revisions[0].Nodes[0]
			t.Logf("The longest wait of a pod was %s, and the report says %s.", waited, outage.Down())
			if fault == lab.NeverReadyInPlace && (outage.Ready.Sub(outage.Stopped)-waited).Abs() > 2*time.Second || waited > time.Minute {
				t.Errorf("the report has %+v", outage)
			}
			c.undoOverrides()
		})
	}
}

func TestInstallerTakesBackARevisionThatFailsOnlyInPlace(t *testing.T) {
	c := connect(t)
	stopManifest := c.watchManifest(onlyNode)
	bad := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
	c.requireTakenBack(bad, "a staged fault")
	t.Log(c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue).Message)
	c.SchedulePod(nil)

	// This outlasts the ordinary retries, and the time after which library-go calls a static pod missing.
	requireUntouched := c.watchSchedulers()
	time.Sleep(275 * time.Second)
	requireUntouched()
	c.AwaitCondition("MissingStaticPodControllerDegraded", operatorv1.ConditionFalse)
	c.undoOverrides()
	c.requireManifests(stopManifest(), c.latest, bad, c.latest, bad+1)
	c.requireTakenBackInReport(bad, "a staged fault")
}

func TestInstallerTakesBackToTheLastGoodRevisionAfterTwoBadOnes(t *testing.T) {
	c := connect(t)
	stopManifest, release := c.watchManifest(onlyNode), c.hold(inPlace)
	first := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
	c.awaitRunning(fmt.Sprintf("revision=%d", first))
	t.Log("A typo that lands meanwhile has its trial as ever.")
	c.EditOperator(func(o *operatorv1.KubeScheduler) {
		o.Spec.UnsupportedConfigOverrides.Raw = fmt.Appendf(nil, `{"arguments":{"no-such-flag":"1",%q:%q}}`, lab.FaultFlag, lab.ExitsInPlace)
	})
	c.AwaitRejection("unknown flag: --no-such-flag")
	second := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace+",other=1") })
	c.awaitRunning(fmt.Sprintf("revision=%d", second))
	release()
	c.requireTakenBack(second, "a staged fault")
	c.SchedulePod(nil)
	c.requireManifests(stopManifest(), c.latest, first, second, c.latest, second+1)
	c.undoOverrides()
}

func TestInstallerWithoutItsWatchAndOnABrokenNode(t *testing.T) {
	c := connect(t)
	c.SetOverride("no-such-flag", "1")
	c.AwaitRejection("unknown flag")

	t.Log("With the option the rejected change goes in, and stays.")
	t.Cleanup(func() { c.SetOption(options.RevisionTrial, "") })
	bad := c.change(func() { c.SetOption(options.RevisionTrial, options.Disabled) })
	c.Eventually("the scheduler to crash over and over", func() error {
		pods := c.Pods(fmt.Sprintf("revision=%d", bad))
		if len(pods) == 0 || scheduler.Operand().ContainerStatus(&pods[0]).RestartCount < 3 {
			return errors.New("it has not")
		}
		return nil
	})
	c.AwaitNoRejection()
	c.RequireQuiet(bad)
	c.requireInstallerEvent(bad, "RevisionWatchSkipped", "revision-trial is disabled")

	t.Log("With the option gone, the flag is held back. That cure has nothing to go back to.")
	c.rolls(func() { c.SetOption(options.RevisionTrial, "") })
	c.undoOverrides()
	c.requireInstallerEvent(bad+1, "RevisionWatchSkipped", "nothing to go back to")
	c.SchedulePod(nil)
}

func TestInstallerKeepsASchedulerThatIsReadyJustInTime(t *testing.T) {
	c := connect(t)
	// It is ready after the last of the regular nudges.
	c.hook("[ $where = trial ] || sleep 24")
	n := c.change(func() { c.Redeploy(t.Name()) })
	c.AwaitRollout()
	c.requireNoFailedInstaller(n)
	c.requireFitForOpenShiftCI()
	most := c.commonestFailedProbe()
	t.Logf("%d times: %s", most.Count, most.Message)
	if most.Count < 5 {
		t.Error("the kubelet does not seem to report failed probes, so this shows nothing")
	}
}

func TestInstallersFilesAreMendedBeforeTheSchedulerNeedsThem(t *testing.T) {
	c := connect(t)
	file := fmt.Sprintf("%s/kube-scheduler-pod-%d/%s", resourcesDir, c.latest, scheduler.Config.Path(scheduler.ConfigKey))
	c.Must(os.Truncate(c.path(onlyNode, file), 40))
	c.awaitFile(file, c.Value(scheduler.Config, c.latest, scheduler.ConfigKey))
	t.Logf("It was mended after %s.", time.Since(c.began))
	c.restartSchedulers()
	c.SchedulePod(nil)
	c.RequireQuiet(c.latest)
	if !slices.ContainsFunc(c.eventsOfThisTest(), func(e corev1.Event) bool {
		return e.Reason == "RevisionFileMended" && strings.Contains(e.Message, "was cut short")
	}) {
		t.Error("no event says so")
	}
}

// commonestFailedProbe returns this test's most repeated event about a probe of the scheduler's pod.
func (c *cluster) commonestFailedProbe() (most corev1.Event) {
	c.T.Helper()
	for _, event := range c.eventsOfThisTest() {
		if event.Reason == "Unhealthy" && event.InvolvedObject.Name == scheduler.Operand().MirrorPodName(onlyNode) && event.Count > most.Count {
			most = event
		}
	}
	return most
}

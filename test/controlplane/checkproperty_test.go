package controlplane

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// edit is one thing that is done to a cluster whose operator is stopped.
type edit struct {
	name string
	do   func()
}

// stoppedEdits returns those that by themselves need no revision and are no fault, and those that may.
func (w *walk) stoppedEdits() (harmless, harmful []edit) {
	kept := func(id revision.ID) bool {
		_, kept := w.Revisions()[w.latest].Copies[id]
		return kept
	}
	url := func() string { return pick(w.random, lab.SeedURL, lab.MovedURL, "https://[fd02::1]:6443") }
	harmless = []edit{
		{"respell a copy", func() {
			if r := pick(w.random, w.Respellings()...); kept(r.ID) {
				w.Rewrite(r.ID, w.latest, r.Key, r.Rewrite)
			}
		}},
		{"delete a source", func() {
			w.deleteIfThere(pick(w.random, scheduler.Config, scheduler.Pod, scheduler.Kubeconfig, scheduler.CABundle), "")
		}},
		{"spoil a source", func() { w.SetValue(scheduler.CertSyncerKubeconfig, 0, scheduler.KubeconfigKey, "spoilt") }},
		{"respell the CA", func() { w.setServerCA("# respelt\n" + w.ca) }},
		{"relocate as recert does", func() {
			w.url = url()
			w.SetURL(w.url)
			if kept(scheduler.Pod) {
				w.ShowScheduler("a", w.latest, admin.Reporting(w.Command("kubeconfig", "--server", w.url, "--format", "yaml")))
			}
		}},
		{"mend bad input", func() {
			w.SetURL(w.url)
			w.setOverrides("null")
			w.SetOption("no-such-option", "")
		}},
	}
	harmful = []edit{
		{"log level", func() { w.SetLogLevel(pick(w.random, operatorv1.Normal, operatorv1.Debug)) }},
		{"profile", func() { w.setProfile(pick(w.random, "", configv1.LowNodeUtilization, configv1.NoScoring)) }},
		{"feature gate", func() { w.setGate(pick[configv1.FeatureGateName](w.random, "", "Gate")) }},
		{"URL", func() { w.url = url(); w.SetURL(w.url) }},
		{"CA", func() { w.ca = w.newCA("walk"); w.setServerCA(w.ca) }},
		{"token", func() { w.SetValue(scheduler.RecoveryToken, 0, "token", pick(w.random, "one", "two")) }},
		{"delete a copy", func() { w.deleteIfThere(pick(w.random, scheduler.Resources()...).ID, fmt.Sprint("-", w.latest)) }},
		{"delete the status", func() { w.deleteIfThere(statusOf(w.latest), "") }},
		{"bad input", func() {
			pick(w.random, func() { w.SetURL("") }, func() { w.setOverrides(`{"arguments":7}`) }, func() { w.SetOption("no-such-option", "on") })()
		}},
	}
	return harmless, harmful
}

// awaitTargetConfig returns once that controller has reported on all that was written so far.
func (c *cluster) awaitTargetConfig() {
	want := c.Value(scheduler.CertSyncerKubeconfig, 1, scheduler.KubeconfigKey)
	for range 2 {
		c.SetValue(scheduler.CertSyncerKubeconfig, 0, scheduler.KubeconfigKey, "spoilt")
		c.AwaitSource(scheduler.CertSyncerKubeconfig, scheduler.KubeconfigKey, want)
	}
}

func TestDeepTheCheckPassesExactlyWhenTheRestartedOperatorHasNothingToDo(t *testing.T) {
	c := withNodes(t, "a")
	// Revision 1 stays as it was, so that every resource always has a copy to carry over.
	c.EditOperator(func(o *operatorv1.KubeScheduler) {
		o.Spec.ForceRedeploymentReason, o.Spec.SucceededRevisionLimit = "second", -1
	})
	c.PlayRollout(2)
	w := &walk{cluster: c, random: rand.New(rand.NewPCG(3, 4)), latest: 2, url: lab.SeedURL, ca: c.lab.ServerCA}
	harmless, harmful := w.stoppedEdits()
	verdicts := map[bool]int{}

	for round := range shortOrLong(14, 150) {
		c.stop()
		var done []string
		for range 1 + w.random.IntN(4) {
			e := pick(w.random, pick(w.random, harmless, harmless, harmless, harmful)...)
			e.do()
			done = append(done, e.name)
		}
		output, passed := c.check()
		verdicts[passed]++

		c.start(lab.OperatorOptions{})
		c.Eventually("a latest revision with a status object", func() error {
			_, err := c.ConfigMaps().Get(c.Ctx, revision.StatusName(c.Latest()), metav1.GetOptions{})
			return err
		})
		c.AwaitComparison()
		// A relocated copy is mended in a step of its own, before any revision.
		c.awaitQuiet()
		c.AwaitComparison()
		c.awaitTargetConfig()
		status := c.Operator().Status
		fault := slices.ContainsFunc([]string{targetConfigDegraded, revisionDegraded}, func(name string) bool { return v1helpers.IsOperatorConditionTrue(status.Conditions, name) })
		if quiet := status.LatestAvailableRevision == w.latest && !fault; quiet != passed {
			t.Fatalf("round %d, after %q: the operator went from revision %d to %d, with a fault: %t. The check said:\n%s", round, done, w.latest, status.LatestAvailableRevision, fault, output)
		}
		w.latest = status.LatestAvailableRevision
		c.PlayRollout(w.latest)
	}
	t.Logf("the check passed %d times and failed %d", verdicts[true], verdicts[false])
	if min(verdicts[true], verdicts[false]) < 3 {
		t.Error("one of the two verdicts was hardly tested")
	}
}

package controlplane

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

// background starts a program. printed waits until it has printed some words, and finish until it has ended.
func (c *cluster) background(cmd *exec.Cmd) (printed func(words string), finish func() (output string, code int)) {
	log, err := os.Create(filepath.Join(c.t.TempDir(), "log"))
	c.Must(err)
	cmd.Stdout, cmd.Stderr = log, log
	c.Must(cmd.Start())
	output := func() string {
		text, err := os.ReadFile(log.Name())
		c.Must(err)
		return string(text)
	}
	printed = func(words string) {
		c.Eventually(words, func() error {
			if !strings.Contains(output(), words) {
				return errors.New(output())
			}
			return nil
		})
	}
	return printed, func() (string, int) {
		_, _ = cmd.Wait(), log.Close()
		return output(), cmd.ProcessState.ExitCode()
	}
}

// startWaiting runs `revisions --wait` until it has printed these words.
func (c *cluster) startWaiting(words string) (finish func() (output string, code int)) {
	binary, err := lab.OperatorBinary()
	c.Must(err)
	printed, finish := c.background(exec.CommandContext(c.t.Context(), binary, "revisions", "--wait", "--timeout", "2m", "--kubeconfig", c.lab.Kubeconfig))
	printed(words)
	return finish
}

func TestDeepWait(t *testing.T) {
	c := withNodes(t, "a")
	require := func(finish func() (string, int), wantCode int, says ...string) {
		c.t.Helper()
		output, code := finish()
		requireContains(c.t, output, says...)
		if code != wantCode {
			c.t.Fatalf("it exits with %d: %s", code, output)
		}
	}

	c.step("waits for a change that the operator has not seen yet", func(t *testing.T) {
		c.stop()
		c.setProfile(configv1.NoScoring)
		require(func() (string, int) { return c.command("", "revisions", "--wait", "--timeout", "1s") }, 1, "the timeout has passed", "config.yaml profiles")
		finish := c.startWaiting("pending: configmap/config")
		c.start(lab.OperatorOptions{})
		c.PlayRollout(2)
		require(finish, 0, "revision 2: scheduler/cluster spec.profile", "a runs revision 2\n", "passed")
	})
	c.step("gives up on refused input", func(t *testing.T) {
		c.SetURL("")
		require(c.startWaiting(""), 1, "the operator refuses its input", "status.apiServerInternalURI")
		c.SetURL(lab.SeedURL)
		require(c.startWaiting(""), 0)
	})
	c.step("gives up on a failed revision, but not while its cure is on the way", func(t *testing.T) {
		c.Redeploy("fails")
		finish := c.startWaiting("a runs revision 2, installing 3")
		c.EndInstaller("installer-3-a", corev1.PodFailed, "no way")
		require(finish, 1, "revision 3 has failed")

		c.stop()
		c.Redeploy("works")
		finish = c.startWaiting("pending:")
		c.start(lab.OperatorOptions{})
		c.PlayRollout(4)
		require(finish, 0)
	})
	c.step("any two revisions can be compared", func(t *testing.T) {
		compare := func(a, b string) func() (string, int) {
			return func() (string, int) { return c.command("", "revisions", a, b) }
		}
		require(compare("4", "1"), 0, "different", "forceRedeploymentReason: works -> ", "config.yaml profiles")
		require(compare("2", "2"), 0, "same")
		require(compare("2", "9"), 2, "the kept ones are [1 2 3 4]")
	})
	c.step("waits for what another controller has yet to pass on", func(t *testing.T) {
		gates := c.Configs.ConfigV1().FeatureGates()
		admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.Update, func(g *configv1.FeatureGate) { g.Spec.FeatureSet = configv1.TechPreviewNoUpgrade })
		finish := c.startWaiting("featuregate/cluster has just changed")
		c.stop()
		c.setGate("Preview")
		c.start(lab.OperatorOptions{})
		c.PlayRollout(5)
		require(finish, 0, "Preview=false")
	})
	c.step("gives another operator time to notice a change", func(t *testing.T) {
		c.stop()
		stock.HoldLease(c.Admin)
		for _, n := range []int32{0, 5} {
			c.SetValue(scheduler.Pod, n, scheduler.VersionKey, "stock")
		}
		c.requireCheckPasses()
		require(func() (string, int) { return c.command("", "revisions", "--wait", "--timeout", "2s") }, 1, "the timeout has passed")
		require(c.startWaiting(""), 0)
	})
}

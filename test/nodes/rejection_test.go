//go:build e2e

package nodes

import (
	"crypto/sha256"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// filesOnNodes returns a digest of each file below the nodes' /etc/kubernetes.
func (c *cluster) filesOnNodes() map[string][sha256.Size]byte {
	c.T.Helper()
	files := map[string][sha256.Size]byte{}
	for _, root := range c.glob("etc/kubernetes") {
		c.Must(filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type().IsRegular() {
				var content []byte
				content, err = os.ReadFile(path)
				files[path] = sha256.Sum256(content)
			}
			return err
		}))
	}
	return files
}

// requireTried checks that revision n passed a trial.
func (c *cluster) requireTried(n int32) {
	c.T.Helper()
	if _, record := c.Why(n); !record.Tried {
		c.T.Fatalf("revision %d went out without a trial", n)
	}
}

// awaitPruners waits until no pod is left that could still change a node's files.
func (c *cluster) awaitPruners() {
	c.T.Helper()
	c.AwaitComparison()
	c.Eventually("the pruners to end", func() error {
		for _, pod := range c.Pods("app=pruner") {
			if pod.Status.Phase != corev1.PodSucceeded {
				return errors.New(pod.Name + " has not")
			}
		}
		return nil
	})
}

// requireRejectedAndUndone makes a change that cannot work, and undoes it. Neither may touch a node or leave anything behind.
func (c *cluster) requireRejectedAndUndone(t *testing.T, spoil, undo func(), says string, meanwhile func()) {
	t.Helper()
	c.awaitPruners()
	files, requireUntouched, requireNoRollout, stopPods := c.filesOnNodes(), c.watchSchedulers(), c.WatchForInstallers(), c.StreamPods()
	t.Cleanup(undo)
	spoil()
	message := c.AwaitRejection(says)
	t.Log(message)
	if strings.Contains(message, "\n") || strings.Contains(message, "s3cret") {
		t.Error("the message should be one masked line")
	}
	c.AwaitNoTrial()
	if meanwhile != nil {
		meanwhile()
	}
	undo()
	c.AwaitNoRejection()
	c.AwaitNoTrial()
	c.RequireQuiet(c.latest)
	t.Logf("The longest wait of a pod was %s.", slices.Max(stopPods()))
	requireUntouched()
	requireNoRollout()
	if diff := cmp.Diff(files, c.filesOnNodes()); diff != "" {
		t.Errorf("files on a node have changed: %s", diff)
	}
	c.requireFitForOpenShiftCI()
}

func TestAnUnknownFlagIsRejectedAndUndoingItIsFree(t *testing.T) {
	const says = "unknown flag: --no-such-flag"
	c := connect(t)
	c.requireRejectedAndUndone(t, func() { c.SetOverride("no-such-flag", "1") }, func() { c.SetOverride("", "") }, says, func() {
		dir := t.TempDir()
		// oc fails over the resources that only OpenShift serves, after it has saved the rest.
		_, _ = c.Run("oc", "adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir)
		for _, report := range []history.Report{c.Report(), c.Report("--from-dir", dir)} {
			if len(report.Rejected) != 1 || report.Rejected[0].Error != says || report.Settled || report.Rollout.State != history.Done {
				t.Errorf("the report has the rejections %+v and the rollout %+v", report.Rejected, report.Rollout)
			}
		}
		binary, err := lab.OperatorBinary()
		c.Must(err)
		text, err := c.Run(binary, "revisions", "--check", "--from-dir", dir)
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 || !strings.Contains(text, says) {
			t.Errorf("the check ended with %v", err)
		}
		t.Logf("\n%s", text)
	})
}

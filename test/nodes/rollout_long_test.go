//go:build e2e && long

package nodes

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// This file has the helpers that make a rollout, and follow it.

// watchManifest reads a node's manifest over and over. stop fails if it was ever missing or not a
// whole pod, and returns the revisions that it named, in order.
func (c *cluster) watchManifest(node string) (stop func() []string) {
	var last string
	var revisions []string
	finish := c.Repeat(2*time.Millisecond, func() error {
		content, err := os.ReadFile(c.path(node, manifestFile))
		if err == nil && (string(content) != last || last == "") {
			var pod corev1.Pod
			err = yaml.Unmarshal(content, &pod)
			if err == nil && len(pod.Spec.Containers) != 3 {
				err = fmt.Errorf("the manifest has %d bytes, and is no whole pod", len(content))
			}
			last, revisions = string(content), append(revisions, pod.Labels[staticpod.RevisionLabel])
		}
		return err
	})
	return func() []string {
		c.T.Helper()
		c.Must(finish())
		return revisions
	}
}

// requireManifests checks what watchManifest saw.
func (c *cluster) requireManifests(got []string, want ...int32) {
	c.T.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		c.T.Fatalf("the manifest was of revisions %v, want %v", got, want)
	}
}

// mend removes overrides that the nodes run, and waits until the cluster is healthy again.
func (c *cluster) mend() {
	c.T.Helper()
	c.change(func() { c.SetOverride("", "") })
	c.AwaitRollout()
}

func (c *cluster) nodeStatus(name string) operatorv1.NodeStatus {
	statuses := c.Operator().Status.NodeStatuses
	return statuses[slices.IndexFunc(statuses, func(n operatorv1.NodeStatus) bool { return n.NodeName == name })]
}

// requireTakenBack waits until revision n is reported as taken back, in the conditions and by `revisions`,
// and the nodes run the revision that does without its settings.
func (c *cluster) requireTakenBack(n int32, cause string) {
	c.T.Helper()
	condition := c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, fmt.Sprintf("revision %d was taken back", n), cause, "Correct or undo")
	if lines := strings.Split(condition.Message, "\n"); len(lines) > 2 || len(condition.Message) > 800 {
		c.T.Fatalf("the condition should give the cause in one line: %s", condition.Message)
	}
	c.AwaitNodes(n + 1)
	c.AwaitCondition("NodeInstallerProgressing", operatorv1.ConditionFalse)
	c.requireTakenBackInReport(n, cause)
	c.requireNewestFolderRuns(c.nodes()[0])
}

func (c *cluster) requireTakenBackInReport(n int32, cause string) {
	c.T.Helper()
	r := c.Report(fmt.Sprint(n)).Revisions[0]
	if r.Outcome != history.Failed || r.Failure == nil || r.Failure.Kind != revision.TakenBack || !strings.Contains(r.Failure.Cause, cause) {
		c.T.Fatalf("revision %d reads as %s, with %+v", n, r.Outcome, r.Failure)
	}
	if text := c.Command("revisions"); !strings.Contains(text, fmt.Sprintf("Revision %d was %s", n, r.Failure)) {
		c.T.Fatalf("the table lacks the failure:\n%s", text)
	}
}

// requireNewestFolderRuns picks a folder as etcd's backup does.
func (c *cluster) requireNewestFolderRuns(node string) {
	c.T.Helper()
	entries, err := os.ReadDir(c.path(node, resourcesDir))
	c.Must(err)
	var newest os.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && info.IsDir() && strings.HasPrefix(info.Name(), "kube-scheduler-pod-") && (newest == nil || info.ModTime().After(newest.ModTime())) {
			newest = info
		}
	}
	if manifest, err := os.ReadFile(c.path(node, manifestFile)); err != nil || !strings.Contains(string(manifest), newest.Name()+`"`) {
		c.T.Fatalf("the newest folder is %s, which the manifest does not name (%v)", newest.Name(), err)
	}
}

//go:build e2e

package nodes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// recertPattern is how every released recert edits the ConfigMaps. It misses JSON.
var recertPattern = regexp.MustCompile(`server: https://api-int\.(.+):(\d+)`)

// relocation is one way to move a stopped cluster. The zero value but for host is recert's.
type relocation struct {
	host string
	// parseCopies edits the ConfigMaps through a parser, and not by the pattern.
	parseCopies bool
	deleteNodes bool
	// nodeFile, if set, has the last word on a node's kubeconfig. The old name then still resolves.
	nodeFile func(node, old, moved string) string
}

func TestRelocationAsRecertDoesItIsFree(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.resolveOnly(lab.SeedHost, lab.MovedHost) })
	requireNoRollout := c.WatchForRollout()

	t.Log("With the default options, where the pattern misses the copy.")
	c.relocate(relocation{host: lab.MovedHost})
	c.AwaitEvent("RevisionCopyMended", lab.MovedURL)
	c.requireFree(lab.MovedHost, options.JSON)

	t.Log("Back again, with the Nodes deleted too.")
	c.relocate(relocation{host: lab.SeedHost, deleteNodes: true})
	c.AwaitEvent("RevisionCopyMended", "-> "+lab.SeedURL)
	c.requireFree(lab.SeedHost, options.JSON)

	t.Log("With yaml, where the pattern matches.")
	c.SetOption(options.KubeconfigFormat, options.YAML)
	c.Eventually("the pattern to match the source and every copy", func() error {
		for _, n := range append(c.Revisions().Numbers(), 0) {
			if !recertPattern.MatchString(c.Value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey)) {
				return fmt.Errorf("it misses copy %d", n)
			}
		}
		return nil
	})
	c.relocate(relocation{host: lab.MovedHost})
	c.requireFree(lab.MovedHost, options.YAML)

	t.Log("By a tool that parses the ConfigMaps.")
	c.SetOption(options.KubeconfigFormat, "")
	c.relocate(relocation{host: lab.SeedHost, parseCopies: true})
	c.requireFree(lab.SeedHost, options.JSON)
	requireNoRollout()

	t.Log("The control: the last node's file is missed.")
	c.requireOneRevision(func(node, old, moved string) string {
		if nodes := c.nodes(); node == nodes[len(nodes)-1] {
			return old
		}
		return moved
	})
}

// requireOneRevision relocates with a fault in the nodes' files, and then moves back while running.
// Each must be one revision.
func (c *cluster) requireOneRevision(nodeFile func(node, old, moved string) string) {
	c.T.Helper()
	// A new revision has JSON copies, whatever was done to earlier ones.
	c.change(func() { c.Redeploy(fmt.Sprint("JSON again after ", c.Latest())) })
	before := c.AwaitRollout()
	c.relocate(relocation{host: lab.MovedHost, nodeFile: nodeFile})
	c.AwaitChange(before+1, scheduler.Kubeconfig)
	c.AwaitRollout()
	c.RequireQuiet(before + 1)
	c.SetURL(lab.SeedURL)
	c.AwaitChange(before+2, scheduler.Kubeconfig)
	c.AwaitRollout()
	c.RequireQuiet(before + 2)
}

// relocate returns when the operator runs again.
func (c *cluster) relocate(r relocation) {
	c.T.Helper()
	url := "https://" + r.host + ":6443"
	c.StopOperator()
	var restore []func()
	for _, node := range c.nodes() {
		restore = append(restore, c.cutPower(node))
	}

	c.SetURL(url)
	for _, n := range append(c.Revisions().Numbers(), 0) {
		kubeconfig := c.Value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey)
		kubeconfig = recertPattern.ReplaceAllString(kubeconfig, "server: "+url)
		if r.parseCopies {
			kubeconfig = c.Relocated(url)(kubeconfig)
		}
		c.SetValue(scheduler.Kubeconfig, n, scheduler.KubeconfigKey, kubeconfig)
	}
	for _, node := range c.nodes() {
		paths, err := filepath.Glob(c.path(node, resourcesDir+"/*/configmaps/scheduler-kubeconfig/kubeconfig"))
		c.Must(err)
		for _, path := range paths {
			old, err := os.ReadFile(path)
			moved := c.Relocated(url)(string(old))
			if r.nodeFile != nil {
				moved = r.nodeFile(node, string(old), moved)
			}
			c.Must(errors.Join(err, os.WriteFile(path, []byte(moved), 0o600)))
		}
	}
	c.resolveOnly(r.host)
	if r.nodeFile != nil {
		c.resolveOnly(lab.SeedHost, lab.MovedHost)
	}
	for _, namespace := range []string{scheduler.Namespace, scheduler.OperatorNamespace} {
		c.Must(c.Kube.CoreV1().Pods(namespace).DeleteCollection(c.Ctx, *metav1.NewDeleteOptions(0), metav1.ListOptions{}))
	}
	c.deleteLeases()
	if r.deleteNodes {
		c.recreateNodes()
	}

	for _, restore := range restore {
		restore()
	}
	c.StartOperator()
}

// recreateNodes does the registering itself, because the lab's kubelets may not give a Node its role.
func (c *cluster) recreateNodes() {
	nodes := c.Kube.CoreV1().Nodes()
	for _, name := range c.nodes() {
		node, err := nodes.Get(c.Ctx, name, metav1.GetOptions{})
		c.Must(errors.Join(err, nodes.Delete(c.Ctx, name, metav1.DeleteOptions{})))
		// A kubelet registers with its resources, and admits no pod to a Node that has none.
		_, err = nodes.Create(c.Ctx, &corev1.Node{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: node.Labels},
			Status:     corev1.NodeStatus{Capacity: node.Status.Capacity, Allocatable: node.Status.Allocatable},
		}, metav1.CreateOptions{})
		c.Must(err)
	}
}

// requireFree checks that the cluster works under its new name, and has made no revision.
func (c *cluster) requireFree(host string, format options.Value) {
	c.T.Helper()
	c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, c.Command("kubeconfig", "--server", "https://"+host+":6443", "--format", string(format)))
	c.RequireQuiet(c.latest)
	c.awaitCheck()
	if copied := c.Value(scheduler.Kubeconfig, c.latest, scheduler.KubeconfigKey); !strings.Contains(copied, host) {
		c.T.Fatalf("the latest copy is %s", copied)
	}
	// The kubelet gave the new containers a new copy of the node's hosts file.
	for _, pod := range c.Pods("app=" + scheduler.StaticPodName) {
		hosts, err := os.ReadFile(filepath.Join(c.dir, pod.Spec.NodeName, "var/lib/kubelet/pods", pod.Annotations[corev1.MirrorPodAnnotationKey], "etc-hosts"))
		c.Must(err)
		if strings.Count(string(hosts), "api-int") != 1 || !strings.Contains(string(hosts), host) {
			c.T.Fatalf("%s should resolve %s alone:\n%s", pod.Name, host, hosts)
		}
	}
	c.SchedulePod(nil)
}

// awaitCheck waits until `revisions --check` passes.
func (c *cluster) awaitCheck() {
	c.T.Helper()
	c.Eventually("the check to pass", func() error {
		if report := c.Report(); !report.Settled {
			return fmt.Errorf("pending is %q, and the rollout %+v", report.Pending, report.Rollout)
		}
		return nil
	})
}

// resolveOnly makes these the only names of the API server on every node.
func (c *cluster) resolveOnly(hosts ...string) {
	for _, path := range c.glob("etc/hosts") {
		c.Must(os.WriteFile(path, []byte("127.0.0.1 localhost\n10.77.0.1 "+strings.Join(hosts, " ")+"\n"), 0o644))
	}
}

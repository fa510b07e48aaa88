//go:build e2e && long && linux

package nodes

import (
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"golang.org/x/sys/unix"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
	"github.com/openshift/cluster-kube-scheduler-operator/test/placement"
)

// `make test-custom` runs the tests named TestCustom, on three nodes.

// configurable starts a test from no configuration of its own, and returns to that.
func configurable(t *testing.T) *cluster {
	c := connectToThree(t)
	t.Cleanup(func() {
		c.SetCustomConfig("")
		c.AwaitComparison()
		c.AwaitRollout()
	})
	return c
}

func (c *cluster) configure(config string) {
	c.T.Helper()
	n := c.change(func() { c.SetCustomConfig(config) })
	c.requireTried(n)
	c.AwaitNodes(n)
	c.RequireQuiet(n)
}

func (c *cluster) forPlacement() placement.Cluster {
	return placement.Cluster{Admin: c.Admin, Nodes: [3]string(c.nodes()), Apply: c.configure}
}

func TestCustomExamplesChangeWherePodsLand(t *testing.T) {
	configurable(t).forPlacement().CheckExamples("../../docs/custom-configuration.md")
}

// listenOn listens in a node's own network, which its scheduler shares.
func (c *cluster) listenOn(node, address string) (listener net.Listener) {
	c.T.Helper()
	tasks, err := c.ctr(node, "tasks", "list")
	c.Must(err)
	fields := strings.Fields(tasks)
	pid := fields[slices.Index(fields, strings.TrimPrefix(c.schedulerContainers()[node].ContainerID, "containerd://"))+1]
	network, err := os.Open("/proc/" + pid + "/ns/net")
	c.Must(err)
	done := make(chan error)
	go func() {
		// The thread stays locked, and so ends with this goroutine.
		runtime.LockOSThread()
		err := unix.Setns(int(network.Fd()), unix.CLONE_NEWNET)
		if err == nil {
			listener, err = net.Listen("tcp", address)
		}
		done <- err
	}()
	c.Must(errors.Join(<-done, network.Close()))
	return listener
}

func TestCustomExtenderFiltersOnlyItsPods(t *testing.T) {
	c := configurable(t)
	var listeners []net.Listener
	for _, node := range c.nodes() {
		listeners = append(listeners, c.listenOn(node, "127.0.0.1:8888"))
	}
	c.forPlacement().CheckExtender(listeners...)
}

func TestCustomLayoutsAreFreeAndDeletingRestoresTheBytes(t *testing.T) {
	c := configurable(t)
	original := c.Value(scheduler.Config, c.latest, scheduler.ConfigKey)
	file := func() string {
		return fmt.Sprintf("%s/kube-scheduler-pod-%d/%s", resourcesDir, c.Latest(), scheduler.Config.Path(scheduler.ConfigKey))
	}
	c.configure(configs.Weighted(2))
	requireUntouched := c.watchSchedulers()
	for _, text := range configs.Layouts(2) {
		c.SetCustomConfig(text)
		c.RequireQuiet(c.latest + 1)
	}
	requireUntouched()
	c.AwaitNotDegraded()

	c.configure(strings.Replace(configs.Weighted(3), "unused-too", "REVISION-NODE_NAME", 1))
	c.SchedulePod(func(p *corev1.PodSpec) { p.SchedulerName = "e2e-REVISION-NODE_NAME" })
	c.configure("")
	c.awaitFile(file(), original)
}

func TestCustomBadConfigurationsKeepNoPodWaiting(t *testing.T) {
	for _, bad := range configs.Rejected {
		t.Run(bad.Name, func(t *testing.T) {
			c := connectToThree(t)
			c.requireRejectedAndUndone(t, func() { c.SetCustomConfig(bad.Text) }, func() { c.SetCustomConfig("") }, bad.Says, nil)
		})
	}
	c := configurable(t)
	requireUntouched, stopPods := c.watchSchedulers(), c.StreamPods()
	for _, bad := range configs.Refused {
		c.SetCustomConfig(bad.Text)
		c.AwaitCondition("TargetConfigControllerDegraded", operatorv1.ConditionTrue, bad.Says)
		c.RequireQuiet(c.latest)
	}
	t.Logf("The longest wait of a pod was %s.", slices.Max(stopPods()))
	requireUntouched()
}

func TestCustomTrialOnFullNodesEvictsNothing(t *testing.T) {
	c := configurable(t)
	c.awaitPruners()
	// The trial runs on the first node, and takes all that is left there.
	for i, node := range c.nodes() {
		c.fill(node, []string{"15m", "0", "0"}[i])
	}
	// A kubelet would evict a filler for the installer, which is another matter.
	allow := c.refusePods("installer-", "revision-pruner-")
	c.requireTried(c.change(func() {
		c.SetCustomConfig(configs.Head + "parallelism: 4\nprofiles: [{schedulerName: default-scheduler, plugins: null}]")
	}))
	c.awaitFullNodes()
	c.requireFillers(3)
	c.Must(c.Kube.CoreV1().Pods(scheduler.Namespace).DeleteCollection(c.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: "app=filler"}))
	allow()
}

//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// place is where a scheduler runs.
type place string

const (
	inTrial place = "trial"
	inPlace place = "place"
)

// hold keeps new schedulers in that place from starting, until release or the end of the test.
func (c *cluster) hold(where place) (release func()) {
	c.T.Helper()
	c.hook(`while [ -e $hook.$where ]; do sleep 0.1; done`)
	return c.touch(lab.SchedulerHookFile + "." + string(where))
}

const lockFile = "run/lock/openshift-kube-scheduler-installer.lock"

// lock takes the installer's lock on the only node.
func (c *cluster) lock() (release func()) {
	c.T.Helper()
	lock := flock.New(c.path(onlyNode, lockFile))
	c.Must(lock.Lock())
	release = func() { c.Must(lock.Unlock()) }
	c.T.Cleanup(release)
	return release
}

// awaitInstaller waits until a running installer of revision n has logged this text, and returns its pod.
func (c *cluster) awaitInstaller(n int32, logged string) (found corev1.Pod) {
	c.T.Helper()
	c.Eventually(fmt.Sprintf("an installer of revision %d to log %q", n, logged), func() error {
		for _, found = range c.Pods("app=installer") {
			if installer, _ := staticpod.InstallerOf(&found); installer.Revision == n && found.Status.Phase == corev1.PodRunning && strings.Contains(c.logOf(found), logged) {
				return nil
			}
		}
		return errors.New("none has")
	})
	return found
}

func (c *cluster) logOf(pod corev1.Pod) string {
	log, _ := c.Kube.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{}).DoRaw(c.Ctx)
	return string(log)
}

// awaitRunning waits until a pod with these labels has a scheduler's container that runs.
func (c *cluster) awaitRunning(selector string) {
	c.T.Helper()
	c.Eventually("a running pod with "+selector, func() error {
		if !slices.ContainsFunc(c.Pods(selector), func(pod corev1.Pod) bool { return scheduler.Operand().ContainerStatus(&pod).State.Running != nil }) {
			return errors.New("there is none")
		}
		return nil
	})
}

func (c *cluster) kill(pod corev1.Pod) {
	c.T.Helper()
	c.killContainer(pod.Spec.NodeName, pod.Status.ContainerStatuses[0].ContainerID)
}

// cutOffAPI refuses the nodes' connections to the API server. The test's own still get through.
// The rule exists only in the lab's network namespace.
func (c *cluster) cutOffAPI() (restore func()) {
	c.T.Helper()
	rules := filepath.Join(c.dir, "away.nft")
	c.Must(os.WriteFile(rules, []byte(`table ip away {
	chain input {
		type filter hook input priority 0
		ip saddr { 10.77.0.10-10.77.0.12, 10.78.0.0/16 } tcp dport { 443, 6443 } reject with tcp reset
	}
}
`), 0o644))
	_, err := c.Run("nft", "-f", rules)
	c.Must(err)
	restore = sync.OnceFunc(func() {
		_, err := c.Run("nft", "delete", "table", "ip", "away")
		c.Must(err)
	})
	c.T.Cleanup(restore)
	return restore
}

// redeployOperator replaces the operator with one that has this variable. The image of the operator
// itself follows OPERATOR_IMAGE. It does not wait for the new one.
func (c *cluster) redeployOperator(variable, value string) {
	c.T.Helper()
	c.StopOperator()
	c.setOperatorVariable(variable, value)
}

func (c *cluster) setOperatorVariable(variable, value string) {
	c.T.Helper()
	c.EditDeployment(func(d *appsv1.Deployment) {
		container := &d.Spec.Template.Spec.Containers[0]
		container.Env[slices.IndexFunc(container.Env, func(v corev1.EnvVar) bool { return v.Name == variable })].Value = value
		if variable == "OPERATOR_IMAGE" {
			container.Image = value
		}
		d.Spec.Replicas = new(int32(1))
	})
}

// requireInstallerEvent checks that an installer of revision n has emitted such an event.
func (c *cluster) requireInstallerEvent(n int32, reason, part string) {
	c.T.Helper()
	if !slices.ContainsFunc(c.operandEvents(), func(e corev1.Event) bool {
		installer, _ := staticpod.ParseInstallerName(e.InvolvedObject.Name)
		return installer.Revision == n && e.Reason == reason && strings.Contains(e.Message, part)
	}) {
		c.T.Fatalf("no installer of revision %d has an event %s with %q", n, reason, part)
	}
}

// requireNoFailedInstaller checks that revision n went in at the first try.
func (c *cluster) requireNoFailedInstaller(n int32) {
	c.T.Helper()
	if node := c.nodeStatus(onlyNode); node.CurrentRevision != n || node.LastFailedRevision != 0 {
		c.T.Fatalf("the node's status is %+v", node)
	}
}

func (c *cluster) createPod(pod *corev1.Pod) {
	c.T.Helper()
	pods := c.Kube.CoreV1().Pods(scheduler.Namespace)
	_, err := pods.Create(c.Ctx, pod, metav1.CreateOptions{})
	c.Must(err)
	c.T.Cleanup(func() { _ = pods.Delete(c.Ctx, pod.Name, *metav1.NewDeleteOptions(0)) })
}

// killSchedulers kills each scheduler's container and deletes the Leases, as if the cluster had been off.
func (c *cluster) killSchedulers() {
	c.T.Helper()
	for node, container := range c.schedulerContainers() {
		c.killContainer(node, container.ContainerID)
	}
	c.deleteLeases()
}

func (c *cluster) killContainer(node, id string) {
	c.T.Helper()
	_, err := c.ctr(node, "tasks", "kill", "--signal", "SIGKILL", strings.TrimPrefix(id, "containerd://"))
	c.Must(err)
}

// restartSchedulers is killSchedulers, and waits for the new containers.
func (c *cluster) restartSchedulers() {
	c.T.Helper()
	before := c.schedulerContainers()
	c.killSchedulers()
	c.Eventually("the schedulers to be ready again", func() error {
		for node, container := range c.schedulerContainers() {
			if container.ContainerID == before[node].ContainerID || !container.Ready {
				return fmt.Errorf("on %s it is %+v", node, container.State)
			}
		}
		return nil
	})
}

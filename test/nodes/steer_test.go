//go:build e2e

package nodes

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const manifestFile = "etc/kubernetes/manifests/kube-scheduler-pod.yaml"

func (c *cluster) path(node, file string) string { return filepath.Join(c.dir, node, file) }

// watchSchedulers returns a check that fails if any scheduler's container was replaced since this call.
func (c *cluster) watchSchedulers() (requireUntouched func()) {
	before := c.schedulerContainers()
	return func() {
		c.T.Helper()
		if after := c.schedulerContainers(); !maps.EqualFunc(before, after, func(a, b corev1.ContainerStatus) bool { return a.ContainerID == b.ContainerID && b.Ready }) {
			c.T.Fatalf("the schedulers went from %+v to %+v", before, after)
		}
	}
}

// change makes an edit that is one revision, and returns that revision.
func (c *cluster) change(edit func()) int32 {
	c.T.Helper()
	n := c.Latest() + 1
	edit()
	c.AwaitRevision(n)
	return n
}

// operandEvents returns the events of the installers and the kubelets.
func (c *cluster) operandEvents() []corev1.Event {
	events, err := c.Kube.CoreV1().Events(scheduler.Namespace).List(c.Ctx, metav1.ListOptions{})
	c.Must(err)
	return events.Items
}

// eventsOfThisTest leaves out the events that last occurred before the test began. The tests share
// a lab, and an outage that one of them stages repeats a failed probe for as long as it lasts.
func (c *cluster) eventsOfThisTest() []corev1.Event {
	c.T.Helper()
	return slices.DeleteFunc(c.operandEvents(), func(e corev1.Event) bool { return e.LastTimestamp.Time.Before(c.began) })
}

// requireFitForOpenShiftCI checks the two things that OpenShift's jobs count.
func (c *cluster) requireFitForOpenShiftCI() {
	c.T.Helper()
	requests, err := lab.ReadRequests(c.dir)
	nudges := 0
	for _, r := range requests {
		if r.Code == 422 {
			err = errors.Join(err, fmt.Errorf("a 422 for %s %s", r.Verb, r.URI))
		}
		if r.Verb == "patch" && r.Resource == "pods" {
			nudges++
		}
	}
	if nudges == 0 {
		err = errors.Join(err, errors.New("the audit log shows none of the installer's patches"))
	}
	for _, event := range c.eventsOfThisTest() {
		if event.Count > 20 {
			err = errors.Join(err, fmt.Errorf("%d times for %s: %s", event.Count, event.InvolvedObject.Name, event.Message))
		}
	}
	c.Must(err)
}

func (c *cluster) ctr(node string, args ...string) (string, error) {
	return c.Run("ctr", append([]string{"--address", c.path(node, "run/containerd/containerd.sock"), "--namespace", "k8s.io"}, args...)...)
}

func (c *cluster) deleteLeases() {
	c.T.Helper()
	for _, namespace := range []string{scheduler.Namespace, scheduler.OperatorNamespace} {
		c.Must(c.Kube.CoordinationV1().Leases(namespace).DeleteCollection(c.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
	}
}

// schedulerContainers returns the status of each node's scheduler.
func (c *cluster) schedulerContainers() map[string]corev1.ContainerStatus {
	containers := map[string]corev1.ContainerStatus{}
	for _, pod := range c.Pods("app=" + scheduler.StaticPodName) {
		statuses := pod.Status.ContainerStatuses
		if at := slices.IndexFunc(statuses, func(s corev1.ContainerStatus) bool { return s.Name == scheduler.Name }); at >= 0 {
			containers[pod.Spec.NodeName] = statuses[at]
		}
	}
	return containers
}

// stopKubelet kills a node's kubelet. Its containers go on.
func (c *cluster) stopKubelet(node string) (start func()) {
	c.T.Helper()
	c.Must(os.WriteFile(c.path(node, lab.KubeletOffFile), nil, 0o644))
	start = func() { c.Must(os.RemoveAll(c.path(node, lab.KubeletOffFile))) }
	c.T.Cleanup(start)
	c.Eventually("the kubelet to stop", func() error {
		if _, err := os.Stat(c.path(node, lab.KubeletOnFile)); err == nil {
			return errors.New("it runs")
		}
		return nil
	})
	return start
}

// cutPower kills a node's kubelet and every container on it. Unlike a real cut, it loses no write.
func (c *cluster) cutPower(node string) (restore func()) {
	c.T.Helper()
	restore = c.stopKubelet(node)
	tasks, err := c.ctr(node, "tasks", "list", "--quiet")
	c.Must(err)
	for id := range strings.FieldsSeq(tasks) {
		// A container may have ended with its sandbox already.
		_, _ = c.ctr(node, "tasks", "kill", "--signal", "SIGKILL", id)
	}
	return restore
}

// hook makes every scheduler's container run this shell code first, until the test ends.
func (c *cluster) hook(script string) {
	c.T.Helper()
	for _, node := range c.nodes() {
		c.Must(os.WriteFile(c.path(node, lab.SchedulerHookFile), []byte(script+"\n"), 0o644))
		c.T.Cleanup(func() { c.Must(os.RemoveAll(c.path(node, lab.SchedulerHookFile))) })
	}
}

// touch gives every node an empty file, until remove or the end of the test.
func (c *cluster) touch(file string) (remove func()) {
	c.T.Helper()
	for _, node := range c.nodes() {
		c.Must(os.WriteFile(c.path(node, file), nil, 0o644))
	}
	remove = func() {
		for _, node := range c.nodes() {
			c.Must(os.RemoveAll(c.path(node, file)))
		}
	}
	c.T.Cleanup(remove)
	return remove
}

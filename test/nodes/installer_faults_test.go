//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

// In this file the revision is good, unless a test says otherwise, and something else goes wrong.

// sleeper is a pod on the only node that does nothing.
func sleeper(name string, labels map[string]string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels},
		Spec: corev1.PodSpec{
			NodeName: onlyNode, Containers: []corev1.Container{{Name: "sleep", Image: lab.Image}},
			Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}}, TerminationGracePeriodSeconds: new(int64(1)),
		},
	}
}

// holdInSurvey makes a revision, and returns when its installer has staged the files and waits for a
// scheduler that seems to be starting. release lets it go on.
func (c *cluster) holdInSurvey(reason string) (n int32, release func()) {
	c.T.Helper()
	releaseScheduler := c.hold(inPlace)
	c.killSchedulers()
	n = c.change(func() { c.Redeploy(reason) })
	c.Eventually("the files to be staged", func() error {
		_, err := os.Stat(c.path(onlyNode, fmt.Sprintf("%s/kube-scheduler-pod-%d/kube-scheduler-pod.yaml", resourcesDir, n)))
		return err
	})
	return n, releaseScheduler
}

// stopBeforeSwap makes a revision, and returns when its installer waits for the lock to swap.
func (c *cluster) stopBeforeSwap(reason string) (n int32, installer corev1.Pod, release func()) {
	c.T.Helper()
	n, releaseScheduler := c.holdInSurvey(reason)
	release = c.lock()
	c.requireNewestFolderRuns(onlyNode)
	releaseScheduler()
	return n, c.awaitInstaller(n, `step="swap"`), release
}

func TestInstallerIsKilledAtEachStep(t *testing.T) {
	// Each step returns the installer, stopped there, and the way to let the next one pass.
	at := func(block func(*cluster) func(), logged string) func(*cluster, string) (int32, corev1.Pod, func()) {
		return func(c *cluster, reason string) (int32, corev1.Pod, func()) {
			release := block(c)
			n := c.change(func() { c.Redeploy(reason) })
			return n, c.awaitInstaller(n, logged), release
		}
	}
	otherInstaller := func(c *cluster) func() {
		pod := sleeper("installer-1-retry-9-"+onlyNode, map[string]string{"app": "installer"})
		c.createPod(pod)
		return func() {
			c.Must(c.Kube.CoreV1().Pods(scheduler.Namespace).Delete(c.Ctx, pod.Name, metav1.DeleteOptions{}))
		}
	}
	for _, step := range []struct {
		name string
		stop func(*cluster, string) (int32, corev1.Pod, func())
	}{
		{"wait", at(otherInstaller, "Waiting for another installer")},
		{"stage", at((*cluster).lock, `step="stage"`)},
		{"swap", (*cluster).stopBeforeSwap},
		{"watch", at(func(c *cluster) func() { return c.hold(inPlace) }, "Watching the new pod")},
	} {
		t.Run(step.name, func(t *testing.T) {
			c := connect(t)
			stopManifest := c.watchManifest(onlyNode)
			n, installer, release := step.stop(c, t.Name())
			c.kill(installer)
			c.Eventually("the failure to be counted", func() error {
				if node := c.nodeStatus(onlyNode); node.LastFailedRevision != n {
					return fmt.Errorf("the node's status is %+v", node)
				}
				return nil
			})
			if len(c.Pods("app=installer")) == 0 || c.nodeStatus(onlyNode).LastFailedCount != 1 {
				t.Errorf("the node's status is %+v", c.nodeStatus(onlyNode))
			}
			release()
			c.AwaitRollout()
			c.requireManifests(stopManifest(), c.latest, n)
			c.SchedulePod(nil)
		})
	}
}

func TestInstallerIsKilledWhileItWatchesABadRevision(t *testing.T) {
	c := connect(t)
	stopManifest, release := c.watchManifest(onlyNode), c.hold(inPlace)
	bad := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
	c.kill(c.awaitInstaller(bad, "Watching the new pod"))
	release()
	c.requireTakenBack(bad, "a staged fault")
	c.SchedulePod(nil)
	c.requireManifests(stopManifest(), c.latest, bad, c.latest, bad+1)
	c.undoOverrides()
}

func TestInstallerLosesPowerBetweenStagingAndSwapping(t *testing.T) {
	c := connect(t)
	stopManifest := c.watchManifest(onlyNode)
	n, _, release := c.stopBeforeSwap(t.Name())
	restore := c.cutPower(onlyNode)
	release()
	// The Leases of the dead would only make the test wait.
	c.deleteLeases()
	restore()
	c.AwaitRollout()
	c.requireManifests(stopManifest(), c.latest, n)
	c.SchedulePod(nil)
}

func TestInstallerThatIsSupersededNeverWrites(t *testing.T) {
	c := connect(t)
	stopManifest := c.watchManifest(onlyNode)
	old, installer, release := c.stopBeforeSwap(t.Name())
	later := c.change(func() { c.Redeploy(t.Name() + " later") })
	c.awaitInstaller(later, `step="stage"`)
	release()
	c.AwaitRollout()

	t.Log("The old installer runs again, long after, and with every other installer pod gone.")
	pods := c.Kube.CoreV1().Pods(scheduler.Namespace)
	c.Must(pods.DeleteCollection(c.Ctx, *metav1.NewDeleteOptions(0), metav1.ListOptions{LabelSelector: "app=installer"}))
	c.createPod(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: installer.Name, Labels: installer.Labels}, Spec: installer.Spec})
	c.Eventually("it to give up", func() error {
		pod, err := pods.Get(c.Ctx, installer.Name, metav1.GetOptions{})
		if err != nil || pod.Status.Phase != corev1.PodFailed {
			return errors.Join(err, fmt.Errorf("it is %s", pod.Status.Phase))
		}
		if exit := pod.Status.ContainerStatuses[0].State.Terminated; exit.ExitCode != 1 || !strings.Contains(exit.Message, fmt.Sprintf("is 0, not %d", old)) {
			t.Fatalf("it ended with %+v", exit)
		}
		return nil
	})
	c.requireManifests(stopManifest(), c.latest, later)
}

func TestInstallerThatIsFrozenWithTheLockIsNamed(t *testing.T) {
	c := connect(t)
	frozen, installer, release := c.stopBeforeSwap(t.Name())
	// Without the API server its check under the lock takes long enough to be caught.
	restore := c.cutOffAPI()
	release()
	c.Eventually("the installer to hold the lock", func() error {
		if holder, err := os.ReadFile(c.path(onlyNode, lockFile)); err != nil || !strings.Contains(string(holder), installer.Name) {
			return fmt.Errorf("it holds %q: %w", holder, err)
		}
		return nil
	})
	_, err := c.ctr(onlyNode, "tasks", "kill", "--signal", "SIGSTOP", strings.TrimPrefix(installer.Status.ContainerStatuses[0].ContainerID, "containerd://"))
	c.Must(err)
	restore()
	c.Must(c.Kube.CoreV1().Pods(scheduler.Namespace).Delete(c.Ctx, installer.Name, *metav1.NewDeleteOptions(0)))

	next := c.change(func() { c.Redeploy(t.Name() + " next") })
	named := false
	c.Eventually("the next revision to run, or the holder to be named", func() error {
		status := c.Operator().Status
		named = strings.Contains(v1helpers.FindOperatorCondition(status.Conditions, installerDegraded).Message, "by the installer process of pod "+installer.Name)
		if !named && status.NodeStatuses[0].CurrentRevision != next {
			return fmt.Errorf("after %d, the node's status is %+v", frozen, status.NodeStatuses[0])
		}
		return nil
	})
	t.Logf("The holder was named: %t. This took %s.", named, time.Since(c.began))
	// The kubelet may have ended it already.
	_, _ = c.ctr(onlyNode, "tasks", "kill", "--signal", "SIGKILL", strings.TrimPrefix(installer.Status.ContainerStatuses[0].ContainerID, "containerd://"))
	c.AwaitRollout()
	c.SchedulePod(nil)
}

func TestInstallerOutwaitsAnAPIServerThatIsAway(t *testing.T) {
	c := connect(t)
	stopManifest, release := c.watchManifest(onlyNode), c.hold(inPlace)
	n := c.change(func() { c.Redeploy(t.Name()) })
	c.awaitRunning(fmt.Sprint("revision=", n))
	restore := c.cutOffAPI()
	release()
	time.Sleep(200 * time.Second)
	restore()
	c.awaitInstaller(n, "the clock stops")
	// The operator has lost its Lease, and could not give it up.
	c.deleteLeases()
	c.AwaitRollout()
	c.requireNoFailedInstaller(n)
	c.requireManifests(stopManifest(), c.latest, n)
	c.requireFitForOpenShiftCI()
	probe := c.commonestFailedProbe()
	t.Logf("%d times: %s", probe.Count, probe.Message)
	c.SchedulePod(nil)
}

func TestInstallerGoesBackToTheLastReleaseAndForwardAgain(t *testing.T) {
	if os.Getenv("LAB_RELEASED_STAGE") == "" {
		t.Fatal("the nodes lack the last release's image; use `make test-installer`")
	}
	c := connect(t)
	t.Log("Going back, in the middle of a trial.")
	release := c.hold(inTrial)
	c.Redeploy(t.Name())
	c.awaitRunning("app=scheduler-trial")
	c.change(func() { c.redeployOperator("OPERATOR_IMAGE", lab.ReleasedOperatorImage) })
	release()
	c.AwaitRollout()
	c.SchedulePod(nil)

	t.Log("Forward again.")
	c.rolls(func() { c.redeployOperator("OPERATOR_IMAGE", lab.OperatorImage) })
	c.AwaitNoTrial()
	c.SchedulePod(nil)
}

func TestInstallerFollowsStocksThatIsStillAsleep(t *testing.T) {
	if !strings.Contains(os.Getenv("LAB_PROGRAMS"), lab.StockInstaller) {
		t.Fatal("the nodes lack library-go's installer; use `make test-installer`")
	}
	c := connect(t)
	stopManifest := c.watchManifest(onlyNode)
	c.StopOperator()
	stock.RespellSources(c.Admin)
	stock.Revise(c.Admin)
	stock.StartInstaller(c.Admin)
	stocks := c.Latest()
	c.awaitInstaller(stocks, "Waiting additional period")

	c.redeployOperator("OPERATOR_IMAGE", lab.OperatorImage)
	c.awaitInstaller(stocks+1, fmt.Sprintf(`pod="installer-%d-%s"`, stocks, onlyNode))
	c.AwaitRollout()
	c.requireNoFailedInstaller(stocks + 1)
	c.requireManifests(stopManifest(), c.latest, stocks+1)
	c.SchedulePod(nil)
}

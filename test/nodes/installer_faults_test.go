//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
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

// stopBeforeSwap makes a revision, and returns when its installer has passed the trial and waits for the lock.
func (c *cluster) stopBeforeSwap(reason string) (n int32, installer corev1.Pod, release func()) {
	c.T.Helper()
	releaseTrial := c.hold(inTrial)
	n = c.change(func() { c.Redeploy(reason) })
	c.awaitInstaller(n, "The trial has begun")
	release = c.lock()
	releaseTrial()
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
			c.Must(c.Kube.CoreV1().Pods(operand.Namespace).Delete(c.Ctx, pod.Name, metav1.DeleteOptions{}))
		}
	}
	for _, step := range []struct {
		name string
		stop func(*cluster, string) (int32, corev1.Pod, func())
	}{
		{"wait", at(otherInstaller, "Waiting for another installer")},
		{"stage", at((*cluster).lock, `step="stage"`)},
		{"try", at(func(c *cluster) func() { return c.hold(inTrial) }, "The trial has begun")},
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
			// The trial must go although it is still held, and before the next installer comes to remove it.
			c.awaitNoTrial()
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
	bad := c.change(func() { c.SetOverride("bind-address", unusableAddress) })
	c.kill(c.awaitInstaller(bad, "Watching the new pod"))
	release()
	c.requireFailure(bad, revision.TakenBack, "cannot assign requested address")
	c.SchedulePod(nil)
	c.requireManifests(stopManifest(), c.latest, bad, c.latest)
	c.mend()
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
	pods := c.Kube.CoreV1().Pods(operand.Namespace)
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

func TestInstallerOutwaitsAnAPIServerThatIsAway(t *testing.T) {
	for where, selector := range map[place]string{inTrial: "app=scheduler-trial", inPlace: "revision=%d"} {
		t.Run(string(where), func(t *testing.T) {
			c := connect(t)
			stopManifest, release := c.watchManifest(onlyNode), c.hold(where)
			n := c.change(func() { c.Redeploy(t.Name()) })
			c.awaitRunning(strings.Replace(selector, "%d", fmt.Sprint(n), 1))
			restore := c.cutOffAPI()
			release()
			// Longer than a scheduler has to become ready.
			time.Sleep(130 * time.Second)
			restore()
			c.awaitInstaller(n, "the clock stops")
			c.AwaitRollout()
			c.requireNoFailedInstaller(n)
			c.requireManifests(stopManifest(), c.latest, n)
			// The count grows with the length of the outage, so it has no limit here.
			probe := c.commonestFailedProbe()
			t.Logf("%d times: %s", probe.Count, probe.Message)
			// A scheduler that lost the API server could not release its Lease.
			c.restartSchedulers()
			c.SchedulePod(nil)
		})
	}
}

func TestInstallerGoesOnWhenNoTrialCanRun(t *testing.T) {
	for _, test := range []struct {
		name     string
		obstruct func(*cluster)
		says     string
	}{
		{"refused at admission", (*cluster).refuseTrials, "no trials here"},
		{"its port is taken", (*cluster).takeTrialPort, "another process listens on port 11443"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := connect(t)
			test.obstruct(c)
			n := c.change(func() { c.Redeploy(t.Name()) })
			c.AwaitRollout()
			c.requireNoFailedInstaller(n)
			c.requireInstallerEvent(n, "RevisionTrialSkipped", test.says)

			t.Log("The watch still protects the node.")
			bad := c.change(func() { c.SetOverride("bind-address", unusableAddress) })
			c.requireFailure(bad, revision.TakenBack, "cannot assign requested address")
			c.mend()
		})
	}
}

func (c *cluster) refuseTrials() {
	const name = "no-trials"
	admission, meta := c.Kube.AdmissionregistrationV1(), metav1.ObjectMeta{Name: name}
	_, policyErr := admission.ValidatingAdmissionPolicies().Create(c.Ctx, &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &admissionv1.MatchResources{ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: admissionv1.RuleWithOperations{
			Operations: []admissionv1.OperationType{admissionv1.Create}, Rule: admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"pods"}},
		}}}},
		Validations: []admissionv1.Validation{{Expression: `!object.metadata.name.startsWith("trial-")`, Message: "no trials here", Reason: new(metav1.StatusReasonForbidden)}},
	}}, metav1.CreateOptions{})
	_, bindingErr := admission.ValidatingAdmissionPolicyBindings().Create(c.Ctx, &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: name, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}}, metav1.CreateOptions{})
	c.Must(errors.Join(policyErr, bindingErr))
	await := func(refused bool) {
		c.Eventually("the API server to take up the policy", func() error {
			_, err := c.Kube.CoreV1().Pods(operand.Namespace).Create(c.Ctx, sleeper("trial-probe", nil), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
			if (err != nil) != refused {
				return fmt.Errorf("creating a trial gives %v", err)
			}
			return nil
		})
	}
	c.T.Cleanup(func() {
		c.Must(errors.Join(admission.ValidatingAdmissionPolicyBindings().Delete(c.Ctx, name, metav1.DeleteOptions{}), admission.ValidatingAdmissionPolicies().Delete(c.Ctx, name, metav1.DeleteOptions{})))
		await(false)
	})
	await(true)
}

// takeTrialPort runs a scheduler on the trial's port that has no cluster, and so is never ready.
func (c *cluster) takeTrialPort() {
	pod := sleeper("squatter", nil)
	pod.Spec.HostNetwork = true
	pod.Spec.Containers[0].Command = []string{"kube-scheduler", "--master=https://127.0.0.1:1", "--bind-address=127.0.0.1", "--secure-port=11443"}
	pod.Namespace = operand.Namespace
	c.createPod(pod)
	c.Eventually("the port to be taken", func() error {
		if log := c.logOf(*pod); !strings.Contains(log, "Serving securely on 127.0.0.1:11443") {
			return fmt.Errorf("its log has %d bytes", len(log))
		}
		return nil
	})
}

func TestInstallerGoesBackToTheLastReleaseAndForwardAgain(t *testing.T) {
	if os.Getenv("LAB_RELEASED_STAGE") == "" {
		t.Fatal("the nodes lack the last release's image; use `make test-installer`")
	}
	c := connect(t)
	t.Log("Going back, while our own installer is in its trial.")
	release := c.hold(inTrial)
	c.awaitInstaller(c.change(func() { c.Redeploy(t.Name()) }), "The trial has begun")
	released := c.change(func() { c.redeployOperator("OPERATOR_IMAGE", lab.ReleasedOperatorImage) })
	release()
	c.AwaitRollout()
	c.awaitNoTrial()
	c.SchedulePod(nil)

	stopManifest := c.watchManifest(onlyNode)
	c.redeployOperator("OPERATOR_IMAGE", lab.OperatorImage)
	c.AwaitRevision(released + 1)
	c.AwaitRollout()
	c.RequireQuiet(released + 1)
	c.requireManifests(stopManifest(), released, released+1)
	c.SchedulePod(nil)
}

func TestInstallerFollowsStocksThatIsStillAsleep(t *testing.T) {
	if os.Getenv("LAB_STOCK_INSTALLER") == "" {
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

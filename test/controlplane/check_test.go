package controlplane

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

// check runs `revisions --check`.
func (c *cluster) check() (output string, passed bool) {
	c.t.Helper()
	binary, err := lab.OperatorBinary()
	c.Must(err)
	output, err = c.Run(binary, "revisions", "--check", "--kubeconfig", c.lab.Kubeconfig)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		c.Must(err)
	}
	return output, err == nil
}

func (c *cluster) requireCheckPasses() {
	c.t.Helper()
	if output, passed := c.check(); !passed {
		c.t.Fatalf("the check fails:\n%s", output)
	}
}

func (c *cluster) requireCheckFails(says ...string) {
	c.t.Helper()
	output, passed := c.check()
	if passed {
		c.t.Fatalf("the check passes:\n%s", output)
	}
	requireContains(c.t, output, says...)
}

// setGate gives the release one more feature gate, or none.
func (c *cluster) setGate(name configv1.FeatureGateName) {
	gates := c.Configs.ConfigV1().FeatureGates()
	admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) {
		g.Status.FeatureGates[0].Disabled = nil
		if name != "" {
			g.Status.FeatureGates[0].Disabled = []configv1.FeatureGateAttributes{{Name: name}}
		}
	})
}

func (c *cluster) setProfile(profile configv1.SchedulerProfile) {
	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Profile = profile })
}

func (c *cluster) setOperatorImage(image string) {
	c.EditDeployment(func(d *appsv1.Deployment) {
		for i, variable := range d.Spec.Template.Spec.Containers[0].Env {
			if variable.Name == "OPERATOR_IMAGE" {
				d.Spec.Template.Spec.Containers[0].Env[i].Value = image
			}
		}
	})
}

func TestDeepTheCheckGoesByTheInputsWhileTheOperatorIsDown(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	c.requireCheckPasses()
	ca := c.lab.ServerCA
	for says, edit := range map[string][2]func(){
		"-v=2 -> -v=4":         {func() { c.SetLogLevel(operatorv1.Debug) }, func() { c.SetLogLevel(operatorv1.Normal) }},
		"config.yaml profiles": {func() { c.setProfile(configv1.NoScoring) }, func() { c.setProfile("") }},
		"-> " + lab.MovedURL:   {func() { c.SetURL(lab.MovedURL) }, func() { c.SetURL(lab.SeedURL) }},
		"added CN=rotated":     {func() { c.setServerCA(ca + c.newCA("rotated")) }, func() { c.setServerCA(ca) }},
		"NewGate=false":        {func() { c.setGate("NewGate") }, func() { c.setGate("") }},
		lab.NextOperatorImage:  {func() { c.setOperatorImage(lab.NextOperatorImage) }, func() { c.setOperatorImage(lab.OperatorImage) }},
		"stays as it was":      {func() { c.SetURL("") }, func() { c.SetURL(lab.SeedURL) }},
		"has expired": {
			func() { c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Now().Add(-time.Minute)) },
			func() { c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Time{}) }},
	} {
		edit[0]()
		c.requireCheckFails(says)
		edit[1]()
		c.requireCheckPasses()
	}

	c.step("Infrastructure and the latest copy get a new URL, and the source is left", func(t *testing.T) {
		c.SetURL(lab.MovedURL)
		c.Rewrite(scheduler.Kubeconfig, 1, scheduler.KubeconfigKey, c.Relocated(lab.MovedURL))
		c.requireCheckFails("a started with other content than scheduler-kubeconfig-1")
		c.ShowScheduler("a", 1, nil)
		c.requireCheckPasses()
	})
}

func TestDeepTheCheckOnAnotherOperatorsClusterNeedsThatOperatorToRun(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	stock.RespellSources(c.Admin)
	c.SetValue(scheduler.Pod, 0, scheduler.VersionKey, "stock")
	stock.Revise(c.Admin)
	c.ShowScheduler("a", 2, nil)
	client := c.Operators.OperatorV1().KubeSchedulers()
	admin.Edit(c.Admin, scheduler.Singleton, client.Get, client.UpdateStatus, func(o *operatorv1.KubeScheduler) { o.Status.NodeStatuses[0].CurrentRevision = 2 })
	c.requireCheckFails("the operator is not known to run", `the cluster's operator has version "stock"`)

	stock.HoldLease(c.Admin)
	c.requireCheckPasses()
	c.SetValue(scheduler.Pod, 0, "forceRedeploymentReason", "control")
	c.requireCheckFails("control")
}

func TestDeepWhatTheCheckSaysOfNodesAndCertificates(t *testing.T) {
	c := withNodes(t, "a")
	crashing := func(pod *corev1.Pod) {
		pod.Status.Conditions = nil
		pod.Status.ContainerStatuses[0] = corev1.ContainerStatus{
			Name: scheduler.Name, RestartCount: 1, State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "CrashLoopBackOff"}},
			LastTerminationState: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Message: "usage\nError: no way\n"}},
		}
	}
	requireFailed := func(n int32) {
		r := c.Report("--kubeconfig", c.lab.Kubeconfig, fmt.Sprint(n)).Revisions[0]
		if r.Outcome != history.Failed || r.Failure == nil || r.Failure.String() != "installed, but crashed on a: no way" {
			c.t.Fatalf("revision %d reads as %s, with %v", n, r.Outcome, r.Failure)
		}
	}

	c.step("a scheduler crashes on its current revision", func(t *testing.T) {
		c.ShowScheduler("a", 1, crashing)
		c.requireCheckFails("a runs revision 1, but has a scheduler that is not ready (no way)")
	})
	c.step("it crashes on a new one, which has failed at once and for good", func(t *testing.T) {
		c.Redeploy("crashes")
		c.AwaitRevision(2)
		c.EndInstaller("installer-2-a", corev1.PodSucceeded, "")
		c.ShowScheduler("a", 2, crashing)
		requireFailed(2)
		c.showCrashLoop(2, 3*time.Second)
		c.Eventually("the failure to be recorded", func() error {
			if c.Revisions()[2].Failure() == nil {
				return errors.New("it is not")
			}
			return nil
		})
		c.Redeploy("works")
		c.PlayRollout(3)
		requireFailed(2)
		c.requireCheckPasses()
	})
	c.step("a dead Node is named", func(t *testing.T) {
		c.SetNodeReady("a", false)
		c.requireCheckFails("node a is not Ready")
		c.SetOption(options.RevisionTrial, options.Disabled)
		c.Redeploy("waits")
		c.AwaitRevision(4)
		c.requireCheckFails("0 of 1 nodes run revision 4; node a is not Ready")
		c.SetNodeReady("a", true)
		c.PlayRollout(4)
	})
	c.step("the client certificate is gone, and a request waits", func(t *testing.T) {
		c.Must(c.Kube.CoreV1().Secrets(scheduler.ManagedConfigNamespace).Delete(c.Ctx, scheduler.ClientCertName, metav1.DeleteOptions{}))
		c.Eventually("the copy to be deleted", func() error {
			if _, err := c.Kube.CoreV1().Secrets(scheduler.Namespace).Get(c.Ctx, scheduler.ClientCertName, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
				return fmt.Errorf("reading it gives %v", err)
			}
			return nil
		})
		c.requireCheckFails("kube-scheduler-client-cert-key, does not exist")
		if output, _ := c.check(); !strings.Contains(strings.Join(strings.Fields(output), " "), "Client certificate: missing") {
			t.Error(output)
		}
		c.SetOption(options.ClientCertRecovery, options.CSR)
		c.start(lab.OperatorOptions{Sidecar: true})
		c.AwaitRecovery("Pending")
		c.requireCheckFails("oc adm certificate approve")
	})
}

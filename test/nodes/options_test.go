//go:build e2e && long

package nodes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-options` runs these in order, on one node that was installed with all three options on.

func (c *cluster) requireNoRestart() {
	c.T.Helper()
	if restarts := c.schedulerContainers()[onlyNode].RestartCount; restarts != 0 {
		c.T.Fatalf("the scheduler has restarted %d times", restarts)
	}
}

// awaitVerified waits until the published CA verifies the scheduler for a name, or for its address.
func (c *cluster) awaitVerified(name string) {
	c.T.Helper()
	c.Eventually("the node certificate to verify for "+name, admin.Probe(c.SchedulerAddress(onlyNode), "readyz", c.NodeCA(), name))
}

func TestOptionsAllOnConvergeAndStayQuiet(t *testing.T) {
	c := connect(t)
	inForce := c.Report("--check").Options
	if c.latest > 2 || inForce[options.APIEndpoint] != options.Loopback || inForce[options.NodeServingCert] != options.Enabled || inForce[options.ClientCertRecovery] != options.CSR {
		t.Fatalf("revision %d has %v in force; use `make test-options`", c.latest, inForce)
	}
	c.AwaitRecovery("NotNeeded")
	c.SchedulePod(nil)
	c.awaitVerified("")
	c.Must(admin.Probe(c.SchedulerAddress(onlyNode), "readyz", string(c.ca().PEM()), admin.ServiceName)())

	// Every controller resyncs within a minute.
	start := time.Now()
	time.Sleep(65 * time.Second)
	requests, err := lab.ReadRequests(c.dir)
	c.Must(err)
	for _, r := range requests {
		if r.Time.After(start) && r.Resource != "leases" && !slices.Contains([]string{"get", "list", "watch"}, r.Verb) {
			t.Errorf("it is not quiet: %+v", r)
		}
	}
}

func TestOptionsFollowANewAddressAndURLWithoutARevision(t *testing.T) {
	c := connect(t)
	requireNoRollout := c.WatchForRollout()
	nodes := c.Kube.CoreV1().Nodes()
	admin.Edit(c.Admin, onlyNode, nodes.Get, nodes.UpdateStatus, func(n *corev1.Node) {
		n.Status.Addresses = append(n.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeExternalIP, Address: "FD02:0::7"})
	})
	c.awaitVerified("fd02::7")
	c.SetURL(lab.MovedURL)
	c.awaitVerified(lab.MovedHost)
	c.RequireQuiet(c.latest)
	requireNoRollout()
	c.requireNoRestart()
}

func TestOptionsSwitchOffAndOn(t *testing.T) {
	c := connect(t)
	t.Log("Off: everything is removed, and the scheduler still starts without it.")
	c.SetOption(options.APIEndpoint, "")
	c.SetOption(options.NodeServingCert, "")
	c.AwaitChange(c.latest+1, scheduler.Pod, scheduler.Kubeconfig)
	if objects := c.OptionObjects(); len(objects) != 3 {
		t.Errorf("only %v are left while the node still needs them", objects)
	}
	c.AwaitRollout()
	c.AwaitNoOptionObjects()
	c.requireNoRestart()
	c.restartSchedulers()

	t.Log("To loopback: one revision, and a pod is scheduled although no API name resolves.")
	c.resolveOnly("nothing.test")
	c.SetOption(options.APIEndpoint, options.Loopback)
	c.AwaitChange(c.latest+2, scheduler.Kubeconfig)
	c.AwaitRollout()
	c.SchedulePod(nil)

	t.Log("The node certificate on a running cluster: one revision.")
	c.SetOption(options.NodeServingCert, options.Enabled)
	c.AwaitChange(c.latest+3, scheduler.Pod)
	c.AwaitRollout()
	c.awaitVerified("")
	c.requireNoRestart()
}

func TestOptionsRecoverTheClientCertificateWhileTheOperatorIsDown(t *testing.T) {
	c := connect(t)
	// client-go looks at the file every five minutes.
	c.Patience = 8 * time.Minute
	c.StopOperator()
	c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Now().Add(-time.Minute))
	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.Namespace, time.Now().Add(-time.Minute)))
	c.killSchedulers()

	c.AwaitRecovery("Pending")
	_, err := c.Run("oc", "adm", "certificate", "deny", c.AwaitRequest().Name)
	c.Must(err)
	c.AwaitRecovery("Denied")
	c.AwaitNoRequest()
	_, err = c.Run("oc", "-n", scheduler.Namespace, "delete", "secret", "client-cert-recovery")
	c.Must(err)
	c.AwaitRecovery("Pending")
	c.Eventually("the scheduler to run with the expired certificate", func() error {
		if container := c.schedulerContainers()[onlyNode]; container.RestartCount == 0 || container.State.Running == nil || container.Ready {
			return fmt.Errorf("it is %+v", container)
		}
		return nil
	})

	_, err = c.Run("oc", "adm", "certificate", "approve", c.AwaitRequest().Name)
	c.Must(err)
	approved := time.Now()
	c.AwaitRecovery("Issued")
	c.awaitFile(clientCertFile, c.Value(revision.ID{Kind: revision.Secret, Name: scheduler.ClientCertName}, 0, "tls.crt"))
	c.SchedulePod(nil)
	t.Logf("a pod was scheduled %s after the approval", time.Since(approved).Round(time.Second))

	requests, err := lab.ReadRequests(c.dir)
	c.Must(err)
	requests = slices.DeleteFunc(requests, func(r lab.Request) bool {
		return r.Resource != "certificatesigningrequests" || r.Verb != "create" && r.Subresource == ""
	})
	if len(requests) != 2 || slices.ContainsFunc(requests, func(r lab.Request) bool { return r.Subresource != "" }) {
		t.Errorf("want two requests made and none approved by us, got %+v", requests)
	}

	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Time{}))
	c.AwaitRecovery("NotNeeded")
	c.StartOperator()
	c.RequireQuiet(c.latest)
}

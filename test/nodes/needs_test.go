//go:build e2e

package nodes

import (
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// setRootCA does what a rollout of kube-controller-manager does on OpenShift: it brings a bundle into
// both keys of every token.
func (c *cluster) setRootCA(bundle string) {
	c.T.Helper()
	c.Must(lab.SetRootCA(c.dir, bundle))
	c.AwaitSource(scheduler.RecoveryToken, corev1.ServiceAccountRootCAKey, bundle)
	// Upstream's kube-controller-manager does not know this key.
	c.SetValue(scheduler.RecoveryToken, 0, "service-ca.crt", bundle+string(c.ca().PEM()))
}

func TestTheSchedulerRestartsOnlyForCertificatesThatItNeeds(t *testing.T) {
	c := connect(t)
	server, ingress := c.Bundle(scheduler.ServerCAName), c.NewIngressBundle()

	t.Log("The ingress certificate is renewed.")
	pod, requireUntouched, requireNoRollout := c.Pods("app=" + scheduler.StaticPodName)[0], c.watchSchedulers(), c.WatchForRollout()
	c.SetBundle(scheduler.IngressCAName, ingress)
	c.RequireQuiet(c.latest)
	c.setRootCA(server + ingress)
	c.RequireQuiet(c.latest)
	requireNoRollout()
	requireUntouched()
	if after := c.Pods("app=" + scheduler.StaticPodName)[0]; after.UID != pod.UID {
		t.Fatalf("pod %s was replaced", pod.Name)
	}
	if report := c.Report("--check"); !report.Settled {
		t.Fatalf("pending: %q", report.Pending)
	}

	t.Log("The API server gets a new CA, which later reaches the token too.")
	server += string(c.NewCA("another-signer").PEM())
	c.SetBundle(scheduler.ServerCAName, server)
	c.AwaitChange(c.latest+1, scheduler.CABundle)
	c.requireTried(c.latest + 1)
	c.setRootCA(server + ingress)
	c.AwaitRollout()
	c.RequireQuiet(c.latest + 1)

	t.Log("The token is issued again.")
	c.Delete(scheduler.RecoveryToken, 0)
	c.AwaitChange(c.latest+2, scheduler.RecoveryToken)
	c.AwaitRollout()
	c.RequireQuiet(c.latest + 2)
}

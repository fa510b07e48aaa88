//go:build e2e && long

package nodes

import (
	"crypto/tls"
	"crypto/x509"
	"os"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// verifyAPIServer asks the API server for its certificate for a host, and verifies that with a bundle.
func (c *cluster) verifyAPIServer(host, bundle string) error {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(bundle))
	connection, err := tls.Dial("tcp", strings.TrimPrefix(c.Config.Host, "https://"), &tls.Config{RootCAs: roots, ServerName: host})
	if err != nil {
		return err
	}
	return connection.Close()
}

func (c *cluster) signer(signer lab.Signer) *pki.CA {
	c.T.Helper()
	ca, err := signer.Load(c.dir)
	c.Must(err)
	return ca
}

// serve returns once the API server answers the signer's hosts with a certificate from ca.
func (c *cluster) serve(signer lab.Signer, ca *pki.CA) {
	c.T.Helper()
	c.Must(signer.Serve(c.dir, ca))
	c.Eventually("the API server's new certificate", func() error { return c.verifyAPIServer(signer.Hosts()[0], string(ca.PEM())) })
}

// rotate takes a signer through its three steps. rolled waits for the revision of a new bundle.
func (c *cluster) rotate(signer lab.Signer, old *pki.CA, rolled func()) (next *pki.CA) {
	c.T.Helper()
	next = c.NewCA(string(signer))
	both := c.Bundle(scheduler.ServerCAName) + string(next.PEM())
	c.change(func() { c.SetBundle(scheduler.ServerCAName, both) })
	rolled()
	c.serve(signer, next)
	if c.verifyAPIServer(signer.Hosts()[0], c.Value(scheduler.CABundle, c.Latest()-1, scheduler.CABundleKey)) == nil {
		c.T.Fatalf("the old bundle still verifies %s, so this shows nothing", signer.Hosts()[0])
	}
	c.change(func() { c.SetBundle(scheduler.ServerCAName, strings.Replace(both, string(old.PEM()), "", 1)) })
	rolled()
	return next
}

// requireBoundThroughout allows for the restarts of the only scheduler, and for slow cores.
func (c *cluster) requireBoundThroughout(waits []time.Duration) {
	c.T.Helper()
	for _, wait := range waits {
		if wait > 30*time.Second {
			c.T.Fatalf("one of %d pods had no scheduler for %s", len(waits), wait)
		}
	}
}

func TestSignersRotateWhilePodsAreBound(t *testing.T) {
	c := connect(t)
	stopPods := c.StreamPods()
	for _, signer := range lab.ServerSigners {
		c.rotate(signer, c.signer(signer), func() { c.AwaitRollout() })
	}
	c.requireBoundThroughout(stopPods())
	c.RequireQuiet(c.latest + 6)

	// Sidecars that still read the token's ca.crt would fail from here on.
	if c.verifyAPIServer("localhost-recovery", c.Value(scheduler.RecoveryToken, c.Latest(), "ca.crt")) == nil {
		t.Fatal("the token's ca.crt has the new recovery signer, so this shows nothing")
	}
	// One sidecar copies the Secret into the scheduler's namespace, and the other from there to the node.
	c.StopOperator()
	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Time{}))
}

func TestSignersMayBeTheIngressCAForANamedCertificate(t *testing.T) {
	c := connect(t)
	ingress := c.signer(lab.IngressSigner)
	c.change(func() { c.SetNamedCertificates([]string{lab.SeedHost}) })
	c.AwaitRollout()
	c.serve(lab.LoadBalancerSigner, ingress)
	if c.verifyAPIServer(lab.SeedHost, c.Bundle(scheduler.ServerCAName)) == nil {
		t.Fatal("the API server's own bundle verifies the named certificate, so this shows nothing")
	}

	// A new scheduler has to verify the server afresh.
	c.change(func() { c.Redeploy(t.Name()) })
	c.AwaitRollout()
	c.SchedulePod(nil)

	t.Log("Without the named certificate, the ingress CA goes with the next change.")
	own := c.NewCA(string(lab.LoadBalancerSigner))
	c.change(func() { c.SetBundle(scheduler.ServerCAName, c.Bundle(scheduler.ServerCAName)+string(own.PEM())) })
	c.AwaitRollout()
	c.serve(lab.LoadBalancerSigner, own)
	c.SetNamedCertificates()
	c.RequireQuiet(c.Latest())
	c.change(func() { c.Redeploy("without the ingress CA") })
	c.AwaitRollout()
	if c.Value(scheduler.CABundle, c.Latest(), scheduler.CABundleKey) != c.Bundle(scheduler.ServerCAName) {
		t.Error("the bundle is not the API server's alone")
	}
	c.SchedulePod(nil)
}

func TestSignersRotateWithATypoInPlace(t *testing.T) {
	c := connect(t)
	stopPods := c.StreamPods()
	c.SetOverride("no-such-flag", "1")
	c.AwaitRejection("unknown flag: --no-such-flag")
	c.rotate(lab.LoadBalancerSigner, c.signer(lab.LoadBalancerSigner), func() { c.AwaitNodes(c.Latest()) })
	c.requireBoundThroughout(stopPods())
	c.AwaitRejection("unknown flag: --no-such-flag")
	c.AwaitCondition("NodeInstallerProgressing", operatorv1.ConditionFalse)
	for _, path := range c.glob(resourcesDir + "/kube-scheduler-pod-*/kube-scheduler-pod.yaml") {
		if manifest, err := os.ReadFile(path); err != nil || strings.Contains(string(manifest), "no-such-flag") {
			t.Errorf("the typo has reached %s (%v)", path, err)
		}
	}
	if events := c.rejectionEvents(); len(events) != 1 || events[0].Count != 1 {
		t.Errorf("the rejection has the events %+v", events)
	}
	c.SetOverride("", "")
	c.AwaitNoRejection()
	c.RequireQuiet(c.latest + 2)
}

package controlplane

import (
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// These are the relocations that depend on what the cluster holds. test/nodes moves a real node.

// bootAt starts a stopped cluster under a new URL, which its node has and its latest copy lacks.
func (c *cluster) bootAt(url string, latest int32) {
	c.t.Helper()
	c.SetURL(url)
	c.ShowScheduler("a", latest, admin.Reporting(c.Command("kubeconfig", "--server", url)))
	// The API server's times are whole seconds.
	time.Sleep(1100 * time.Millisecond)
	c.start(lab.OperatorOptions{})
}

func (c *cluster) issue(name string, notAfter time.Time) string {
	c.t.Helper()
	certificate, _, err := c.lab.CA.Issue(pki.CertOptions{CommonName: name, NotAfter: notAfter})
	c.Must(err)
	return string(certificate)
}

func TestDeepTheCheckFailsForAnExpiredCAThatARelocationWouldRevive(t *testing.T) {
	c := withNodes(t, "a")
	ca, expired := c.lab.ServerCA, c.issue("old-signer", time.Now().Add(-time.Minute))

	c.step("only the input has it", func(*testing.T) {
		c.setServerCA(ca + expired)
		c.RequireQuiet(1)
		c.requireCheckFails("kube-apiserver-server-ca holds the expired CA CN=old-signer", "remove it there")
	})
	c.step("both have it", func(*testing.T) {
		c.SetValue(scheduler.CABundle, 1, scheduler.CABundleKey, ca+expired)
		c.RequireQuiet(1)
		c.requireCheckPasses()
	})
	c.step("only the copy has it, until the check's advice is taken", func(*testing.T) {
		c.setServerCA(ca)
		c.RequireQuiet(1)
		c.requireCheckFails("the latest revision holds the expired CA CN=old-signer", "forceRedeploymentReason")
		c.Redeploy("drops it")
		c.PlayRollout(2)
		c.requireCheckPasses()
	})
	c.step("an image is made all the same: the CA is the cause, and its last writer is not blamed", func(*testing.T) {
		c.stop()
		c.as("signer-operator")
		c.setServerCA(ca + c.issue("old-signer", time.Time{}))
		c.bootAt(lab.MovedURL, 2)
		c.requireCauses(2, "configmap/kube-apiserver-server-ca data[ca-bundle.crt]: added CN=old-signer")
		// A take-back would otherwise restore the URL from before the move.
		requireContains(t, c.Value(scheduler.Kubeconfig, 2, scheduler.KubeconfigKey), lab.MovedURL)
	})
}

func TestDeepARelocationKeepsAnIngressCAThatIsNoLongerNeeded(t *testing.T) {
	c := withNodes(t, "a")
	ingress := c.NewCA("ingress-operator@1800000000")
	before, err := ingress.IngressBundle()
	c.Must(err)
	c.setIngressCA(before)
	c.SetNamedCertificates([]string{"*.seed.test"})
	c.PlayRollout(2)

	c.stop()
	leaf, _, err := ingress.Issue(pki.CertOptions{CommonName: "*.apps.moved.test"})
	c.Must(err)
	renamed := string(leaf) + string(ingress.PEM())
	c.setIngressCA(renamed)
	c.SetValue(scheduler.CABundle, 2, scheduler.CABundleKey, c.lab.ServerCA+renamed)
	c.bootAt(lab.MovedURL, 2)
	c.AwaitEvent("RevisionCopyMended", lab.MovedURL)
	c.AwaitSource(scheduler.CABundle, scheduler.CABundleKey, c.lab.ServerCA)
	c.RequireQuiet(2)
	c.requireCheckPasses()

	t.Log("The control: the removal of one of the API server's CAs does not wait, and takes the ingress's along.")
	fewer := c.lab.ServerCA[:strings.LastIndex(c.lab.ServerCA, "-----BEGIN")]
	c.setServerCA(fewer)
	c.AwaitChange(3, scheduler.CABundle)
	if c.Value(scheduler.CABundle, 3, scheduler.CABundleKey) != fewer {
		t.Error("revision 3 has more than the API server's CAs")
	}
	if _, record := c.Why(3); len(record.Causes) != 2 || record.Causes[1].String() != "configmap/default-ingress-cert: is no longer needed" {
		t.Errorf("it has the causes %q", record.Causes)
	}
}

func TestDeepOnlyACAThatWasAPrecautionWaitsToBeDropped(t *testing.T) {
	c := installed(t)
	shared := c.newCA("shared")
	c.stop()
	c.setServerCA(c.lab.ServerCA + shared)
	c.SetNamedCertificates([]string{lab.SeedHost})
	c.start(lab.OperatorOptions{})
	c.AwaitRevision(2)

	t.Log("The ingress CA is withdrawn while it is needed.")
	c.setIngressCA("")
	c.AwaitChange(3, scheduler.CABundle)
	c.setIngressCA(c.lab.IngressCA + shared)
	c.AwaitChange(4, scheduler.CABundle)

	t.Log("The need ends, and then the API server loses a CA that the ingress has too.")
	if p := c.plan("apiVersion: config.openshift.io/v1\nkind: APIServer\nmetadata: {name: cluster}\nspec: {servingCerts: {namedCertificates: []}}\n"); p.Proposed.Rolls() {
		t.Errorf("plan gives %+v", p)
	}
	c.SetNamedCertificates()
	c.RequireQuiet(4)
	c.setServerCA(c.lab.ServerCA)
	c.AwaitChange(5, scheduler.CABundle)
}

func TestDeepTheCheckNamesANodeThatARelocationLeftBehind(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	old := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "old-name", Labels: map[string]string{"node-role.kubernetes.io/master": ""}}}
	_, err := c.Kube.CoreV1().Nodes().Create(c.Ctx, old, metav1.CreateOptions{})
	c.Must(err)
	c.requireCheckFails("control-plane Node old-name", "delete that Node")
	c.Must(c.Kube.CoreV1().Nodes().Delete(c.Ctx, old.Name, metav1.DeleteOptions{}))
	c.requireCheckPasses()
}

func TestDeepTheCommandsSayThatAControlPlaneIsHosted(t *testing.T) {
	c := newCluster(t)
	c.setTopologyAndURL(configv1.ExternalTopologyMode, lab.SeedURL)
	binary, err := lab.OperatorBinary()
	c.Must(err)
	if _, err := c.Run(binary, "revisions", "--kubeconfig", c.lab.Kubeconfig); err == nil || !strings.Contains(err.Error(), "control plane is hosted") {
		t.Errorf("revisions gives %v", err)
	}
}

package controlplane

import (
	"crypto/x509"
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func (c *cluster) addNode(name string, addresses ...string) {
	node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"node-role.kubernetes.io/master": ""}}}
	node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}
	for _, address := range addresses {
		node.Status.Addresses = append(node.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeInternalIP, Address: address})
	}
	_, err := c.Kube.CoreV1().Nodes().Create(c.Ctx, node, metav1.CreateOptions{})
	c.Must(err)
}

// awaitNodeCert waits until the published bundle verifies the certificate for all of these names.
func (c *cluster) awaitNodeCert(names ...string) {
	c.t.Helper()
	c.Eventually(fmt.Sprint("a certificate for ", names), func() error {
		secret, err := c.Secrets().Get(c.Ctx, scheduler.NodeCertName, metav1.GetOptions{})
		if err != nil {
			return err
		}
		chain, err := certutil.ParseCertsPEM(secret.Data["tls.crt"])
		c.Must(err)
		roots, err := certutil.NewPoolFromBytes([]byte(c.NodeCA()))
		for _, name := range names {
			_, unverified := chain[0].Verify(x509.VerifyOptions{Roots: roots, DNSName: name})
			err = errors.Join(err, unverified)
		}
		return err
	})
}

func (c *cluster) nodeCertWrites() int {
	return len(c.requests(func(r lab.Request) bool { return isWrite(r) && r.Name == scheduler.NodeCertName && r.Code < 300 }))
}

func TestDeepNodeServingCert(t *testing.T) {
	c := installed(t)
	if objects := c.OptionObjects(); len(objects) > 0 {
		t.Fatalf("%v exist while every option is off", objects)
	}

	c.step("on incomplete input there is no certificate, and so no flag", func(t *testing.T) {
		c.addNode("master-0")
		c.SetOption(options.NodeServingCert, options.Enabled)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "node-serving-cert is not issued yet")
		c.RequireQuiet(1)
	})
	c.step("with an address it is issued, and the flags are one revision", func(t *testing.T) {
		nodes := c.Kube.CoreV1().Nodes()
		admin.Edit(c.Admin, "master-0", nodes.Get, nodes.UpdateStatus, func(n *corev1.Node) {
			n.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: "10.0.0.7"}}
		})
		c.awaitNodeCert("10.0.0.7", lab.SeedHost)
		c.AwaitChange(2, scheduler.Pod)
		pod := c.Value(scheduler.Pod, 2, scheduler.PodKey)
		requireContains(t, pod, "--tls-cert-file=/etc/kubernetes/static-pod-certs/secrets/node-serving-cert/tls.crt", "--tls-sni-cert-key=/etc/kubernetes/static-pod-resources/secrets/serving-cert/tls.crt,")
		if strings.Contains(pod, "10.0.0.7") {
			t.Error("an address is in the pod")
		}
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
	})
	c.step("a new IPv6 address is one reissue, and no revision", func(t *testing.T) {
		before := c.nodeCertWrites()
		c.addNode("master-1", "FD02:0:0::0001")
		c.awaitNodeCert("10.0.0.7", "fd02::1")
		c.RequireQuiet(2)
		if writes := c.nodeCertWrites() - before; writes != 1 {
			t.Errorf("it was written %d times", writes)
		}
	})
	c.step("an unknown value changes nothing", func(t *testing.T) {
		c.SetOption(options.NodeServingCert, "off")
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "[disabled enabled]")
		c.RequireQuiet(2)
	})
	c.step("when it goes off, all stays until no node is behind", func(t *testing.T) {
		c.SetOption(options.NodeServingCert, "")
		requireContains(t, c.AwaitChange(3, scheduler.Pod), "node-serving-cert")
		c.addNode("master-2", "10.0.0.9")
		c.awaitNodeCert("10.0.0.9")
		if objects := c.OptionObjects(); len(objects) != 3 {
			t.Fatalf("only %v are left", objects)
		}
		// No kubelet will ever bring these up to date.
		c.Must(c.Kube.CoreV1().Nodes().DeleteCollection(c.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
		c.AwaitNoOptionObjects()
		c.RequireQuiet(3)
	})
}

func TestDeepADamagedOrDeletedNodeCertIsIssuedAgain(t *testing.T) {
	c := installed(t)
	c.addNode("master-0", "10.0.0.7")
	c.SetOption(options.NodeServingCert, options.Enabled)
	c.AwaitChange(2, scheduler.Pod)
	nodeCert := revision.ID{Kind: revision.Secret, Name: scheduler.NodeCertName}
	for _, spoil := range []func(){func() { c.SetValue(nodeCert, 0, "tls.key", "damaged") }, func() { c.Delete(nodeCert, 0) }} {
		before := c.nodeCertWrites()
		spoil()
		c.Eventually("a reissue", func() error {
			if c.nodeCertWrites() == before {
				return errors.New("there is none")
			}
			return nil
		})
		c.awaitNodeCert("10.0.0.7")
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
	}
}

func TestDeepAFreshInstallWithEveryOptionConverges(t *testing.T) {
	c := newCluster(t)
	c.addNode("master-0", "10.0.0.7")
	all := map[options.Name]options.Value{
		options.APIEndpoint: options.Loopback, options.NodeServingCert: options.Enabled, options.ClientCertRecovery: options.CSR, options.KubeconfigFormat: options.YAML,
		options.RevisionTrial: options.Disabled,
	}
	for name, value := range all {
		c.SetOption(name, value)
	}
	c.start(lab.OperatorOptions{Sidecar: true})
	c.start(lab.OperatorOptions{})
	c.awaitNodeCert("10.0.0.7")
	c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
	c.Eventually("every option to be in force", func() error {
		if inForce := c.Report("--kubeconfig", c.lab.Kubeconfig).Options; !maps.Equal(inForce, all) {
			return fmt.Errorf("in force: %v", inForce)
		}
		return nil
	})
	// The first revision does not wait for the certificate.
	latest := c.Latest()
	c.RequireQuiet(latest)
	if latest > 2 || c.nodeCertWrites() != 1 {
		t.Errorf("it took %d revisions and %d certificates", latest, c.nodeCertWrites())
	}
	requireContains(t, c.Command("revisions", "--kubeconfig", c.lab.Kubeconfig), "Options in force:", "api-endpoint=loopback")
}

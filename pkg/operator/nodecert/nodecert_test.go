package nodecert

import (
	"crypto/x509"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/fake"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

func nodeWith(addresses ...string) *corev1.Node {
	node := &corev1.Node{}
	for _, address := range addresses {
		node.Status.Addresses = append(node.Status.Addresses, corev1.NodeAddress{Address: address})
	}
	return node
}

func infrastructureAt(url string) *configv1.Infrastructure {
	return &configv1.Infrastructure{Status: configv1.InfrastructureStatus{APIServerInternalURL: url}}
}

func TestNames(t *testing.T) {
	got, err := names([]*corev1.Node{nodeWith("FD02:0:0::0001", "Master-0.Example.", "no,name"), nodeWith("::ffff:10.0.0.1", "fe80::1%eth0")}, infrastructureAt("https://[fd02::1]:6443"))
	if want := []string{"10.0.0.1", "fd02::1", "fe80::1", "master-0.example"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, nodes := range [][]*corev1.Node{nil, {nodeWith("10.0.0.1"), nodeWith()}} {
		if got, err := names(nodes, infrastructureAt("https://api")); err == nil {
			t.Errorf("incomplete Nodes give %q", got)
		}
	}
	if got, err := names([]*corev1.Node{nodeWith("10.0.0.1")}, infrastructureAt("")); err == nil {
		t.Errorf("an empty URL gives %q", got)
	}
}

// library-go reads the real clock, which only a synctest bubble can move; hence the fake client.
func TestTheBundleVerifiesThroughEveryRotation(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		must := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		core := fake.NewSimpleClientset().CoreV1() //nolint:staticcheck // The field-managed fake is ten times slower here.
		secrets, configMaps := cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil), cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
		i := issuer{core, corev1listers.NewSecretLister(secrets), corev1listers.NewConfigMapLister(configMaps), events.NewLoggingEventRecorder("test", clock.RealClock{})}

		var served *x509.Certificate
		certificates, signers := sets.New[string](), sets.New[string]()
		for range 760 / 4 {
			must(i.ensure(t.Context(), []string{"10.0.0.1", "fd02::1"}))
			bundle, err := core.ConfigMaps(scheduler.Namespace).Get(t.Context(), bundleName, metav1.GetOptions{})
			must(err)
			must(configMaps.Update(bundle))
			var secret *corev1.Secret
			for _, name := range []string{signerName, scheduler.NodeCertName} {
				secret, err = core.Secrets(scheduler.Namespace).Get(t.Context(), name, metav1.GetOptions{})
				must(err)
				must(secrets.Update(secret))
			}
			chain, err := certutil.ParseCertsPEM(secret.Data[corev1.TLSCertKey])
			must(err)
			roots, err := certutil.NewPoolFromBytes([]byte(bundle.Data["ca-bundle.crt"]))
			must(err)
			// A node may still serve the previous certificate.
			for _, certificate := range []*x509.Certificate{served, chain[0]} {
				if certificate != nil {
					_, err := certificate.Verify(x509.VerifyOptions{Roots: roots, DNSName: "fd02::1"})
					must(err)
				}
			}
			served = chain[0]
			certificates.Insert(string(served.Raw))
			signers.Insert(served.Issuer.CommonName)
			time.Sleep(4 * day)
		}
		if certificates.Len() < 20 || certificates.Len() > 30 || signers.Len() < 2 {
			t.Errorf("760 days saw %d certificates from %d signers", certificates.Len(), signers.Len())
		}
	})
}

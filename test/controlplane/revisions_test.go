package controlplane

import (
	"fmt"
	"slices"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func TestDeepNumbering(t *testing.T) {
	c := installedWithRealWaits(t)

	c.step("ten changes within two seconds are one revision", func(t *testing.T) {
		for i := range 10 {
			c.Redeploy(fmt.Sprint("burst ", i))
			time.Sleep(100 * time.Millisecond)
		}
		requireContains(t, c.AwaitChange(2, scheduler.Pod), "burst 9")
		c.RequireQuiet(2)
	})
	c.step("the KubeScheduler is recreated while revisions 3 to 7 exist", func(t *testing.T) {
		for n := int32(3); n <= 7; n++ {
			c.Redeploy(fmt.Sprint(n))
			c.AwaitRevision(n)
		}
		for _, pruned := range []int32{1, 2} {
			c.Must(c.ConfigMaps().Delete(c.Ctx, revision.StatusName(pruned), metav1.DeleteOptions{}))
		}
		client, spec := c.Operators.OperatorV1().KubeSchedulers(), c.Operator().Spec
		spec.ObservedConfig.Raw = nil
		c.Must(client.Delete(c.Ctx, scheduler.Singleton, metav1.DeleteOptions{}))
		_, err := client.Create(c.Ctx, &operatorv1.KubeScheduler{ObjectMeta: metav1.ObjectMeta{Name: scheduler.Singleton}, Spec: spec}, metav1.CreateOptions{})
		c.Must(err)

		c.AwaitRevision(7)
		c.RequireQuiet(7)
		c.SetLogLevel(operatorv1.Debug)
		requireContains(t, c.AwaitChange(8, scheduler.Pod), "-v=2 -> -v=4")
	})
}

func TestEachCertificateRotationIsOneRevision(t *testing.T) {
	c := installed(t)

	c.step("the server CA, even beside a bad profile", func(t *testing.T) {
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "legacy" })
		c.setServerCA(c.lab.ServerCA + c.newCA("rotated"))
		requireContains(t, c.AwaitChange(2, scheduler.CABundle), "CN=rotated")
	})
	c.step("a CA leaves the server's bundle", func(t *testing.T) {
		c.setServerCA(c.lab.ServerCA)
		requireContains(t, c.AwaitChange(3, scheduler.CABundle), "removed CN=rotated")
	})
	c.step("the serving certificate is renewed, deleted and issued again", func(t *testing.T) {
		cert, key, err := c.lab.CA.Issue(pki.CertOptions{CommonName: "renewed"})
		c.Must(err)
		data := map[string][]byte{"tls.crt": cert, "tls.key": key}
		c.EditSecret(scheduler.Namespace, scheduler.ServingCert.Name, func(s *corev1.Secret) { s.Data = data })
		requireContains(t, c.AwaitChange(4, scheduler.ServingCert), "CN=renewed")
		c.Delete(scheduler.ServingCert, 0)
		requireContains(t, c.AwaitChange(5, scheduler.Pod, scheduler.ServingCert), "removed --tls-cert-file")
		_, err = c.Secrets().Create(c.Ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ServingCert.Name}, Data: data}, metav1.CreateOptions{})
		c.Must(err)
		requireContains(t, c.AwaitChange(6, scheduler.Pod, scheduler.ServingCert), "optional secret/serving-cert has been created")
	})
}

func TestDeepALaggingWatchDoesNotRepeatARevision(t *testing.T) {
	c, proxy, _ := proxied(t)
	c.RequireQuiet(1)

	proxy.Lag("/" + scheduler.Namespace + "/configmaps")
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)

	// The cache shows revision 2 without its copies. A live list proves that the operator acted on that.
	liveLists := func() int {
		return len(c.requests(func(r lab.Request) bool { return r.Verb == "list" && r.Resource == "secrets" }))
	}
	before := liveLists()
	c.Eventually("the operator to check its stale cache", func() error {
		if liveLists() == before {
			return fmt.Errorf("still %d live lists", before)
		}
		return nil
	})
	proxy.CatchUp()
	c.RequireQuiet(2)

	var written []string
	for _, r := range c.requests(isWrite) {
		if _, n, _ := revision.SplitName(r.Name); n >= 2 && r.Name != revision.StatusName(2) && (r.Resource == "configmaps" || r.Resource == "secrets") {
			written = append(written, r.Name)
		}
	}
	slices.Sort(written)
	if len(written) != 7 || len(slices.Compact(slices.Clone(written))) != 7 {
		t.Errorf("want each of revision 2's seven copies written once, got %v", written)
	}
}

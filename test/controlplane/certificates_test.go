package controlplane

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/faultproxy"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func (c *cluster) createConfigMap(namespace, name, key, value string) {
	c.t.Helper()
	_, err := c.Kube.CoreV1().ConfigMaps(namespace).Create(c.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{key: value}}, metav1.CreateOptions{})
	c.Must(err)
}

func (c *cluster) setIngressCA(bundle string) { c.SetBundle(scheduler.IngressCAName, bundle) }

func TestDeepABadServingCertIsNoRevision(t *testing.T) {
	c := installed(t)
	_, otherKey, err := c.lab.CA.Issue(pki.CertOptions{CommonName: "other"})
	c.Must(err)
	for _, spoilt := range [][2]string{{"tls.key", string(otherKey)}, {"tls.key", ""}, {"tls.key", "garbage"}, {"tls.crt", "garbage"}} {
		good := c.Rewrite(scheduler.ServingCert, 0, spoilt[0], func(string) string { return spoilt[1] })
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "secret/serving-cert stays as it was")
		c.RequireQuiet(1)
		c.SetValue(scheduler.ServingCert, 0, spoilt[0], good)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
	}

	t.Log("The control: another change rolls meanwhile, with the old certificate and its flags.")
	good := c.Rewrite(scheduler.ServingCert, 0, "tls.key", func(string) string { return "" })
	c.SetURL(lab.MovedURL)
	c.AwaitChange(2, scheduler.Kubeconfig)
	if c.Value(scheduler.ServingCert, 2, "tls.key") != good {
		t.Error("revision 2 lacks the old key")
	}
}

func TestDeepNoOtherInputHoldsUpARotation(t *testing.T) {
	c, proxy, _ := proxied(t)
	ingress := c.lab.IngressCA
	c.SetNamedCertificates(nil)
	c.AwaitChange(2, scheduler.CABundle)

	c.step("a damaged ingress CA is no revision, and stays through a rotation", func(t *testing.T) {
		c.setIngressCA(ingress[:200])
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, scheduler.IngressCAName)
		c.RequireQuiet(2)
		rotated := c.newCA("rotated")
		c.setServerCA(rotated)
		c.AwaitChange(3, scheduler.CABundle)
		if c.Value(scheduler.CABundle, 3, scheduler.CABundleKey) != rotated+ingress {
			t.Error("the bundle should be the new server CA and the old ingress CA")
		}
		c.setIngressCA(ingress)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
		c.RequireQuiet(3)
	})
	c.step("two inputs that pass 1 MiB together leave the bundle, and other changes roll", func(t *testing.T) {
		large := func(name string) string {
			cert, _, err := c.lab.CA.Issue(pki.CertOptions{CommonName: name, Organization: []string{strings.Repeat("x", 420_000)}})
			c.Must(err)
			return string(cert)
		}
		server := c.Value(scheduler.CABundle, 3, scheduler.CABundleKey)
		c.stop()
		c.setServerCA(large("server"))
		c.setIngressCA(large("ingress"))
		c.Redeploy("beside a large bundle")
		c.start(lab.OperatorOptions{Kubeconfig: proxy.Kubeconfig})
		c.AwaitChange(4, scheduler.Pod)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "serviceaccount-ca stays as it was", "over a ConfigMap's limit")
		c.stop()
		c.setServerCA(server)
		c.setIngressCA(ingress)
		c.start(lab.OperatorOptions{Kubeconfig: proxy.Kubeconfig})
	})
	c.step("a policy and a configuration that cannot be read", func(t *testing.T) {
		proxy.Intercept(func(r *http.Request, _ []byte) *faultproxy.Fault {
			if strings.Contains(r.URL.Path, "/"+scheduler.UserConfigNamespace+"/") {
				return &faultproxy.Fault{Status: http.StatusForbidden}
			}
			return nil
		})
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "unreadable" })
		c.setServerCA(c.newCA("again"))
		requireContains(t, c.AwaitChange(5, scheduler.CABundle), "CN=again")
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "openshift-config/unreadable")
	})
}

func TestDeepACAThatExpiresIsDroppedWithTheNextRealChange(t *testing.T) {
	c := installed(t)
	ca, expiry := c.lab.ServerCA, time.Now().Add(15*time.Second)
	shortLived, _, err := c.lab.CA.Issue(pki.CertOptions{CommonName: "short-lived", NotAfter: expiry})
	c.Must(err)
	c.setServerCA(ca + string(shortLived))
	c.AwaitChange(2, scheduler.CABundle)
	time.Sleep(time.Until(expiry))
	c.RequireQuiet(2)
	c.AwaitSource(scheduler.CABundle, scheduler.CABundleKey, ca)
	c.setServerCA(ca)
	c.RequireQuiet(2)

	c.Redeploy("real")
	c.AwaitChange(3, scheduler.Pod, scheduler.CABundle)
	if c.Value(scheduler.CABundle, 3, scheduler.CABundleKey) != ca {
		t.Error("revision 3 still has the expired CA")
	}
}

func TestNoSecretOrControlCharacterIsStoredOrLogged(t *testing.T) {
	c := installed(t)
	c.createConfigMap(scheduler.UserConfigNamespace, "policy", "policy.cfg", `{"extenders":[{"tlsConfig":{"keyData":"s3cret1"}}]}`)
	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "policy" })
	c.AwaitChange(2, scheduler.Policy)
	c.EditConfigMap(scheduler.UserConfigNamespace, "policy", func(cm *corev1.ConfigMap) {
		cm.Data["policy.cfg"] = `{"extenders":[{"tlsConfig":{"keyData":"s3cret2"}}]}`
	})
	c.AwaitChange(3, scheduler.Policy)
	c.SetOverride("master", "https://user:s3cret3@host?access_token=s3cret4")
	requireContains(t, c.AwaitChange(4, scheduler.Pod), "--master=https://(masked)@host")
	c.Redeploy("a\u009bb\u202ec")
	requireContains(t, c.AwaitChange(5, scheduler.Pod), `a\u009bb\u202ec`)
	c.AwaitEvent("RevisionTriggered", "new revision 5 ")

	events, err := c.Kube.CoreV1().Events(scheduler.OperatorNamespace).List(c.Ctx, metav1.ListOptions{})
	c.Must(err)
	shown := map[string]string{"the log": c.operator.Log(), "an event": fmt.Sprint(events.Items), "the report": c.Command("revisions", "-o", "json", "--kubeconfig", c.lab.Kubeconfig)}
	for n, r := range c.Revisions() {
		shown[fmt.Sprint("the record of revision ", n)] = fmt.Sprint(r.Status.Data)
	}
	for where, text := range shown {
		if strings.Contains(text, "s3cret") || strings.ContainsAny(text, "\u009b\u202e") {
			t.Errorf("%s shows a secret or a control character", where)
		}
	}
}

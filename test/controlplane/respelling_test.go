package controlplane

import (
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func TestEditsWithoutMeaningMakeNoRevision(t *testing.T) {
	c := newCluster(t)
	c.EditConfigMap(scheduler.ManagedConfigNamespace, scheduler.ServerCAName, func(cm *corev1.ConfigMap) { cm.Data[scheduler.CABundleKey] += c.newCA("second") })
	c.start(lab.OperatorOptions{})
	c.AwaitRevision(1)

	c.step("every structured resource is respelt, in source and copy", func(t *testing.T) {
		for _, r := range c.Respellings() {
			c.Rewrite(r.ID, 1, r.Key, r.Rewrite)
			if ours := c.Rewrite(r.ID, 0, r.Key, r.Rewrite); r.ID.Kind == revision.ConfigMap {
				c.AwaitSource(r.ID, r.Key, ours)
			}
		}
		c.RequireQuiet(1)
	})
	c.step("pod.yaml loses its final newline, and the input's certificates change places", func(t *testing.T) {
		c.Rewrite(scheduler.Pod, 1, scheduler.PodKey, strings.TrimSpace)
		var reordered string
		c.EditConfigMap(scheduler.ManagedConfigNamespace, scheduler.ServerCAName, func(cm *corev1.ConfigMap) {
			reordered = admin.Reordered(cm.Data[scheduler.CABundleKey])
			cm.Data[scheduler.CABundleKey] = reordered
		})
		c.AwaitSource(scheduler.CABundle, scheduler.CABundleKey, reordered+"\n")
		c.RequireQuiet(1)
	})
	c.step("only labels or annotations of a source change", func(t *testing.T) {
		mark := func(meta *metav1.ObjectMeta) {
			metav1.SetMetaDataLabel(meta, "team", "blue")
			metav1.SetMetaDataAnnotation(meta, "note", "seen")
		}
		c.EditConfigMap(scheduler.Namespace, scheduler.Config.Name, func(cm *corev1.ConfigMap) { mark(&cm.ObjectMeta) })
		c.EditSecret(scheduler.Namespace, scheduler.ServingCert.Name, func(s *corev1.Secret) { mark(&s.ObjectMeta) })
		c.RequireQuiet(1)
	})
	c.step("control: a real change makes one, and names none of the above", func(t *testing.T) {
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Profile = configv1.NoScoring })
		if reason := c.AwaitChange(2, scheduler.Config); !strings.HasPrefix(reason, "required configmap/config has changed: ") {
			t.Errorf("the reason does not start with the library's wording: %s", reason)
		}
		c.RequireQuiet(2)
	})
}

func TestRelocation(t *testing.T) {
	c := installed(t)
	ours := c.Value(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey)

	c.step("the kubeconfig and its copy are moved through a YAML library: no revision", func(t *testing.T) {
		c.stop()
		c.Relocate(lab.MovedURL, 1)
		c.start(lab.OperatorOptions{})
		c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, strings.Replace(ours, lab.SeedURL, lab.MovedURL, 1))
		c.RequireQuiet(1)
	})
	c.step("every certificate, key and token is replaced alike: no revision", func(t *testing.T) {
		c.stop()
		ca := c.newCA("recertified")
		cert, key, err := c.lab.CA.Issue(pki.CertOptions{CommonName: "recertified"})
		c.Must(err)
		c.EditConfigMap(scheduler.ManagedConfigNamespace, scheduler.ServerCAName, func(cm *corev1.ConfigMap) { cm.Data[scheduler.CABundleKey] = ca })
		for _, namespace := range []string{scheduler.ManagedConfigNamespace, scheduler.Namespace} {
			c.EditSecret(namespace, scheduler.ClientCertName, func(s *corev1.Secret) { s.Data = map[string][]byte{"tls.crt": cert, "tls.key": key} })
		}
		for _, n := range []int32{0, 1} {
			c.SetValue(scheduler.CABundle, n, scheduler.CABundleKey, ca)
			c.SetValue(scheduler.ServingCert, n, "tls.crt", string(cert))
			c.SetValue(scheduler.ServingCert, n, "tls.key", string(key))
			c.SetValue(scheduler.RecoveryToken, n, "ca.crt", ca)
			c.SetValue(scheduler.RecoveryToken, n, "token", "signed-anew")
		}
		c.start(lab.OperatorOptions{})
		c.RequireQuiet(1)
	})
	c.step("the copy is forgotten: one revision that names the server", func(t *testing.T) {
		const url = "https://[fd02::1]:6443"
		c.stop()
		c.Relocate(url)
		c.start(lab.OperatorOptions{})
		requireContains(t, c.AwaitChange(2, scheduler.Kubeconfig), "clusters[lb-int].cluster.server: "+lab.MovedURL+" -> "+url)
		c.RequireQuiet(2)
	})
}

func TestDeepRecoveryToken(t *testing.T) {
	c := installed(t)
	token := c.Value(scheduler.RecoveryToken, 0, "token")

	c.step("it is deleted, comes back empty, and then as it was: no revision", func(t *testing.T) {
		c.lab.HoldToken(true)
		c.lab.PinToken(token)
		c.Delete(scheduler.RecoveryToken, 0)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "not filled in yet")
		c.lab.HoldToken(false)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionFalse)
		c.RequireQuiet(1)
	})
	c.step("while it is withheld a change rolls with its last copy", func(t *testing.T) {
		c.lab.HoldToken(true)
		c.Delete(scheduler.RecoveryToken, 0)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, scheduler.RecoveryToken.String())
		c.SetLogLevel(operatorv1.Debug)
		c.AwaitChange(2, scheduler.Pod)
		if c.Value(scheduler.RecoveryToken, 2, "token") != token {
			t.Error("revision 2 has another token")
		}
		c.lab.HoldToken(false)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionFalse)
		c.RequireQuiet(2)
	})
	c.step("its account is recreated: one revision each time, and the token stays secret", func(t *testing.T) {
		for i, next := range []string{"second-s3cret", "third-s3cret"} {
			c.lab.PinToken(next)
			c.Must(c.Kube.CoreV1().ServiceAccounts(scheduler.Namespace).Delete(c.Ctx, scheduler.RecoveryAccountName, metav1.DeleteOptions{}))
			n := int32(3 + i)
			reason := c.AwaitChange(n, scheduler.RecoveryToken)
			_, record := c.Why(n)
			if shown := reason + record.Encode() + c.operator.Log(); strings.Contains(shown, "s3cret") || strings.Contains(shown, token) {
				t.Errorf("a token shows in the reason, the record or the log of revision %d", n)
			}
		}
		c.RequireQuiet(4)
		c.awaitMetrics(`kube_scheduler_operator_revisions_total{resource="secret/localhost-recovery-client-token"} 2`)
	})
}

package controlplane

import (
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestEditsWithoutMeaningMakeNoRevision(t *testing.T) {
	c := newCluster(t, lab.ControlPlaneOptions{})
	c.EditConfigMap(operand.ManagedConfigNamespace, operand.ServerCAName, func(cm *corev1.ConfigMap) { cm.Data[operand.CABundleKey] += c.newCA("second") })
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
		c.Rewrite(operand.Pod, 1, operand.PodKey, strings.TrimSpace)
		var reordered string
		c.EditConfigMap(operand.ManagedConfigNamespace, operand.ServerCAName, func(cm *corev1.ConfigMap) {
			reordered = admin.Reordered(cm.Data[operand.CABundleKey])
			cm.Data[operand.CABundleKey] = reordered
		})
		c.AwaitSource(operand.CABundle, operand.CABundleKey, reordered+"\n")
		c.RequireQuiet(1)
	})
	c.step("only labels or annotations of a source change", func(t *testing.T) {
		mark := func(meta *metav1.ObjectMeta) {
			metav1.SetMetaDataLabel(meta, "team", "blue")
			metav1.SetMetaDataAnnotation(meta, "note", "seen")
		}
		c.EditConfigMap(operand.Namespace, operand.Config.Name, func(cm *corev1.ConfigMap) { mark(&cm.ObjectMeta) })
		c.EditSecret(operand.Namespace, operand.ServingCert.Name, func(s *corev1.Secret) { mark(&s.ObjectMeta) })
		c.RequireQuiet(1)
	})
	c.step("control: a real change makes one, and names none of the above", func(t *testing.T) {
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Profile = configv1.NoScoring })
		if reason := c.AwaitChange(2, operand.Config); !strings.HasPrefix(reason, "required configmap/config has changed: ") {
			t.Errorf("the reason does not start with the library's wording: %s", reason)
		}
		c.RequireQuiet(2)
	})
}

func TestRelocation(t *testing.T) {
	c := installed(t)
	ours := c.Value(operand.Kubeconfig, 0, operand.KubeconfigKey)

	c.step("the kubeconfig and its copy are moved through a YAML library: no revision", func(t *testing.T) {
		c.stop()
		c.Relocate(lab.MovedURL, 1)
		c.start(lab.OperatorOptions{})
		c.AwaitSource(operand.Kubeconfig, operand.KubeconfigKey, strings.Replace(ours, lab.SeedURL, lab.MovedURL, 1))
		c.RequireQuiet(1)
	})
	c.step("every certificate, key and token is replaced alike: no revision", func(t *testing.T) {
		c.stop()
		ca := c.newCA("recertified")
		cert, key, err := c.lab.CA.Issue(lab.CertOptions{CommonName: "recertified"})
		c.Must(err)
		c.EditConfigMap(operand.ManagedConfigNamespace, operand.ServerCAName, func(cm *corev1.ConfigMap) { cm.Data[operand.CABundleKey] = ca })
		for _, namespace := range []string{operand.ManagedConfigNamespace, operand.Namespace} {
			c.EditSecret(namespace, operand.ClientCertName, func(s *corev1.Secret) { s.Data = map[string][]byte{"tls.crt": cert, "tls.key": key} })
		}
		for _, n := range []int32{0, 1} {
			c.SetValue(operand.CABundle, n, operand.CABundleKey, ca)
			c.SetValue(operand.ServingCert, n, "tls.crt", string(cert))
			c.SetValue(operand.ServingCert, n, "tls.key", string(key))
			c.SetValue(operand.RecoveryToken, n, "ca.crt", ca)
			c.SetValue(operand.RecoveryToken, n, "token", "signed-anew")
		}
		c.start(lab.OperatorOptions{})
		c.RequireQuiet(1)
	})
	c.step("the copy is forgotten: one revision that names the server", func(t *testing.T) {
		const url = "https://[fd02::1]:6443"
		c.stop()
		c.Relocate(url)
		c.start(lab.OperatorOptions{})
		requireContains(t, c.AwaitChange(2, operand.Kubeconfig), "clusters[lb-int].cluster.server: "+lab.MovedURL+" -> "+url)
		c.RequireQuiet(2)
	})
}

func TestRecoveryToken(t *testing.T) {
	c := installed(t)
	token := c.Value(operand.RecoveryToken, 0, "token")

	c.step("it is deleted, comes back empty, and then as it was: no revision", func(t *testing.T) {
		c.lab.HoldToken(true)
		c.lab.PinToken(token)
		c.Delete(operand.RecoveryToken, 0)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "not filled in yet")
		c.lab.HoldToken(false)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionFalse)
		c.RequireQuiet(1)
	})
	c.step("while it is withheld a change waits, and then is one revision", func(t *testing.T) {
		c.lab.HoldToken(true)
		c.Delete(operand.RecoveryToken, 0)
		c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, operand.RecoveryToken.String())
		c.SetLogLevel(operatorv1.Debug)
		c.RequireQuiet(1)
		c.lab.HoldToken(false)
		c.AwaitChange(2, operand.Pod)
	})
	c.step("its account is recreated: one revision each time, and the token stays secret", func(t *testing.T) {
		for i, next := range []string{"second-s3cret", "third-s3cret"} {
			c.lab.PinToken(next)
			c.Must(c.Kube.CoreV1().ServiceAccounts(operand.Namespace).Delete(c.Ctx, operand.RecoveryAccountName, metav1.DeleteOptions{}))
			n := int32(3 + i)
			reason := c.AwaitChange(n, operand.RecoveryToken)
			_, record := c.Why(n)
			if shown := reason + record.Encode() + c.operator.Log(); strings.Contains(shown, "s3cret") || strings.Contains(shown, token) {
				t.Errorf("a token shows in the reason, the record or the log of revision %d", n)
			}
		}
		c.RequireQuiet(4)
		c.awaitMetrics(`kube_scheduler_operator_revisions_total{resource="secret/localhost-recovery-client-token"} 2`)
	})
}

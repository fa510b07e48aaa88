package controlplane

import (
	"fmt"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

func (c *cluster) setTokenCAs(bundle string) {
	c.t.Helper()
	c.EditSecret(scheduler.Namespace, scheduler.RecoveryToken.Name, func(s *corev1.Secret) {
		s.Data["ca.crt"], s.Data["service-ca.crt"] = []byte(bundle), []byte(bundle+string(c.lab.CA.PEM()))
	})
}

func bundleFile(name, bundle string) string {
	return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %s, namespace: %s}\ndata: {ca-bundle.crt: %q}\n", name, scheduler.ManagedConfigNamespace, bundle)
}

// The steps are those of an install of OpenShift 4.8, for each of which the stock operator made a revision.
func TestDeepAnInstallsInputsMakeOneRevision(t *testing.T) {
	c := newCluster(t)
	servingCert, err := c.Secrets().Get(c.Ctx, scheduler.ServingCert.Name, metav1.GetOptions{})
	c.Must(err)
	c.Delete(scheduler.ServingCert, 0)
	for _, name := range []string{scheduler.ServerCAName, scheduler.IngressCAName} {
		c.Must(c.Kube.CoreV1().ConfigMaps(scheduler.ManagedConfigNamespace).Delete(c.Ctx, name, metav1.DeleteOptions{}))
	}
	c.start(lab.OperatorOptions{})
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, scheduler.ServerCAName+" does not exist")
	first := c.newCA("localhost") + c.newCA("service-network") + c.newCA("lb")
	server, ingress := first+c.newCA("recovery"), c.NewIngressBundle()
	c.Eventually("the token", func() error {
		_, err := c.Secrets().Get(c.Ctx, scheduler.RecoveryToken.Name, metav1.GetOptions{})
		return err
	})
	c.AwaitSource(scheduler.RecoveryToken, "namespace", scheduler.Namespace)
	c.SetValue(scheduler.RecoveryToken, 0, "ca.crt", first)

	t.Log("3 and 4: the serving certificate is issued, and the pod's flags name it.")
	_, err = c.Secrets().Create(c.Ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: servingCert.Name}, Data: servingCert.Data}, metav1.CreateOptions{})
	c.Must(err)
	c.Eventually("the operator to render the flags", func() error {
		if !strings.Contains(c.Value(scheduler.Pod, 0, scheduler.PodKey), "--tls-cert-file") {
			return fmt.Errorf("it has not")
		}
		return nil
	})
	c.awaitQuiet()
	if c.Latest() != 0 {
		t.Fatal("a revision was made without a CA")
	}

	t.Log("5: the API server's CAs are published.")
	c.createConfigMap(scheduler.ManagedConfigNamespace, scheduler.ServerCAName, scheduler.CABundleKey, server)
	c.AwaitRevision(1)
	t.Log("6: the token gains the recovery signer, and service-ca.crt.")
	c.setTokenCAs(server)
	c.RequireQuiet(1)
	t.Log("7: the ingress's certificate is published.")
	c.createConfigMap(scheduler.ManagedConfigNamespace, scheduler.IngressCAName, scheduler.CABundleKey, ingress)
	c.RequireQuiet(1)
	t.Log("8: it reaches the token.")
	c.setTokenCAs(server + ingress)
	c.RequireQuiet(1)
	if c.Value(scheduler.CABundle, 1, scheduler.CABundleKey) != server {
		t.Error("the sidecars' bundle is not the API server's")
	}

	t.Log("The control: a new token is one revision, which names the token alone and copies every key.")
	c.SetValue(scheduler.RecoveryToken, 0, "token", "new")
	c.AwaitChange(2, scheduler.RecoveryToken)
	if _, record := c.Why(2); len(record.Differences) != 1 || len(record.Causes) != 1 || c.Value(scheduler.RecoveryToken, 2, "ca.crt") != server+ingress {
		t.Errorf("the record is %+v", record)
	}
	c.setTokenCAs(server)
	c.Redeploy("beside a key that does not count")
	c.AwaitChange(3, scheduler.Pod)
	if row := c.Report("--kubeconfig", c.lab.Kubeconfig, "3").Revisions[0]; len(row.LaterEdits) > 0 || row.Avoidable {
		t.Errorf("revision 3 reads as %+v", row)
	}
}

// requireRules checks what plan and --check make of a renewed ingress certificate. It leaves the token changed.
func (c *cluster) requireRules(want plan.Action) {
	c.t.Helper()
	ingress := c.NewIngressBundle()
	for _, file := range []string{
		bundleFile(scheduler.IngressCAName, ingress),
		secretHead(scheduler.RecoveryToken) + fmt.Sprintf("stringData: {ca.crt: %q}\n", c.lab.ServerCA+ingress),
	} {
		if p := c.plan(file); p.Action != want || len(p.Objects) != 1 {
			c.t.Fatalf("want %s for\n%sgot %+v", want, file, p)
		}
	}
	if p := c.plan(bundleFile(scheduler.ServerCAName, c.lab.ServerCA+c.newCA("new"))); p.Action != plan.Revision {
		c.t.Fatalf("a new CA of the API server gives %+v", p)
	}
	c.setTokenCAs(c.lab.ServerCA + ingress)
	pending := fmt.Sprint(c.Report("--kubeconfig", c.lab.Kubeconfig).Pending)
	if strings.Contains(pending, "ca.crt") != (want == plan.Revision) {
		c.t.Fatalf("with the token renewed, pending is %s", pending)
	}
}

func TestDeepTheCommandsFollowTheRulesOfTheClustersOperator(t *testing.T) {
	c := withNodes(t, "a")
	reordered := bundleFile(scheduler.ServerCAName, admin.Reordered(c.lab.ServerCA))
	c.step("ours", func(t *testing.T) {
		c.requireRules(plan.Nothing)
		c.requirePlan(reordered, 0, "No revision")
		c.Command("revisions", "--check", "--kubeconfig", c.lab.Kubeconfig)
	})
	c.stop()
	stock.HoldLease(c.Admin)
	c.step("another build of ours", func(t *testing.T) {
		for _, n := range []int32{0, 1} {
			c.SetValue(scheduler.Pod, n, scheduler.VersionKey, "another")
		}
		c.requireRules(plan.Nothing)
	})
	c.step("stock", func(t *testing.T) {
		stock.RespellSources(c.Admin)
		stock.Revise(c.Admin)
		c.requirePlan(reordered, 1, "compares bytes")
		c.requireRules(plan.Revision)
		// The library's own controller agrees.
		stock.Revise(c.Admin)
	})
}

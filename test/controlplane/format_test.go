package controlplane

import (
	"fmt"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestKubeconfigFormat(t *testing.T) {
	c := installed(t)
	const broken = `{"clusters":[{"cluster":{"server":"https://a","server":"https://b"}}]}`
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)
	c.SetURL(lab.MovedURL)
	c.AwaitChange(3, scheduler.Kubeconfig)
	c.SetValue(scheduler.Kubeconfig, 1, scheduler.KubeconfigKey, broken)
	printed := func(url, format string) string { return c.Command("kubeconfig", "--server", url, "--format", format) }
	awaitCopy := func(n int32, want string) {
		c.Eventually(fmt.Sprint("copy ", n), func() error {
			if got := c.Value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey); got != want {
				return fmt.Errorf("it is %s", got)
			}
			return nil
		})
	}
	c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, printed(lab.MovedURL, "json"))

	c.step("yaml respells the source and each copy that parses, with its own meaning", func(t *testing.T) {
		c.SetOption(options.KubeconfigFormat, "YAML")
		c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, printed(lab.MovedURL, "yaml"))
		awaitCopy(2, printed(lab.SeedURL, "yaml"))
		awaitCopy(3, printed(lab.MovedURL, "yaml"))
		c.RequireQuiet(3)
		if c.Value(scheduler.Kubeconfig, 1, scheduler.KubeconfigKey) != broken || !strings.HasPrefix(c.Value(scheduler.CertSyncerKubeconfig, 0, scheduler.KubeconfigKey), "{") {
			t.Error("the broken copy or the other kubeconfig was respelt")
		}
	})
	c.step("an unknown value or name is reported and changes nothing; a new URL still rolls", func(t *testing.T) {
		c.SetOption(options.KubeconfigFormat, "toml")
		c.SetOption("kubeconfig-fromat", options.JSON)
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, `"toml"`, "[json yaml]", "kubeconfig-fromat is no option", "kubeconfig-format")
		c.SetURL(lab.SeedURL)
		c.AwaitChange(4, scheduler.Kubeconfig)
		awaitCopy(4, printed(lab.SeedURL, "yaml"))
	})
	c.step("json brings the source back, and leaves the copies alone", func(t *testing.T) {
		c.SetOption("kubeconfig-fromat", "")
		c.SetOption(options.KubeconfigFormat, options.JSON)
		c.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, printed(lab.SeedURL, "json"))
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
		c.RequireQuiet(4)
		awaitCopy(4, printed(lab.SeedURL, "yaml"))
	})
}

func TestDeepRevisionsForAReaderWhoMayNotSeeSecrets(t *testing.T) {
	c := installed(t)
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)
	meta := metav1.ObjectMeta{Name: "reader"}
	_, err := c.Kube.RbacV1().ClusterRoles().Create(c.Ctx, &rbacv1.ClusterRole{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{
		{APIGroups: []string{"*"}, Resources: []string{"kubeschedulers", "configmaps", "events", "pods"}, Verbs: []string{"get", "list"}},
	}}, metav1.CreateOptions{})
	c.Must(err)
	_, err = c.Kube.RbacV1().ClusterRoleBindings().Create(c.Ctx, &rbacv1.ClusterRoleBinding{ObjectMeta: meta,
		RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "reader"}, Subjects: []rbacv1.Subject{{Kind: "User", Name: "reader"}}}, metav1.CreateOptions{})
	c.Must(err)

	if report := c.Report("--kubeconfig", c.lab.Kubeconfig); len(report.Missing)+len(report.Pending) != 0 || report.ClientCertificateExpiry.IsZero() {
		t.Errorf("the administrator's report is %+v", report)
	}
	report := c.Report("--kubeconfig", c.lab.Kubeconfig, "--as", "reader")
	if second := report.Revisions[1]; second.Verdict != history.Changed || second.Basis != history.Recorded || len(report.Missing) != 1 || len(report.Pending) != 1 {
		t.Fatalf("the reader's report is %+v", report)
	}
	requireContains(t, report.Missing[0], "Secrets could not be read", "forbidden")
	if report.ClientCertificateFault != history.CertificateForbidden {
		t.Errorf("the reader is told that the client certificate is %q", report.ClientCertificateFault)
	}
}

//go:build e2e

package nodes

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// This runs after the takeover test, so the history holds the library's revisions as well as ours.
func TestAnInspectDumpGivesTheSameVerdictsAsTheCluster(t *testing.T) {
	c := connect(t)
	// The API server does this once a day to a token that is in use.
	c.EditSecret(scheduler.Namespace, scheduler.RecoveryToken.Name, func(s *corev1.Secret) {
		metav1.SetMetaDataLabel(&s.ObjectMeta, "kubernetes.io/legacy-token-last-used", "2020-01-01")
	})
	dir := t.TempDir()
	// oc fails over the resources that only OpenShift serves, after it has saved the rest.
	if _, err := c.Run("oc", "adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir); err != nil {
		t.Logf("%.300v", err)
	}
	live, dumped := c.Report("--check"), c.Report("--check", "--from-dir", dir)
	if len(live.Notes)+len(dumped.Notes) > 0 {
		t.Errorf("both should have rendered the inputs: %q and %q", live.Notes, dumped.Notes)
	}
	if diff := cmp.Diff(live.Revisions, dumped.Revisions, admin.Exported); diff != "" || !live.ClientCertificateExpiry.Equal(dumped.ClientCertificateExpiry) {
		t.Errorf("the reports differ: %s", diff)
	}
	latest := dumped.Revisions[len(dumped.Revisions)-1]
	if latest.Revision != c.latest || latest.Basis != history.Recorded || latest.Outcome != history.Complete || latest.DurationSeconds == 0 {
		t.Errorf("the latest revision reads as %+v", latest)
	}
	t.Logf("\n%s", c.Command("revisions", "--from-dir", dir))
}

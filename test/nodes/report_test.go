//go:build e2e

package nodes

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
)

// This runs after the takeover test, so the history holds the library's revisions as well as ours.
func TestAnInspectDumpGivesTheSameVerdictsAsTheCluster(t *testing.T) {
	c := connect(t)
	dir := t.TempDir()
	// oc fails over the resources that only OpenShift serves, after it has saved the rest.
	if _, err := c.Run("oc", "adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir); err != nil {
		t.Logf("%.300v", err)
	}
	live, dumped := c.Report("--check"), c.Report("--check", "--from-dir", dir)
	if diff := cmp.Diff(live.Revisions, dumped.Revisions); diff != "" || !live.ClientCertificateExpiry.Equal(dumped.ClientCertificateExpiry) {
		t.Errorf("the reports differ: %s", diff)
	}
	latest := dumped.Revisions[len(dumped.Revisions)-1]
	if latest.Revision != c.latest || latest.Basis != history.Recorded || latest.Outcome != history.Complete || latest.DurationSeconds == 0 {
		t.Errorf("the latest revision reads as %+v", latest)
	}
	t.Logf("\n%s", c.Command("revisions", "--from-dir", dir))
}

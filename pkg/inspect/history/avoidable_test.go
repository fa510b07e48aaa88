package history

import (
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const bundleChanged = "required configmap/serviceaccount-ca has changed"

// bundleOf returns a new CA of that name, after a leaf that it has signed.
func bundleOf(t *testing.T, name string) string {
	t.Helper()
	ca, err := pki.NewCA(name)
	if err != nil {
		t.Fatal(err)
	}
	bundle, err := ca.IngressBundle()
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func (c *cluster) setBundle(bundle string) *cluster {
	return c.set(scheduler.CABundle.Name, scheduler.CABundleKey, bundle)
}

func (c *cluster) setTokenCAs(bundle string) *cluster {
	c.secrets[0].Data["ca.crt"], c.secrets[0].Data["service-ca.crt"] = []byte(bundle), []byte(bundle)
	c.secrets[0].ResourceVersion = "9000"
	return c
}

// recorded makes a revision as a release of ours does that counts every certificate.
func (c *cluster) recorded() *cluster {
	n := c.revise("").operator.Status.LatestAvailableRevision
	var configMaps []*corev1.ConfigMap
	var secrets []*corev1.Secret
	for i := range c.configMaps {
		configMaps = append(configMaps, &c.configMaps[i])
	}
	for i := range c.secrets {
		secrets = append(secrets, &c.secrets[i])
	}
	kept := scheduler.Resources().Collect(configMaps, secrets)
	record := revision.NewRecord(n-1, scheduler.Resources().Diff(kept[n-1].Copies, kept[n].Copies), nil)
	return c.set(revision.StatusName(n), revision.RecordKey, record.Encode())
}

func published(bundles map[string]string) map[string]string {
	list := corev1.ConfigMapList{TypeMeta: metav1.TypeMeta{Kind: "ConfigMapList"}}
	for name, bundle := range bundles {
		list.Items = append(list.Items, corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{scheduler.CABundleKey: bundle}})
	}
	return map[string]string{"namespaces/openshift-config-managed/core/configmaps.yaml": mustgather.YAML(list)}
}

func TestAvoidable(t *testing.T) {
	server, signer := bundleOf(t, "kube-apiserver-lb-signer"), bundleOf(t, "recovery-signer")
	ingress, renewed, custom := bundleOf(t, "ingress-operator@1"), bundleOf(t, "ingress-operator@2"), bundleOf(t, "company")
	base := func() *cluster {
		return newCluster().setBundle(server + ingress).setTokenCAs(server + ingress).revise(bundleChanged)
	}
	namedCertificate := map[string]string{mustgather.APIServerFile: mustgather.APIServer(configv1.APIServerNamedServingCert{Names: []string{"seed"}})}
	const lost = `configmap "config-2" not found`

	for name, test := range map[string]struct {
		cluster   *cluster
		more      map[string]string
		avoidable bool
		reason    string
	}{
		"formatting":                    {respell(base()).revise(kubeconfigChanged), nil, true, "scheduler-kubeconfig differs only in formatting"},
		"a renewal in the bundle":       {base().setBundle(server + renewed).revise(bundleChanged), nil, true, "only the ingress's certificates"},
		"a renewal in the token":        {base().setTokenCAs(server + renewed).revise(tokenChanged), nil, true, "this is an inference"},
		"any CA in the token":           {base().setTokenCAs(server + signer).revise(tokenChanged), nil, true, "needs neither"},
		"a published certificate":       {base().setBundle(server + custom).revise(bundleChanged), published(map[string]string{scheduler.IngressCAName: custom}), true, "only the ingress's"},
		"a copy that was there":         {base().revise(lost), nil, true, "called config-2 missing, but it was there"},
		"a renewal on record":           {base().setBundle(server + renewed).setTokenCAs(renewed).recorded(), nil, true, "only the ingress's"},
		"the first revision":            {newCluster(), nil, false, "first revision"},
		"a renewal and a flag":          {debug(base()).setBundle(server + renewed).revise(podChanged + "," + bundleChanged), nil, false, "kube-scheduler-pod changed"},
		"the same, with one reason":     {debug(base()).setBundle(server + renewed).revise(bundleChanged), nil, false, "kube-scheduler-pod changed"},
		"the same, on record":           {debug(base()).setBundle(server + renewed).recorded(), nil, false, "kube-scheduler-pod changed"},
		"a renewal and a new signer":    {base().setBundle(server + signer + renewed).revise(bundleChanged), nil, false, "in more than"},
		"a renewal and a lost signer":   {base().setBundle(renewed).revise(bundleChanged), nil, false, "in more than"},
		"a renewal and a damaged block": {base().setBundle(server + renewed + signer[:90]).revise(bundleChanged), nil, false, "in more than"},
		"a renewal and a longer token":  {base().setTokenCAs(renewed).setToken("longer s3cret").revise(tokenChanged), nil, false, "recovery-client-token changed"},
		"a renewal and a token on record": {
			base().setTokenCAs(renewed).setToken("s3cret-2").recorded(), nil, false, "recovery-client-token changed"},
		"a renewal and a new Secret": {
			base().setTokenCAs(renewed).with(func(c *cluster) { c.secrets[0].CreationTimestamp = at(c.now) }).revise(tokenChanged), nil, false, "issued again"},
		"a hidden token":             {base().setToken("s3cret-2").revise(tokenChanged), nil, false, "hides its values"},
		"a renewal with no reason":   {base().setBundle(server + renewed).revise(""), nil, false, "no reason"},
		"an unknown CA":              {base().setBundle(server + custom).revise(bundleChanged), nil, false, "in more than"},
		"a CA of the API server too": {base().setBundle(server + custom).revise(bundleChanged), published(map[string]string{scheduler.IngressCAName: custom, scheduler.ServerCAName: custom}), false, "in more than"},
		"a named certificate":        {base().setBundle(server + renewed).revise(bundleChanged), namedCertificate, false, "named certificate"},
		"no APIServer":               {base().setBundle(server + renewed).revise(bundleChanged), map[string]string{mustgather.APIServerFile: "{"}, false, "APIServer could not be read"},
		"a pruned predecessor":       {base().setBundle(server + renewed).revise(bundleChanged).drop("-2"), nil, false, "revision 2 is gone"},
		"a copy that was lost":       {base().revise(lost).drop("config-2"), nil, false, "which was missing"},
	} {
		t.Run(name, func(t *testing.T) {
			files := test.cluster.files()
			files[mustgather.APIServerFile] = mustgather.APIServer()
			for name, content := range test.more {
				files[name] = content
			}
			rows := explainFiles(t, files).Revisions
			if got := rows[len(rows)-1]; got.Avoidable != test.avoidable || !strings.Contains(got.AvoidableReason, test.reason) {
				t.Errorf("avoidable is %t, because %s", got.Avoidable, got.AvoidableReason)
			}
		})
	}
}

func TestOnlyTheSchedulerCanDoWithoutTheIngressInItsBundle(t *testing.T) {
	dir := writeFolder(t, t.TempDir(), mustgather.Files(bundleOf(t, "signer"), bundleOf(t, "ingress-operator@1")))
	for _, of := range evidence.Components {
		report, err := evidence.WithOneDump(dump.Search{}, dir, of, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
		if err != nil {
			t.Fatal(err)
		}
		// Revision 2 is formatting only.
		want := Totals{Revisions: 5, FormattingOnly: 1, FormattingOnlySeconds: 90, Avoidable: 1, AvoidableSeconds: 90}
		if of == evidence.Scheduler {
			want.Avoidable, want.AvoidableSeconds = 2, 180
		}
		if report.Totals != want {
			t.Errorf("%s has the totals %+v", of.Name, report.Totals)
		}
	}
}

func TestADumpAfterAnIngressRenewalPassesTheCheckOnlyIfOurOperatorRuns(t *testing.T) {
	server := bundleOf(t, "signer")
	c := newCluster().set(scheduler.CertSyncerKubeconfig.Name, scheduler.KubeconfigKey, "# serviceaccount-ca/ca-bundle.crt").setTokenCAs(server).recorded().rollOut()
	c.setTokenCAs(server + bundleOf(t, "ingress-operator@2"))
	files := c.files()
	if pending := explainFiles(t, files).Pending; len(pending) > 0 {
		t.Errorf("pending: %q", pending)
	}
	delete(files, deploymentsFile)
	if pending := strings.Join(explainFiles(t, files).Pending, "\n"); !strings.Contains(pending, "token redacted") {
		t.Errorf("with no sign of the operator, pending: %q", pending)
	}
}

func TestASingleNodeWithoutItsBundlesSaysWhatWasNotChecked(t *testing.T) {
	const note = "did not look for an expired CA"
	c := newCluster()
	if notes := strings.Join(c.explain(t).Notes, "\n"); strings.Contains(notes, note) {
		t.Errorf("two nodes have the notes %s", notes)
	}
	c.operator.Status.NodeStatuses = c.operator.Status.NodeStatuses[:1]
	if notes := strings.Join(c.explain(t).Notes, "\n"); !strings.Contains(notes, note) {
		t.Errorf("one node has the notes %s", notes)
	}
}

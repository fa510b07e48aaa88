package controlplane

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// as has what follows written by a field manager of this name.
func (c *cluster) as(manager string) {
	config := rest.CopyConfig(c.Config)
	config.UserAgent = manager
	patience := c.Patience
	c.Admin = admin.New(c.t, config)
	c.Patience = patience
}

var fingerprints = regexp.MustCompile(` sha256:[0-9a-f]{16}`)

// requireCauses waits for the revision after n, and returns its number.
func (c *cluster) requireCauses(n int32, want ...string) int32 {
	c.t.Helper()
	c.AwaitRevision(n + 1)
	_, record := c.Why(n + 1)
	var got []string
	for _, cause := range record.Causes {
		got = append(got, fingerprints.ReplaceAllString(cause.String(), ""))
		if cause.Time.IsZero() != (cause.Manager == "") {
			c.t.Errorf("a manager and a time should come together: %+v", cause)
		}
	}
	if !slices.Equal(got, want) {
		c.t.Errorf("revision %d has the causes\n%q, want\n%q", n+1, got, want)
	}
	if encoded := record.Encode(); strings.Contains(encoded, "s3cret") || strings.Contains(encoded, "PRIVATE") {
		c.t.Errorf("the record holds a secret: %s", encoded)
	}
	return n + 1
}

func (c *cluster) setTLSProfile(profile *configv1.TLSSecurityProfile) {
	servers := c.Configs.ConfigV1().APIServers()
	admin.Edit(c.Admin, scheduler.Singleton, servers.Get, servers.Update, func(s *configv1.APIServer) { s.Spec.TLSSecurityProfile = profile })
}

func TestEachInputIsNamedAsTheCause(t *testing.T) {
	c := installed(t)
	c.as("gitops")
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit = -1 })
	c.createConfigMap(scheduler.UserConfigNamespace, "legacy", "policy.cfg", "s3cret-1")
	cert, key, err := c.lab.CA.Issue(pki.CertOptions{CommonName: "renewed"})
	c.Must(err)
	const operator, by = "kubescheduler/cluster ", " (by gitops)"

	n := int32(1)
	for _, step := range []struct {
		change func()
		causes []string
	}{
		{func() { c.setProfile(configv1.NoScoring) }, []string{"scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring" + by}},
		{func() { c.SetLogLevel(operatorv1.Debug) }, []string{operator + "spec.logLevel: Normal -> Debug" + by}},
		{func() { c.Redeploy("once") }, []string{operator + "spec.forceRedeploymentReason: \"\" -> once" + by}},
		{func() {
			c.setOverrides(`{"arguments":{"tls-min-version":"VersionTLS13","master":"https://u:s3cret-1@h"}}`)
		},
			[]string{operator + "spec.unsupportedConfigOverrides[master]: added --master=https://(masked)@h" + by,
				operator + "spec.unsupportedConfigOverrides[tls-min-version]: added --tls-min-version=VersionTLS13" + by}},
		{func() { c.SetOverride("master", "https://u:s3cret-1@h") }, []string{operator + "spec.unsupportedConfigOverrides[tls-min-version]: removed --tls-min-version=VersionTLS13"}},
		{func() { c.SetOverride("master", "https://u:s3cret-2@h") },
			[]string{operator + "spec.unsupportedConfigOverrides[master]: --master=https://(masked)@h -> --master=https://(masked)@h" + by}},
		{func() {
			c.setTLSProfile(&configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType, Modern: &configv1.ModernTLSProfile{}})
		}, []string{"apiserver/cluster spec.tlsSecurityProfile: Intermediate -> Modern" + by}},
		{func() {
			// The first writer has written again, and keeps the emptied map.
			for _, patch := range [][2]string{{"gitops", `{"metadata":{"labels":{"a":"b"}}}`}, {"bob", `{"spec":{"tlsSecurityProfile":{"type":null,"modern":null}}}`}} {
				_, err := c.Configs.ConfigV1().APIServers().Patch(c.Ctx, scheduler.Singleton, types.MergePatchType, []byte(patch[1]), metav1.PatchOptions{FieldManager: patch[0]})
				c.Must(err)
			}
		}, []string{"apiserver/cluster spec.tlsSecurityProfile: Modern -> Intermediate"}},
		{func() { c.SetURL(lab.MovedURL) }, []string{"infrastructure/cluster status.apiServerInternalURI: " + lab.SeedURL + " -> " + lab.MovedURL + by}},
		{func() { c.setServerCA(c.lab.ServerCA + c.newCA("rotated")) }, []string{"configmap/kube-apiserver-server-ca data[ca-bundle.crt]: added CN=rotated" + by}},
		{func() {
			c.setIngressCA(c.newCA("apps"))
			c.SetNamedCertificates([]string{lab.MovedHost, "*.other.test"})
		}, []string{"apiserver/cluster spec.servingCerts.namedCertificates: added api-int.moved.test *.other.test" + by}},
		{func() { c.setIngressCA(c.newCA("apps-2") + c.lab.ServerCA) }, []string{"configmap/default-ingress-cert data[ca-bundle.crt]: CN=apps -> CN=apps-2" + by}},
		{func() { c.SetURL(lab.SeedURL) }, []string{"infrastructure/cluster status.apiServerInternalURI: " + lab.MovedURL + " -> " + lab.SeedURL + by}},
		{func() { c.SetURL(lab.MovedURL) }, []string{"infrastructure/cluster status.apiServerInternalURI: " + lab.SeedURL + " -> " + lab.MovedURL + by}},
		{func() {
			c.SetNamedCertificates()
			c.RequireQuiet(n)
			c.Redeploy("twice")
		}, []string{operator + "spec.forceRedeploymentReason: once -> twice" + by,
			"apiserver/cluster spec.servingCerts.namedCertificates: removed api-int.moved.test *.other.test"}},
		{func() {
			c.EditSecret(scheduler.Namespace, scheduler.ServingCert.Name, func(s *corev1.Secret) { s.Data = map[string][]byte{"tls.crt": cert, "tls.key": key} })
		}, []string{"secret/serving-cert data[tls.crt]: CN=scheduler.openshift-kube-scheduler.svc -> CN=renewed" + by, "secret/serving-cert data[tls.key]: (masked) -> (masked)" + by}},
		{func() { c.Delete(scheduler.ServingCert, 0) }, []string{"secret/serving-cert data[tls.crt]: removed CN=renewed", "secret/serving-cert data[tls.key]: removed (masked)"}},
		{func() { c.SetValue(scheduler.RecoveryToken, 0, "token", "s3cret-3") }, []string{"secret/localhost-recovery-client-token data[token]: (masked) -> (masked)" + by}},
		{func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "legacy" }) }, []string{"scheduler/cluster spec.policy.name: added legacy" + by}},
		{func() {
			c.EditConfigMap(scheduler.UserConfigNamespace, "legacy", func(cm *corev1.ConfigMap) { cm.Data["policy.cfg"] = "s3cret-2" })
		}, []string{"configmap/legacy data[policy.cfg]: (masked) -> (masked)" + by}},
		{func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "" }) }, []string{"scheduler/cluster spec.policy.name: removed legacy" + by}},
		{func() { c.SetOption(options.APIEndpoint, options.Loopback) }, []string{operator + "annotation api-endpoint: internal -> loopback" + by}},
		{func() { c.setTopologyAndURL(configv1.HighlyAvailableTopologyMode, lab.MovedURL) },
			[]string{"infrastructure/cluster status.controlPlaneTopology: SingleReplica -> HighlyAvailable" + by}},
		{func() {
			c.addNode("a", "192.0.2.1")
			c.SetOption(options.NodeServingCert, options.Enabled)
		}, []string{operator + "annotation node-serving-cert: disabled -> enabled" + by}},
	} {
		step.change()
		n = c.requireCauses(n, step.causes...)
	}

	const first = "scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring (by gitops)"
	c.AwaitEvent("RevisionTriggered", `new revision 2 triggered by "`+first+"; required configmap/config has changed")
	requireContains(t, c.Command("revisions", "--kubeconfig", c.lab.Kubeconfig), "  changed  no         "+first+"  ")
	if causes := c.Report("--kubeconfig", c.lab.Kubeconfig, "2").Revisions[0].Causes; len(causes) != 1 || causes[0].String() != first || causes[0].Time.IsZero() {
		t.Errorf("the JSON has the causes %+v", causes)
	}
}

func TestDeepCausesOfChangesThatTheOperatorDidNotSeeHappen(t *testing.T) {
	c := newCluster(t)
	// The API server's times are whole seconds. A seed from the second of revision 1 would count as another writer of the gates.
	time.Sleep(time.Second)
	c.install()
	const operator = "kubescheduler/cluster "
	n := int32(1)
	restart := func(env map[string]string) { c.start(lab.OperatorOptions{Env: env}) }

	c.step("several inputs, by two writers, beside edits that render nothing", func(t *testing.T) {
		c.stop()
		c.as("alice")
		c.SetLogLevel(operatorv1.Trace)
		c.setProfile(configv1.LowNodeUtilization)
		c.setServerCA("# respelt\n" + c.lab.ServerCA)
		c.as("bob")
		c.Redeploy("now")
		c.setGate("NewGate")
		restart(nil)
		n = c.requireCauses(n, operator+"spec.logLevel: Normal -> Trace (by alice)", operator+"spec.forceRedeploymentReason: \"\" -> now (by bob)",
			"featuregate/cluster status.featureGates: added NewGate=false (by bob)")
	})
	c.step("two managers own the field", func(t *testing.T) {
		c.stop()
		for _, manager := range []string{"alice", "bob"} {
			_, err := c.Configs.ConfigV1().Schedulers().Patch(c.Ctx, scheduler.Singleton, types.ApplyPatchType,
				[]byte(noScoring+"  defaultNodeSelector: "+manager), metav1.PatchOptions{FieldManager: manager, Force: new(true)})
			c.Must(err)
		}
		restart(nil)
		n = c.requireCauses(n, "scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring")
	})
	c.step("a relocation leaves the record stale", func(t *testing.T) {
		c.stop()
		c.Relocate(lab.MovedURL, n)
		c.as("alice")
		c.SetLogLevel(operatorv1.Normal)
		restart(nil)
		n = c.requireCauses(n, operator+"spec.logLevel: Trace -> Normal (by alice)")

		c.stop()
		c.Relocate(lab.SeedURL, n)
		restart(nil)
		c.RequireQuiet(n)
		c.SetURL(lab.MovedURL)
		n = c.requireCauses(n, "infrastructure/cluster status.apiServerInternalURI: "+lab.SeedURL+" -> "+lab.MovedURL+" (by alice)")
	})
	c.step("a copy is edited or deleted, and no input is blamed", func(t *testing.T) {
		// The API server's times are whole seconds, and a copy's first is that of its creation.
		time.Sleep(2100 * time.Millisecond)
		c.as("mallory")
		c.Rewrite(scheduler.Pod, n, scheduler.PodKey, strings.NewReplacer("-v=2", "-v=4").Replace)
		n = c.requireCauses(n, fmt.Sprintf("configmap/kube-scheduler-pod-%d data[pod.yaml]: was edited (by mallory)", n))

		c.stop()
		c.Delete(scheduler.Config, n)
		c.setProfile("")
		restart(nil)
		n = c.requireCauses(n, "scheduler/cluster spec.profile: NoScoring -> LowNodeUtilization", fmt.Sprintf("configmap/config-%d: was missing", n))
	})
	c.step("a new release, after a revision whose record has no settings", func(t *testing.T) {
		c.stop()
		_, record := c.Why(n)
		record.Causes, record.Settings = nil, nil
		c.SetValue(statusOf(n), 0, revision.RecordKey, record.Encode())
		if row := c.Report("--kubeconfig", c.lab.Kubeconfig, fmt.Sprint(n)).Revisions[0]; row.Cause != "config: its copy config-"+fmt.Sprint(n-1)+" was missing" || row.Causes != nil {
			t.Errorf("a record without causes reads as %q, with %v", row.Cause, row.Causes)
		}
		gates := c.Configs.ConfigV1().FeatureGates()
		admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) { g.Status.FeatureGates[0].Version = "9.9.9" })
		restart(map[string]string{"OPERATOR_IMAGE_VERSION": "9.9.9", "OPERATOR_IMAGE": lab.NextOperatorImage})
		c.requireCauses(n, "deployment/openshift-kube-scheduler-operator env[OPERATOR_IMAGE_VERSION]: "+lab.ReleaseVersion+" -> 9.9.9")
	})
}

package controlplane

import (
	"fmt"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestBadInputIsReportedAndOtherChangesStillRoll(t *testing.T) {
	c := installed(t)
	c.loosenCRD("schedulers.config.openshift.io", "spec/properties/profile/enum")
	setBundle := func(bundle string) func() {
		return func() { c.setServerCA(bundle) }
	}
	managed := c.Kube.CoreV1().ConfigMaps(scheduler.ManagedConfigNamespace)
	goodCA := c.lab.ServerCA
	resetScheduler := func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { *s = configv1.SchedulerSpec{} }) }

	latest := int32(1)
	for _, test := range []struct {
		name        string
		spoil, mend func()
		frozen      revision.ID
		key         string
		says        []string
	}{
		{"an empty URL", func() { c.SetURL("") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey,
			[]string{"infrastructures.config.openshift.io/cluster", "status.apiServerInternalURI", "is empty", "set it to https://"}},
		{"a malformed URL", func() { c.SetURL("api-int:6443") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey,
			[]string{"status.apiServerInternalURI", `"api-int:6443"`}},
		{"http", func() { c.SetURL("http://api-int.seed.test:6443") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey, []string{"does not start with https://"}},
		{"a path", func() { c.SetURL(lab.SeedURL + "/api") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey, []string{"has a path"}},
		{"a space", func() { c.SetURL(lab.SeedURL + " ") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey, []string{"white space"}},
		{"a newline", func() { c.SetURL(lab.SeedURL + "\nx: y") }, func() { c.SetURL(lab.SeedURL) }, scheduler.Kubeconfig, scheduler.KubeconfigKey, []string{`6443\nx: y"`}},
		{"no server CA", func() { c.Must(managed.Delete(c.Ctx, scheduler.ServerCAName, metav1.DeleteOptions{})) }, func() {
			_, err := managed.Create(c.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ServerCAName}, Data: map[string]string{scheduler.CABundleKey: goodCA}}, metav1.CreateOptions{})
			c.Must(err)
		}, scheduler.CABundle, scheduler.CABundleKey, []string{"kube-apiserver-server-ca does not exist"}},
		{"an unknown profile", c.setUnknownProfile, resetScheduler, scheduler.Config, scheduler.ConfigKey,
			[]string{"schedulers.config.openshift.io/cluster", `spec.profile "Fastest"`, "NoScoring"}},
		{"policy.name", func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "not/a name" }) }, resetScheduler, scheduler.Config, scheduler.ConfigKey,
			[]string{"spec.policy.name", "clear the field"}},
		{"a broken CA bundle", setBundle(goodCA + goodCA[:200]), setBundle(goodCA), scheduler.CABundle, scheduler.CABundleKey,
			[]string{"openshift-config-managed/kube-apiserver-server-ca", "data[ca-bundle.crt]", "oc get clusteroperator kube-apiserver"}},
		{"a malformed override", func() { c.setOverrides(`{"arguments":{"good":"yes","bad":7}}`) }, func() { c.setOverrides("null") }, scheduler.Pod, scheduler.PodKey,
			[]string{"kubeschedulers.operator.openshift.io/cluster", `spec.unsupportedConfigOverrides.arguments["bad"]`, "or remove it"}},
	} {
		c.step(test.name, func(t *testing.T) {
			good := c.Value(test.frozen, 0, test.key)
			test.spoil()
			if reason := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, test.says...).Reason; reason != "SynchronizationError" {
				t.Errorf("the condition's reason is %q", reason)
			}

			c.RequireQuiet(latest)
			latest++
			c.SetValue(scheduler.RecoveryToken, 0, "token", fmt.Sprint("token ", latest))
			c.AwaitChange(latest, scheduler.RecoveryToken)
			if c.Value(test.frozen, 0, test.key) != good || c.Value(test.frozen, latest, test.key) != good {
				t.Errorf("%s did not stay as it was", test.frozen)
			}
			if test.frozen == scheduler.Pod {
				// Only the overrides stay as they were.
				latest++
				c.SetLogLevel(operatorv1.Debug)
				c.AwaitChange(latest, scheduler.Pod)
			} else if _, record := c.Why(latest); strings.Join(record.Carried, ",") != test.frozen.String() {
				t.Errorf("the record says that %v were carried over", record.Carried)
			}

			test.mend()
			if message := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse).Message; message != "" {
				t.Errorf("the cleared condition still says %q", message)
			}
		})
	}
	c.RequireQuiet(latest)
}

func (c *cluster) setServerCA(bundle string) { c.SetBundle(scheduler.ServerCAName, bundle) }

func (c *cluster) setOverrides(overrides string) {
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.UnsupportedConfigOverrides.Raw = []byte(overrides) })
}

// loosenCRD drops one rule from a CRD's schema. It stands for another release's CRD, which may admit more.
func (c *cluster) loosenCRD(name, rule string) {
	client, err := apiextensionsclient.NewForConfig(c.lab.Config)
	c.Must(err)
	_, err = client.ApiextensionsV1().CustomResourceDefinitions().Patch(c.Ctx, name, types.JSONPatchType,
		[]byte(`[{"op":"remove","path":"/spec/versions/0/schema/openAPIV3Schema/properties/`+rule+`"}]`), metav1.PatchOptions{})
	c.Must(err)
}

func (c *cluster) setUnknownProfile() {
	c.Eventually("the API server to take up the new schema", func() error {
		_, err := c.Configs.ConfigV1().Schedulers().Patch(c.Ctx, scheduler.Singleton, types.MergePatchType, []byte(`{"spec":{"profile":"Fastest"}}`), metav1.PatchOptions{})
		return err
	})
}

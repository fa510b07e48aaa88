package controlplane

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/manifests"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestFreshInstall(t *testing.T) {
	c := installedWithRealWaits(t)

	c.step("is one revision and nothing is Degraded", func(t *testing.T) {
		c.AwaitNotDegraded()
		c.RequireQuiet(1)
		c.AwaitEvent("StartingNewRevision", "new revision 1 triggered by")
		c.AwaitEvent("RevisionTriggered", "first revision")
	})

	c.step("keeps library-go's object format", func(t *testing.T) {
		first := c.Revisions()[1]
		if !first.Ready() || first.Status.Data["revision"] != "1" || len(first.Copies) != 7 {
			t.Fatalf("revision 1 has the status %+v and %d copies", first.Status, len(first.Copies))
		}
		token, err := c.Secrets().Get(c.Ctx, "localhost-recovery-client-token-1", metav1.GetOptions{})
		c.Must(err)
		if token.Type != corev1.SecretTypeOpaque || len(token.Annotations) != 0 || len(token.Data["token"]) == 0 {
			t.Errorf("the token's copy has type %s and annotations %v", token.Type, token.Annotations)
		}
		if !metav1.HasLabel(token.ObjectMeta, revision.InstanceLabel) || token.OwnerReferences[0].UID != first.Status.UID {
			t.Errorf("the token's copy has labels %v and owners %v", token.Labels, token.OwnerReferences)
		}
		for _, entry := range c.Operator().ManagedFields {
			if owns := bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte("latestAvailableRevision")); owns != (entry.Manager == "kube-scheduler-RevisionController") {
				t.Errorf("manager %s owns latestAvailableRevision: %t", entry.Manager, owns)
			}
		}
	})

	c.step("reports the related objects of its manifest", func(t *testing.T) {
		raw, err := manifests.FS.ReadFile("0000_25_kube-scheduler-operator_07_clusteroperator.yaml")
		c.Must(err)
		var shipped configv1.ClusterOperator
		c.Must(yaml.Unmarshal(raw, &shipped))
		if diff := cmp.Diff(shipped.Status.RelatedObjects, c.ClusterOperator().Status.RelatedObjects); diff != "" {
			t.Error(diff)
		}
	})

	c.step("static resources come back after deletion and mutation", func(t *testing.T) {
		policies, bindings := c.Kube.NetworkingV1().NetworkPolicies(scheduler.Namespace), c.Kube.RbacV1().ClusterRoleBindings()
		const binding = "system:openshift:operator:kube-scheduler-recovery"
		c.Must(bindings.Delete(c.Ctx, binding, metav1.DeleteOptions{}))
		admin.Edit(c.Admin, "default-deny-all", policies.Get, policies.Update, func(p *networkingv1.NetworkPolicy) {
			p.Spec.Ingress = []networkingv1.NetworkPolicyIngressRule{{}}
		})
		c.Eventually("both to be restored", func() error {
			policy, err := policies.Get(c.Ctx, "default-deny-all", metav1.GetOptions{})
			if err == nil && len(policy.Spec.Ingress) > 0 {
				return errors.New("the policy still admits everything")
			}
			_, bindingErr := bindings.Get(c.Ctx, binding, metav1.GetOptions{})
			return errors.Join(err, bindingErr)
		})
	})

	c.step("a renewed client certificate is copied without a revision", func(t *testing.T) {
		c.AwaitSource(clientCert, "tls.crt", c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Time{}))
		c.RequireQuiet(1)
	})

	c.step("a TLS profile is one revision, and is observed", func(t *testing.T) {
		apiServers := c.Configs.ConfigV1().APIServers()
		admin.Edit(c.Admin, scheduler.Singleton, apiServers.Get, apiServers.Update, func(a *configv1.APIServer) {
			a.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType, Modern: &configv1.ModernTLSProfile{}}
		})
		requireContains(t, c.AwaitChange(2, scheduler.Pod), "--tls-min-version=VersionTLS12 -> --tls-min-version=VersionTLS13")
		c.Eventually("observedConfig", func() error {
			if observed := c.Operator().Spec.ObservedConfig.Raw; !bytes.Contains(observed, []byte("VersionTLS13")) {
				return fmt.Errorf("it is %s", observed)
			}
			return nil
		})
		c.RequireQuiet(2)
	})

	editGates := func(change func([]configv1.FeatureGateAttributes)) {
		gates := c.Configs.ConfigV1().FeatureGates()
		admin.Edit(c.Admin, scheduler.Singleton, gates.Get, gates.UpdateStatus, func(g *configv1.FeatureGate) {
			g.Status.FeatureGates[0].Disabled = nil
			for i := range 20 {
				g.Status.FeatureGates[0].Disabled = append(g.Status.FeatureGates[0].Disabled, configv1.FeatureGateAttributes{Name: configv1.FeatureGateName(fmt.Sprint("Gate", i))})
			}
			change(g.Status.FeatureGates[0].Disabled)
		})
		if code := c.operator.ExitCode(); code != 0 {
			c.t.Fatalf("the operator exited with %d", code)
		}
		// Nothing frees the Lease here: the old process must have released it.
		c.start(lab.OperatorOptions{})
	}
	c.step("new feature gates end the process with 0, and are one revision", func(t *testing.T) {
		editGates(func([]configv1.FeatureGateAttributes) {})
		requireContains(t, c.AwaitChange(3, scheduler.Pod), "Gate0=false")
	})

	c.step("the same twenty gates in another order give the same bytes", func(t *testing.T) {
		before := c.Value(scheduler.Pod, 0, scheduler.PodKey)
		editGates(slices.Reverse)
		c.RequireQuiet(3)
		c.AwaitSource(scheduler.Pod, scheduler.PodKey, before)
	})

	c.step("Unmanaged stops rendering and revisions", func(t *testing.T) {
		c.loosenCRD("kubeschedulers.operator.openshift.io", "spec/properties/managementState/pattern")
		c.Eventually("the API server to take up the new schema", func() error {
			_, err := c.Operators.OperatorV1().KubeSchedulers().Patch(c.Ctx, scheduler.Singleton, types.MergePatchType,
				[]byte(`{"spec":{"managementState":"Unmanaged","forceRedeploymentReason":"held"}}`), metav1.PatchOptions{})
			return err
		})
		c.Eventually("the ClusterOperator to show it", func() error {
			if condition := c.ClusterOperator().Status.Conditions[0]; condition.Status != configv1.ConditionUnknown {
				return fmt.Errorf("it has %+v", condition)
			}
			return nil
		})
		// An unmanaged operator gives no sign of a sync, so this can only outwait the settling.
		time.Sleep(2 * time.Second)
		if c.Latest() != 3 || c.Value(scheduler.Pod, 0, "forceRedeploymentReason") != "" {
			t.Error("the operator acted")
		}
		c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.ManagementState = operatorv1.Managed })
		requireContains(t, c.AwaitChange(4, scheduler.Pod), "held")
	})
}

func TestDeepFreshInstallWaitsForTheToken(t *testing.T) {
	c := newCluster(t)
	c.lab.HoldToken(true)
	c.start(lab.OperatorOptions{})
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "secret/localhost-recovery-client-token", "not filled in yet")
	if revisions := c.Revisions(); len(revisions) != 0 {
		t.Fatalf("revisions %v exist without a token", revisions.Numbers())
	}

	c.lab.HoldToken(false)
	c.AwaitRevision(1)
	c.AwaitNotDegraded()
	c.RequireQuiet(1)
}

func TestDeepFreshInstallWithAPolicy(t *testing.T) {
	c := newCluster(t)
	userConfig := c.Kube.CoreV1().ConfigMaps(scheduler.UserConfigNamespace)
	for _, name := range []string{"first", "second"} {
		_, err := userConfig.Create(c.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"policy.cfg": name}}, metav1.CreateOptions{})
		c.Must(err)
	}
	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "first" })
	c.start(lab.OperatorOptions{})
	before := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "spec.policy.name", "use spec.profile")
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "configmap/config cannot be rendered")

	c.step("the copy follows edits, and later syncs leave the condition as it is", func(t *testing.T) {
		c.AwaitSource(scheduler.Policy, "policy.cfg", "first")
		c.EditConfigMap(scheduler.UserConfigNamespace, "first", func(cm *corev1.ConfigMap) { cm.Data["policy.cfg"] = "edited" })
		c.AwaitSource(scheduler.Policy, "policy.cfg", "edited")
		if after := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue); after.Message != before.Message {
			t.Errorf("the condition went from %+v to %+v", before, after)
		}
	})
	c.step("the copy follows a new name", func(t *testing.T) {
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "second" })
		c.AwaitSource(scheduler.Policy, "policy.cfg", "second")
		if revisions := c.Revisions(); len(revisions) != 0 {
			t.Fatalf("revisions %v exist without a config", revisions.Numbers())
		}
	})
	c.step("clearing the name removes the copy and makes the first revision", func(t *testing.T) {
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "" })
		c.AwaitRevision(1)
		c.AwaitNotDegraded()
		if _, err := c.ConfigMaps().Get(c.Ctx, scheduler.Policy.Name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			t.Errorf("reading the policy's copy: %v", err)
		}
	})
}

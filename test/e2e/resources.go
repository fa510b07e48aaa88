package e2e

import (
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

func policyIsCopied(c *cluster) {
	const key = "policy.cfg"
	c.takeOver()
	configMaps := c.Kube.CoreV1().ConfigMaps(scheduler.UserConfigNamespace)
	policy, err := configMaps.Create(c.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{GenerateName: "scheduler-e2e-"}, Data: map[string]string{key: "first"}}, metav1.CreateOptions{})
	c.Must(err)
	c.t.Cleanup(func() { c.Must(configMaps.Delete(c.Ctx, policy.Name, metav1.DeleteOptions{})) })
	setPolicy := func(name string) { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = name }) }
	c.t.Cleanup(func() { setPolicy("") })

	setPolicy(policy.Name)
	c.AwaitSource(scheduler.Policy, key, "first")
	c.EditConfigMap(policy.Namespace, policy.Name, func(cm *corev1.ConfigMap) { cm.Data[key] = "second" })
	c.AwaitSource(scheduler.Policy, key, "second")
	setPolicy("")
	c.Eventually("the copy to be deleted", func() error {
		if _, err := c.ConfigMaps().Get(c.Ctx, scheduler.Policy.Name, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			return fmt.Errorf("reading it gives %v", err)
		}
		return nil
	})
}

// networkPoliciesAreRestored leaves out those of the operator's own namespace, which are the CVO's.
func networkPoliciesAreRestored(c *cluster) {
	c.takeOver()
	policies := c.Kube.NetworkingV1().NetworkPolicies(scheduler.Namespace)
	var originals []*networkingv1.NetworkPolicy
	for _, name := range []string{"default-deny-all", "installer-pruner"} {
		original, err := policies.Get(c.Ctx, name, metav1.GetOptions{})
		c.Must(err)
		originals = append(originals, original)
		c.t.Cleanup(func() {
			original.ResourceVersion, original.UID = "", ""
			if _, err := policies.Create(c.Ctx, original, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
				admin.Edit(c.Admin, name, policies.Get, policies.Update, func(p *networkingv1.NetworkPolicy) { p.Spec = original.Spec })
			} else {
				c.Must(err)
			}
		})
	}

	c.Must(policies.Delete(c.Ctx, originals[0].Name, metav1.DeleteOptions{}))
	admin.Edit(c.Admin, originals[1].Name, policies.Get, policies.Update, func(p *networkingv1.NetworkPolicy) {
		p.Spec.PodSelector = metav1.LabelSelector{MatchLabels: map[string]string{"app": "none"}}
	})
	for _, original := range originals {
		c.Eventually("networkpolicy/"+original.Name+" to be restored", func() error {
			current, err := policies.Get(c.Ctx, original.Name, metav1.GetOptions{})
			if err == nil && !equality.Semantic.DeepEqual(current.Spec, original.Spec) {
				err = fmt.Errorf("its spec is %+v", current.Spec)
			}
			return err
		})
	}
}

package e2e

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// ingressRenewalIsFree does not renew the cluster's ingress certificate, which would restart its routers
// and two other control-plane components. It gives the latest revision the token that it would have had
// before a renewal, which leaves the operator the same comparison.
func ingressRenewalIsFree(c *cluster) {
	latest := c.takeOver()
	apiServer, err := c.Configs.ConfigV1().APIServers().Get(c.Ctx, scheduler.Singleton, metav1.GetOptions{})
	c.Must(err)
	if scheduler.NeedsIngressCA(apiServer, c.Revisions()[latest].Copies) {
		c.t.Skipf("a named certificate of the API server may need the ingress CA, so a renewal does restart the scheduler")
	}

	c.t.Logf("The bundle holds none of the ingress's own certificates.")
	bundle, server := c.Value(scheduler.CABundle, latest, scheduler.CABundleKey), c.Bundle(scheduler.ServerCAName)
	for _, certificate := range strings.SplitAfter(c.Bundle(scheduler.IngressCAName), "-----END CERTIFICATE-----") {
		certificate = strings.TrimSpace(certificate)
		if strings.Contains(bundle, certificate) && !strings.Contains(server, certificate) {
			c.t.Fatalf("configmap/%s holds a certificate that only %s has", scheduler.CABundle.CopyName(latest), scheduler.IngressCAName)
		}
	}

	c.t.Logf("The token's copy gets another ingress certificate than its source has.")
	requireNoRollout, earlier := c.WatchForRollout(), c.NewIngressBundle()
	for _, key := range []string{corev1.ServiceAccountRootCAKey, "service-ca.crt"} {
		c.replace(scheduler.RecoveryToken, latest, key, server+earlier)
	}
	c.RequireQuiet(latest)
	requireNoRollout()

	c.t.Logf("The control: the same certificate in the bundle's copy, which the scheduler does read.")
	c.replace(scheduler.CABundle, latest, scheduler.CABundleKey, bundle+earlier)
	c.AwaitChange(latest+1, scheduler.CABundle)
}

// replace sets a value of a source (n is 0) or of revision n's copy until the case ends, and returns the old one.
func (c *cluster) replace(id revision.ID, n int32, key, value string) (old string) {
	old = c.Value(id, n, key)
	if value == old {
		c.t.Fatalf("the edit to %s of %s changes no byte", key, id)
	}
	c.t.Cleanup(func() { c.ReplaceValue(id, n, key, value, old) })
	c.SetValue(id, n, key, value)
	return old
}

package e2e

import (
	"fmt"
	"net"
	"net/url"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

func bindsAPod(c *cluster) {
	c.AwaitRollout()
	c.t.Logf("the pod was bound to %s", c.ScheduleRestrictedPod())
}

func schedulesOverLocalhost(c *cluster) {
	// Nothing in the API shows the scheduler's flags, but only OpenShift serves this group.
	if _, err := c.Kube.Discovery().ServerResourcesForGroupVersion("security.openshift.io/v1"); apierrors.IsNotFound(err) {
		c.t.Skipf("this is not OpenShift, and only OpenShift's scheduler has the flag unsupported-kube-api-over-localhost")
	} else {
		c.Must(err)
	}
	latest := c.takeOver()
	infrastructure, err := c.Configs.ConfigV1().Infrastructures().Get(c.Ctx, scheduler.Singleton, metav1.GetOptions{})
	c.Must(err)
	api, err := url.Parse(infrastructure.Status.APIServerInternalURL)
	c.Must(err)

	setOverrides := func(raw []byte) {
		c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.UnsupportedConfigOverrides.Raw = raw })
	}
	original := c.Operator().Spec.UnsupportedConfigOverrides.Raw
	c.t.Cleanup(func() { setOverrides(original) })
	setOverrides(fmt.Appendf(nil, `{"arguments":{"master":[%q],"unsupported-kube-api-over-localhost":["true"]}}`, "https://"+net.JoinHostPort(api.Hostname(), "1234")))
	c.AwaitChange(latest+1, scheduler.Pod)
	c.AwaitRollout()
	c.t.Logf("the pod was bound to %s", c.ScheduleRestrictedPod())
}

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

func everyNodeRunsAReadyScheduler(c *cluster) {
	c.AwaitRollout()
	infrastructure, err := c.Configs.ConfigV1().Infrastructures().Get(c.Ctx, scheduler.Singleton, metav1.GetOptions{})
	c.Must(err)
	apps := []string{scheduler.StaticPodName}
	if infrastructure.Status.ControlPlaneTopology != configv1.SingleReplicaTopologyMode {
		apps = append(apps, "guard")
	}
	for _, app := range apps {
		c.Eventually("a ready pod with app="+app+" on every control-plane node", func() error {
			pods := c.Pods("app=" + app)
			for _, node := range c.Operator().Status.NodeStatuses {
				if !slices.ContainsFunc(pods, func(pod corev1.Pod) bool { return pod.Spec.NodeName == node.NodeName && staticpod.IsReady(&pod) }) {
					return fmt.Errorf("%s has none", node.NodeName)
				}
			}
			return nil
		})
	}
}

func kubeconfigIsCompact(c *cluster) {
	if options.KubeconfigFormat.In(c.Operator().Annotations) != options.JSON {
		c.t.Skipf("the option %s asks for another format", options.KubeconfigFormat)
	}
	c.AwaitRollout()
	kubeconfig := c.Value(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey)
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(kubeconfig)); err != nil || compact.String() != kubeconfig {
		c.t.Fatalf("the kubeconfig is not compact JSON (%v): %s", err, kubeconfig)
	}
}

func latestRevisionHasARecord(c *cluster) {
	latest := c.AwaitRollout()
	if reason, record := c.Why(latest); reason == "" || len(record.Differences) == 0 || record.Previous >= latest {
		c.t.Fatalf("revision %d has the reason %q, and the record %+v", latest, reason, record)
	}
}

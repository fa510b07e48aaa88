package controlplane

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// awaitMetrics waits until the operator exports each of these lines.
func (c *cluster) awaitMetrics(lines ...string) {
	c.t.Helper()
	c.Eventually("the metrics", func() error {
		metrics, err := c.operator.Metrics(c.Ctx)
		for _, line := range lines {
			if !strings.Contains(metrics, "\n"+line+"\n") {
				err = errors.Join(err, fmt.Errorf("no line %s", line))
			}
		}
		return err
	})
}

func TestMetrics(t *testing.T) {
	c := installed(t)

	c.step("a respelling counts once, and a revision counts for its cause", func(t *testing.T) {
		c.Rewrite(scheduler.Kubeconfig, 1, scheduler.KubeconfigKey, c.AsYAML)
		c.RequireQuiet(1)
		c.SetLogLevel(operatorv1.Debug)
		c.AwaitChange(2, scheduler.Pod)
		c.awaitMetrics(
			`kube_scheduler_operator_respellings_ignored_total{resource="configmap/scheduler-kubeconfig"} 1`,
			`kube_scheduler_operator_respellings_ignored_total{resource="configmap/kube-scheduler-pod"} 0`,
			`kube_scheduler_operator_revisions_total{resource="none"} 1`,
			`kube_scheduler_operator_revisions_total{resource="configmap/kube-scheduler-pod"} 1`,
			`kube_scheduler_operator_revisions_total{resource="configmap/scheduler-kubeconfig"} 0`,
			`kube_scheduler_operator_revision_latency_seconds_count 2`,
		)
	})
	c.step("the client certificate's lifetime follows a renewal", func(t *testing.T) {
		renewed := c.newCA("renewed")
		c.EditSecret(scheduler.ManagedConfigNamespace, scheduler.ClientCertName, func(s *corev1.Secret) { s.Data[corev1.TLSCertKey] = []byte(renewed) })
		chain, err := semantic.Certificates([]byte(renewed))
		c.Must(err)
		c.awaitMetrics(
			fmt.Sprint("kube_scheduler_operator_client_certificate_not_before_seconds ", float64(chain[0].NotBefore.Unix())),
			fmt.Sprint("kube_scheduler_operator_client_certificate_not_after_seconds ", float64(chain[0].NotAfter.Unix())),
		)
	})
	c.step("the gauges follow the Scheduler, and go with it", func(t *testing.T) {
		c.awaitMetrics("cluster_master_schedulable 0", "cluster_legacy_scheduler_policy 0", "cluster_default_node_selector 0")
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.MastersSchedulable, s.Policy.Name = true, "legacy" })
		c.awaitMetrics("cluster_master_schedulable 1", "cluster_legacy_scheduler_policy 1", "cluster_default_node_selector 0")
		c.EditScheduler(func(s *configv1.SchedulerSpec) { *s = configv1.SchedulerSpec{DefaultNodeSelector: "zone=a"} })
		c.awaitMetrics("cluster_master_schedulable 0", "cluster_default_node_selector 1")

		c.Must(c.Configs.ConfigV1().Schedulers().Delete(c.Ctx, scheduler.Singleton, metav1.DeleteOptions{}))
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "does not exist")
		if metrics, err := c.operator.Metrics(c.Ctx); err != nil || strings.Contains(metrics, "cluster_master_schedulable") {
			t.Errorf("the gauges are still there, or: %v", err)
		}
	})
}

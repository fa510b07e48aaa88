// Package metrics holds the operator's Prometheus metrics.
package metrics

import (
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

func gauge(name, help string) *metrics.Desc {
	return metrics.NewDesc(name, help, nil, nil, metrics.ALPHA, "")
}

// schedulerGauges are the stock operator's. They are absent while there is no Scheduler.
type schedulerGauges struct {
	metrics.BaseStableCollector
	schedulers                        configlisters.SchedulerLister
	schedulable, policy, nodeSelector *metrics.Desc
}

// RegisterScheduler exports the gauges that describe the Scheduler. Call it once.
func RegisterScheduler(schedulers configlisters.SchedulerLister) {
	legacyregistry.CustomMustRegister(&schedulerGauges{
		schedulers:   schedulers,
		schedulable:  gauge("cluster_master_schedulable", "1 if the Scheduler lets workloads run on control-plane nodes."),
		policy:       gauge("cluster_legacy_scheduler_policy", "1 if the Scheduler names a policy, which is no longer read."),
		nodeSelector: gauge("cluster_default_node_selector", "1 if the Scheduler has a default node selector."),
	})
}

func (g *schedulerGauges) DescribeWithStability(out chan<- *metrics.Desc) {
	out <- g.schedulable
	out <- g.policy
	out <- g.nodeSelector
}

func (g *schedulerGauges) CollectWithStability(out chan<- metrics.Metric) {
	config, err := g.schedulers.Get(scheduler.Singleton)
	if err != nil {
		return
	}
	for desc, set := range map[*metrics.Desc]bool{
		g.schedulable:  config.Spec.MastersSchedulable,
		g.policy:       config.Spec.Policy.Name != "",
		g.nodeSelector: config.Spec.DefaultNodeSelector != "",
	} {
		out <- metrics.NewLazyConstMetric(desc, metrics.GaugeValue, oneIf(set))
	}
}

func oneIf(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

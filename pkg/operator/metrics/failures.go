package metrics

import (
	"slices"
	"sync/atomic"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/rollout"
)

// Failures counts the changes that could not run. A retry that fails in the same way does not count again.
type Failures struct {
	rejected metrics.CounterMetric
	held     *atomic.Pointer[revision.Holds]
}

// RegisterFailures exports the metrics of failed changes. Call it once.
func RegisterFailures(configMaps corev1informers.ConfigMapInformer, operator v1helpers.StaticPodOperatorClient) (Failures, error) {
	failed := metrics.NewCounterVec(&metrics.CounterOpts{Namespace: prefix, Name: "revisions_failed_total",
		Help: "Changes that were rejected by their trial, and revisions that were taken back after they failed in place."}, []string{"outcome"})
	legacyregistry.MustRegister(failed)
	held := &atomic.Pointer[revision.Holds]{}
	legacyregistry.CustomMustRegister(&heldBack{
		held: held, operator: operator,
		desc: metrics.NewDesc(prefix+"_change_held_back", "1 while a change is kept from the nodes, because it was rejected or taken back.", []string{"outcome"}, nil, metrics.ALPHA, ""),
	})
	// Each series starts at 0, because Prometheus' increase() misses a step from no series to 1.
	takenBack := failed.WithLabelValues(string(revision.TakenBack))
	_, err := configMaps.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(before, after any) {
		if wasTakenBack(after) && !wasTakenBack(before) {
			takenBack.Inc()
		}
	}})
	return Failures{failed.WithLabelValues(string(revision.Rejected)), held}, err
}

// Rejected counts a rejection.
func (f Failures) Rejected() { f.rejected.Inc() }

// Holding notes the settings that are held back.
func (f Failures) Holding(holds revision.Holds) { f.held.Store(&holds) }

func wasTakenBack(object any) bool {
	cm, _ := object.(*corev1.ConfigMap)
	failure := revision.Revision{Status: cm}.Failure()
	return failure != nil && failure.Kind == revision.TakenBack
}

// heldBack has no series until the operator has read the cluster, so that a restart does not show as a 0.
type heldBack struct {
	metrics.BaseStableCollector
	held     *atomic.Pointer[revision.Holds]
	operator v1helpers.StaticPodOperatorClient
	desc     *metrics.Desc
}

func (h *heldBack) DescribeWithStability(out chan<- *metrics.Desc) { out <- h.desc }

func (h *heldBack) CollectWithStability(out chan<- metrics.Metric) {
	held := h.held.Load()
	if held == nil {
		return
	}
	_, status, _, err := h.operator.GetStaticPodOperatorState()
	if err != nil {
		return
	}
	holdsFor := func(reason string) bool {
		return slices.ContainsFunc(*held, func(hold revision.Hold) bool { return hold.EventReason() == reason })
	}
	for outcome, held := range map[revision.FailureKind]bool{
		revision.Rejected:  holdsFor(revision.RejectedReason),
		revision.TakenBack: holdsFor(revision.TakenBackReason) || slices.ContainsFunc(status.NodeStatuses, rollout.TakenBack),
	} {
		out <- metrics.NewLazyConstMetric(h.desc, metrics.GaugeValue, oneIf(held), string(outcome))
	}
}

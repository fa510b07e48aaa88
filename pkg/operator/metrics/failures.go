package metrics

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// RegisterFailures counts the failures that installers record on the status objects. A retry that
// fails in the same way does not count again. Call it once.
func RegisterFailures(configMaps cache.SharedInformer) error {
	failed := metrics.NewCounterVec(&metrics.CounterOpts{Namespace: prefix, Name: "revisions_failed_total",
		Help: "Revisions that were rejected by their trial, or taken back after they failed in place."}, []string{"outcome"})
	legacyregistry.MustRegister(failed)
	// Each series starts at 0, because Prometheus' increase() misses a step from no series to 1.
	known := map[revision.FailureKind]metrics.CounterMetric{}
	for _, kind := range []revision.FailureKind{revision.Rejected, revision.TakenBack} {
		known[kind] = failed.WithLabelValues(string(kind))
	}
	_, err := configMaps.AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(before, after any) {
		if kind := failureKind(after); known[kind] != nil && kind != failureKind(before) {
			known[kind].Inc()
		}
	}})
	return err
}

func failureKind(object any) revision.FailureKind {
	cm, _ := object.(*corev1.ConfigMap)
	if failure := (revision.Revision{Status: cm}).Failure(); failure != nil {
		return failure.Kind
	}
	return ""
}

package metrics

import (
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	prefix = "kube_scheduler_operator"
	// noResource is the cause of the first revision.
	noResource = "none"
)

// Revisions counts what the revision controller does.
type Revisions struct {
	Failures
	made, respelt *metrics.CounterVec
	latency       *metrics.Histogram
}

// RegisterRevisions exports the revision metrics. Call it once.
func RegisterRevisions(failures Failures) *Revisions {
	r := &Revisions{
		Failures: failures,
		made: metrics.NewCounterVec(&metrics.CounterOpts{Namespace: prefix, Name: "revisions_total",
			Help: "Revisions made, by the resource that caused them. A revision with two causes counts for both."}, []string{"resource"}),
		respelt: metrics.NewCounterVec(&metrics.CounterOpts{Namespace: prefix, Name: "respellings_ignored_total",
			Help: "Differences in spelling from the latest revision that made no revision, by resource."}, []string{"resource"}),
		latency: metrics.NewHistogram(&metrics.HistogramOpts{Namespace: prefix, Name: "revision_latency_seconds",
			Help: "Seconds from seeing a change to publishing its revision.", Buckets: []float64{1.25, 1.5, 2, 3, 5, 10, 15, 30, 60}}),
	}
	legacyregistry.MustRegister(r.made, r.respelt, r.latency)
	// Each series starts at 0, because Prometheus' increase() misses a step from no series to 1.
	for _, resource := range scheduler.Resources() {
		r.made.WithLabelValues(resource.String())
		r.respelt.WithLabelValues(resource.String())
	}
	return r
}

// Made counts a revision.
func (r *Revisions) Made(record revision.Record, latency time.Duration) {
	r.latency.Observe(latency.Seconds())
	if record.Previous == 0 {
		r.made.WithLabelValues(noResource).Inc()
		return
	}
	causes := sets.New[string]()
	for _, resource := range record.Resources {
		// A lost status object is named with its number, and a node with its name. Each would make a new series.
		if revision.ParseID(resource).Kind == revision.NodeKind {
			resource = string(revision.NodeKind)
		} else if unnumbered, _, ok := revision.SplitName(resource); ok {
			resource = unnumbered
		}
		causes.Insert(resource)
	}
	for cause := range causes {
		r.made.WithLabelValues(cause).Inc()
	}
}

// Respelt counts a difference in spelling.
func (r *Revisions) Respelt(id revision.ID) { r.respelt.WithLabelValues(id.String()).Inc() }

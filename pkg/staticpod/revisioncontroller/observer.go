package revisioncontroller

import (
	"maps"
	"time"

	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Observer hears of the controller's outcomes, for metrics. Calls come from one goroutine.
type Observer interface {
	// Made reports a revision, and the time since the controller first saw the need for it.
	Made(record revision.Record, latency time.Duration)
	// Respelt reports that a resource differs from the latest revision in spelling alone. It is
	// called once for each such pair of spellings, however many syncs see it.
	Respelt(id revision.ID)
	// Rejected reports a setting that failed its trial. A retry that fails too is not reported.
	Rejected()
	// Holding reports the settings that are held now, at every sync.
	Holding(revision.Holds)
}

type noObserver struct{}

func (noObserver) Made(revision.Record, time.Duration) {}
func (noObserver) Rejected()                           {}
func (noObserver) Holding(revision.Holds)              {}
func (noObserver) Respelt(revision.ID)                 {}

// spellings is a resource's data in the latest revision, and as wanted.
type spellings struct{ copied, wanted map[string]string }

// noteRespellings reports those that the previous sync had not seen.
func (c *controller) noteRespellings(s state, p plan) {
	if p.Action == revision.Blocked {
		return
	}
	current := map[revision.ID]spellings{}
	for _, resource := range c.Operand.Resources {
		id := resource.ID
		copied, wanted := s.Revisions[p.Latest].Copies[id], p.Objects[id]
		pair := spellings{copied.Data, wanted.Data}
		if maps.Equal(pair.copied, pair.wanted) || len(resource.Diff(copied, wanted)) > 0 {
			continue
		}
		current[id] = pair
		if before := c.respelt[id]; !maps.Equal(before.copied, pair.copied) || !maps.Equal(before.wanted, pair.wanted) {
			klog.InfoS("Only the spelling differs from the latest revision, which needs no new one", "resource", id.String(), "revision", p.Latest)
			c.Observer.Respelt(id)
		}
	}
	c.respelt = current
}

package revisioncontroller

import (
	"context"
	"reflect"
	"strings"
	"sync/atomic"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Standing is what the controller found in its last sync, for the conditions and the rollout. Do not modify it.
type Standing struct {
	Held revision.Holds
	// Condemned, unless it is 0, is a latest revision that must reach no further node.
	Condemned int32
	// OnTrial is the number of a revision that is being tried, or has just passed. It is 0 for a mere retry.
	OnTrial int32
}

// Reported returns a line for each hold that is reported under this reason.
func (s *Standing) Reported(reason string) []string {
	return s.Held.Where(func(h revision.Hold) bool { return h.EventReason() == reason }).Lines()
}

// board passes the Standing from the worker to other goroutines.
type board struct {
	standing atomic.Pointer[Standing]
	changed  func()
}

// Standing returns nil until the first sync. It returns the same pointer for as long as nothing changes.
func (b *board) Standing() *Standing { return b.standing.Load() }

// OnStanding names the one function to call when the Standing has changed. Call it before the controller runs.
func (b *board) OnStanding(changed func()) { b.changed = changed }

func (b *board) post(standing Standing) {
	if !reflect.DeepEqual(b.Standing(), &standing) {
		b.standing.Store(&standing)
		b.changed()
	}
}

// announce posts the Standing of a plan from the caches.
func (c *controller) announce(p plan, now time.Time) {
	standing := Standing{Held: p.Held, OnTrial: c.change.number}
	if p.Action == revision.Blocked && c.Standing() != nil {
		standing.Held = c.Standing().Held
	}
	if p.Condemned {
		standing.Condemned = p.Latest
	}
	// etcd's backup does not run while an operator is Progressing.
	if c.change.stall != nil && c.overdue(p, now) != nil {
		standing.OnTrial = 0
	}
	c.post(standing)
	c.Observer.Holding(standing.Held)
}

// holdReporter adds the settings that failed their trial to the Degraded condition that library-go writes
// after each sync. As errors of the sync they would have the library's reason, and start sync after sync.
type holdReporter struct {
	v1helpers.OperatorClient
	*board
}

func (r holdReporter) ApplyOperatorStatus(ctx context.Context, manager string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	var lines []string
	if standing := r.Standing(); standing != nil {
		lines = standing.Reported(revision.RejectedReason)
	}
	if condition := &status.Conditions[0]; len(lines) > 0 {
		if condition.Message != nil {
			lines = append(lines, *condition.Message)
		}
		condition.WithStatus(operatorv1.ConditionTrue).WithReason(revision.RejectedReason).WithMessage(strings.Join(lines, "\n"))
	}
	return r.OperatorClient.ApplyOperatorStatus(ctx, manager, status)
}

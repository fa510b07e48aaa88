package revisioncontroller

import (
	"context"
	"maps"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// state is all that one sync rests on.
type state struct {
	management operatorv1.ManagementState
	revision.State
	// record is the ConfigMap of the holds, or nil.
	record *corev1.ConfigMap
}

func (s state) managed() bool { return management.IsOperatorManaged(s.management) }

func (s state) hasOnRecord(holds revision.Holds) bool {
	if s.record == nil || len(holds) == 0 {
		return len(holds) == 0 && (s.record == nil || s.record.DeletionTimestamp != nil)
	}
	return maps.Equal(s.record.Data, holds.Data())
}

// lastStart returns how long the operand took to be ready in its last trial, or 0.
func (s state) lastStart() time.Duration {
	for _, n := range slices.Backward(s.Revisions.Numbers()) {
		if start := s.Revisions[n].Record().Start(); start > 0 {
			return start
		}
	}
	return 0
}

// read adds what the worker remembers to what the reader finds.
func (c *controller) read(ctx context.Context, freshness Freshness) (state, error) {
	s, err := c.readState(ctx, freshness)
	s.DriftingSince = c.drifting
	if c.unwritten {
		s.Holds = c.remembered
	}
	if c.change.pinned != nil && !s.Snapshot.NoTrial {
		s.Snapshot = *c.change.pinned
	}
	return s, err
}

package revisioncontroller

import (
	"context"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"
)

// state is all that one sync rests on.
type state struct {
	management operatorv1.ManagementState
	revision.State
	// recorded are the rejections in rejectionsObject, which may be nil. The State lacks the retried ones.
	recorded, retried revision.Rejections
	rejectionsObject  *corev1.ConfigMap
}

func (s state) managed() bool { return management.IsOperatorManaged(s.management) }

// holdsOtherThan reports whether the record of rejections has to be written, to hold only these of them.
func (s state) holdsOtherThan(rejections revision.Rejections) bool {
	return s.rejectionsObject != nil && (len(rejections) == 0 || len(rejections) < len(s.recorded))
}

// read adds what the worker remembers to what the reader finds.
func (c *controller) read(ctx context.Context, freshness Freshness, retried revision.Rejections) (state, error) {
	s, err := c.readState(ctx, freshness, retried)
	s.DriftingSince = c.drifting
	return s, err
}

package revisioncontroller

import (
	"context"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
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

// read goes through the objects in the reverse of the order in which a revision is written, and
// takes the snapshot last. So, when live, a published revision is seen ready, a ready one is seen
// complete, and the snapshot is no older than any of them.
func (c *controller) read(ctx context.Context, freshness Freshness, retried revision.Rejections) (state, error) {
	spec, status, err := c.operatorState(ctx, freshness)
	if err != nil {
		return state{}, fmt.Errorf("reading the operator's resource: %w", err)
	}
	s := state{management: spec.ManagementState, State: revision.State{
		Now: c.Clock.Now(), Resources: c.Resources, Published: status.LatestAvailableRevision, DriftingSince: c.drifting,
	}}
	if !s.managed() {
		return s, nil
	}
	list := c.listCached
	if freshness == Live {
		list = c.listLive
	}
	configMaps, secrets, err := list(ctx)
	if err != nil {
		return state{}, fmt.Errorf("listing the revisions: %w", err)
	}
	s.Revisions = c.Resources.Collect(configMaps, secrets)
	s.recorded, s.rejectionsObject = revision.RejectionsIn(configMaps)
	s.Rejections, s.retried = s.recorded.Without(retried), retried
	if c.Nodes != nil {
		if s.Nodes, err = c.Nodes(ctx, freshness); err != nil {
			return state{}, fmt.Errorf("reading the nodes: %w", err)
		}
	}
	if s.Snapshot, err = c.Snapshot(ctx, freshness, s.State); err != nil {
		return state{}, fmt.Errorf("reading the inputs: %w", err)
	}
	return s, nil
}

func (c *controller) operatorState(ctx context.Context, freshness Freshness) (spec *operatorv1.OperatorSpec, status *operatorv1.OperatorStatus, err error) {
	if freshness == Live {
		spec, status, _, err = c.Operator.GetOperatorStateWithQuorum(ctx)
	} else {
		spec, status, _, err = c.Operator.GetOperatorState()
	}
	return spec, status, err
}

func (c *controller) listCached(context.Context) ([]*corev1.ConfigMap, []*corev1.Secret, error) {
	configMaps, err := c.configMaps.List(labels.Everything())
	if err != nil {
		return nil, nil, err
	}
	secrets, err := c.secrets.List(labels.Everything())
	return configMaps, secrets, err
}

func (c *controller) listLive(ctx context.Context) ([]*corev1.ConfigMap, []*corev1.Secret, error) {
	configMaps, err := c.Core.ConfigMaps(c.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, nil, err
	}
	secrets, err := c.Core.Secrets(c.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, nil, err
	}
	return pointers(configMaps.Items), pointers(secrets.Items), nil
}

func pointers[T any](items []T) []*T {
	result := make([]*T, len(items))
	for i := range items {
		result[i] = &items[i]
	}
	return result
}

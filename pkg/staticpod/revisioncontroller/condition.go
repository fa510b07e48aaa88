package revisioncontroller

import (
	"context"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// rejectionReporter adds the rejections to the Degraded condition that library-go writes after each
// sync. As errors of the sync they would have the library's reason, and start sync after sync.
type rejectionReporter struct {
	v1helpers.OperatorClient
	controller *controller
}

func (r rejectionReporter) ApplyOperatorStatus(ctx context.Context, manager string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	var lines []string
	for _, rejection := range r.controller.unresolved {
		lines = append(lines, rejection.String())
	}
	if condition := &status.Conditions[0]; len(lines) > 0 {
		if condition.Message != nil {
			lines = append(lines, *condition.Message)
		}
		condition.WithStatus(operatorv1.ConditionTrue).WithReason(revision.RejectedReason).WithMessage(strings.Join(lines, "\n"))
	}
	return r.OperatorClient.ApplyOperatorStatus(ctx, manager, status)
}

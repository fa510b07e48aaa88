package controllers

import (
	"context"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// maskedMessages is the client for library-go's controller of unsupported overrides. That controller
// lists their keys in a condition, and someone may have written a whole flag, with its secret, as a key.
type maskedMessages struct{ v1helpers.OperatorClient }

func (c maskedMessages) ApplyOperatorStatus(ctx context.Context, manager string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	for _, condition := range status.Conditions {
		if condition.Message != nil {
			*condition.Message = mask.Escape(mask.Secrets(*condition.Message))
		}
	}
	return c.OperatorClient.ApplyOperatorStatus(ctx, manager, status)
}

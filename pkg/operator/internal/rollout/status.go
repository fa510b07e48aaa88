package rollout

import (
	"fmt"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/condition"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/installer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
)

// fallbackReason is library-go's lastFailedReason for a revision that was taken back.
const fallbackReason = "OperandFailedFallback"

// forgetOldFailures clears a node's failure once it runs a later revision. library-go never does,
// and its pruner keeps every revision while lastFailedRevision holds 1 to 5.
func forgetOldFailures(status *applyoperatorv1.StaticPodOperatorStatusApplyConfiguration) {
	for i := range status.NodeStatuses {
		node := &status.NodeStatuses[i]
		if failed := ptr.Deref(node.LastFailedRevision, 0); failed != 0 && failed < ptr.Deref(node.CurrentRevision, 0) {
			node.WithLastFailedRevision(0).WithLastFailedReason("").WithLastFailedCount(0).WithLastFallbackCount(0)
			node.LastFailedTime, node.LastFailedRevisionErrors = nil, nil
		}
	}
}

// reportTakeBack sets NodeInstallerDegraded for a target revision that was taken back. library-go
// has a condition of its own for that, which the stock operator would never clear.
func reportTakeBack(status *applyoperatorv1.StaticPodOperatorStatusApplyConfiguration) {
	for _, node := range status.NodeStatuses {
		target := ptr.Deref(node.TargetRevision, 0)
		if target == 0 || target != ptr.Deref(node.LastFailedRevision, 0) || ptr.Deref(node.LastFailedReason, "") != fallbackReason {
			continue
		}
		for i, c := range status.Conditions {
			if ptr.Deref(c.Type, "") == condition.NodeInstallerDegradedConditionType {
				status.Conditions[i].WithStatus(operatorv1.ConditionTrue).WithReason("RevisionTakenBack").
					WithMessage(strings.Join(node.LastFailedRevisionErrors, "; "))
			}
		}
	}
}

// waiveBackOff lets a revision that its trial or its watch turned down go in at once, for an
// administrator who has switched those off. Any other failure keeps its back-off.
func waiveBackOff(nodes []operatorv1.NodeStatus) {
	for i, node := range nodes {
		if node.LastFailedRevision == node.TargetRevision &&
			(node.LastFailedReason == fallbackReason || slices.ContainsFunc(node.LastFailedRevisionErrors, installer.IsRejection)) {
			nodes[i].LastFailedTime = nil
			// The old message says that the previous scheduler still runs.
			nodes[i].LastFailedRevisionErrors = []string{fmt.Sprintf("revision %d failed before, and is installed all the same because %s is disabled", node.TargetRevision, options.RevisionTrial)}
		}
	}
}

package history

import (
	"fmt"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// unlistedNodes finds the Node that stays behind when only the host name changes. The operator's pod may be
// bound to it, and then neither its Deployment nor its conditions show that it does not run.
func (q analysis) unlistedNodes() (lines []string) {
	for _, name := range q.ControlPlaneNodes {
		if !slices.ContainsFunc(q.Operator.Status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.NodeName == name }) {
			lines = append(lines, fmt.Sprintf("the operator has not taken up the control-plane Node %s, so it may not be running; "+
				"if that is the host's old name, delete that Node", mask.Line(name, 253)))
		}
	}
	return lines
}

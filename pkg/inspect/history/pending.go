package history

import (
	"fmt"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// pending lists what may still lead to a revision, and the faults that the operator reports or
// would report. What cannot be ruled out counts too, because this is the gate before a cluster is imaged.
func (q analysis) pending(f evidence.Forecast, inForce map[options.Name]options.Value) []string {
	pending := []string{}
	if q.Operator == nil {
		pending = append(pending, "cannot read the conditions: the "+q.Of.Kind+" is missing")
	} else if state := q.Operator.Spec.ManagementState; state == operatorv1.Unmanaged || state == operatorv1.Removed {
		pending = append(pending, fmt.Sprintf("managementState is %s, so the operator does nothing", state))
	}
	pending = append(pending, q.faults(f)...)
	if q.isScheduler() {
		pending = append(pending, q.clientCertificateFaults()...)
	}
	if !q.ConfigMaps.Whole {
		return append(pending, "cannot compare the sources: not every ConfigMap could be read")
	}
	pending = append(pending, q.changes(f)...)
	if !q.Secrets.Whole {
		pending = append(pending, "cannot compare the Secrets: not all could be read")
	} else if f.Action != revision.Blocked {
		pending = append(pending, f.Doubts(q.Evidence)...)
	}
	if !q.Pods.Whole && len(q.state.Nodes.Items) > 0 {
		pending = append(pending, "cannot tell what the nodes run: their pods could not be read")
	}
	if f.Uncertain != nil && q.Operator != nil {
		if q.isScheduler() {
			pending = append(pending, pendingOptions(q.Operator.Annotations, inForce)...)
		}
		if len(pending) == 0 && q.NotRunning != nil {
			pending = append(pending, fmt.Sprintf("the sources may be out of date, because the operator is not known to run: %v", q.NotRunning))
		}
	}
	return pending
}

// changes words the decision. A copy that is only to be mended is no revision, and so is not pending.
func (q analysis) changes(f evidence.Forecast) (changes []string) {
	if f.Latest > q.state.Published && q.Operator != nil {
		changes = append(changes, fmt.Sprintf("revision %d is not published yet", f.Latest))
	}
	switch {
	case f.Action == revision.Blocked:
		changes = append(changes, evidence.Messages(f.Err)...)
	case f.Latest == 0:
		changes = append(changes, "the first revision")
	case f.Revises():
		for _, difference := range f.Differences {
			changes = append(changes, difference.String())
		}
	}
	return changes
}

// faults trusts the conditions only as far as they can be current. A stopped operator's are not, and
// the inputs say better what it will report when it starts.
func (q analysis) faults(f evidence.Forecast) []string {
	faults := append(f.Rejections(), evidence.Messages(f.Faults)...)
	if f.Uncertain == nil && q.NotRunning != nil {
		return faults
	}
	// A condition that would only repeat the above is left out.
	conditions := []string{"InstallerControllerDegraded"}
	if len(f.Rejected) == 0 {
		conditions = append(conditions, "RevisionControllerDegraded")
	}
	if f.Faults == nil {
		conditions = append(conditions, "TargetConfigControllerDegraded")
	}
	return append(faults, q.degraded(func(name string) bool { return slices.Contains(conditions, name) })...)
}

// pendingOptions lists the options that are invalid, or that still need a revision.
func pendingOptions(annotations map[string]string, inForce map[options.Name]options.Value) (pending []string) {
	for _, name := range options.Names() {
		needsRevision := name == options.APIEndpoint || name == options.NodeServingCert
		asked := name.In(annotations)
		awaitsRevision := needsRevision && asked != inForce[name]
		if asked == options.Invalid || awaitsRevision {
			pending = append(pending, fmt.Sprintf("option %s is %s, but %s is in force", name, asked, inForce[name]))
		}
	}
	return pending
}

// degraded returns the chosen conditions that are Degraded, each with its message.
func (q analysis) degraded(chosen func(name string) bool) []string {
	if q.Operator == nil {
		return nil
	}
	var faults []string
	for _, c := range q.Operator.Status.Conditions {
		if strings.HasSuffix(c.Type, operatorv1.OperatorStatusTypeDegraded) && c.Status == operatorv1.ConditionTrue && chosen(c.Type) {
			faults = append(faults, describeCondition(c))
		}
	}
	return faults
}

// describeCondition masks the message, since the stock operator's may hold the end of a log.
func describeCondition(c operatorv1.OperatorCondition) string {
	return c.Type + ": " + mask.Line(strings.ReplaceAll(strings.TrimSpace(c.Message), "\n", "; "), 500)
}

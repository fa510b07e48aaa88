package history

import (
	"cmp"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// pending lists what may still lead to a revision, and the faults that the operator reports or
// would report. What cannot be ruled out counts too, because this is the gate before a cluster is imaged.
func (q analysis) pending(f evidence.Forecast, inForce map[options.Name]options.Value, restarts []outage.Restart) []string {
	pending := []string{}
	if q.Operator == nil {
		pending = append(pending, "cannot read the conditions: the "+q.Of.Kind+" is missing")
	} else if state := q.Operator.Spec.ManagementState; state == operatorv1.Unmanaged || state == operatorv1.Removed {
		pending = append(pending, fmt.Sprintf("managementState is %s, so the operator does nothing", state))
	} else {
		pending = append(pending, q.unlistedNodes()...)
	}
	pending = append(pending, q.faults(f)...)
	for _, restart := range restarts {
		if restart.Looping {
			pending = append(pending, fmt.Sprintf("%s on %s is in a crash loop", restart.Container, restart.Node))
		}
	}
	if q.isScheduler() {
		pending = append(pending, q.clientCertificateFaults()...)
	}
	if !q.ConfigMaps.Whole {
		return append(pending, "cannot compare the sources: not every ConfigMap could be read")
	}
	pending = append(pending, q.changes(f)...)
	if !f.Revises() && q.mayBeRelocated() {
		pending = append(pending, f.ExpiredCAs(q.Evidence)...)
	}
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
			pending = append(pending, q.unrenderedURL()...)
		}
		if len(pending) == 0 && q.NotRunning != nil {
			pending = append(pending, fmt.Sprintf("the sources may be out of date, because the operator is not known to run: %v", q.NotRunning))
		}
	}
	return pending
}

// mayBeRelocated is false for several nodes, which no tool moves.
func (q analysis) mayBeRelocated() bool { return len(q.state.Nodes.Items) <= 1 }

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
	faults := append(f.Holds(), evidence.Messages(f.Faults)...)
	if f.Action != revision.Blocked {
		faults = append(faults, evidence.Messages(f.Err)...)
	}
	if f.Uncertain == nil && q.NotRunning != nil {
		return faults
	}
	// A condition that would only repeat the above is left out.
	return append(faults, q.degraded(func(c Condition) bool {
		if len(f.Held) > 0 && (c.Reason == revision.RejectedReason || c.Reason == revision.TakenBackReason) {
			return false
		}
		return c.Type != "TargetConfigControllerDegraded" || f.Faults == nil
	})...)
}

// unrenderedURL finds an API URL that another operator has not put into its kubeconfig yet. Every release renders that alike.
func (q analysis) unrenderedURL() []string {
	source := evidence.Named(q.ConfigMaps, scheduler.Kubeconfig.Name)
	if q.Infrastructure == nil || source == nil {
		return nil
	}
	text, wanted := source.Data[scheduler.KubeconfigKey], q.Infrastructure.Status.APIServerInternalURL
	kubeconfig, err := clientcmd.Load([]byte(text))
	if err != nil || scheduler.EndpointOf(text) == options.Loopback {
		return nil
	}
	for _, cluster := range kubeconfig.Clusters {
		if cluster.Server != wanted {
			return []string{fmt.Sprintf("the Infrastructure has the API URL %s, but %s still has %s", mask.Line(wanted, 300), scheduler.Kubeconfig, mask.Line(cluster.Server, 300))}
		}
	}
	return nil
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
func (q analysis) degraded(chosen func(Condition) bool) (faults []string) {
	for _, c := range q.degradedConditions() {
		if chosen(c) {
			faults = append(faults, c.Type+": "+cmp.Or(c.Message, c.Reason))
		}
	}
	return faults
}

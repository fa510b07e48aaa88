package rollout

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/condition"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// fallbackReason is library-go's lastFailedReason for a revision that was taken back.
const fallbackReason = "OperandFailedFallback"

type (
	statusWrite = applyoperatorv1.StaticPodOperatorStatusApplyConfiguration
	nodeWrite   = applyoperatorv1.NodeStatusApplyConfiguration
)

// lastWrite is the library's last status, without what we add to its conditions.
type lastWrite struct {
	manager string
	status  *statusWrite
	// latest is the revision that it was measured against, and standing the one that it went out with.
	latest   int32
	standing *revisioncontroller.Standing
}

// write corrects a status of library-go's controller, and writes it.
func (c *controller) write(ctx context.Context, manager string, status *statusWrite) error {
	for i := range status.NodeStatuses {
		node := &status.NodeStatuses[i]
		keepUp(node, c.mirrorPod(*node.NodeName), time.Now())
		forgetOldFailure(node)
	}
	c.last = lastWrite{manager: manager, status: status, latest: c.operator.seen.Status.LatestAvailableRevision}
	return c.report(ctx)
}

// reportAgain is for a new Standing while the library writes nothing, as during its back-off.
func (c *controller) reportAgain(ctx context.Context, current *operatorv1.StaticPodOperatorStatus) error {
	// The write would bring back a node that has gone since.
	isSame := func(written nodeWrite, node operatorv1.NodeStatus) bool { return *written.NodeName == node.NodeName }
	if c.last.status == nil || c.last.standing == c.standing || !slices.EqualFunc(c.last.status.NodeStatuses, current.NodeStatuses, isSame) {
		return nil
	}
	return c.report(ctx)
}

func (c *controller) report(ctx context.Context) error {
	status := *c.last.status
	status.Conditions = slices.Clone(status.Conditions)
	c.reportTakeBacks(&status)
	switch progressing := conditionOf(&status, condition.NodeInstallerProgressingConditionType); {
	case *progressing.Status == operatorv1.ConditionTrue:
	case slices.ContainsFunc(status.NodeStatuses, c.runsAnotherRelease):
		// CVO expects this from the operator's start, and so while the release is held back too.
		progressing.WithStatus(operatorv1.ConditionTrue).WithReason("UpgradePending").
			WithMessage(*progressing.Message + "; not every node runs release " + c.Release.Version + " yet")
	case c.standing.OnTrial > c.last.latest:
		progressing.WithStatus(operatorv1.ConditionTrue).WithReason("RevisionOnTrial").
			WithMessage(fmt.Sprintf("%s; a change is on trial for revision %d", *progressing.Message, c.standing.OnTrial))
	}
	err := c.Clients.Operator.ApplyStaticPodOperatorStatus(ctx, c.last.manager, &status)
	if err == nil {
		c.last.standing = c.standing
	}
	return err
}

// keepUp counts a revision as a node's current one if it has proved itself there, although a later one
// superseded its installer. It waits for the soak, because currentRevision can never go back.
func keepUp(node *nodeWrite, pod *corev1.Pod, now time.Time) {
	runs := staticpod.RevisionOf(pod)
	wasSuperseded := runs > ptr.Deref(node.CurrentRevision, 0) && runs < ptr.Deref(node.TargetRevision, 0)
	hasSoaked := staticpod.IsReady(pod) && now.Sub(staticpod.ReadinessChanged(pod)) >= staticpod.Soak
	if wasSuperseded && hasSoaked {
		node.WithCurrentRevision(runs)
	}
}

// forgetOldFailure clears a node's failure once it runs a later revision. library-go never does,
// and its pruner keeps every revision while lastFailedRevision holds 1 to 5.
func forgetOldFailure(node *nodeWrite) {
	if failed := ptr.Deref(node.LastFailedRevision, 0); failed != 0 && failed < ptr.Deref(node.CurrentRevision, 0) {
		node.WithLastFailedRevision(0).WithLastFailedReason("").WithLastFailedCount(0).WithLastFallbackCount(0)
		node.LastFailedTime, node.LastFailedRevisionErrors = nil, nil
	}
}

// TakenBack reports whether a node's target has failed there, and the previous pod was put back.
func TakenBack(node operatorv1.NodeStatus) bool {
	return node.TargetRevision != 0 && node.TargetRevision == node.LastFailedRevision && node.LastFailedReason == fallbackReason
}

// reportTakeBacks makes a take-back Degraded, and not Progressing: etcd's backup refuses to run while an
// operator progresses. library-go has a condition of its own for it, which the stock operator would never clear.
func (c *controller) reportTakeBacks(status *statusWrite) {
	lines := c.standing.Reported(revision.TakenBackReason)
	isReported := len(lines) > 0
	for _, written := range status.NodeStatuses {
		node := operatorv1.NodeStatus{
			TargetRevision: ptr.Deref(written.TargetRevision, 0), LastFailedRevision: ptr.Deref(written.LastFailedRevision, 0),
			LastFailedReason: ptr.Deref(written.LastFailedReason, ""),
		}
		if TakenBack(node) {
			isReported = true
			conditionOf(status, condition.NodeInstallerProgressingConditionType).WithStatus(operatorv1.ConditionFalse).WithReason(revision.TakenBackReason)
		}
		// A revision's holds say all that its node could.
		hasHolds := slices.ContainsFunc(c.standing.Held, func(h revision.Hold) bool { return h.Revision == node.TargetRevision })
		if node.TargetRevision != 0 && node.TargetRevision == node.LastFailedRevision && !hasHolds {
			lines = append(lines, written.LastFailedRevisionErrors...)
		}
	}
	if isReported {
		conditionOf(status, condition.NodeInstallerDegradedConditionType).WithStatus(operatorv1.ConditionTrue).
			WithReason(revision.TakenBackReason).WithMessage(strings.Join(lines, "\n"))
	}
}

// conditionOf returns one of the conditions that the library always writes.
func conditionOf(status *statusWrite, name string) *applyoperatorv1.OperatorConditionApplyConfiguration {
	return &status.Conditions[slices.IndexFunc(status.Conditions, func(c applyoperatorv1.OperatorConditionApplyConfiguration) bool { return *c.Type == name })]
}

// runsAnotherRelease is false for a node of which that is not known.
func (c *controller) runsAnotherRelease(node nodeWrite) bool {
	copied, err := c.configMaps.Get(c.Operand.Resources[0].CopyName(ptr.Deref(node.CurrentRevision, 0)))
	if err != nil || c.Release.Of == nil {
		return false
	}
	version := c.Release.Of(revision.FromConfigMap(copied))
	return version != "" && version != c.Release.Version
}

// waiveBackOff lets a revision that was taken back go in at once, for an administrator who
// has switched the protection off. Any other failure keeps its back-off.
func waiveBackOff(nodes []operatorv1.NodeStatus) {
	for i, node := range nodes {
		if TakenBack(node) {
			nodes[i].LastFailedTime = nil
			// The old message says that the previous pod still runs.
			nodes[i].LastFailedRevisionErrors = []string{fmt.Sprintf("revision %d failed before, and is installed all the same because %s is disabled", node.TargetRevision, staticpod.TrialOption)}
		}
	}
}

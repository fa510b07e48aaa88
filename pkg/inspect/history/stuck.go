package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// rollout says whether the latest revision has arrived, is on its way, or is stuck.
func (q analysis) rollout(nodes []Node) Rollout {
	switch {
	case q.Operator == nil:
		return Rollout{UnknownState, "the " + q.Of.Kind + " is missing"}
	case len(q.nodes) == 0:
		return Rollout{UnknownState, "the " + q.Of.Kind + " lists no nodes"}
	case q.latest == 0:
		return Rollout{UnknownState, "there is no revision yet"}
	}
	behind := slices.DeleteFunc(slices.Clone(q.nodes), func(n operatorv1.NodeStatus) bool { return n.CurrentRevision == q.latest && n.TargetRevision == 0 })
	var faults []string
	for _, node := range nodes {
		// A node that is being installed is expected to be without a ready scheduler for a moment.
		if node.Fault != "" && (node.TargetRevision == 0 || q.IsDown(node.Name)) {
			faults = append(faults, fmt.Sprintf("node %s %s", node.Name, node.Fault))
		}
	}
	if len(behind) == 0 && len(faults) > 0 {
		return Rollout{Stuck, strings.Join(faults, "; ")}
	} else if len(behind) == 0 {
		return Rollout{Done, fmt.Sprintf("every node runs revision %d", q.latest)}
	}
	if state := q.Operator.Spec.ManagementState; state == operatorv1.Unmanaged || state == operatorv1.Removed {
		return Rollout{Stuck, fmt.Sprintf("managementState is %s", state)}
	}
	if failure := q.failure(q.latest); failure != nil {
		return Rollout{Stuck, fmt.Sprintf("revision %d was %s", q.latest, failure)}
	}
	for _, node := range behind {
		if failing(node, q.latest) {
			return Rollout{Stuck, fmt.Sprintf("revision %d failed on %s (%s): %s", q.latest, node.NodeName,
				cmp.Or(node.LastFailedReason, "no reason given"), mask.LastLine(strings.Join(node.LastFailedRevisionErrors, "\n"), 300))}
		}
	}

	done := len(q.nodes) - len(behind)
	progress := fmt.Sprintf("%d of %d nodes run revision %d", done, len(q.nodes), q.latest)
	progress = strings.Join(append([]string{progress}, faults...), "; ")
	last, limit := q.lastProgress(done)
	if last.IsZero() || q.At.IsZero() {
		return Rollout{UnknownState, progress + ", and no time is known to tell whether it moves"}
	}
	idle := max(0, q.At.Sub(last)).Round(time.Second)
	if idle <= limit {
		return Rollout{InProgress, fmt.Sprintf("%s; the last step was %s before this report", progress, idle)}
	}
	return Rollout{Stuck, fmt.Sprintf("%s, with no progress for %s: %s", progress, idle, q.obstacle(behind))}
}

// lastProgress returns the last known step of the rollout, and how long after it silence is normal.
// Each node that finished without a trace took its own time.
func (q analysis) lastProgress(done int) (last time.Time, limit time.Duration) {
	last, limit = q.created(q.latest), q.Of.StallLimit*time.Duration(1+done)
	for _, node := range q.nodes {
		at := step{Node: node.NodeName, Revision: q.latest}
		started, finished := q.timeline.started[at], q.timeline.finished[at]
		last = later(last, later(started, finished))
		if node.TargetRevision != 0 && !started.IsZero() {
			limit = q.Of.StallLimit
		} else if !finished.IsZero() {
			limit = max(q.Of.StallLimit, limit-q.Of.StallLimit)
		}
	}
	return last, limit
}

// obstacle names the likeliest cause of a stall.
func (q analysis) obstacle(behind []operatorv1.NodeStatus) string {
	faults := q.degraded(func(Condition) bool { return true })
	at := slices.IndexFunc(behind, func(n operatorv1.NodeStatus) bool { return n.TargetRevision != 0 })
	if at < 0 {
		return cmp.Or(strings.Join(faults, "; "), "no node has a target revision; is the operator running?")
	}
	node := behind[at]
	if q.IsDown(node.NodeName) {
		return fmt.Sprintf("the rollout waits for node %s; mend the node, or delete it", node.NodeName)
	}
	if pod := evidence.Named(q.Pods, q.Of.MirrorPod(node.NodeName)); staticpod.RevisionOf(pod) == node.TargetRevision {
		if waiting := q.unready(pod); waiting != "" {
			return fmt.Sprintf("the %s on %s is not ready (%s)", q.podNoun(), node.NodeName, waiting)
		}
	}
	for _, pod := range q.Pods.Items {
		if i, ok := staticpod.ParseInstallerName(pod.Name); ok && i.Revision == node.TargetRevision && i.Node == node.NodeName && pod.Status.Phase != corev1.PodSucceeded {
			return fmt.Sprintf("pod %s is %s (%s)", pod.Name, pod.Status.Phase, cmp.Or(q.unready(pod), "no container status"))
		}
	}
	return strings.Join(append([]string{"waiting for " + node.NodeName}, faults...), "; ")
}

// unready describes the first container that is not ready.
func (q analysis) unready(pod *corev1.Pod) string {
	container, found := q.Of.Operand().FirstUnready(pod)
	if !found {
		return ""
	}
	return cmp.Or(q.Of.Operand().Cause(container), container.Name+" does not pass its probe")
}

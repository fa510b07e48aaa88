package history

import (
	"cmp"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// describeNodes says what each node really runs.
func (q analysis) describeNodes(drifts []revision.Drift) []Node {
	nodes := []Node{}
	for _, n := range q.state.Nodes.Items {
		node := Node{Name: n.Name, CurrentRevision: n.Current, TargetRevision: n.Target}
		if q.Pods.Whole {
			node.RunningRevision, node.Ready = new(n.Runs), new(n.PodReady && !n.Down)
		}
		switch pod := evidence.Named(q.Pods, q.Of.MirrorPod(n.Name)); {
		case n.Down:
			node.Fault = "is not Ready"
		case pod != nil && !n.PodReady:
			node.Fault = fmt.Sprintf("has a %s that is not ready (%s)", q.podNoun(), cmp.Or(q.unready(pod), "it has not started yet"))
		}
		for _, drift := range drifts {
			if drift.Node == n.Name {
				node.Fault = drift.Fault
			}
		}
		nodes = append(nodes, node)
	}
	return nodes
}

// failure returns why revision n failed: from its record, or else from a pod that is crashing now.
func (q analysis) failure(n int32) *revision.Failure {
	if recorded := q.revisions[n].Failure(); recorded != nil {
		return recorded
	}
	for _, node := range q.state.Nodes.Items {
		if node.Runs != n {
			continue
		}
		if crash := q.Of.Operand().Crash(node.Name, node.Current, evidence.Named(q.Pods, q.Of.MirrorPod(node.Name))); crash != nil {
			return crash
		}
	}
	return nil
}

// NotInstalled is the kind of failure for an installer that failed. It is only reported, never stored.
const NotInstalled revision.FailureKind = "not-installed"

// failureInStatus returns what library-go says of a failure, which is all there is for the stock operator's.
func (q analysis) failureInStatus(n int32) *revision.Failure {
	for _, node := range q.nodes {
		if node.LastFailedRevision == n {
			kinds := map[string]revision.FailureKind{"OperandFailed": revision.Crashed, "OperandFailedFallback": revision.TakenBack}
			cause := mask.LastLine(strings.Join(node.LastFailedRevisionErrors, "\n"), 300)
			return &revision.Failure{
				Kind: cmp.Or(kinds[node.LastFailedReason], NotInstalled), Node: node.NodeName, Cause: cmp.Or(cause, "no error is on record"),
				Time: ptr.Deref(node.LastFailedTime, metav1.Time{}).UTC(),
			}
		}
	}
	return nil
}

func (q analysis) podNoun() string {
	if q.isScheduler() {
		return "scheduler"
	}
	return "static pod"
}

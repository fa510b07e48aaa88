package trial

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// readyNodes lists a node that is being drained last.
func (r *Runner) readyNodes() []string {
	// A lister does not fail.
	nodes, _ := r.nodes.List(labels.Everything())
	slices.SortFunc(nodes, func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) })
	var open, cordoned []string
	for _, node := range nodes {
		switch {
		case staticpod.IsDown(node):
		case node.Spec.Unschedulable:
			cordoned = append(cordoned, node.Name)
		default:
			open = append(open, node.Name)
		}
	}
	return append(open, cordoned...)
}

// choose returns the node that the candidate asks for, or else the next one in turn. A trial lists every pod and
// node, so it passes over those that are short of memory, unless only the node that was asked last is left.
func (r *Runner) choose(nodes []string, c staticpod.Candidate) string {
	next := slices.Index(nodes, c.After) + 1
	inTurn := slices.Concat(nodes[next:], nodes[:next])
	if slices.Contains(nodes, c.On) {
		inTurn = slices.Insert(inTurn, 0, c.On)
	}
	at := slices.IndexFunc(inTurn, func(name string) bool { return (name == c.On || name != c.After) && !r.shortOfMemory(name) })
	return inTurn[max(at, 0)]
}

func (r *Runner) shortOfMemory(name string) bool {
	node, err := r.nodes.Get(name)
	return err == nil && slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeMemoryPressure && c.Status == corev1.ConditionTrue
	})
}

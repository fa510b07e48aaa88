package revision

import (
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Nodes is what the nodes really run. The zero value has no nodes, and waits for none.
type Nodes struct {
	Items []Node
	// ReportsDue is how long nodes that are still starting may hold a revision back.
	ReportsDue time.Time
	// Expected is how many nodes should have appeared by then. A relocation deletes the Nodes too.
	Expected int
}

// Node is one control-plane node.
type Node struct {
	Name string
	// Current is the revision that was last installed, and Target the one being installed, or 0.
	Current, Target int32
	// Down says that the Node is not Ready, so that nothing its pod says can be trusted.
	Down bool
	// Runs is the revision of its pod, or 0 if it has none.
	Runs int32
	// PodReady is about the whole pod, and OperandReady about the container that does its work.
	PodReady, OperandReady bool
	// Reports holds the files that its pod says it started with. It is nil until the pod has said so.
	Reports Objects
	// Reloaded says that the pod has read its files again long after its start, so that the Reports may be out of date.
	Reloaded bool
}

// judgeReports says whether the nodes make a revision needless. That takes every node, ready on the
// latest revision, and reporting what we want for each resource that differs.
func (s State) judgeReports(latest int32, differences []semantic.Difference, wanted Objects) Action {
	var stale Table
	for _, name := range ResourcesOf(differences) {
		resource, known := s.Resources.Named(name)
		if _, copied := s.Revisions[latest].Copies[resource.ID]; !known || resource.ReportedKey == "" || !copied {
			return Revise
		}
		stale = append(stale, resource)
	}

	early := s.Now.Before(s.Nodes.ReportsDue)
	someNodesAreMissing := len(s.Nodes.Items) < s.Nodes.Expected
	starting := len(s.Nodes.Items) == 0 || (early && someNodesAreMissing)
	for _, node := range s.Nodes.Items {
		if node.installing() || node.runsOtherThan(latest) || node.Reloaded || node.reportsOtherThan(stale, wanted) {
			return Revise
		}
		starting = starting || node.Down || !node.PodReady || node.Reports == nil
	}
	switch {
	case !starting:
		return Mend
	case early:
		return AwaitReports
	default:
		return Revise
	}
}

// alreadyRun returns the resource that differs although no node has started with anything but its wanted
// content, or the zero ID.
func (s State) alreadyRun(differences []semantic.Difference, wanted Objects) ID {
	for _, resource := range s.Resources {
		_, copied := s.Revisions[s.Latest()].Copies[resource.ID]
		if resource.ReportedKey == "" || !copied || !slices.Contains(ResourcesOf(differences), resource.String()) {
			continue
		}
		reported := slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.Reports != nil })
		// Right after a relocation's boot, the reports are still to come.
		if (reported || s.Now.Before(s.Nodes.ReportsDue)) &&
			!slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.reportsOtherThan(Table{resource}, wanted) }) {
			return resource.ID
		}
	}
	return ID{}
}

// FirstStep returns what to do now towards a decision. A stale copy is mended before a revision is made for anything
// else. Otherwise it would count as a changed setting, and a failure would put its old value back on the nodes.
func (s State) FirstStep(d Decision) Decision {
	if d.Incidental == (ID{}) || len(s.Nodes.Items) == 0 || slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.runsOtherThan(d.Latest) }) {
		return d
	}
	if !slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.Reports == nil }) {
		d.Action = Mend
	} else if s.Now.Before(s.Nodes.ReportsDue) && slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.Reports == nil && !n.PodReady }) {
		d.Action, d.RecheckAt = AwaitReports, s.Nodes.ReportsDue
	} else {
		return d
	}
	d.Next = 0
	d.Differences = slices.DeleteFunc(slices.Clone(d.Differences), func(diff semantic.Difference) bool { return diff.Resource != d.Incidental.String() })
	return d
}

// AnyWorks reports whether the operand is ready on some node, so that a revision could do harm.
func (n Nodes) AnyWorks() bool {
	return slices.ContainsFunc(n.Items, func(node Node) bool { return node.OperandReady && !node.Down })
}

func (n Nodes) installing() bool { return slices.ContainsFunc(n.Items, Node.installing) }

func (n Node) installing() bool { return n.Target != 0 }

// runsOtherThan is false for a node without a pod.
func (n Node) runsOtherThan(revision int32) bool { return n.Runs != 0 && n.Runs != revision }

// reportsOtherThan is false for a node that has not reported yet.
func (n Node) reportsOtherThan(resources Table, wanted Objects) bool {
	return n.Reports != nil && len(resources.Diff(n.Reports, wanted)) > 0
}

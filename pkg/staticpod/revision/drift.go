package revision

import (
	"fmt"
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

const (
	// DefaultRepairAfter outlasts a reboot's last steps, a slow kubelet and a deleted mirror pod.
	DefaultRepairAfter = 2 * time.Minute
	// repairAtMostEvery keeps a node that cannot be repaired from restarting the others over and over.
	repairAtMostEvery = time.Hour
)

// Drift is a Ready node, with no installer at work, that does not run its revision.
type Drift struct {
	Node string
	// Fault can follow the node's name.
	Fault string
	// FailedRepair is the revision that repaired this node within the last hour, or 0.
	FailedRepair int32
}

func (d Drift) String() string { return fmt.Sprintf("node %s %s", d.Node, d.Fault) }

func (s State) drifts(latest int32, wanted Objects) []Drift {
	var drifts []Drift
	for _, node := range s.Nodes.Items {
		if node.Down || node.installing() || node.Current == 0 {
			continue
		}
		var fault string
		switch {
		case node.Runs == 0:
			fault = fmt.Sprintf("has no pod, but should run revision %d", node.Current)
		case node.Runs != node.Current:
			fault = fmt.Sprintf("runs revision %d, but should run %d", node.Runs, node.Current)
		case node.Runs == latest:
			fault = s.wrongFile(node, wanted)
		}
		if fault != "" {
			drifts = append(drifts, Drift{Node: node.Name, Fault: fault})
		}
	}
	return drifts
}

// wrongFile finds a node whose file a relocation missed, although it edited the copy.
func (s State) wrongFile(node Node, wanted Objects) string {
	reportMayBeOld := node.Reloaded && node.PodReady
	if reportMayBeOld || wanted == nil {
		return ""
	}
	for _, resource := range s.Resources {
		report, reported := node.Reports[resource.ID]
		copied, held := s.Revisions[node.Runs].Copies[resource.ID]
		if !reported || !held {
			continue
		}
		// A difference with a note is one that could not be read, such as a report that is cut short.
		differences := resource.Diff(copied, report)
		differsFromCopy := len(differences) > 0 && differences[0].Note == ""
		if differsFromCopy && len(resource.Diff(wanted[resource.ID], report)) > 0 {
			return fmt.Sprintf("started with other content than %s", resource.CopyName(node.Runs))
		}
	}
	return ""
}

// repairs returns a difference for each drift that a revision should repair now. It notes in d which
// repairs have failed, and when the next is due.
func (s State) repairs(d *Decision) []semantic.Difference {
	var differences []semantic.Difference
	for i, drift := range d.Drifts {
		since, known := s.DriftingSince[drift.Node]
		if !known {
			since = s.Now
		}
		due := since.Add(s.RepairAfter)
		if n, again := s.lastRepair(drift.Node); again.After(s.Now) {
			d.Drifts[i].FailedRepair = n
			if again.After(due) {
				due = again
			}
		}
		// A node that is behind gets an installer anyway, and a rollout under way would start afresh.
		behind := slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.Name == drift.Node && n.Current != d.Latest })
		switch {
		case behind || s.Nodes.installing():
		case !due.After(s.Now):
			differences = append(differences, semantic.Difference{
				Resource: ID{Kind: NodeKind, Name: drift.Node}.String(), Change: semantic.Changed, Note: "it " + drift.Fault,
			})
		case d.RecheckAt.IsZero() || due.Before(d.RecheckAt):
			d.RecheckAt = due
		}
	}
	return differences
}

// lastRepair returns the newest revision that was made for a node, and when another may be. It reads
// the records, so that a restart of the operator does not lift the limit.
func (s State) lastRepair(node string) (n int32, again time.Time) {
	name := ID{Kind: NodeKind, Name: node}.String()
	for _, n := range slices.Backward(s.Revisions.Numbers()) {
		r := s.Revisions[n]
		if r.Ready() && slices.Contains(r.Record().Resources, name) {
			return n, r.Status.CreationTimestamp.Add(repairAtMostEvery)
		}
	}
	return 0, time.Time{}
}

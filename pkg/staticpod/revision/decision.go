package revision

import (
	"fmt"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// State is everything that a decision rests on.
type State struct {
	Now       time.Time
	Resources Table
	Revisions Set
	// Published is status.latestAvailableRevision.
	Published int32
	// Snapshot is what the next revision should hold. Render it from Newest.
	Snapshot Snapshot
	Nodes    Nodes
	// Rejections are those on record. The inputs may have moved on since.
	Rejections Rejections
	// DriftingSince says, by name, since when a node has been among a decision's Drifts without a break.
	DriftingSince map[string]time.Time
	// RepairAfter is how long a drift must last before a revision repairs it.
	RepairAfter time.Duration
}

// NewState returns the part of a State that the objects in the operand's namespace give.
func NewState(now time.Time, resources Table, configMaps []*corev1.ConfigMap, secrets []*corev1.Secret) State {
	rejections, _ := RejectionsIn(configMaps)
	return State{Now: now, Resources: resources, Revisions: resources.Collect(configMaps, secrets), Rejections: rejections, RepairAfter: DefaultRepairAfter}
}

// Latest returns the latest revision. It is above Published if a crash kept one from being published.
func (s State) Latest() int32 { return s.Resources.Latest(s.Revisions, s.Published) }

// Newest returns the newest copy of each resource.
func (s State) Newest() Objects { return s.Revisions.Newest(s.Latest()) }

// Action is what a State asks for.
type Action string

const (
	// None says that the latest revision stands.
	None Action = "none"
	// Revise asks for revision Next, with these Objects.
	Revise Action = "revise"
	// Mend says that the nodes already run the Objects, and only the latest revision's copies are
	// stale. The Differences name them.
	Mend Action = "mend"
	// AwaitReports says that it will be Mend or Revise, once the nodes have reported or RecheckAt has come.
	AwaitReports Action = "await-reports"
	// Blocked says that no revision can be made now. Err says why.
	Blocked Action = "blocked"
)

// Decision is an Action and its grounds.
type Decision struct {
	Action       Action
	Latest, Next int32
	// Differences lead from revision Previous, which is normally Latest, to the Objects.
	Differences []semantic.Difference
	Previous    int32
	Objects     Objects
	// Carried lists the Objects that could not be rendered, and come from an earlier revision.
	Carried []ID
	// Rejected lists the changes that the inputs ask for, and that are held back. Their resources are among the Carried.
	Rejected Rejections
	Err      error
	// Drifts lists the nodes that do not run their revision, whatever the Action.
	Drifts []Drift
	// RecheckAt, unless it is zero, is when the same State would give another result.
	RecheckAt time.Time
}

// Decide returns what should happen next. When in doubt, that is a revision.
func Decide(s State) Decision {
	latest := s.Latest()
	d := Decision{Action: None, Latest: latest, Previous: latest, Rejected: s.standing()}
	d.Objects, d.Carried, d.Err = s.complete(latest, d.Rejected)
	d.Drifts = s.drifts(latest, d.Objects)
	if d.Err != nil {
		d.Action = Blocked
		return d
	}

	differences := s.Resources.Outdated(s.Revisions, latest, d.Objects)
	needed := s.withoutExpiry(differences, s.Revisions[latest].Copies, d.Objects)
	repairs := s.repairs(&d)
	if len(needed) == 0 {
		repairs = append(repairs, s.deadEnd(d)...)
	}
	if len(needed) == 0 && len(repairs) == 0 {
		return d
	}
	if len(repairs) == 0 {
		if action := s.judgeReports(latest, needed, d.Objects); action != Revise {
			d.Action = action
			d.Differences = needed
			if action == AwaitReports {
				d.RecheckAt = s.Nodes.ReportsDue
			}
			return d
		}
	}

	d.Next, d.Err = s.nextNumber(latest)
	if d.Err != nil {
		d.Action = Blocked
		return d
	}
	if whole := s.baseline(latest); whole != latest {
		// Outdated lists the lost status object last.
		lostStatus := differences[len(differences)-1]
		d.Previous = whole
		differences = append(s.Resources.Changes(s.Revisions[whole].Copies, d.Objects), lostStatus)
	}
	d.Action, d.Differences = Revise, append(differences, repairs...)
	return d
}

// baseline returns the revision to describe the differences from. When the latest status object is
// deleted its copies go too, and against those everything would read as added.
func (s State) baseline(latest int32) int32 {
	whole := func(n int32) bool { return len(s.Resources.Missing(s.Revisions[n].Copies)) == 0 }
	if s.Revisions[latest].Ready() || whole(latest) {
		return latest
	}
	for _, n := range slices.Backward(s.Revisions.Numbers()) {
		if n < latest && s.Revisions[n].Ready() && whole(n) {
			return n
		}
	}
	return latest
}

// nextNumber passes over the numbers that nodes run, as they do after an etcd restore. With such a
// number the manifest could stay the same, and the kubelet would restart nothing.
func (s State) nextNumber(latest int32) (int32, error) {
	for next := latest; next < math.MaxInt32; {
		next++
		if slices.ContainsFunc(s.Nodes.Items, func(n Node) bool { return n.Runs == next }) {
			continue
		}
		if status := s.Revisions[next].Status; status != nil && status.DeletionTimestamp != nil {
			return 0, fmt.Errorf("waiting for configmap/%s to be deleted; if this lasts, look at its finalizers", status.Name)
		}
		return next, nil
	}
	return 0, fmt.Errorf("revision %d is the last that can be numbered", latest)
}

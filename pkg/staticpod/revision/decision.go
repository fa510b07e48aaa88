package revision

import (
	"fmt"
	"maps"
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
	// Holds are those on record. The inputs may have moved on since.
	Holds Holds
	// Released have just passed a trial. Nothing holds their settings.
	Released Holds
	// DriftingSince says, by name, since when a node has been among a decision's Drifts without a break.
	DriftingSince map[string]time.Time
	// RepairAfter is how long a drift must last before a revision repairs it.
	RepairAfter time.Duration
}

// NewState returns the part of a State that the objects in the operand's namespace give.
func NewState(now time.Time, resources Table, configMaps []*corev1.ConfigMap, secrets []*corev1.Secret) State {
	return State{
		Now: now, Resources: resources, Revisions: resources.Collect(configMaps, secrets),
		Holds: readHolds(HoldsObject(configMaps)), RepairAfter: DefaultRepairAfter,
	}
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
	// Incidental names a resource among the Differences that by itself would need no revision, since the nodes already run it.
	Incidental ID
	// Carried lists the Objects that could not be rendered, and come from an earlier revision.
	Carried []ID
	// Held lists the settings that the inputs ask for, and that the Objects do without. Dormant lists the
	// other holds that must stay on record.
	Held, Dormant Holds
	// Deferred lists the other settings that the Objects do without. Their trial waits until a node works again.
	Deferred []Setting
	// Draft gives the Objects with any other choice of settings.
	Draft Draft
	// Proven is the State's. Condemned says that the latest revision has a value that has failed on a node.
	Proven    int32
	Condemned bool
	// Err says why the Action is Blocked. With any other Action, it says which input is not ready yet.
	Err error
	// Drifts lists the nodes that do not run their revision, whatever the Action.
	Drifts []Drift
	// RecheckAt, unless it is zero, is when the same State would give another result.
	RecheckAt time.Time
}

// Decide returns what should happen next. When in doubt, that is a revision.
func Decide(s State) Decision {
	latest := s.Latest()
	d := Decision{Action: None, Latest: latest, Previous: latest}
	d.Err = s.complete(&d)
	d.Drifts = s.drifts(latest, d.Objects)
	if d.Err != nil {
		d.Action = Blocked
		return d
	}
	d.Err = s.Snapshot.Awaited()

	differences := s.Resources.Outdated(s.Revisions, latest, d.Objects)
	needed := s.Urgent(differences, s.Revisions[latest].Copies, d.Objects)
	repairs := s.repairs(&d)
	if len(needed) == 0 && len(s.Released) > 0 && s.Revisions[latest].Failure() != nil {
		// No node gets a revision that has failed, so the same content needs a new number.
		repairs = append(repairs, semantic.Difference{Resource: ID{ConfigMap, StatusName(latest)}.String(), Change: semantic.Changed, Note: "it failed, and is tried again"})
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

	next, err := s.nextNumber(latest)
	if err != nil {
		d.Action, d.Err = Blocked, err
		return d
	}
	d.Next = next
	if whole := s.lastWhole(latest); whole != latest {
		// Outdated lists the lost status object last.
		lostStatus := differences[len(differences)-1]
		d.Previous = whole
		differences = append(s.Resources.Changes(s.Revisions[whole].Copies, d.Objects), lostStatus)
	}
	d.Action, d.Incidental = Revise, s.alreadyRun(needed, d.Objects)
	d.Differences = Last(append(differences, repairs...), func(diff semantic.Difference) bool { return diff.Resource == d.Incidental.String() })
	return d
}

// complete puts the next revision together.
func (s State) complete(d *Decision) error {
	snapshot := s.Snapshot
	snapshot.Failed = maps.Clone(snapshot.Failed)
	for _, resource := range s.Resources {
		// A bad optional input must not bring back a copy that the revision does without.
		if _, held := s.Revisions[d.Latest].Copies[resource.ID]; resource.Optional && !held {
			delete(snapshot.Failed, resource.ID)
		}
	}
	wanted, carried, err := s.Resources.Complete(snapshot, s.Newest())
	if err != nil {
		return err
	}
	d.Carried = carried
	s.hold(d, wanted)
	if missing := s.Resources.Missing(d.Objects); len(missing) > 0 {
		return fmt.Errorf("a setting of %s is held back, and no earlier revision holds that resource", missing[0])
	}
	return nil
}

// lastWhole returns the revision to describe the differences from. When the latest status object is
// deleted its copies go too, and against those everything would read as added.
func (s State) lastWhole(latest int32) int32 {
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

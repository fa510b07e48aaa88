// Package outage says when each node's static pod did not serve. It first builds each node's outages from its
// events, as a list that needs no revision, and then attaches revisions to them. Nothing is guessed: a time
// without evidence is absent, or is given as a bound. docs/downtime.md has the rules.
package outage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// Input is what the outages are found in.
type Input struct {
	evidence.Evidence
	// Said is the evidence's events, in order.
	Said []evidence.Said
	// Created returns when a revision was made, or the zero time.
	Created func(revision int32) time.Time
	// Watched reports whether our installer put a revision in place. It reports only after its soak.
	Watched func(revision int32) bool
	// TakenBack holds the outages that our installer has recorded.
	TakenBack []Outage
}

// Found is all that went wrong on the nodes. Each list has the oldest first.
type Found struct {
	Outages          []Outage
	Overlaps         []Overlap
	Restarts         []Restart
	FailedInstallers []FailedInstaller
	// Ready holds the first sign that a revision's pod was ready on a node, also where no stop is known.
	Ready map[Step]Sign
	// Ran holds the steps whose pod has started.
	Ran sets.Set[Step]
}

// Step is one node's move to one revision.
type Step struct {
	Node     string
	Revision int32
}

// Cause says what ended the pod.
type Cause string

// The causes.
const (
	ByRevision    Cause = "revision"
	ByCrash       Cause = "crash"
	ByFailedProbe Cause = "failed-probe"
	ByReboot      Cause = "reboot"
	// ByExit is a container that ended without an error, or with one that is no longer known.
	ByExit    Cause = "exit"
	ByUnknown Cause = "unknown"
)

// Outage lasts from the stop of one pod until the next was ready, or was stopped in its turn. So no second
// is in two outages. Programs read it: add fields, but change none.
type Outage struct {
	Node  string `json:"node"`
	Cause Cause  `json:"cause"`
	// Revision is the one whose manifest ended the pod, and CameUp the one that started next. Either may be unknown.
	Revision int32 `json:"revision,omitempty"`
	CameUp   int32 `json:"cameUp,omitempty"`
	// Stopped is when it stopped serving. If that is unknown, StoppedAfter is when it was told to, or else StoppedBy
	// is when it was found to have stopped.
	Stopped      time.Time `json:"stopped,omitzero"`
	StoppedAfter time.Time `json:"stoppedAfter,omitzero"`
	StoppedBy    time.Time `json:"stoppedBy,omitzero"`
	// Ready is its end. If that is unknown, it lasted at least until DownUntil, and at most until ReadyBy.
	Ready     time.Time `json:"ready,omitzero"`
	DownUntil time.Time `json:"downUntil,omitzero"`
	ReadyBy   time.Time `json:"readyBy,omitzero"`
	// StillDown says that the node had no ready pod yet when the evidence was collected.
	StillDown bool `json:"stillDown,omitempty"`
	// StopSign is the evidence for its start, and EndSign that for Ready or ReadyBy.
	StopSign Sign `json:"stoppedEvidence"`
	EndSign  Sign `json:"readyEvidence,omitzero"`

	// delay is how long the pod served after it was told to stop. The next one would have done the same.
	delay time.Duration
}

// Find returns what the evidence shows.
func Find(in Input) Found {
	f := Found{Ready: map[Step]Sign{}, Ran: sets.New[Step](), FailedInstallers: in.failedInstallers()}
	installs := in.installs(f.FailedInstallers)
	nodes := in.nodes(installs)
	f.Restarts = in.restarts(nodes)
	for node, facts := range in.facts(nodes, f.Restarts) {
		n := nodeHistory{Input: in, name: node, facts: facts, installs: installs[node]}
		f.Outages = append(f.Outages, n.outages()...)
		for _, fact := range slices.Backward(facts) {
			if fact.kind == ready && fact.Revision != 0 {
				f.Ready[Step{node, fact.Revision}] = fact.Sign
			}
			if fact.kind == started || fact.kind == ready || fact.kind == serving {
				f.Ran.Insert(Step{node, cmp.Or(fact.Revision, n.lastWritten(fact.At, 0))})
			}
		}
	}
	slices.SortFunc(f.Outages, func(a, b Outage) int { return cmp.Or(a.Start().Compare(b.Start()), strings.Compare(a.Node, b.Node)) })
	for _, o := range f.Outages {
		if o.Cause == ByUnknown && o.StoppedBy.IsZero() {
			f.Restarts = append(f.Restarts, Restart{Node: o.Node, Kind: Stop, Count: 1, Time: o.Start(), Evidence: o.StopSign.String()})
		}
	}
	slices.SortStableFunc(f.Restarts, func(a, b Restart) int { return a.Time.Compare(b.Time) })
	f.Overlaps = overlaps(f.Outages)
	return f
}

// Start returns the first time that is known of it.
func (o Outage) Start() time.Time { return cmp.Or(o.Stopped, o.StoppedAfter, o.StoppedBy) }

// End returns the last time that is known of it.
func (o Outage) End() time.Time { return cmp.Or(o.Ready, o.ReadyBy, o.DownUntil, o.Start()) }

// Least returns how long it is known to have lasted.
func (o Outage) Least() time.Duration {
	if end := cmp.Or(o.Ready, o.DownUntil); o.StoppedAfter.IsZero() && !end.IsZero() {
		return end.Sub(o.Start())
	}
	return 0
}

// Down words its length.
func (o Outage) Down() string {
	least, most := o.Least().Seconds(), o.End().Sub(o.Start()).Seconds()
	switch isBounded := !cmp.Or(o.Ready, o.ReadyBy).IsZero() && o.StoppedBy.IsZero(); {
	case o.StillDown:
		return "still"
	case isBounded && least == most:
		return fmt.Sprintf("%.0f s", most)
	case isBounded && least > 0:
		return fmt.Sprintf("%.0f to %.0f s", least, most)
	case isBounded:
		return fmt.Sprintf("at most %.0f s", most)
	case least > 0:
		return fmt.Sprintf("at least %.0f s", least)
	default:
		return "-"
	}
}

// Evidence says what its two ends rest on.
func (o Outage) Evidence() string {
	return strings.TrimSuffix(o.StopSign.String()+"; "+o.EndSign.SeenFrom(o.Revision), "; ")
}

// Overlap is a time in which two nodes of one component were down at once.
type Overlap struct {
	Nodes [2]string `json:"nodes"`
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
}

func (o Overlap) String() string {
	return fmt.Sprintf("%s and %s from %s, for %.0f s", o.Nodes[0], o.Nodes[1], o.From.Format(time.DateTime), o.To.Sub(o.From).Seconds())
}

// overlaps counts only the time for which each outage is certain.
func overlaps(outages []Outage) (found []Overlap) {
	outages = slices.DeleteFunc(slices.Clone(outages), func(o Outage) bool { return o.Least() <= 0 })
	for i, first := range outages {
		end := first.Start().Add(first.Least())
		for _, second := range outages[i+1:] {
			if !second.Start().Before(end) {
				break
			}
			if second.Node != first.Node {
				found = append(found, Overlap{[2]string{first.Node, second.Node}, second.Start(), earlier(end, second.Start().Add(second.Least()))})
			}
		}
	}
	return found
}

// earlier passes over a time that is unknown.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

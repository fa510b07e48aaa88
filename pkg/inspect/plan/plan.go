// Package plan says what the operator would do if some files were applied. It changes nothing.
package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/client-go/dynamic"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Request is what a plan is made from.
type Request struct {
	Evidence evidence.Evidence
	// Server takes the dry runs. It is nil for a dump.
	Server dynamic.Interface
	Files  Files
	// Namespace is for the objects that name none.
	Namespace string
}

// Action is what the operator would do.
type Action string

// The actions. With Refused there may be a revision too, for the inputs that are sound.
const (
	Nothing  Action = "none"
	Revision Action = "revision"
	Refused  Action = "refused"
)

// Plan is the output of `plan -o json`. Programs read it: add fields, but change none.
// docs/plan.md describes each.
type Plan struct {
	Action Action `json:"action"`
	// Revision is the number that the next revision would get, or 0 if there would be none.
	Revision int32 `json:"revision,omitempty"`
	// Nodes are those whose scheduler would restart.
	Nodes []string `json:"nodes"`
	// Change is the sum of Pending, which is due without the files, and of Proposed, which they add.
	Change
	Pending  Change `json:"pending"`
	Proposed Change `json:"proposed"`
	// Rejected lists the changes that have failed their trial, and what the files do to each.
	Rejected []Rejected `json:"rejected,omitempty"`
	// Objects names those in the files that feed the scheduler, and Ignored counts the others.
	Objects []string `json:"objects"`
	Ignored int      `json:"ignored"`
	// Notes say what was assumed.
	Notes []string `json:"notes,omitempty"`
}

// Change is what a revision would record, and what the operator would refuse.
type Change struct {
	Causes      []revision.Cause      `json:"causes,omitempty"`
	Differences []semantic.Difference `json:"differences,omitempty"`
	Refusals    []string              `json:"refusals,omitempty"`
}

// Rolls reports whether the change takes a revision.
func (c Change) Rolls() bool { return len(c.Differences)+len(c.Causes) > 0 }

// Make returns the plan. It fails for a faulty file, and where the evidence leaves the answer open.
func Make(ctx context.Context, r Request) (Plan, error) {
	e := r.Evidence
	before := evidence.ForecastOf(e)
	if err := enoughEvidence(r, before); err != nil {
		return Plan{}, err
	}
	p := Plan{Nodes: []string{}, Objects: []string{}, Pending: changeOf(ctx, e, before), Notes: doubts(e, before)}
	p.Change = p.Pending
	after := before
	if len(r.Files.Objects) > 0 {
		var err error
		if after, err = p.propose(ctx, r, before); err != nil {
			return Plan{}, err
		}
	}

	p.judgeRejections(before, after)

	if doubts := before.Doubts(e); len(doubts) > 0 && !p.Rolls() && len(p.Refusals) == 0 {
		return Plan{}, fmt.Errorf("nothing else needs a revision, but the dump lacks a Secret's values: %s", strings.Join(doubts, "; "))
	}
	p.Action = Nothing
	if p.Rolls() {
		p.Action, p.Revision = Revision, max(after.Next, after.Latest+1)
		for _, node := range after.State.Nodes.Items {
			p.Nodes = append(p.Nodes, node.Name)
		}
	}
	if len(p.Refusals) > 0 {
		p.Action = Refused
	}
	return p, nil
}

func enoughEvidence(r Request, f evidence.Forecast) error {
	switch e := r.Evidence; {
	case e.Operator == nil || !e.ConfigMaps.Whole || !e.Secrets.Whole:
		return fmt.Errorf("cannot tell what the operator would do: %s", cmp.Or(strings.Join(e.Gaps, "; "), "the KubeScheduler is missing"))
	case len(r.Files.Objects) > 0 && e.Inputs.Err != nil:
		return fmt.Errorf("cannot tell what the files would do: %w", e.Inputs.Err)
	case f.Uncertain != nil && e.NotRunning != nil && !errors.Is(e.NotRunning, evidence.ErrNoWitness):
		return fmt.Errorf("cannot tell what is pending: %w, and the operator is not known to run: %w", f.Uncertain, e.NotRunning)
	}
	return nil
}

func changeOf(ctx context.Context, e evidence.Evidence, f evidence.Forecast) Change {
	c := Change{Refusals: append(f.Rejections(), evidence.Messages(f.Faults, f.Err)...)}
	if f.Uncertain != nil && e.ReportedFault() != "" {
		// The condition says that there is a fault, and the inputs say whether the files mend it.
		_, faults, err := evidence.Render(e, f.State)
		c.Refusals = append(c.Refusals, evidence.Messages(faults)...)
		if err != nil {
			c.Refusals = append(c.Refusals, e.ReportedFault())
		}
	}
	if f.Revises() {
		c.Differences = f.Differences
		c.Causes, _ = cause.Of(ctx, e.Source, f.State, f.Decision)
	}
	return c
}

// doubts says what keeps the pending part from being exact.
func doubts(e evidence.Evidence, f evidence.Forecast) []string {
	notes := f.Doubts(e)
	if f.Uncertain != nil {
		notes = append(notes, fmt.Sprintf("only changes that the cluster's operator has already seen show as pending, because %v", f.Uncertain))
		if e.NotRunning != nil {
			notes = append(notes, fmt.Sprintf("this assumes that the operator runs, but %v", e.NotRunning))
		}
	} else if f.Action == revision.Mend {
		notes = append(notes, fmt.Sprintf("the operator will mend a stale copy, with no revision: %s", f.Differences[0]))
	}
	if failure := f.State.Revisions[f.Latest].Failure(); failure != nil {
		notes = append(notes, fmt.Sprintf("revision %d was %s; a later revision keeps that change unless it is undone", f.Latest, failure))
	}
	for _, drift := range f.Drifts {
		notes = append(notes, fmt.Sprintf("%s; if that lasts, it takes a revision to repair", drift))
	}
	return notes
}

// beyond returns the items that others lacks.
func beyond[T comparable](items, others []T) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return slices.Contains(others, item) })
}

func (c Change) plus(other Change) Change {
	return Change{
		Causes:      slices.Concat(c.Causes, beyond(other.Causes, c.Causes)),
		Differences: slices.Concat(c.Differences, beyond(other.Differences, c.Differences)),
		Refusals:    slices.Concat(c.Refusals, beyond(other.Refusals, c.Refusals)),
	}
}

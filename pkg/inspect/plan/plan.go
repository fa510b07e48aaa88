// Package plan says what the operator would do if some files were applied. It changes nothing.
package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Request is what a plan is made from.
type Request struct {
	Evidence evidence.Evidence
	// Server takes the dry runs. It is nil for a dump.
	Server dynamic.Interface
	Files  manifest.Set
	Flags  apply.Flags
	// Namespace is for the objects that name none. NamespaceGiven says that -n chose it.
	Namespace      string
	NamespaceGiven bool
	// ListIgnored asks for the Plan's IgnoredObjects.
	ListIgnored bool
}

// Action is what the operator would do.
type Action string

// The actions. Refused is also for files that could not all be judged. With it there may be a revision too, for the rest.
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
	// Rejected lists the settings that are held back, and what the files do to each.
	Rejected []Rejected `json:"rejected,omitempty"`
	// Objects names those in the files that feed the scheduler, and Ignored counts the others.
	Objects []string `json:"objects"`
	Ignored int      `json:"ignored"`
	// IgnoredObjects lists those, if that was asked for.
	IgnoredObjects []manifest.Document `json:"ignoredObjects,omitempty"`
	// Files are those that hold the Objects, and those through which the change reaches them.
	Files []string `json:"files,omitempty"`
	manifest.Coverage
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

// Make returns the plan. It fails where the evidence leaves the answer open.
func Make(ctx context.Context, r Request) (Plan, error) {
	c, err := newCluster(ctx, r)
	if err != nil {
		return Plan{}, err
	}
	p, err := c.planWhatCanBeJudged(ctx)
	if err != nil {
		return Plan{}, err
	}
	if doubts := c.before.Doubts(c.Evidence); len(doubts) > 0 && p.Action == Nothing {
		return Plan{}, fmt.Errorf("nothing else needs a revision, but the dump lacks a Secret's values: %s", strings.Join(doubts, "; "))
	}
	if p.Action == Nothing {
		p.Notes = append(p.Notes, c.drifts(ctx)...)
	}
	return p, nil
}

// planOneWay returns the plan for the files as an overlay applies them.
func (c *cluster) planOneWay(ctx context.Context, files *overlay) (Plan, error) {
	p := Plan{Nodes: []string{}, Objects: []string{}, Pending: c.changeOf(ctx, c.Evidence, c.before), Notes: doubts(c.Evidence, c.before)}
	p.Change, p.Coverage = p.Pending, c.Files.Coverage
	after := c.before
	if len(c.Files.Objects) > 0 {
		var err error
		after, err = p.propose(ctx, files)
		if _, isFault := errors.AsType[fault](err); err != nil && !isFault && len(files.used) > 0 {
			return Plan{}, fmt.Errorf("%s: %w", manifest.FirstFew(files.filesInUse()), err)
		} else if err != nil {
			return Plan{}, err
		}
	}
	p.judgeRejections(c.before, after)
	p.countObjects(files)
	p.Notes = slices.Concat(p.Notes, files.notes, p.cautions(files))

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

func (p *Plan) countObjects(files *overlay) {
	counted := sets.New(files.setAside...)
	for _, ref := range files.used {
		p.Objects = append(p.Objects, ref.Short())
		for _, object := range files.objectsFor(ref) {
			counted.Insert(object.In)
		}
	}
	p.Files = files.filesInUse()
	for _, document := range files.Files.Documents {
		if counted.Has(document) {
			continue
		}
		p.Ignored++
		if files.ListIgnored {
			p.IgnoredObjects = append(p.IgnoredObjects, document)
		}
	}
}

// changeOf returns what a forecast says that the operator would record, and what it would refuse.
func (c *cluster) changeOf(ctx context.Context, e evidence.Evidence, f evidence.Forecast) Change {
	change := Change{Refusals: append(f.Holds(), evidence.Messages(f.Faults, f.Err)...)}
	if f.Uncertain != nil && e.ReportedFault() != "" {
		// The condition says that there is a fault, and the inputs say whether the files mend it.
		_, faults, err := evidence.Render(e, f.State, c.rules)
		change.Refusals = append(change.Refusals, evidence.Messages(faults)...)
		if err != nil {
			change.Refusals = append(change.Refusals, e.ReportedFault())
		}
	}
	if f.Revises() {
		change.Differences = f.Differences
		change.Causes, _ = cause.Of(ctx, e.Source, f.State, f.Decision)
	}
	return change
}

// doubts says what keeps the pending part from being exact.
func doubts(e evidence.Evidence, f evidence.Forecast) []string {
	notes := f.Doubts(e)
	if e.SecretsAssumed {
		notes = append(notes, "the scheduler's Secrets could not be read; this assumes that they are unchanged since the latest revision")
	}
	if f.Uncertain != nil {
		notes = append(notes, fmt.Sprintf("only changes that the cluster's operator has already seen show as pending, because %v", f.Uncertain))
		if e.NotRunning != nil {
			notes = append(notes, fmt.Sprintf("this assumes that the operator runs, but %v", e.NotRunning))
		}
	} else if f.Action == revision.Mend {
		notes = append(notes, fmt.Sprintf("the operator will mend a stale copy, with no revision: %s", f.Differences[0]))
	}
	if failure := f.State.Revisions[f.Latest].Failure(); failure != nil {
		notes = append(notes, fmt.Sprintf("revision %d was %s", f.Latest, failure))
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

// Package judge finds out, by trials, which of the changed settings may be published.
//
// It tries them all together first. If that fails, it blames the flag that the error names. Otherwise it
// runs a control that has none of them, and adds them to that one at a time.
package judge

import (
	"context"
	"slices"
	"strings"
	"time"

	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	// readyWithin is the least time that a candidate has to be ready, and patience that of the control.
	readyWithin = time.Minute
	patience    = 10 * time.Minute
)

// Case is a decision that needs a trial, and the means to run one.
type Case struct {
	revision.Decision
	Resources revision.Table
	// Retried are those of the held settings that get another try.
	Retried revision.Holds
	// Start is how long the operand last took to be ready.
	Start time.Duration
	// After is a node on which nothing passed last time, if there is one.
	After string

	Trial   staticpod.Trial
	Clock   clock.PassiveClock
	Waiting func(string)
}

// Finding is what the trials have shown of a Verdict's Objects.
type Finding int

const (
	// NotNeeded says that they are what runs already.
	NotNeeded Finding = iota
	// Passed says that they work.
	Passed
	// Untried says that no trial is possible.
	Untried
	// NothingWorks says that they failed, and that no choice of settings did better.
	NothingWorks
)

// Verdict says what may be published, and what must be held.
type Verdict struct {
	Finding Finding
	// Result is that of the run on which the Finding rests.
	staticpod.Result
	// Objects are what the inputs ask for, less the settings that stay held.
	Objects revision.Objects
	// Holds are new, or have had another try in vain. Released have passed, and are in the Objects.
	Holds, Released revision.Holds
}

// Judge fails only when ctx ends.
func Judge(ctx context.Context, c Case) (Verdict, error) {
	j := &judge{Case: c, ctx: ctx, changed: c.Draft.Changed(), limit: revision.StartLimit(c.Start, readyWithin)}
	if len(c.Retried) > 0 && c.After == "" {
		// What fails on one node must not be released by another.
		j.node = c.Retried[0].Node
	}
	finding, result, kept := j.tryTogether(revision.Except(j.changed, slices.Concat(c.Held.Without(c.Retried).Settings(), c.Deferred)))

	v := Verdict{Finding: finding, Result: result, Objects: j.with(kept), Holds: j.holds}
	for _, h := range c.Retried.Without(j.holds) {
		if len(revision.Except([]revision.Setting{h.Subject()}, kept)) == 0 {
			v.Released = append(v.Released, h)
		} else {
			v.Holds = append(v.Holds, j.tried(h).Postponed(c.Clock.Now()))
		}
	}
	return v, ctx.Err()
}

type judge struct {
	Case
	ctx     context.Context
	changed []revision.Setting
	// limit is how long a candidate has to be ready. node is where the runs are, once that is known.
	limit time.Duration
	node  string
	// control is nil until it has been needed.
	control *staticpod.Result
	holds   revision.Holds
}

// tryTogether returns the finding for those of the settings that it keeps.
func (j *judge) tryTogether(settings []revision.Setting) (Finding, staticpod.Result, []revision.Setting) {
	if len(settings) == 0 && (j.Action != revision.Revise || len(j.Resources.Changes(j.Draft.Running, j.with(nil))) == 0) {
		return NotNeeded, staticpod.Result{}, nil
	}
	result, fresh := j.run(settings), j.fresh(settings)
	if j.passes(settings, result) {
		return Passed, result, settings
	}
	if result.Outcome == staticpod.OnlyReady || result.Outcome == staticpod.Impossible {
		if len(fresh) < len(settings) {
			return j.tryTogether(fresh)
		}
		return Untried, result, settings
	}
	if named := withFlag(settings, result.Flag); len(named) == 1 {
		j.hold(named[0], result)
		return j.tryTogether(revision.Except(settings, named))
	}

	if control := j.run(nil); j.passes(nil, control) && 2*control.Took > j.limit && j.limit < revision.MaxStartLimit {
		j.limit = revision.StartLimit(control.Took, j.limit)
		klog.InfoS("The running settings start slowly, so a candidate gets more time", "took", control.Took, "limit", j.limit)
		if result.Outcome == staticpod.NotReady {
			return j.tryTogether(settings)
		}
	}
	return j.tryOneByOne(settings, result)
}

// tryOneByOne is for settings that have failed together.
func (j *judge) tryOneByOne(settings []revision.Setting, failure staticpod.Result) (Finding, staticpod.Result, []revision.Setting) {
	var kept []revision.Setting
	best, rest := j.run(nil), settings
	if !j.passes(nil, best) {
		// The running settings no longer work. One of the new ones may be the cure.
		at := slices.IndexFunc(settings, func(s revision.Setting) bool {
			if len(settings) > 1 {
				best = j.run([]revision.Setting{s})
			}
			return j.passes([]revision.Setting{s}, best) && (best.Outcome == staticpod.Passed || failure.Outcome != staticpod.Idle)
		})
		if control := j.run(nil); at < 0 && control.Outcome == staticpod.Impossible {
			// Only the new settings are known to fail.
			for _, setting := range settings {
				j.hold(setting, failure)
			}
			return Untried, control, nil
		} else if at < 0 {
			return NothingWorks, failure, j.fresh(settings)
		}
		kept = []revision.Setting{settings[at]}
		rest = revision.Except(settings, kept)
	}
	for _, setting := range rest {
		trying, result := append(slices.Clone(kept), setting), failure
		if len(trying) < len(settings) {
			result = j.run(trying)
		}
		// That it is ready says nothing of a setting that may be why the others did no work.
		inconclusive := result.Outcome == staticpod.OnlyReady && failure.Outcome == staticpod.Idle
		switch {
		case j.passes(trying, result) && !inconclusive:
			kept, best = trying, result
		case result.Outcome == staticpod.OnlyReady || result.Outcome == staticpod.Impossible:
			if len(j.fresh([]revision.Setting{setting})) > 0 {
				j.hold(setting, failure)
			}
		default:
			j.hold(setting, result)
		}
	}
	return Passed, best, kept
}

// passes takes a ready operand for enough, unless a setting has failed before.
func (j *judge) passes(settings []revision.Setting, result staticpod.Result) bool {
	return result.Outcome == staticpod.Passed || result.Outcome == staticpod.OnlyReady && len(j.fresh(settings)) == len(settings)
}

// fresh leaves out the settings that are held.
func (j *judge) fresh(settings []revision.Setting) []revision.Setting {
	return revision.Except(settings, j.Held.Settings())
}

// with returns what the inputs ask for, with only these of the changed settings.
func (j *judge) with(settings []revision.Setting) revision.Objects {
	return j.Draft.Without(revision.Except(j.changed, settings))
}

// run runs the control, which has none of the changed settings, only once.
func (j *judge) run(settings []revision.Setting) staticpod.Result {
	if len(settings) > 0 {
		return j.runOnANode(j.with(settings), j.limit)
	}
	if j.control == nil {
		j.control = new(j.runOnANode(j.with(nil), max(j.limit, patience)))
	}
	return *j.control
}

// runOnANode waits for a Ready node for as long as that takes. Once ctx has ended, no trial is possible.
func (j *judge) runOnANode(objects revision.Objects, readyWithin time.Duration) staticpod.Result {
	candidate := staticpod.Candidate{
		Number: max(j.Next, j.Latest+1), Objects: objects, Running: j.Draft.Running, ReadyWithin: readyWithin, On: j.node, After: j.After,
	}
	for j.ctx.Err() == nil {
		result, err := j.Trial.Run(j.ctx, candidate, j.Waiting)
		if err == nil && result.Outcome != staticpod.NoNode {
			klog.InfoS("A trial has ended", "node", result.Node, "outcome", result.Outcome, "cause", result.Why)
			if result.Node != "" {
				j.node = result.Node
			}
			return result
		}
		j.Waiting("a control-plane node to be Ready")
		select {
		case <-j.ctx.Done():
		case <-time.After(time.Second):
		}
	}
	return staticpod.Result{Outcome: staticpod.Impossible}
}

func (j *judge) hold(setting revision.Setting, result staticpod.Result) {
	h, wasHeld := j.Held.Of(setting.Name())
	if !wasHeld {
		h = revision.NewHold(setting)
	}
	failure := revision.Failure{Kind: revision.Rejected, Node: result.Node, Cause: result.Why}
	if result.Outcome == staticpod.NoVerdict {
		failure.Kind = revision.NoVerdict
	}
	h.AnyValue = result.UnknownFlag && len(withFlag([]revision.Setting{setting}, result.Flag)) > 0
	j.holds = append(j.holds, j.tried(h).Failed(failure, j.Clock.Now()))
}

// tried notes that a forced redeployment has had its retry.
func (j *judge) tried(h revision.Hold) revision.Hold {
	if h.InPlace() {
		h.Nonce = j.Draft.Nonce()
	}
	return h
}

// withFlag takes "_" for "-", as Kubernetes' commands do.
func withFlag(settings []revision.Setting, flag string) []revision.Setting {
	return slices.DeleteFunc(slices.Clone(settings), func(s revision.Setting) bool {
		return flag == "" || strings.ReplaceAll(s.Flag, "_", "-") != strings.ReplaceAll(flag, "_", "-")
	})
}

package safety

import (
	"context"
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// conditions are what the cluster does to every scheduler that starts.
type conditions struct {
	startsIn time.Duration
	// broken makes each one exit. Those that run go on.
	broken                      bool
	refusesTrial, refusesCanary bool
	retiredURL                  string
}

// start says what becomes of a scheduler with this content, in a trial or in place, before it gets any work.
func (w *world) start(c content) staticpod.Result {
	for _, flag := range []string{typo, otherTypo} {
		if c[flag] != "" && c[release] != missingRelease && !w.broken {
			return staticpod.Result{Outcome: staticpod.Failed, Why: "unknown flag: --" + flag, Flag: flag, UnknownFlag: true}
		}
	}
	switch {
	case c[release] == missingRelease:
		return staticpod.Result{Outcome: staticpod.NoVerdict, Why: "ImagePullBackOff"}
	case w.broken:
		return staticpod.Result{Outcome: staticpod.Failed, Why: "nothing can start"}
	case c[exits] != "":
		return staticpod.Result{Outcome: staticpod.Failed, Why: "it exits"}
	case c[apiURL] == deadURL || c[apiURL] == w.retiredURL:
		return staticpod.Result{Outcome: staticpod.NotReady, Why: "connection refused"}
	case c[w.signer] == "":
		return staticpod.Result{Outcome: staticpod.NotReady, Why: "unknown authority"}
	default:
		return staticpod.Result{Outcome: staticpod.Passed, Took: w.startsIn}
	}
}

// run is one trial.
type run struct {
	content
	staticpod.Result
	began time.Time
}

// Run is the scripted trial.
func (w *world) Run(ctx context.Context, candidate staticpod.Candidate, _ func(string)) (staticpod.Result, error) {
	// The sync that began the trial ends first.
	time.Sleep(time.Millisecond)
	w.turns.Load()
	at := slices.IndexFunc(w.nodes, func(n *node) bool { return !n.down })
	if at < 0 {
		w.noteNoNode(candidate)
		return staticpod.Result{Outcome: staticpod.NoNode}, nil
	}
	c := w.contentOf(candidate.Objects)
	result, lasts := w.start(c), 2*time.Second
	switch {
	case w.refusesTrial || c[hostFile] != "":
		result = staticpod.Result{Outcome: staticpod.Impossible, Why: "admission refuses it"}
	case result.Outcome == staticpod.NoVerdict:
		lasts = 10 * time.Minute
	case result.Outcome == staticpod.Failed:
	case result.Outcome == staticpod.NotReady:
		lasts = candidate.ReadyWithin
	case result.Took > candidate.ReadyWithin:
		result, lasts = staticpod.Result{Outcome: staticpod.NotReady, Why: "it is still starting"}, candidate.ReadyWithin
	case w.refusesCanary:
		result.Outcome, lasts = staticpod.OnlyReady, result.Took
	case c[neverBinds] != "":
		result.Outcome, result.Why, lasts = staticpod.Idle, "it binds nothing", result.Took+20*time.Second
	default:
		lasts = result.Took
	}
	result.Node = w.nodes[at].name
	began := time.Now()
	select {
	case <-ctx.Done():
		return result, ctx.Err()
	case <-time.After(lasts):
		w.turns.Load()
	}
	w.runs = append(w.runs, run{c, result, began})
	return result, nil
}

// noteNoNode notes only the first of the tries in a row, which come once a second.
func (w *world) noteNoNode(candidate staticpod.Candidate) {
	if len(w.runs) == 0 || w.runs[len(w.runs)-1].Outcome != staticpod.NoNode {
		w.runs = append(w.runs, run{w.contentOf(candidate.Objects), staticpod.Result{Outcome: staticpod.NoNode}, time.Now()})
	}
}

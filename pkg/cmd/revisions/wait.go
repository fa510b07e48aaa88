package revisions

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
)

const (
	// reactionTime is how long another operator, whose inputs we cannot render, gets to show a change
	// in its sources. The stock operator needs about half of it for a whole revision.
	reactionTime = 15 * time.Second
	// relayTime is how long a change to the FeatureGate's spec, or to the operator's image, gets to reach the operator.
	relayTime = 3 * time.Minute
	// lookAgainAfter covers what is not watched: the inputs, the Nodes and the operator's Lease.
	lookAgainAfter = 5 * time.Second
	// burst lets the writes of one step arrive together.
	burst = 200 * time.Millisecond
)

// waiter follows a cluster until its check passes, or cannot.
type waiter struct {
	cluster  connect.Cluster
	of       evidence.Component
	progress *terminal.Printer
	// shown holds the last line about each subject.
	shown map[string]string
	// outcome is the last look's, and since is when it began.
	outcome string
	since   time.Time
	// sawRollout says that some node has been behind.
	sawRollout bool
}

const settled = "settled"

// await returns the last evidence that it read. gaveUp says why the check does not pass, if it does not.
// A cluster that stops answering is no fault: on a single node it does so now and then.
func (w *waiter) await(ctx context.Context, timeout time.Duration) (last evidence.Evidence, gaveUp string, err error) {
	// The first look is always made in full, so that there is something to report.
	lookCtx := ctx
	ctx, stop := context.WithTimeout(ctx, cmp.Or(timeout, math.MaxInt64))
	defer stop()
	changed := w.watch(ctx)
	for ; ; lookCtx = ctx {
		e, err := w.cluster.Evidence(lookCtx, w.of)
		switch {
		case err != nil && last.At.IsZero():
			return last, "", err
		case lookCtx.Err() != nil:
			return last, "the timeout has passed", nil
		case err != nil:
			w.show("cluster", err.Error())
		default:
			last = e
			if outcome := w.look(lookCtx, e); outcome == settled {
				return last, "", nil
			} else if outcome != "" {
				return last, outcome, nil
			}
		}
		select {
		case <-ctx.Done():
		case <-time.After(lookAgainAfter):
		case <-changed:
			time.Sleep(burst)
		}
	}
}

// readEvents allows for the event that times a rollout, which comes a moment after the status that ends it.
func (w *waiter) readEvents(ctx context.Context, e *evidence.Evidence) {
	const eventLag = 3 * time.Second
	for gaps, deadline := len(e.Gaps), time.Now().Add(eventLag); ; time.Sleep(burst) {
		e.ReadEvents(ctx, w.cluster.Core)
		revisions := history.Explain(*e).Revisions
		awaitsItsEvent := w.outcome == settled && w.sawRollout && revisions[len(revisions)-1].DurationSeconds == 0
		readFailed := len(e.Gaps) > gaps
		if !awaitsItsEvent || readFailed || time.Now().After(deadline) {
			return
		}
	}
}

// look shows the progress, and returns "" to go on waiting, settled, or why waiting is of no use.
func (w *waiter) look(ctx context.Context, e evidence.Evidence) string {
	report, next := history.Explain(e), evidence.ForecastOf(e)
	w.sawRollout = w.sawRollout || report.Rollout.State != history.Done
	if len(report.Pending) > 0 {
		w.show("pending", "pending: "+report.Pending[0])
	}
	if len(report.Revisions) > 0 {
		latest := report.Revisions[len(report.Revisions)-1]
		w.show("revision", fmt.Sprintf("revision %d: %s", latest.Revision, latest.Cause))
	}
	for _, node := range report.Nodes {
		w.show("node "+node.Name, node.String())
	}

	if report.Settled && w.of == evidence.Scheduler {
		since := e.At.Add(-relayTime)
		if status := next.State.Revisions[next.Latest].Status; status != nil && status.CreationTimestamp.After(since) {
			since = status.CreationTimestamp.Time
		}
		if object := cause.IndirectSince(ctx, e.Source, since); object != "" {
			w.show("indirect", object+" has just changed; waiting for the revision that may follow")
			w.outcome = ""
			return ""
		}
	}
	if outcome := outcomeOf(e, report, next); outcome != w.outcome {
		w.outcome, w.since = outcome, e.At
	}
	if next.Uncertain != nil && e.At.Sub(w.since) < reactionTime {
		return ""
	}
	return w.outcome
}

func outcomeOf(e evidence.Evidence, report history.Report, next evidence.Forecast) string {
	if report.Settled {
		return settled
	}
	if len(report.Rejected) > 0 {
		return "a setting is held back"
	}
	if next.Faults != nil {
		return "the operator refuses its input"
	}
	if next.Uncertain != nil && e.ReportedFault() != "" {
		return "the operator reports a fault"
	}
	// A revision that is on its way may be the cure.
	if last := len(report.Revisions) - 1; last >= 0 && report.Revisions[last].Outcome == history.Failed && !next.Revises() {
		return fmt.Sprintf("revision %d has failed", report.Revisions[last].Revision)
	}
	return ""
}

func (w *waiter) show(subject, line string) {
	if w.shown[subject] != line {
		w.shown[subject] = line
		w.progress.Line(terminal.Plain, "%s  %s", time.Now().UTC().Format(time.TimeOnly), line)
		_ = w.progress.Flush()
	}
}

// watch signals each change to the rollout's objects, until ctx ends.
func (w *waiter) watch(ctx context.Context) <-chan struct{} {
	changed := make(chan struct{}, 1)
	for _, start := range w.cluster.Watches(w.of) {
		go wait.UntilWithContext(ctx, func(ctx context.Context) {
			// A watch begins with the objects as they are, so nothing between two is lost.
			events, err := start(ctx, metav1.ListOptions{})
			if err != nil {
				return
			}
			for range events.ResultChan() {
				select {
				case changed <- struct{}{}:
				default:
				}
			}
		}, time.Second)
	}
	return changed
}

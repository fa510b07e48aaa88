// Package history explains a static-pod operator's revisions and their rollouts, from a live cluster or from
// an `oc adm inspect` dump. Package outage finds the downtime that it attaches to them. It reads what the stock operator stores as well as what we do.
package history

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// analysis is the evidence, sorted for the questions that a report asks.
type analysis struct {
	evidence.Evidence
	table     revision.Table
	revisions revision.Set
	// state is what a decision rests on.
	state    revision.State
	latest   int32
	nodes    []operatorv1.NodeStatus
	timeline timeline
	downtime downtime
	// oldestStatus is that of the oldest kept revision, or nil.
	oldestStatus *corev1.ConfigMap
}

// Explain makes the report. It never fails: what is missing from the evidence is listed in the report.
func Explain(e evidence.Evidence) Report {
	events := e.InOrder()
	// There can be many, and they are let go before the copies are compared.
	e.Events = nil
	q := analysis{Evidence: e, table: e.Table(), timeline: readTimeline(events, e.Pods.Items)}
	next := evidence.ForecastOf(e)
	q.state, q.revisions = next.State, next.State.Revisions
	q.latest = q.state.Latest()
	report := Report{Time: e.At.UTC().Truncate(time.Second), LatestRevision: cmp.Or(q.state.Published, q.latest)}
	if e.Operator != nil {
		q.nodes = e.Operator.Status.NodeStatuses
	}
	if e.Operator != nil && q.isScheduler() {
		report.Options = scheduler.OptionsInForce(scheduler.Inputs{
			Operator: e.Operator, Latest: q.state.Newest(), KubeconfigSource: evidence.Named(e.ConfigMaps, scheduler.Kubeconfig.Name),
		})
	}
	numbers := slices.DeleteFunc(q.revisions.Numbers(), func(n int32) bool { return n >= q.latest })
	if q.latest > 0 {
		numbers = append(numbers, q.latest)
		q.oldestStatus = q.revisions[numbers[0]].Status
	}
	q.downtime = q.readDowntime(events)
	if q.isScheduler() {
		report.ClientCertificateExpiry, report.ClientCertificateFault = q.clientCertificate()
		report.Leader = q.leader(events)
	}
	report.Revisions = q.rows(slices.DeleteFunc(sets.List(q.timeline.revisions().Insert(numbers...)), func(n int32) bool { return n > q.latest }))
	q.addDeliveries(report.Revisions)
	report.Totals.Add(report.Revisions)
	report.Gaps = q.gaps(report.Revisions)
	report.Missing = append(append([]string{}, report.Gaps...), q.absent(numbers)...)
	report.Cluster, report.Degraded = q.about(), q.degradedConditions()
	report.Outages, report.Overlaps = q.downtime.Outages, q.downtime.Overlaps
	report.Restarts, report.FailedInstallers = q.downtime.Restarts, q.downtime.FailedInstallers

	report.Rejected = next.Held
	report.Trial = q.trial()
	report.Nodes = q.describeNodes(next.Drifts)
	report.allNodes, report.unseenStops = report.NodesShown(), q.unseenStops()
	report.Rollout = q.rollout(report.Nodes)
	report.Pending = q.pending(next, report.Options, report.Restarts)
	if report.Trial != nil {
		report.Pending = append(report.Pending, report.Trial.String())
	}
	if next.Uncertain != nil {
		report.Notes = append(report.Notes, fmt.Sprintf("compared the source ConfigMaps, not the inputs: %v", next.Uncertain))
	} else if next.Action == revision.Mend {
		report.Notes = append(report.Notes, fmt.Sprintf("the operator will mend a stale copy, with no revision: %s", next.Differences[0]))
	}
	if q.isScheduler() && q.mayBeRelocated() && q.Ingress.BundlesErr != nil {
		report.Notes = append(report.Notes, fmt.Sprintf("did not look for an expired CA, which a relocation would revive: %v", q.Ingress.BundlesErr))
	}
	report.Settled = report.Rollout.State == Done && len(report.Pending) == 0
	return report
}

// rows compares the revisions side by side. That only reads the analysis.
func (q analysis) rows(numbers []int32) []Revision {
	rows := make([]Revision, len(numbers))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, n := range numbers {
		group.Go(func() error {
			rows[i] = q.row(n)
			return nil
		})
	}
	_ = group.Wait()
	return rows
}

func (q analysis) row(n int32) Revision {
	var row Revision
	if _, kept := q.revisions[n]; kept || n == q.latest {
		findings := q.findings(n)
		row = q.judge(n, findings)
		need := q.needOf(row, findings)
		row.Avoidable, row.AvoidableUnknown, row.AvoidableReason, row.lacks = need.needless, need.inDoubt, need.why, need.lacks
	} else {
		row = q.pruned(n)
	}
	row.Outcome, row.DurationSeconds, row.Nodes = q.outcome(n)
	if row.Outcome == Failed {
		row.Failure = cmp.Or(q.failure(n), q.failureInStatus(n))
	}
	return row
}

// gaps adds to the evidence's those files that only some revision turned out to need.
func (q analysis) gaps(rows []Revision) []string {
	gaps := slices.Clone(q.Gaps)
	for _, row := range rows {
		if row.lacks != nil && !slices.ContainsFunc(gaps, func(gap string) bool { return strings.HasSuffix(gap, row.lacks.Error()) }) {
			gaps = append(gaps, fmt.Sprintf("fewer revisions count as avoidable, because %v", row.lacks))
		}
	}
	return gaps
}

// absent describes the gaps in the numbering.
func (q analysis) absent(numbers []int32) []string {
	why := "pruned or deleted"
	if !q.ConfigMaps.Whole {
		why = "pruned, or could not be read"
	}
	var gaps []string
	var previous int32
	for _, n := range numbers {
		if n-previous == 2 {
			gaps = append(gaps, fmt.Sprintf("revision %d was %s", n-1, why))
		} else if n-previous > 2 {
			gaps = append(gaps, fmt.Sprintf("revisions %d to %d were %s", previous+1, n-1, why))
		}
		previous = n
	}
	return gaps
}

// created returns when revision n was made, or the zero time.
func (q analysis) created(n int32) time.Time {
	if status := q.revisions[n].Status; status != nil {
		return status.CreationTimestamp.UTC()
	}
	return q.timeline.triggers[n].at
}

func (q analysis) isScheduler() bool { return q.Of == evidence.Scheduler }

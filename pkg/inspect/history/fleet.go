package history

import (
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// Fleet is the output of `revisions -o json` with more than one report. Programs read it: add fields,
// but change none. docs/revisions.md describes each.
type Fleet struct {
	Reports      []Entry       `json:"reports"`
	Totals       Totals        `json:"totals"`
	SharedCauses []SharedCause `json:"sharedCauses,omitempty"`
}

// Entry is the report on one operator of one cluster, or why there is none.
type Entry struct {
	Source   string `json:"source"`
	Operator string `json:"operator"`
	Error    string `json:"error,omitempty"`
	*Report
	// err is Error with its type.
	err error
}

// NewEntry explains the evidence, unless collecting it failed.
func NewEntry(source string, of evidence.Component, e evidence.Evidence, err error) Entry {
	if err != nil {
		return Entry{Source: source, Operator: of.Name, Error: err.Error(), err: err}
	}
	return Entry{Source: source, Operator: of.Name, Report: new(Explain(e))}
}

// Err returns why there is no report, or nil.
func (e Entry) Err() error { return e.err }

// Cluster is the entries from one source.
type Cluster []Entry

// Readable reports whether there is a report, and the entries without one are only for operators that
// the source does not have.
func (c Cluster) Readable() bool {
	return slices.ContainsFunc(c, func(e Entry) bool { return e.err == nil }) &&
		!slices.ContainsFunc(c, func(e Entry) bool {
			return e.err != nil && !errors.Is(e.err, dump.ErrNoDump) && !apierrors.IsNotFound(e.err)
		})
}

// Settled reports whether every entry has a report that passes the check.
func Settled(entries []Entry) bool {
	return !slices.ContainsFunc(entries, func(e Entry) bool { return e.err != nil || !e.Settled })
}

// NewFleet sums up the clusters.
func NewFleet(clusters []Cluster) Fleet {
	var f Fleet
	for _, c := range clusters {
		f.Reports, f.SharedCauses = append(f.Reports, c...), append(f.SharedCauses, c.SharedCauses()...)
	}
	f.Totals = Sum(f.Reports)
	return f
}

// Sum returns the totals of some entries.
func Sum(entries []Entry) (t Totals) {
	for _, entry := range entries {
		if entry.Report != nil {
			t.Add(entry.Revisions)
		}
	}
	return t
}

// Read returns the entries that have a report.
func (c Cluster) Read() []Entry {
	return slices.DeleteFunc(slices.Clone(c), func(e Entry) bool { return e.Report == nil })
}

// prefix names an entry's operator if the cluster has several.
func (c Cluster) prefix(entry Entry) string {
	if len(c) == 1 {
		return ""
	}
	return entry.Operator + ": "
}

// First returns the first report, which says what all have in common. It is nil if there is none.
func (c Cluster) First() *Report {
	if read := c.Read(); len(read) > 0 {
		return read[0].Report
	}
	return nil
}

// State gives the first reason why the cluster fails the check, or says that it is settled.
func (c Cluster) State() string {
	if !c.Readable() {
		return "not read"
	}
	for _, entry := range c {
		state := entry.state()
		if state == SettledState {
			continue
		}
		if len(c) > 1 {
			state = entry.Operator + ": " + state
		}
		return state
	}
	return SettledState
}

// SettledState is the State of a cluster that passes the check.
const SettledState = "settled"

func (e Entry) state() string {
	switch {
	case e.Report == nil:
		return "not in the dump"
	case e.Settled:
		return SettledState
	case e.Rollout.State != Done:
		return string(e.Rollout.State) + ": " + e.Rollout.Detail
	default:
		return "pending: " + e.Pending[0]
	}
}

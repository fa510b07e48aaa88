package history

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
)

// Filter narrows reports to a time and some nodes. It leaves the present state alone, and so what --check says.
type Filter struct {
	Since, Until Moment
	// Nodes holds names, or parts of names.
	Nodes []string
}

// Window is what a report was narrowed to. An end that is zero is open.
type Window struct {
	Since time.Time `json:"since,omitzero"`
	Until time.Time `json:"until,omitzero"`
	Nodes []string  `json:"nodes,omitempty"`
}

// window takes a time of day to be the last such time before now, and an end to follow its start.
func (f Filter) window(now time.Time) (Window, error) {
	const day = 24 * time.Hour
	if now.IsZero() && slices.ContainsFunc([]Moment{f.Since, f.Until}, func(m Moment) bool { return m.IsSet() && m.exact.IsZero() }) {
		return Window{}, errors.New("the dump does not say when it was taken, so --since and --until need a date")
	}
	w := Window{Since: f.Since.on(now.Truncate(day), now)}
	if f.Since.clock != nil && w.Since.After(now) {
		w.Since = w.Since.Add(-day)
	}
	w.Until = f.Until.on(cmp.Or(w.Since, now).Truncate(day), now)
	if f.Until.wholeDay {
		w.Until = w.Until.Add(day - time.Second)
	}
	if f.Until.clock != nil && w.Until.Before(w.Since) && w.Until.Add(day).Sub(w.Since) < day/2 {
		w.Until = w.Until.Add(day)
	}
	if !w.Until.IsZero() && w.Until.Before(w.Since) {
		return w, fmt.Errorf("--until (%s) is before --since (%s)", w.Until.Format(time.DateTime), w.Since.Format(time.DateTime))
	}
	return w, nil
}

func (w Window) String() string {
	var parts []string
	if !w.Since.IsZero() {
		parts = append(parts, "since "+w.Since.Format(time.DateTime))
	}
	if !w.Until.IsZero() {
		parts = append(parts, "until "+w.Until.Format(time.DateTime))
	}
	if len(w.Nodes) > 0 {
		parts = append(parts, "on "+strings.Join(w.Nodes, ", "))
	}
	return strings.Join(parts, " ")
}

// Touches reports whether the span of some times reaches into the window. Zero times are unknown.
func (w Window) Touches(times ...time.Time) bool {
	if w.Since.IsZero() && w.Until.IsZero() {
		return true
	}
	times = slices.DeleteFunc(times, time.Time.IsZero)
	if len(times) == 0 {
		return false
	}
	first, last := slices.MinFunc(times, time.Time.Compare), slices.MaxFunc(times, time.Time.Compare)
	return !last.Before(w.Since) && (w.Until.IsZero() || !first.After(w.Until))
}

// matches reports whether a node is among the chosen. A whole name chooses no other that holds it.
func (f Filter) matches(node string, all []string) bool {
	return slices.ContainsFunc(f.Nodes, func(part string) bool {
		return node == part || !slices.Contains(all, part) && strings.Contains(node, part)
	})
}

// IsSet is false for a filter that leaves everything.
func (f Filter) IsSet() bool { return f.Since.IsSet() || f.Until.IsSet() || len(f.Nodes) > 0 }

// Apply narrows the clusters' reports. A node that none of them has is an error. So is a window that fits none
// of them; one that fits only some turns the others' reports into errors.
func (f Filter) Apply(clusters ...Cluster) error {
	if !f.IsSet() {
		return nil
	}
	entries := Cluster(slices.Concat(clusters...)).Read()
	// The reports of an undated dump differ in their times, but must get one window.
	names, collected := sets.New[string](), map[string]time.Time{}
	for _, entry := range entries {
		collected[entry.Source] = later(collected[entry.Source], entry.Time)
		names.Insert(entry.NodesShown()...)
	}
	known := sets.List(names)
	for _, part := range f.Nodes {
		if !slices.ContainsFunc(known, func(name string) bool { return strings.Contains(name, part) }) {
			return fmt.Errorf("no control-plane node's name holds %q; the nodes are: %s", part, mask.Line(cmp.Or(strings.Join(known, ", "), "none"), 500))
		}
	}
	var errs []error
	for _, c := range clusters {
		for i, entry := range c {
			if entry.Report == nil {
				continue
			}
			w, err := f.window(collected[entry.Source])
			if err != nil {
				errs, err = append(errs, err), fmt.Errorf("%s: %w", entry.Source, err)
				c[i] = Entry{Source: entry.Source, Operator: entry.Operator, Error: err.Error(), err: err}
				continue
			}
			f.narrow(entry.Report, w)
		}
	}
	if len(errs) > 0 && len(errs) == len(entries) {
		return errs[0]
	}
	return nil
}

func (f Filter) narrow(r *Report, w Window) {
	all := r.NodesShown()
	isChosen := func(node string) bool { return len(f.Nodes) == 0 || f.matches(node, all) }
	r.Nodes = slices.DeleteFunc(r.Nodes, func(n Node) bool { return !isChosen(n.Name) })
	if len(f.Nodes) > 0 {
		for _, node := range r.Nodes {
			w.Nodes = append(w.Nodes, node.Name)
		}
	}

	rows := []Revision{}
	for _, row := range r.Revisions {
		mayHaveReached := len(row.Nodes) == 0 && row.Outcome != Superseded && len(r.Nodes) > 0
		row.Nodes = slices.DeleteFunc(row.Nodes, func(n NodeRollout) bool { return !isChosen(n.Name) })
		concernsNodes := len(f.Nodes) == 0 || len(row.Nodes) > 0 || mayHaveReached || row.Failure != nil && isChosen(row.Failure.Node)
		if concernsNodes && w.Touches(row.times(r.Time, len(f.Nodes) > 0)...) {
			rows = append(rows, row)
		}
	}
	r.Window, r.Revisions, r.Totals = w, rows, Totals{}
	r.Totals.Add(rows)
	isOutside := func(node string, times ...time.Time) bool { return !isChosen(node) || !w.Touches(times...) }
	r.Outages = slices.DeleteFunc(r.Outages, func(o outage.Outage) bool { return isOutside(o.Node, o.Start(), o.End(), stillAt(o, r.Time)) })
	r.FailedInstallers = slices.DeleteFunc(r.FailedInstallers, func(i outage.FailedInstaller) bool { return isOutside(i.Node, i.Time) })
	r.Restarts = slices.DeleteFunc(r.Restarts, func(restart outage.Restart) bool { return isOutside(restart.Node, restart.Span(r.Time)...) })
	r.Overlaps = slices.DeleteFunc(r.Overlaps, func(o outage.Overlap) bool {
		return isOutside(o.Nodes[0], o.From, o.To) && isOutside(o.Nodes[1], o.From, o.To)
	})
}

// stillAt returns now for an outage that has not ended, and otherwise the zero time.
func stillAt(o outage.Outage, now time.Time) time.Time {
	if o.StillDown {
		return now
	}
	return time.Time{}
}

// times returns when something happened to the revision, or only to its nodes if any has a time.
func (r Revision) times(now time.Time, ofNodes bool) (times []time.Time) {
	for _, node := range r.Nodes {
		times = append(times, node.Times()...)
	}
	if !ofNodes || len(times) == 0 {
		times = append(times, r.Created)
	}
	if r.Outcome == Rolling && !ofNodes {
		times = append(times, now)
	}
	return times
}

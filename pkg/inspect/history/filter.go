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
func (f Filter) matches(node string, all []Node) bool {
	return slices.ContainsFunc(f.Nodes, func(part string) bool {
		isWhole := slices.ContainsFunc(all, func(n Node) bool { return n.Name == part })
		return node == part || !isWhole && strings.Contains(node, part)
	})
}

// IsSet is false for a filter that leaves everything.
func (f Filter) IsSet() bool { return f.Since.IsSet() || f.Until.IsSet() || len(f.Nodes) > 0 }

// Apply narrows the entries' reports. A node that none of them has is an error.
func (f Filter) Apply(entries []Entry) error {
	if !f.IsSet() {
		return nil
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Report == nil })
	// The reports of an undated dump differ in their times, but must get one window.
	names, collected := sets.New[string](), map[string]time.Time{}
	for _, entry := range entries {
		collected[entry.Source] = later(collected[entry.Source], entry.Time)
		for _, node := range entry.Nodes {
			names.Insert(node.Name)
		}
	}
	known := sets.List(names)
	for _, part := range f.Nodes {
		if !slices.ContainsFunc(known, func(name string) bool { return strings.Contains(name, part) }) {
			return fmt.Errorf("no control-plane node's name holds %q; the nodes are: %s", part, mask.Line(cmp.Or(strings.Join(known, ", "), "none"), 500))
		}
	}
	for _, entry := range entries {
		if err := f.narrow(entry.Report, collected[entry.Source]); err != nil {
			return err
		}
	}
	return nil
}

func (f Filter) narrow(r *Report, collected time.Time) error {
	w, err := f.window(collected)
	if err != nil {
		return err
	}
	all := slices.Clone(r.Nodes)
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
	r.Restarts = slices.DeleteFunc(r.Restarts, func(restart Restart) bool {
		// Only the last of several has a time, and the others may lie in the window.
		hasEarlierOnes := restart.Count > 1 && w.Touches(restart.earliest, restart.Time)
		loopsInIt := restart.Looping && w.Touches(restart.Time, r.Time)
		isInIt := hasEarlierOnes || loopsInIt || w.Touches(restart.Time, restart.Running) || w.Touches(restart.Down(r.Time))
		return !isChosen(restart.Node) || !isInIt
	})
	r.Overlaps = slices.DeleteFunc(r.Overlaps, func(o Overlap) bool { return !slices.ContainsFunc(o.Nodes[:], isChosen) || !w.Touches(o.From, o.To) })
	return nil
}

// times returns when something happened to the revision, or only to its nodes if any has a time.
func (r Revision) times(now time.Time, ofNodes bool) (times []time.Time) {
	for _, node := range r.Nodes {
		times = append(times, node.Times(now)...)
	}
	if !ofNodes || len(times) == 0 {
		times = append(times, r.Created)
	}
	if r.Outcome == Rolling && !ofNodes {
		times = append(times, now)
	}
	return times
}

// Times returns the node's times, of which any may be zero.
func (n NodeRollout) Times(now time.Time) []time.Time {
	return []time.Time{n.Started, n.Stopped, n.Ready, n.Finished, n.DownUntil(now), n.ReadyBy}
}

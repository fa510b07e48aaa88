package page

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
)

// chart is the timeline: for each component a band of its revisions, and below that a lane for each node.
type chart struct {
	Width int
	// IsLong says that it would not fit even a wide screen.
	IsLong     bool
	Ticks      []tick
	Cuts       []cut
	Upgrades   []mark
	Components []component

	axis axis
	// now is when the evidence was collected.
	now time.Time
}

type component struct {
	Operator           string
	BandHeight, Height int
	Lanes              []lane
	Buttons            []*button
	// Marks belong to no revision.
	Marks []mark
}

type lane struct{ Node, Short string }

// button is all that is drawn for one revision. Its marks are placed from its own left edge, which is at left.
type button struct {
	*revision
	Text  string
	Style template.CSS
	Marks []mark
	left  float64
}

// mark is a bar or a sign. Its Style holds only numbers of ours.
type mark struct {
	Class, Text, Title string
	Style              template.CSS
}

// In pixels, as in page.css. A lane has a strip for signs above its bars, so that neither covers the other.
const (
	laneHeight  = 30
	signHeight  = 13
	labelHeight = 19
)

// newChart returns one without components if nothing has a time.
func newChart(c history.Cluster, names history.NodeNames, revisions []*revision) chart {
	report := c.First()
	if report == nil {
		return chart{}
	}
	upgrades := slices.DeleteFunc(slices.Clone(report.Cluster.Upgrades), func(u history.Upgrade) bool {
		return u.Started.IsZero() || !report.Window.Touches(u.Started, cmp.Or(u.Completed, report.Time))
	})
	times := timesOf(c, upgrades)
	if len(times) == 0 {
		return chart{}
	}
	ch, entries := chart{axis: newAxis(times), now: report.Time}, c.Read()
	// The labels come first, since they may need a wider chart.
	labels, rows := make([][]label, len(entries)), make([]int, len(entries))
	for i, entry := range entries {
		labels[i], rows[i] = placeLabels(ch.axis, entry.Operator, revisions)
		for _, l := range labels[i] {
			ch.axis.width = max(ch.axis.width, l.left+l.width+2)
		}
	}
	ch.Width, ch.Ticks, ch.Cuts = int(ch.axis.width)+1, ch.axis.ticks(), ch.axis.cuts()
	ch.IsLong = ch.axis.width > 1.5*fullWidth
	ch.addUpgrades(upgrades)
	for i, entry := range entries {
		ch.Components = append(ch.Components, ch.component(entry, names, labels[i], rows[i]))
	}
	return ch
}

// timesOf returns the times that the axis must show. With a window, an upgrade does not widen it.
func timesOf(c history.Cluster, upgrades []history.Upgrade) (times []time.Time) {
	for _, entry := range c.Read() {
		for _, r := range entry.Revisions {
			times = append(times, r.Created, failedAt(r))
			for _, node := range r.Nodes {
				times = append(times, node.Times()...)
			}
		}
		for _, o := range entry.Outages {
			times = append(times, o.Start(), o.End())
		}
		for _, restart := range entry.Restarts {
			times = append(times, restart.Time)
		}
		for _, failed := range entry.FailedInstallers {
			times = append(times, failed.Time)
		}
	}
	for _, u := range upgrades {
		times = append(times, slices.DeleteFunc([]time.Time{u.Started, u.Completed}, func(at time.Time) bool { return !c.First().Window.Touches(at) })...)
	}
	return slices.DeleteFunc(times, time.Time.IsZero)
}

// failedAt returns the zero time unless it is known when the revision failed.
func failedAt(r history.Revision) time.Time {
	if r.Failure == nil {
		return time.Time{}
	}
	return r.Failure.Time
}

// addUpgrades leaves a version to the tooltip where the next would cover it.
func (ch *chart) addUpgrades(upgrades []history.Upgrade) {
	free := ch.axis.width
	for _, u := range slices.Backward(upgrades) {
		m := ch.bar("upgrade", u.Started, cmp.Or(u.Completed, ch.now), 0, 0)
		m.Title = fmt.Sprintf("Version %s: started %s, completed %s", u.Version, history.When(u.Started), history.When(u.Completed))
		if left := ch.axis.pixel(u.Started); left+float64(6+9*utf8.RuneCountInString(u.Version)) <= free || len(ch.Upgrades) == 0 {
			m.Text, free = u.Version, left
		}
		ch.Upgrades = append(ch.Upgrades, m)
	}
}

func (ch *chart) component(entry history.Entry, names history.NodeNames, labels []label, rows int) component {
	c := component{Operator: entry.Operator, BandHeight: max(rows, 1)*labelHeight + 8}
	top := map[string]int{}
	for i, node := range entry.NodesShown() {
		c.Lanes, top[node] = append(c.Lanes, lane{node, names.Short(node)}), c.BandHeight+i*laneHeight
	}
	c.Height = c.BandHeight + len(c.Lanes)*laneHeight

	buttons := map[int32]*button{}
	for _, l := range labels {
		b := ch.button(l, top)
		c.Buttons, buttons[l.Revision.Revision] = append(c.Buttons, b), b
	}
	for _, o := range entry.Outages {
		if b := buttons[o.Revision]; b != nil {
			b.Marks = append(b.Marks, ch.marksOf(o, b.left, top[o.Node])...)
			continue
		}
		for _, m := range ch.marksOf(o, 0, top[o.Node]) {
			m.Title = fmt.Sprintf("Down: %s; cause: %s", o.Down(), o.Cause)
			c.Marks = append(c.Marks, m)
		}
	}
	add := func(m mark, title fmt.Stringer) {
		m.Title = title.String()
		c.Marks = append(c.Marks, m)
	}
	for _, overlap := range last(entry.Overlaps) {
		add(ch.bar("overlap", overlap.From, overlap.To, 0, c.BandHeight), overlap)
	}
	for _, failed := range last(entry.FailedInstallers) {
		add(ch.sign("failure", "×", failed.Time, 0, top[failed.Node]), failed)
	}
	for _, restart := range last(entry.Restarts) {
		if !restart.Time.IsZero() && restart.Kind != outage.Stop {
			add(ch.sign("restart", "▲", restart.Time, 0, top[restart.Node]), restart)
		}
	}
	return c
}

func last[T any](items []T) []T { return items[max(len(items)-maxRows, 0):] }

// button draws only what is known: a time without its other end is a sign, not a bar.
func (ch *chart) button(l label, top map[string]int) *button {
	b := &button{revision: l.revision, Text: l.text, left: l.left}
	b.Style = template.CSS(fmt.Sprintf("left:%s;width:%.0fpx;padding-top:%dpx", ch.axis.share(l.left), l.width, 3+l.row*labelHeight))
	if l.left > l.at {
		b.Marks = append(b.Marks, mark{Class: "made", Style: "left:" + ch.axis.share(l.at-l.left)})
	}
	for _, node := range l.Nodes {
		y, hasLane := top[node.Name]
		switch at := cmp.Or(node.Started, node.Finished); {
		case !hasLane || at.IsZero():
		case !node.Started.IsZero() && !node.Finished.IsZero():
			b.Marks = append(b.Marks, ch.bar("install", node.Started, node.Finished, l.left, y+signHeight))
		default:
			b.Marks = append(b.Marks, ch.sign("end", "◦", at, l.left, y))
		}
	}
	if at := failedAt(l.Revision); !at.IsZero() && top[l.Failure.Node] > 0 {
		b.Marks = append(b.Marks, ch.sign("failure", "×", at, l.left, top[l.Failure.Node]))
	}
	return b
}

// marksOf draws the time that is certain in full, and the rest faintly.
func (ch *chart) marksOf(o outage.Outage, origin float64, y int) (marks []mark) {
	if o.End().Sub(o.Start()) > o.Least() {
		marks = append(marks, ch.bar("maybe", o.Start(), o.End(), origin, y+signHeight))
	}
	if o.Least() > 0 || !o.Ready.IsZero() && !o.Stopped.IsZero() {
		marks = append(marks, ch.bar("down", o.Start(), o.Start().Add(o.Least()), origin, y+signHeight))
	}
	if cmp.Or(o.Ready, o.ReadyBy).IsZero() && (!o.StillDown || len(marks) == 0) {
		marks = append(marks, ch.sign("stop", "?", o.End(), origin, y))
	}
	return marks
}

// bar is at least wide enough to be seen.
func (ch *chart) bar(class string, from, to time.Time, origin float64, y int) mark {
	left := ch.axis.pixel(from)
	style := fmt.Sprintf("left:%s;width:%s;top:%dpx", ch.axis.share(left-origin), ch.axis.share(max(ch.axis.pixel(to)-left, 2)), y)
	return mark{Class: class, Style: template.CSS(style)}
}

func (ch *chart) sign(class, text string, at time.Time, origin float64, y int) mark {
	return mark{Class: "sign " + class, Text: text, Style: template.CSS(fmt.Sprintf("left:%s;top:%dpx", ch.axis.share(ch.axis.pixel(at)-origin), y))}
}

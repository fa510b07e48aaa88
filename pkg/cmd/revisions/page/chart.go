package page

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// chart is the timeline: for each component a row of its revisions, and below that a lane for each node.
type chart struct {
	Width, Height int
	// IsLong says that it would not fit even a wide screen.
	IsLong   bool
	Lanes    []lane
	Ticks    []tick
	Cuts     []cut
	Upgrades []mark
	Links    []link
	// Marks belong to no revision.
	Marks []mark

	axis axis
	// now is when the evidence was collected.
	now time.Time
}

type lane struct {
	// Node is empty for a component's row of revisions.
	Operator, Node string
	Y, Height      int
}

// link is all that is drawn for one revision.
type link struct {
	*revision
	Label mark
	Marks []mark
}

// mark is a bar if it has a width, and otherwise the sign in Text.
type mark struct {
	Class, X, Width, Text, Title string
	Y, Height                    int
}

// In pixels. page.css has the same headHeight.
const (
	headHeight  = 54
	laneHeight  = 22
	labelHeight = 19
	barHeight   = 14
	// Labels that would cover each other take up to labelRows rows.
	labelRows = 4
)

// newChart returns one without lanes if nothing has a time.
func newChart(c history.Cluster, revisions []*revision) chart {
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
	ch := chart{axis: newAxis(times), now: report.Time, Height: headHeight}
	ch.Width, ch.Ticks, ch.Cuts = int(ch.axis.width), ch.axis.ticks(), ch.axis.cuts()
	ch.IsLong = ch.axis.width > 1.5*fullWidth
	for _, u := range upgrades {
		m := ch.bar("upgrade", u.Started, cmp.Or(u.Completed, report.Time), 0)
		m.Text, m.Title = u.Version, fmt.Sprintf("Version %s: started %s, completed %s", u.Version, history.When(u.Started), history.When(u.Completed))
		ch.Upgrades = append(ch.Upgrades, m)
	}
	for _, entry := range c {
		if entry.Report != nil {
			ch.addComponent(entry, revisions)
		}
	}
	return ch
}

// timesOf returns the times that the axis must show. With a window, an upgrade does not widen it.
func timesOf(c history.Cluster, upgrades []history.Upgrade) (times []time.Time) {
	for _, entry := range c {
		if entry.Report == nil {
			continue
		}
		for _, r := range entry.Revisions {
			times = append(times, r.Created)
			for _, node := range r.Nodes {
				times = append(times, node.Times(entry.Time)...)
			}
		}
		for _, restart := range entry.Restarts {
			from, to := restart.Down(entry.Time)
			times = append(times, restart.Time, from, to)
		}
	}
	for _, u := range upgrades {
		times = append(times, slices.DeleteFunc([]time.Time{u.Started, u.Completed}, func(at time.Time) bool { return !c.First().Window.Touches(at) })...)
	}
	return slices.DeleteFunc(times, time.Time.IsZero)
}

func (ch *chart) addLane(operator, node string, height int) (y int) {
	ch.Lanes = append(ch.Lanes, lane{operator, node, ch.Height, height})
	ch.Height += height
	return ch.Height - height
}

func (ch *chart) addComponent(entry history.Entry, revisions []*revision) {
	links, rows := ch.labels(entry.Operator, revisions)
	ch.addLane(entry.Operator, "", max(rows, 1)*labelHeight+6)
	top, laneOf := ch.Height, map[string]int{}
	for _, node := range entry.Nodes {
		laneOf[node.Name] = ch.addLane(entry.Operator, node.Name, laneHeight) + (laneHeight-barHeight)/2
	}
	for _, l := range links {
		for _, node := range l.Nodes {
			l.Marks = append(l.Marks, ch.marksOf(l.Revision, node, laneOf[node.Name])...)
		}
		ch.Links = append(ch.Links, l)
	}
	for _, overlap := range entry.Overlaps[max(len(entry.Overlaps)-maxRows, 0):] {
		m := ch.bar("overlap", overlap.From, overlap.To, top)
		m.Height, m.Title = ch.Height-top, "Down at once: "+overlap.String()
		ch.Marks = append(ch.Marks, m)
	}
	for _, restart := range entry.Restarts[max(len(entry.Restarts)-maxRows, 0):] {
		if from, to := restart.Down(ch.now); !from.IsZero() && to.After(from) {
			m := ch.bar("down", from, to, laneOf[restart.Node])
			m.Title = restart.String()
			ch.Marks = append(ch.Marks, m)
		}
		if !restart.Time.IsZero() {
			m := ch.sign("restart", "▲", restart.Time, laneOf[restart.Node])
			m.Title = restart.String()
			ch.Marks = append(ch.Marks, m)
		}
	}
}

// labels places the operator's revisions where they were made, each in the first row that is free there.
func (ch *chart) labels(operator string, revisions []*revision) (links []link, rows int) {
	var freeFrom []float64
	for _, r := range revisions {
		at := r.Created
		for _, node := range r.Nodes {
			at = cmp.Or(at, node.Started, node.Stopped, node.Finished)
		}
		if r.Operator != operator || at.IsZero() {
			continue
		}
		text := fmt.Sprint(r.Revision.Revision)
		if r.Outcome == history.Failed {
			text += "×"
		}
		left, width := ch.axis.pixel(at), 12+8*utf8.RuneCountInString(text)
		row := slices.IndexFunc(freeFrom, func(from float64) bool { return from <= left })
		if row < 0 && len(freeFrom) < labelRows {
			row, freeFrom = len(freeFrom), append(freeFrom, 0)
		} else if row < 0 {
			row = slices.Index(freeFrom, slices.Min(freeFrom))
		}
		freeFrom[row], r.InChart = left+float64(width)+2, true
		links = append(links, link{revision: r, Label: mark{X: ch.axis.percent(left), Y: ch.Height + 4 + row*labelHeight, Width: fmt.Sprint(width), Text: text}})
	}
	return links, len(freeFrom)
}

// marksOf draws only what is known: a time without its other end is a sign, not a bar.
func (ch *chart) marksOf(r history.Revision, node history.NodeRollout, y int) (marks []mark) {
	if end := cmp.Or(node.Finished, node.DownUntil(ch.now)); !node.Started.IsZero() && !end.IsZero() {
		marks = append(marks, ch.bar("install", node.Started, end, y))
	} else if at := cmp.Or(node.Started, node.Finished); !at.IsZero() {
		marks = append(marks, ch.sign("end", "◦", at, y))
	}
	if until := node.DownUntil(ch.now); !until.IsZero() {
		marks = append(marks, ch.bar("down", node.Stopped, until, y))
	} else if !node.ReadyBy.IsZero() {
		marks = append(marks, ch.bar("maybe", node.Stopped, node.ReadyBy, y))
	} else if !node.Stopped.IsZero() {
		marks = append(marks, ch.sign("stop", "?", node.Stopped, y))
	}
	if r.Failure != nil && r.Failure.Node == node.Name {
		marks = append(marks, ch.sign("failure", "×", slices.MaxFunc(node.Times(ch.now), time.Time.Compare), y))
	}
	return marks
}

// bar is at least wide enough to be seen.
func (ch *chart) bar(class string, from, to time.Time, y int) mark {
	left := ch.axis.pixel(from)
	return mark{Class: class, X: ch.axis.percent(left), Width: ch.axis.percent(max(ch.axis.pixel(to)-left, 2)), Y: y, Height: barHeight}
}

func (ch *chart) sign(class, text string, at time.Time, y int) mark {
	return mark{Class: class, X: ch.axis.percent(ch.axis.pixel(at)), Y: y + barHeight - 2, Text: text}
}

package page

import (
	"html/template"
	"math"
	"slices"
	"sort"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"
)

// axis maps times to places. Revisions lie months apart and downtimes last seconds, so it cuts out
// the quiet stretches.
type axis struct {
	stretches []stretch
	// width is in pixels, at the narrowest that the chart is shown.
	width float64
}

// stretch is a part of the axis in which time runs evenly.
type stretch struct {
	from, to    time.Time
	left, width float64
}

// In pixels.
const (
	fullWidth    = 960.0
	stretchWidth = 76.0
	breakWidth   = 40.0
	tickSpacing  = 72.0
	perMinute    = 8.0
)

const (
	// A quiet time that is longer than longestQuiet is cut out.
	longestQuiet = 20 * time.Minute
	margin       = 30 * time.Second
)

// newAxis needs at least one time, and none may be zero.
func newAxis(times []time.Time) axis {
	slices.SortFunc(times, time.Time.Compare)
	var a axis
	var minutes float64
	for i, at := range times {
		if i == 0 || at.Sub(times[i-1]) > longestQuiet {
			a.stretches = append(a.stretches, stretch{from: at.Add(-margin)})
		}
		a.stretches[len(a.stretches)-1].to = at.Add(margin)
	}
	for _, s := range a.stretches {
		minutes += s.to.Sub(s.from).Minutes()
	}
	count := float64(len(a.stretches))
	scale := max(perMinute, (fullWidth-count*stretchWidth-(count-1)*breakWidth)/minutes)
	for i := range a.stretches {
		s := &a.stretches[i]
		s.left, s.width = a.width, stretchWidth+scale*s.to.Sub(s.from).Minutes()
		// After the last stretch, this leaves room for the label of a revision at the very end.
		a.width += s.width + breakWidth
	}
	return a
}

// pixel puts a time that was cut out, or lies outside the axis, at the nearest edge of a stretch.
func (a axis) pixel(at time.Time) float64 {
	i := sort.Search(len(a.stretches)-1, func(i int) bool { return a.stretches[i+1].from.After(at) })
	s := a.stretches[i]
	return s.left + s.width*min(max(float64(at.Sub(s.from))/float64(s.to.Sub(s.from)), 0), 1)
}

// share words a length as a share of the chart's width, so that the chart can be stretched or printed.
func (a axis) share(pixels float64) template.CSS {
	decimals := max(int(math.Log10(a.width))-1, 2)
	return template.CSS(strconv.FormatFloat(100*pixels/a.width, 'f', decimals, 64) + "cqw")
}

type tick struct {
	X          template.CSS
	Time, Date string
}

var tickSteps = []time.Duration{10 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute}

// ticks gives the date only where it changes.
func (a axis) ticks() (ticks []tick) {
	var lastDate string
	// free is where the next label has room.
	free := tickSpacing / 2
	for _, s := range a.stretches {
		shortest := time.Duration(float64(s.to.Sub(s.from)) * tickSpacing / s.width)
		i, _ := slices.BinarySearch(tickSteps[:len(tickSteps)-1], shortest)
		step, layout := tickSteps[i], "15:04"
		if step < time.Minute {
			layout = time.TimeOnly
		}
		for at := s.from.Add(step - 1).Truncate(step); !at.After(s.to); at = at.Add(step) {
			x := a.pixel(at)
			if x < free {
				continue
			}
			free = x + tickSpacing - 1
			t := tick{X: a.share(x), Time: at.Format(layout)}
			if date := at.Format(time.DateOnly); date != lastDate {
				t.Date, lastDate = date, date
			}
			ticks = append(ticks, t)
		}
	}
	return ticks
}

// cut is a quiet time that the axis leaves out.
type cut struct {
	X, Width template.CSS
	Length   string
}

func (a axis) cuts() (cuts []cut) {
	for i, next := range a.stretches[1:] {
		left := next.left - breakWidth
		cuts = append(cuts, cut{a.share(left), a.share(breakWidth), duration.ShortHumanDuration(next.from.Sub(a.stretches[i].to))})
	}
	return cuts
}

package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Overlap is a time in which two nodes of one component were down at once.
type Overlap struct {
	Nodes [2]string `json:"nodes"`
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
}

func (o Overlap) String() string {
	return fmt.Sprintf("%s and %s from %s, for %.0f s", o.Nodes[0], o.Nodes[1], o.From.Format(time.DateTime), o.To.Sub(o.From).Seconds())
}

// DownUntil returns the end of the downtime, or the zero time if either end is unknown. now is the report's time.
func (n NodeRollout) DownUntil(now time.Time) time.Time {
	switch {
	case n.StillDown:
		return later(now, n.Stopped)
	case n.Stopped.IsZero():
		return time.Time{}
	default:
		return n.Ready
	}
}

// overlaps looks only at the outages of which both ends are known.
func overlaps(r Report) (found []Overlap) {
	type outage struct {
		node     string
		from, to time.Time
	}
	var outages []outage
	for _, row := range r.Revisions {
		for _, node := range row.Nodes {
			outages = append(outages, outage{node.Name, node.Stopped, node.DownUntil(r.Time)})
		}
	}
	for _, restart := range r.Restarts {
		from, to := restart.Down(r.Time)
		isKnown := slices.ContainsFunc(outages, func(o outage) bool { return o.node == restart.Node && !o.from.After(from) && !o.to.Before(to) })
		if !isKnown {
			outages = append(outages, outage{restart.Node, from, to})
		}
	}
	outages = slices.DeleteFunc(outages, func(o outage) bool { return o.from.IsZero() || !o.to.After(o.from) })
	slices.SortStableFunc(outages, func(a, b outage) int { return a.from.Compare(b.from) })
	for i, first := range outages {
		for _, second := range outages[i+1:] {
			if !second.from.Before(first.to) {
				break
			}
			if second.node != first.node {
				found = append(found, Overlap{[2]string{first.node, second.node}, second.from, slices.MinFunc([]time.Time{first.to, second.to}, time.Time.Compare)})
			}
		}
	}
	return found
}

// Outage is one node's downtime for one revision.
type Outage struct {
	Operator string
	Revision int32
	NodeRollout
}

// Outages returns those in each report's window whose start is known, oldest first.
func (c Cluster) Outages() (outages []Outage) {
	for _, entry := range c {
		if entry.Report == nil {
			continue
		}
		for _, r := range entry.Revisions {
			for _, node := range r.Nodes {
				if !node.Stopped.IsZero() && entry.Window.Touches(node.Stopped, node.DownUntil(entry.Time), node.ReadyBy) {
					outages = append(outages, Outage{entry.Operator, r.Revision, node})
				}
			}
		}
	}
	slices.SortStableFunc(outages, func(a, b Outage) int { return a.Stopped.Compare(b.Stopped) })
	return outages
}

// Down words the length of the downtime.
func (n NodeRollout) Down() string {
	switch {
	case n.DownSeconds != nil:
		return fmt.Sprintf("%d s", *n.DownSeconds)
	case n.StillDown:
		return "still"
	case !n.ReadyBy.IsZero():
		return fmt.Sprintf("at most %.0f s", n.ReadyBy.Sub(n.Stopped).Seconds())
	default:
		return "-"
	}
}

// Took words the length of the whole install.
func (n NodeRollout) Took() string {
	if n.Started.IsZero() || n.Finished.IsZero() {
		return "-"
	}
	return fmt.Sprintf("%.0f s", n.Finished.Sub(n.Started).Seconds())
}

// Evidence says what the downtime's two ends rest on.
func (n NodeRollout) Evidence() string {
	return cmp.Or(strings.Trim(n.StoppedEvidence+"; "+n.ReadyEvidence, "; "), "-")
}

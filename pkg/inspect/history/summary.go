package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
)

// maxNamed is how many things of one kind a summary names.
const maxNamed = 3

// Summary answers in a few sentences: the longest outages with their causes, when two nodes were down, what is
// still wrong, and what could not be known. Each paragraph is one item.
func (c Cluster) Summary() []string {
	if c.First() == nil {
		return nil
	}
	names := c.NodeNames()
	outages, unknowns := c.longestOutages(names), c.unknowns()
	if len(outages) == 0 && len(unknowns) > 0 {
		outages = []string{"The evidence shows no outage, but it is not complete."}
	} else if len(outages) == 0 {
		outages = []string{"The evidence shows no outage."}
	}
	return slices.Concat(outages, c.downAtOnce(names), []string{c.stillWrong(names)}, unknowns)
}

func (c Cluster) longestOutages(names NodeNames) (sentences []string) {
	outages := c.Outages()
	// A bound alone can be hours long, and so ranks below whatever is known to have lasted.
	slices.SortStableFunc(outages, func(a, b Outage) int { return cmp.Compare(b.Least(), a.Least()) })
	if len(outages) > maxNamed {
		sentences = append(sentences, fmt.Sprintf("The evidence shows %d outages. These are the longest.", len(outages)))
	}
	for _, o := range outages[:min(len(outages), maxNamed)] {
		length := fmt.Sprintf("was down for %s from %s", o.Down(), o.When())
		if o.StillDown {
			length = "has been down since " + o.When()
		} else if o.Down() == "-" {
			length = "was down for an unknown time from " + o.When()
		}
		sentences = append(sentences, fmt.Sprintf("%s on %s %s, %s.", o.Operator, names.Short(o.Node), length, c.why(o)))
	}
	return sentences
}

func (c Cluster) why(o Outage) string {
	switch o.Cause {
	case outage.ByCrash:
		return "after a crash"
	case outage.ByFailedProbe:
		return "after a failed probe"
	case outage.ByReboot:
		return "for a reboot of the node"
	case outage.ByExit:
		return "because its container exited"
	case outage.ByUnknown:
		return "and no revision is known to have stopped it"
	case outage.ByRevision:
	}
	for _, entry := range c.Read() {
		if at := slices.IndexFunc(entry.Revisions, func(r Revision) bool { return r.Revision == o.Revision }); entry.Operator == o.Operator && at >= 0 {
			r := entry.Revisions[at]
			why := fmt.Sprintf("for revision %d (%s)", o.Revision, mask.Clip(r.Cause, 100))
			if i := slices.IndexFunc(r.Nodes, func(n NodeRollout) bool { return n.Name == o.Node }); i >= 0 && len(r.Nodes[i].AlsoDelivered) > 0 {
				why += ", which also delivered the overtaken " + numbered(r.Nodes[i].AlsoDelivered)
			}
			return why
		}
	}
	return fmt.Sprint("for revision ", o.Revision)
}

func (c Cluster) downAtOnce(names NodeNames) []string {
	var times []string
	for _, entry := range c.Read() {
		for _, o := range entry.Overlaps {
			times = append(times, fmt.Sprintf("%s on %s and %s, for %.0f s from %s",
				entry.Operator, names.Short(o.Nodes[0]), names.Short(o.Nodes[1]), o.To.Sub(o.From).Seconds(), When(o.From)))
		}
	}
	switch {
	case len(times) > 0:
		return []string{"Two nodes were down at once: " + someOf(times) + "."}
	case len(names) > 1 && len(c.Outages()) > 0:
		return []string{"No two nodes of a component are known to have been down at once."}
	default:
		return nil
	}
}

func (c Cluster) stillWrong(names NodeNames) string {
	var faults []string
	for _, entry := range c.Read() {
		var own []string
		for _, o := range entry.Outages {
			if o.StillDown {
				own = append(own, names.Short(o.Node)+" is not known to be back")
			}
		}
		if state := entry.Rollout.State; state != Done {
			own = append(own, fmt.Sprintf("the rollout is %s (%s)", cmp.Or(map[RolloutState]string{InProgress: "under way"}[state], string(state)), entry.Rollout.Detail))
		}
		for _, fault := range append(own, entry.Pending...) {
			faults = append(faults, c.prefix(entry)+mask.Clip(fault, 200))
		}
	}
	if len(faults) == 0 {
		return "Nothing is wrong now."
	}
	return "Still wrong or pending: " + someOf(faults) + "."
}

func (c Cluster) unknowns() []string {
	var unknown []string
	var unseen int
	for _, entry := range c {
		if entry.Report == nil {
			unknown = append(unknown, "what happened to "+entry.Operator+", which could not be read")
			continue
		}
		unseen += entry.unseenStops
		if slices.ContainsFunc(entry.Restarts, func(r outage.Restart) bool {
			return r.Count > 1 && cmp.Or(r.Container, entry.Operator) == entry.Operator
		}) {
			unknown = append(unknown, "when "+entry.Operator+" was down between its repeated restarts")
		}
		for _, gap := range entry.Gaps {
			// Each names its file, and so its operator. A file of the whole cluster is a gap for each of them.
			if gap = mask.Clip(gap, 200); !slices.Contains(unknown, gap) {
				unknown = append(unknown, gap)
			}
		}
	}
	outages := c.Outages()
	note := func(format string, count int, noun string) {
		if count > 0 {
			unknown = append(unknown, fmt.Sprintf(format, counted(count, noun)))
		}
	}
	note("the cause of %s", count(outages, func(o Outage) bool { return o.Cause == outage.ByUnknown }), "outage")
	note("the exact length of %s", count(outages, func(o Outage) bool { return !o.StillDown && (o.Stopped.IsZero() || o.Ready.IsZero()) }), "outage")
	note("the downtime of %s whose stop no event tells of", unseen, "install")
	note("the downtime of %s whose events have expired", count(c.Timeline(), func(s Step) bool {
		return s.Outcome != Superseded && s.Outcome != Rolling && s.Verdict != First && !slices.ContainsFunc(s.Nodes, func(n NodeRollout) bool {
			return !n.Finished.IsZero() || n.outage != nil
		}) && s.Failure == nil
	}), "revision")
	if len(unknown) == 0 {
		return nil
	}
	return []string{"Not known: " + strings.Join(limited(unknown, 2*maxNamed), "; ") + "."}
}

func someOf(items []string) string { return strings.Join(limited(items, maxNamed), "; ") }

func limited(items []string, limit int) []string {
	if len(items) <= limit {
		return items
	}
	return append(items[:limit:limit], fmt.Sprintf("and %d more, listed below", len(items)-limit))
}

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

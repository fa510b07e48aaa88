package revisions

import (
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// printFleet prints one line for each cluster.
func printFleet(p *terminal.Printer, clusters []history.Cluster, check bool) {
	rows := []row{{bold("SOURCE"), bold("REVISIONS"), bold("AVOIDABLE"), bold("TIME SPENT ON THOSE"), bold("FORMATTING ONLY"), bold("TIME SPENT ON THOSE"), bold("STATE")}}
	for _, c := range clusters {
		rows = append(rows, append(totalsRow(plain(c[0].Source), history.Sum(c)), stateOf(c)))
	}
	all := slices.Concat(clusters...)
	p.Table(append(rows, totalsRow(bold(fmt.Sprintf("Total of %d", len(clusters))), history.Sum(all)))...)
	var faults, gaps []string
	for _, entry := range all.Read() {
		for _, gap := range entry.Gaps {
			gap = entry.Source + ": " + gap
			if !slices.Contains(gaps, gap) {
				gaps = append(gaps, gap)
			}
		}
	}
	for _, c := range clusters {
		if !c.Readable() {
			faults = append(faults, errorsOf(c)...)
		}
	}
	var headings, overlaps []string
	for _, c := range clusters {
		if report := c.First(); report != nil {
			headings = append(headings, strings.TrimSuffix(fmt.Sprintf("%s: %s; %s", c[0].Source, report.Heading(), report.Window), "; "))
		}
		for _, overlap := range c.Incidents().Overlaps {
			overlaps = append(overlaps, c[0].Source+": "+overlap)
		}
	}
	end := slices.Concat(
		terminal.Labelled("Clusters:", headings...), terminal.Labelled("Down at once:", overlaps...),
		terminal.Labelled("Not read:", faults...), terminal.Labelled("Read in part:", gaps...),
	)
	printEnd(p, end, check, history.Settled(all), "STATE")
}

func totalsRow(label terminal.Cell, t history.Totals) row {
	return row{
		label, plain(fmt.Sprint(t.Revisions)),
		plain(fmt.Sprint(t.Avoidable)), plain(cost(t.AvoidableSeconds, t.AvoidableUntimed)),
		plain(fmt.Sprint(t.FormattingOnly, unjudged(t))), plain(cost(t.FormattingOnlySeconds, t.Untimed)),
	}
}

func avoidableTotal(t history.Totals) []row {
	line := fmt.Sprintf("%d of %d revisions", t.Avoidable, t.Revisions)
	if t.Avoidable > 0 {
		line += ", which took " + cost(t.AvoidableSeconds, t.AvoidableUntimed)
	}
	if t.Pruned > 0 {
		line += fmt.Sprintf(" (not counting %d pruned)", t.Pruned)
	}
	return terminal.Labelled("Avoidable:", line)
}

func unjudged(t history.Totals) string {
	if t.Unjudged == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d could not be judged)", t.Unjudged)
}

// cost words the time of some revisions, of which untimed have none.
func cost(seconds, untimed int) string {
	switch {
	case untimed > 0 && seconds == 0:
		return "an unknown time"
	case untimed > 0:
		return fmt.Sprintf("at least %d s", seconds)
	default:
		return fmt.Sprintf("%d s", seconds)
	}
}

func stateOf(c history.Cluster) terminal.Cell {
	state := terminal.Cell{Text: mask.Clip(c.State(), 100), Style: terminal.Yellow}
	isStuck := slices.ContainsFunc(c, func(e history.Entry) bool { return e.Report != nil && e.Rollout.State == history.Stuck })
	if state.Text == history.SettledState {
		state.Style = terminal.Green
	} else if isStuck || !c.Readable() {
		state.Style = terminal.Red
	}
	return state
}

func errorsOf(c history.Cluster) (faults []string) {
	for _, entry := range c {
		if entry.Error != "" && !slices.Contains(faults, entry.Error) {
			faults = append(faults, entry.Error)
		}
	}
	return faults
}

// printTimeline prints the revisions of a cluster's operators in one table.
func printTimeline(p *terminal.Printer, c history.Cluster, check bool) {
	printHeading(p, *c.First())
	printSummary(p, c)
	marks := map[history.Revised]string{}
	var legend []string
	for i, shared := range c.SharedCauses() {
		var who []string
		for _, revised := range shared.Revisions {
			marks[revised], who = fmt.Sprintf("[%d] ", i+1), append(who, fmt.Sprintf("%s %d", revised.Operator, revised.Revision))
		}
		legend = append(legend, fmt.Sprintf("[%d] %s: %s", i+1, shared.What, strings.Join(who, ", ")))
	}
	rows := []row{{bold("CREATED (UTC)"), bold("OPERATOR"), bold("REVISION"), bold("VERDICT"), bold("AVOIDABLE"), bold("CAUSE"), bold("OUTCOME")}}
	var revisions []history.Revision
	for _, step := range c.Timeline() {
		r := step.Revision
		cause := marks[history.Revised{Operator: step.Operator, Revision: r.Revision}] + shortCause(r)
		rows = append(rows, row{plain(history.When(r.Created)), plain(step.Operator), plain(fmt.Sprint(r.Revision)), verdict(r), avoidable(r), plain(cause), outcome(r)})
		revisions = append(revisions, r)
	}
	p.Table(rows...)
	printBasis(p, revisions)
	for _, step := range c.Timeline() {
		if step.Failure != nil {
			p.Line(terminal.Red, "Revision %d of %s was %s", step.Revision.Revision, step.Operator, step.Failure)
		}
		if step.Avoidable && step.Delivered() != "" {
			p.Line(terminal.Plain, "Revision %d of %s was avoidable, but %s", step.Revision.Revision, step.Operator, step.Delivered())
		}
	}
	printOutages(p, c)

	end := append(terminal.Labelled("Shared causes:", legend...), incidents(c)...)
	for _, entry := range c {
		if entry.Report == nil {
			end = append(end, terminal.Labelled(entry.Operator+":", entry.Error)...)
			continue
		}
		end = append(end, row{bold(entry.Operator + ":"), styled(entry.Rollout.State, ": "+entry.Rollout.Detail)})
		for _, pending := range entry.Pending {
			end = append(end, row{plain(""), plain("pending: " + pending)})
		}
		for _, missing := range entry.Missing {
			end = append(end, row{plain(""), plain("missing: " + missing)})
		}
	}
	totals := history.Sum(c)
	end = append(end, avoidableTotal(totals)...)
	end = append(end, terminal.Labelled("Formatting only:", fmt.Sprintf("%d of %d revisions, which took %s%s", totals.FormattingOnly, totals.Revisions, cost(totals.FormattingOnlySeconds, totals.Untimed), unjudged(totals)))...)
	printEnd(p, end, check, history.Settled(c), "each operator")
}

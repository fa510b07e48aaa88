package revisions

import (
	"fmt"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

type row = []terminal.Cell

var styles = map[string]terminal.Style{
	string(history.FormattingOnly): terminal.Yellow,
	string(history.Rolling):        terminal.Yellow,
	string(history.Complete):       terminal.Green,
	string(history.Done):           terminal.Green,
	string(history.Failed):         terminal.Red,
	string(history.Stuck):          terminal.Red,
}

func plain(text string) terminal.Cell { return terminal.Cell{Text: text} }
func bold(text string) terminal.Cell  { return terminal.Cell{Text: text, Style: terminal.Bold} }

func styled[T ~string](word T, suffix string) terminal.Cell {
	return terminal.Cell{Text: string(word) + suffix, Style: styles[string(word)]}
}

func printHeading(p *terminal.Printer, report history.Report) {
	p.Line(terminal.Plain, "Cluster: %s", report.Heading())
	if window := report.Window.String(); window != "" {
		p.Line(terminal.Plain, "Showing: only %s", window)
	}
}

func outcome(r history.Revision) terminal.Cell {
	if r.DurationSeconds == 0 {
		return styled(r.Outcome, "")
	}
	return styled(r.Outcome, fmt.Sprintf(" in %d s", r.DurationSeconds))
}

func describe(differences []semantic.Difference) (lines []string) {
	for _, difference := range differences {
		lines = append(lines, difference.String())
	}
	return lines
}

func verdict(r history.Revision) terminal.Cell {
	if r.Basis == history.Reconstructed {
		return styled(r.Verdict, "*")
	}
	return styled(r.Verdict, "")
}

func avoidable(r history.Revision) terminal.Cell {
	if r.Avoidable {
		return terminal.Cell{Text: r.AvoidableWord(), Style: terminal.Yellow}
	}
	return plain(r.AvoidableWord())
}

// shortCause cuts a cause's values, and keeps who made it and how many others there are.
func shortCause(r history.Revision) string {
	if len(r.Causes) == 0 || r.Verdict == history.First {
		return mask.Clip(r.Cause, 80)
	}
	causes := slices.Clone(r.Causes)
	causes[0].From, causes[0].To = mask.Clip(causes[0].From, 40), mask.Clip(causes[0].To, 40)
	return revision.Record{Causes: causes}.LeadingCause()
}

func printBasis(p *terminal.Printer, revisions []history.Revision) {
	if slices.ContainsFunc(revisions, func(r history.Revision) bool { return r.Basis == history.Reconstructed }) {
		p.Line(terminal.Plain, "* Reconstructed from the copies and the reason, since the revision has no record.")
	}
}

func printTable(p *terminal.Printer, revisions []history.Revision) {
	rows := []row{{bold("REVISION"), bold("CREATED (UTC)"), bold("VERDICT"), bold("AVOIDABLE"), bold("CAUSE"), bold("OUTCOME")}}
	var edits []string
	for _, r := range revisions {
		rows = append(rows, row{plain(fmt.Sprint(r.Revision)), plain(history.When(r.Created)), verdict(r), avoidable(r), plain(shortCause(r)), outcome(r)})
		if len(r.LaterEdits) > 0 {
			edit := fmt.Sprintf("Later edit, not the cause, between %d and %d: %s", r.Revision-1, r.Revision, r.LaterEdits[0])
			if more := len(r.LaterEdits) - 1; more > 0 {
				edit += fmt.Sprintf(", and %d more", more)
			}
			edits = append(edits, edit)
		}
	}
	p.Table(rows...)
	printBasis(p, revisions)
	for _, r := range revisions {
		if r.Avoidable {
			p.Line(terminal.Yellow, "Revision %d was avoidable: %s", r.Revision, r.AvoidableReason)
		}
		if r.Avoidable && r.Delivered() != "" {
			p.Line(terminal.Plain, "But %s", r.Delivered())
		}
		if r.Failure != nil {
			p.Line(terminal.Red, "Revision %d was %s", r.Revision, r.Failure)
		}
	}
	for _, edit := range edits {
		p.Line(terminal.Yellow, "%s", edit)
	}
}

func printRevision(p *terminal.Printer, r history.Revision) {
	basis := " (from the operator's record)"
	if r.Basis == history.Reconstructed {
		basis = " (reconstructed from the copies and the reason)"
	}
	differences := describe(r.Differences)
	if r.Omitted > 0 {
		differences = append(differences, fmt.Sprintf("and %d more, which the record had no room for", r.Omitted))
	}
	rows := []row{
		{bold("Revision:"), plain(fmt.Sprint(r.Revision))},
		{bold("Created (UTC):"), plain(history.When(r.Created))},
		{bold("Verdict:"), styled(r.Verdict, basis)},
		{bold("Avoidable:"), {Text: avoidable(r).Text + ": " + r.AvoidableReason, Style: avoidable(r).Style}},
	}
	var causes []string
	for _, cause := range r.Causes {
		causes = append(causes, cause.String())
	}
	if len(causes) == 0 {
		causes = []string{r.Cause}
	}
	rows = append(rows, terminal.Labelled("Cause:", causes...)...)
	// The rest of our own reasons repeats the differences.
	if headline := revision.Headline(r.Reason); headline != "" {
		rows = append(rows, terminal.Labelled("Reason:", headline)...)
	}
	rows = append(rows, terminal.Labelled("Differences:", differences...)...)
	rows = append(rows, terminal.Labelled("Later edits:", describe(r.LaterEdits)...)...)
	rows = append(rows, terminal.Labelled("Notes:", r.Notes...)...)
	rows = append(rows, row{bold("Outcome:"), outcome(r)})
	if r.Delivered() != "" {
		rows = append(rows, row{plain(""), plain(r.Delivered())})
	}
	if r.Failure != nil {
		rows = append(rows, terminal.Labelled("Failure:", r.Failure.String())...)
	}
	p.Table(rows...)
	printNodeTimes(p, r)
}

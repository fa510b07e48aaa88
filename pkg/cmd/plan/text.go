package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
)

// view says which sections are wanted.
type view struct{ withFiles, listsAll bool }

func printPlan(out *terminal.Printer, p plan.Plan, v view) {
	out.Line(styleOf(p.Action), "%s", verdict(p))
	out.Line(terminal.Plain, "")
	var rows [][]terminal.Cell
	for _, s := range sections(p, v) {
		rows = append(rows, terminal.Labelled(s.label+":", s.lines...)...)
	}
	out.Table(rows...)
}

func styleOf(action plan.Action) terminal.Style {
	return map[plan.Action]terminal.Style{plan.Nothing: terminal.Green, plan.Revision: terminal.Yellow, plan.Refused: terminal.Red}[action]
}

func verdict(p plan.Plan) string {
	restarts := fmt.Sprintf("Revision %d would restart the scheduler on %s.", p.Revision, strings.Join(p.Nodes, ", "))
	if len(p.Nodes) == 0 {
		restarts = fmt.Sprintf("Revision %d would be made. The cluster has no control-plane node to restart.", p.Revision)
	}
	switch {
	case isOpen(p) && p.Rolls():
		return "No answer: a part of the files could not be judged. For the rest: " + restarts
	case isOpen(p):
		return "No answer: a part of the files could not be judged. The rest would make no revision."
	case p.Action == plan.Refused && p.Rolls():
		return "The operator would refuse a part of its input. For the rest: " + restarts
	case p.Action == plan.Refused:
		return "The operator would refuse its input, and make no revision."
	case p.Rolls():
		return restarts
	default:
		return "No revision: the scheduler would not restart."
	}
}

// isOpen reports that the files, and not the operator, stand in the way of an answer.
func isOpen(p plan.Plan) bool { return len(p.NotJudged) > 0 && len(p.Refusals) == 0 }

// section is a part of a plan, in any format. One without lines is left out.
type section struct {
	label string
	lines []string
}

func sections(p plan.Plan, v view) (all []section) {
	all = append(all, section{"Not judged", linesOf(p.NotJudged)})
	if v.withFiles {
		all = append(all, section{"From the files", describe(p.Proposed)})
	}
	all = append(all, section{"Already pending", describe(p.Pending)})
	if p.Pending.Rolls() && p.Proposed.Rolls() {
		all = append(all, section{"Both together", describe(plan.Change{Causes: p.Causes, Differences: p.Differences})})
	}
	if v.withFiles {
		for _, rejected := range p.Rejected {
			all = append(all, section{"Held back", []string{fmt.Sprintf("%s: %s. Its error was: %s", rejected.Setting, fate(rejected), rejected.Error)}})
		}
		objects := cmp.Or(strings.Join(p.Objects, ", "), "none feeds the scheduler")
		all = append(all, section{"Objects", []string{fmt.Sprintf("%s; %d ignored", objects, p.Ignored)}})
		all = append(all, section{"Files", p.Files})
	}
	all = append(all, section{"Notes", p.Notes})
	if v.listsAll {
		all = append(all, section{"Unchanged", linesOf(p.Unchanged)}, section{"Passed over", linesOf(p.PassedOver)})
	}
	return append(all, section{"Ignored", linesOf(p.IgnoredObjects)})
}

func linesOf[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}

// printFleet prints one line for each cluster.
func printFleet(out *terminal.Printer, entries []plan.Entry) {
	rows := [][]terminal.Cell{{{Text: "SOURCE", Style: terminal.Bold}, {Text: "ANSWER", Style: terminal.Bold}, {Text: "WHY", Style: terminal.Bold}}}
	for _, entry := range entries {
		style := styleOf(plan.Fleet{Plans: []plan.Entry{entry}}.Gravest())
		row := []terminal.Cell{{Text: entry.Source}, {Text: answer(entry), Style: style}}
		if why := reason(entry); why != "" {
			row = append(row, terminal.Cell{Text: why})
		}
		rows = append(rows, row)
	}
	out.Table(rows...)
	if notes := quietNotes(entries); len(notes) > 0 {
		out.Line(terminal.Plain, "")
		out.Table(terminal.Labelled("Notes:", notes...)...)
	}
}

// quietNotes returns what the answers of "no revision" assume, each note once.
func quietNotes(entries []plan.Entry) (notes []string) {
	for _, entry := range entries {
		if entry.Plan == nil || entry.Action != plan.Nothing {
			continue
		}
		for _, note := range entry.Notes {
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// answer holds no text from a file or a cluster.
func answer(entry plan.Entry) string {
	switch {
	case entry.Plan == nil || isOpen(*entry.Plan):
		return "no answer"
	case entry.Action == plan.Refused:
		return "refused"
	case entry.Action == plan.Revision:
		return fmt.Sprintf("revision %d", entry.Revision)
	default:
		return "no revision"
	}
}

// reason is the first line of the answer's grounds.
func reason(entry plan.Entry) string {
	if entry.Plan == nil {
		return entry.Error
	}
	if entry.Action == plan.Nothing {
		return ""
	}
	first := strings.TrimPrefix(strings.TrimSpace(describe(entry.Change)[0]), "refused: ")
	if isOpen(*entry.Plan) {
		first = entry.NotJudged[0].String()
	}
	if more := len(entry.NotJudged) + len(entry.Refusals) + len(entry.Causes) - 1; more > 0 {
		return fmt.Sprintf("%s, and %d more", first, more)
	}
	return first
}

func fate(r plan.Rejected) string {
	switch {
	case r.Undone:
		return "the files mend it, by undoing it"
	case r.Retried:
		return "the files have it tried again"
	case r.Mended:
		return "the files mend it, if the new value passes its trial"
	default:
		return "the files do not mend it"
	}
}

// describe puts the rendered differences below their causes.
func describe(c plan.Change) (lines []string) {
	for _, refusal := range c.Refusals {
		lines = append(lines, "refused: "+refusal)
	}
	for _, cause := range c.Causes {
		lines = append(lines, cause.String())
	}
	for _, difference := range c.Differences {
		lines = append(lines, "  "+difference.String())
	}
	if lines == nil {
		return []string{"nothing"}
	}
	return lines
}

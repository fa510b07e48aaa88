package plan

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
)

func printPlan(out *terminal.Printer, p plan.Plan, withFiles bool) {
	restarts := fmt.Sprintf("Revision %d would restart the scheduler on %s.", p.Revision, strings.Join(p.Nodes, ", "))
	if len(p.Nodes) == 0 {
		restarts = fmt.Sprintf("Revision %d would be made. The cluster has no control-plane node to restart.", p.Revision)
	}
	switch {
	case p.Action == plan.Refused && p.Rolls():
		out.Line(terminal.Red, "The operator would refuse a part of its input. For the rest: %s", restarts)
	case p.Action == plan.Refused:
		out.Line(terminal.Red, "The operator would refuse its input, and make no revision.")
	case p.Rolls():
		out.Line(terminal.Yellow, "%s", restarts)
	default:
		out.Line(terminal.Green, "No revision: the scheduler would not restart.")
	}

	var rows [][]terminal.Cell
	if withFiles {
		rows = terminal.Labelled("From the files:", describe(p.Proposed)...)
	}
	rows = append(rows, terminal.Labelled("Already pending:", describe(p.Pending)...)...)
	if p.Pending.Rolls() && p.Proposed.Rolls() {
		rows = append(rows, terminal.Labelled("Both together:", describe(plan.Change{Causes: p.Causes, Differences: p.Differences})...)...)
	}
	if withFiles {
		for _, rejected := range p.Rejected {
			rows = append(rows, terminal.Labelled("Rejected change:", fate(rejected)+": "+rejected.Error)...)
		}
		rows = append(rows, terminal.Labelled("Objects:", fmt.Sprintf("%s; %d ignored", cmp.Or(strings.Join(p.Objects, ", "), "none feeds the scheduler"), p.Ignored))...)
	}
	out.Line(terminal.Plain, "")
	out.Table(append(rows, terminal.Labelled("Notes:", p.Notes...)...)...)
}

func fate(r plan.Rejected) string {
	switch {
	case r.Undone:
		return "the files mend it, by undoing it"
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

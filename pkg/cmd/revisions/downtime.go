package revisions

import (
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// printOutages prints when each node was down. The operator has a column only if there are several.
func printOutages(p *terminal.Printer, c history.Cluster) {
	rows := []row{{bold("STOPPED (UTC)"), bold("READY"), bold("DOWN"), bold("NODE"), bold("OPERATOR"), bold("REVISION"), bold("EVIDENCE")}}
	for _, o := range c.Outages() {
		rows = append(rows, row{
			plain(o.When()), plain(history.WhenAfter(o.Start(), o.Ready)), down(o.Down(), o.StillDown), plain(o.Node),
			plain(o.Operator), plain(o.Blame()), plain(o.Evidence()),
		})
	}
	if len(rows) == 1 {
		return
	}
	if len(c) == 1 {
		const operatorColumn = 4
		for i := range rows {
			rows[i] = slices.Delete(rows[i], operatorColumn, operatorColumn+1)
		}
	}
	p.Line(terminal.Plain, "")
	p.Table(rows...)
}

func down(length string, still bool) terminal.Cell {
	if still {
		return terminal.Cell{Text: length, Style: terminal.Red}
	}
	return plain(length)
}

func printSummary(p *terminal.Printer, c history.Cluster) {
	p.Line(terminal.Plain, "")
	for _, sentence := range c.Summary() {
		p.Line(terminal.Plain, "%s", sentence)
	}
	p.Line(terminal.Plain, "")
}

// printNodeTimes prints one revision's install and downtime on each node.
func printNodeTimes(p *terminal.Printer, r history.Revision) {
	if len(r.Nodes) == 0 {
		return
	}
	rows := []row{{bold("NODE"), bold("STARTED"), bold("FINISHED"), bold("TOOK"), bold("STOPPED"), bold("READY"), bold("DOWN"), bold("DELIVERED"), bold("EVIDENCE")}}
	when := func(t time.Time) terminal.Cell { return plain(history.WhenAfter(r.Created, t)) }
	for _, node := range r.Nodes {
		rows = append(rows, row{
			plain(node.Name), when(node.Started), when(node.Finished), plain(node.Took()), when(node.Stopped), when(node.Ready),
			down(node.Down(), node.StillDown), plain(node.Delivered()), plain(node.Evidence()),
		})
	}
	p.Line(terminal.Plain, "")
	p.Table(rows...)
}

// incidents returns the rows for what went wrong beside the revisions, and for the scheduler's Lease.
func incidents(c history.Cluster) (rows []row) {
	found := c.Incidents()
	for _, r := range slices.Concat(terminal.Labelled("Down at once:", found.Overlaps...), terminal.Labelled("Degraded:", found.Degraded...)) {
		r[1].Style = terminal.Red
		rows = append(rows, r)
	}
	return slices.Concat(rows, terminal.Labelled("Failed installers:", found.Installers...),
		terminal.Labelled("Other restarts:", found.Restarts...), terminal.Labelled("Leader:", found.Leader...))
}

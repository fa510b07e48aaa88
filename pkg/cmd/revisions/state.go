package revisions

import (
	"fmt"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func printState(p *terminal.Printer, report history.Report, check bool) {
	var nodes []string
	for _, node := range report.Nodes {
		nodes = append(nodes, node.String())
	}
	rows := append(avoidableTotal(report.Totals), terminal.Labelled("Nodes:", nodes...)...)
	rows = append(rows, incidents(history.Cluster{{Report: &report}})...)
	pending := report.Pending
	for _, hold := range report.Rejected {
		rows = append(rows, describeHold(hold)...)
		pending = slices.Clone(pending)
		pending[slices.Index(pending, hold.String())] = "what is held back; correct or undo it"
	}
	if len(pending) == 0 {
		pending = []string{"nothing"}
	}
	rows = append(rows, terminal.Labelled("Pending:", slices.Compact(pending)...)...)
	if certificate := expiry(report); certificate.Text != "" {
		rows = append(rows, row{bold("Client certificate:"), certificate})
	}
	rows = append(rows, terminal.Labelled("Options in force:", optionsInForce(report)...)...)
	detail := ": " + report.Rollout.Detail
	if report.Rollout.State == history.InProgress {
		detail = ", not stuck" + detail
	}
	rows = append(rows, row{bold("Rollout:"), styled(report.Rollout.State, detail)})
	rows = append(rows, terminal.Labelled("Missing:", report.Missing...)...)
	rows = append(rows, terminal.Labelled("Notes:", report.Notes...)...)
	printEnd(p, rows, check, report.Settled, "Pending and Rollout")
}

func describeHold(h revision.Hold) []row {
	rows := []row{{bold("Held back:"), plain(h.Change())}, {plain(""), {Text: h.Why(), Style: terminal.Red}}}
	for _, line := range []string{h.Values(), fmt.Sprintf("Held since %s UTC. It is %s", history.When(h.Time), h.Next())} {
		rows = append(rows, row{plain(""), plain(line)})
	}
	return rows
}

// printEnd prints the rows below a table, and the check's result with where to see why it failed.
func printEnd(p *terminal.Printer, rows []row, check, passed bool, see string) {
	if check && passed {
		rows = append(rows, row{bold("Check:"), {Text: "passed", Style: terminal.Green}})
	} else if check {
		rows = append(rows, row{bold("Check:"), {Text: "failed; see " + see, Style: terminal.Red}})
	}
	if len(rows) > 0 {
		p.Line(terminal.Plain, "")
		p.Table(rows...)
	}
}

// optionsInForce lists those that are not at their default.
func optionsInForce(report history.Report) (lines []string) {
	if report.Options == nil {
		return nil
	}
	for _, name := range options.Names() {
		if value := report.Options[name]; value != name.Default() {
			lines = append(lines, fmt.Sprintf("%s=%s", name, value))
		}
	}
	if lines == nil {
		return []string{"the defaults"}
	}
	return lines
}

func expiry(report history.Report) terminal.Cell {
	switch expires := report.ClientCertificateExpiry; {
	case expires.IsZero():
		return plain(string(report.ClientCertificateFault))
	case expires.Before(report.Time):
		return terminal.Cell{Text: "expired " + history.When(expires) + " UTC", Style: terminal.Red}
	default:
		return plain("expires " + history.When(expires) + " UTC")
	}
}

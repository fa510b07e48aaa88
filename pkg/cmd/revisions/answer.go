package revisions

import (
	"fmt"
	"io"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/revisions/page"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
)

// answer prints the reports, and returns the command's outcome.
func (o *settings) answer(out io.Writer, clusters []history.Cluster, only []int32) error {
	entries := slices.Concat(clusters...)
	if len(clusters) == 1 && clusters[0].First() == nil {
		return entries[0].Err()
	}
	if len(only) > 0 && len(entries) > 1 {
		var sources []string
		for _, entry := range entries {
			sources = append(sources, entry.Source)
		}
		return evidence.ErrSeveral(o.dumps[0], sources)
	}
	if len(only) > 0 {
		if err := o.narrowTo(only[0], entries[0].Report); err != nil {
			return err
		}
	} else if err := o.filter.Apply(clusters...); err != nil {
		return err
	}

	switch err := o.print(out, clusters, len(only) > 0); {
	case err != nil:
		return err
	case o.check && !history.Settled(slices.Concat(clusters...)):
		return exit.No
	case slices.ContainsFunc(clusters, func(c history.Cluster) bool { return !c.Readable() }):
		return exit.BadInput
	}
	return nil
}

// narrowTo filters the report, and leaves only revision n in it.
func (o *settings) narrowTo(n int32, report *history.Report) error {
	isIt := func(r history.Revision) bool { return r.Revision == n }
	if !slices.ContainsFunc(report.Revisions, isIt) {
		return fmt.Errorf("there is no revision %d: the latest is %d, and old ones are pruned", n, report.LatestRevision)
	}
	if err := o.filter.Apply(history.Cluster{{Report: report}}); err != nil {
		return err
	}
	at := slices.IndexFunc(report.Revisions, isIt)
	if at < 0 {
		return fmt.Errorf("nothing is known of revision %d %s", n, report.Window)
	}
	report.Revisions = report.Revisions[at : at+1]
	report.Outages = slices.DeleteFunc(report.Outages, func(o outage.Outage) bool { return o.Revision != n })
	report.FailedInstallers = slices.DeleteFunc(report.FailedInstallers, func(f outage.FailedInstaller) bool { return f.Revision != n })
	return nil
}

func (o *settings) print(out io.Writer, clusters []history.Cluster, isOneRevision bool) error {
	first := clusters[0]
	switch {
	case *o.output == html:
		return page.Write(out, withoutFolders(clusters, o.dumps))
	case len(clusters) > 1:
		return terminal.Write(out, *o.output, history.NewFleet(clusters), func(p *terminal.Printer) { printFleet(p, clusters, o.check) })
	case len(first) > 1:
		return terminal.Write(out, *o.output, history.NewFleet(clusters), func(p *terminal.Printer) { printTimeline(p, first, o.check) })
	}
	report := *first[0].Report
	return terminal.Write(out, *o.output, report, func(p *terminal.Printer) {
		printHeading(p, report)
		if isOneRevision {
			printRevision(p, report.Revisions[0])
		} else {
			printSummary(p, first)
			printTable(p, report.Revisions)
			printOutages(p, first)
		}
		if !isOneRevision || o.check {
			printState(p, report, o.check)
		}
	})
}

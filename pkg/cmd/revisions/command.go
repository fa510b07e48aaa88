// Package revisions is the `revisions` command.
package revisions

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

type settings struct {
	connection  *genericclioptions.ConfigFlags
	dumps       []string
	operator    string
	check, wait bool
	timeout     time.Duration
	output      *terminal.Format
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: connect.Flags(), operator: evidence.Scheduler.Name}
	cmd := &cobra.Command{
		Use:   "revisions [N | A B]",
		Short: "Explain why each revision was made, and how its rollout went",
		Long: `Explain why each revision was made, and how its rollout went. With N, show that revision's
causes, its differences and each node's times. With A and B, compare those two revisions. It only
reads, and works on the stock operator's clusters too.

--operator all gives one timeline of the control plane, and several dumps give one line each. An
archive is a tar or a zip, plain or compressed with gzip, xz, bzip2 or zstd, under any name. Archives
may lie 4 deep. A needed file in a dump may have 256 MiB, and an object in it 4 MiB.

Exit codes: 0, or 1 if --check or --wait fails, or 2 for trouble.`,
		Example: `  cluster-kube-scheduler-operator revisions
  cluster-kube-scheduler-operator revisions 4 --from-dir must-gather.tar.gz
  cluster-kube-scheduler-operator revisions --operator all --from-dir must-gather.tar
  cluster-kube-scheduler-operator revisions --from-dir cases/ --from-dir today.zip
  cluster-kube-scheduler-operator revisions 2 5
  oc apply -f scheduler.yaml && cluster-kube-scheduler-operator revisions --wait --timeout 10m
  cluster-kube-scheduler-operator revisions --check && echo ready to be imaged`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	// The namespaces are fixed.
	o.connection.Namespace = nil
	o.connection.AddFlags(cmd.Flags())
	cmd.Flags().StringArrayVar(&o.dumps, "from-dir", nil, "Read the oc adm inspect or must-gather dumps in this folder or archive, or on standard input with -, instead of a cluster. May be repeated.")
	var names []string
	for _, operator := range evidence.Components {
		names = append(names, operator.Name)
	}
	choice.Flag(cmd, &o.operator, "operator", "", "The operator to explain.", append(names, allOperators)...)
	cmd.Flags().BoolVar(&o.check, "check", false, "Exit with 1 unless every node is ready on the latest revision, and the operator would make no revision and report no fault.")
	cmd.Flags().BoolVar(&o.wait, "wait", false, "Show each node's progress until --check would pass. Exit with 1 on a failed revision, on refused input, and at the timeout.")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 30*time.Minute, "How long --wait waits. With 0 it waits without a limit.")
	o.output = choice.Output(cmd)
	return exit.TroubleIsTwo(cmd)
}

const allOperators = "all"

func (o *settings) operators() []evidence.Component {
	return slices.DeleteFunc(slices.Clone(evidence.Components), func(of evidence.Component) bool { return o.operator != allOperators && o.operator != of.Name })
}

func (o *settings) run(cmd *cobra.Command, args []string) error {
	var numbers []int32
	for _, arg := range args {
		n, err := strconv.ParseInt(arg, 10, 32)
		if err != nil || n < 1 {
			return fmt.Errorf("%q is not a revision number; a dump goes after --from-dir", arg)
		}
		numbers = append(numbers, int32(n))
	}
	if err := o.validate(cmd, numbers); err != nil {
		return err
	}
	o.check = o.check || o.wait
	out := cmd.OutOrStdout()

	switch {
	case len(numbers) == 2:
		c, err := o.compareTwo(cmd, numbers[0], numbers[1])
		if err != nil {
			return err
		}
		return terminal.Write(out, *o.output, c, func(p *terminal.Printer) { printComparison(p, c) })
	case len(o.dumps) > 0:
		return o.answer(out, o.fromDumps(cmd), numbers)
	}
	cluster, gaveUp, err := o.fromCluster(cmd)
	if err == nil {
		err = o.answer(out, []history.Cluster{cluster}, numbers)
	}
	if gaveUp != "" && (err == nil || errors.Is(err, exit.No)) {
		return exit.NoBecause("stopped waiting: " + gaveUp)
	}
	return err
}

func (o *settings) validate(cmd *cobra.Command, numbers []int32) error {
	switch stdin := slices.Index(o.dumps, dump.Stdin); {
	case slices.Contains(o.dumps, ""):
		return errors.New("--from-dir is empty")
	case stdin >= 0 && slices.Contains(o.dumps[stdin+1:], dump.Stdin):
		return errors.New("standard input can be read only once")
	case o.wait && len(o.dumps) > 0:
		return errors.New("--wait needs a cluster, since a dump does not change")
	case cmd.Flags().Changed("timeout") && (!o.wait || o.timeout < 0):
		return errors.New("--timeout goes with --wait, and cannot be negative")
	case len(numbers) == 2 && (o.check || o.wait):
		return errors.New("--check and --wait do not go with two revisions")
	case o.operator == allOperators && (o.wait || len(numbers) > 0):
		return errors.New("--wait and a revision's number need one operator, not all")
	case len(o.dumps) > 1 && len(numbers) > 0:
		return errors.New("a revision's number needs one dump")
	}
	return nil
}

// answer prints the reports, and returns the command's outcome.
func (o *settings) answer(out io.Writer, clusters []history.Cluster, only []int32) error {
	entries := slices.Concat(clusters...)
	var err error
	switch {
	case len(clusters) == 1 && !slices.ContainsFunc(entries, func(e history.Entry) bool { return e.Err() == nil }):
		return entries[0].Err()
	case len(entries) == 1:
		err = o.print(out, *entries[0].Report, only)
	case len(only) > 0:
		var sources []string
		for _, entry := range entries {
			sources = append(sources, entry.Source)
		}
		return evidence.ErrSeveral(o.dumps[0], sources)
	default:
		err = terminal.Write(out, *o.output, history.NewFleet(clusters), func(p *terminal.Printer) {
			if len(clusters) == 1 {
				printTimeline(p, clusters[0], o.check)
			} else {
				printFleet(p, clusters, o.check)
			}
		})
	}
	switch {
	case err != nil:
		return err
	case o.check && !history.Settled(entries):
		return exit.No
	case slices.ContainsFunc(clusters, func(c history.Cluster) bool { return !c.Readable() }):
		return exit.BadInput
	}
	return nil
}

// print prints the report, or only the revision that is named.
func (o *settings) print(out io.Writer, report history.Report, only []int32) error {
	if len(only) > 0 {
		at := slices.IndexFunc(report.Revisions, func(r history.Revision) bool { return r.Revision == only[0] })
		if at < 0 {
			return fmt.Errorf("there is no revision %d: the latest is %d, and old ones are pruned", only[0], report.LatestRevision)
		}
		report.Revisions = report.Revisions[at : at+1]
	}
	return terminal.Write(out, *o.output, report, func(p *terminal.Printer) {
		if len(only) > 0 {
			printRevision(p, report.Revisions[0])
		} else {
			printTable(p, report.Revisions)
		}
		if len(only) == 0 || o.check {
			printState(p, report, o.check)
		}
	})
}

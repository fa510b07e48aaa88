// Package revisions is the `revisions` command.
package revisions

import (
	"errors"
	"fmt"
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
	filter      history.Filter
	output      *terminal.Format
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: connect.Flags(), operator: evidence.Scheduler.Name}
	cmd := &cobra.Command{
		Use:   "revisions [N | A B]",
		Short: "Explain why each revision was made, and when each node was down",
		Long: `Explain why each revision was made, how its rollout went, and when each node was down. With N,
show that revision's causes, its differences and each node's times. With A and B, compare those two
revisions. It only reads, and works on the stock operator's clusters too.

--since and --until take a time in UTC, such as 09:35 or "2021-08-03 09:35", or a duration back from
when the evidence was collected, such as 90m or 2d. -o html writes one page to attach to a case.

--operator all gives one timeline of the control plane, and several dumps give one line each. An
archive is a tar or a zip, plain or compressed with gzip, xz, bzip2 or zstd, under any name. Archives
may lie 4 deep. A needed file in a dump may have 256 MiB, and an object in it 4 MiB.

Exit codes: 0, or 1 if --check or --wait fails, or 2 for trouble.`,
		Example: `  cluster-kube-scheduler-operator revisions
  cluster-kube-scheduler-operator revisions 4 --from-dir must-gather.tar.gz
  cluster-kube-scheduler-operator revisions --operator all --from-dir must-gather.tar
  cluster-kube-scheduler-operator revisions --operator all --from-dir must-gather.tar --since 09:30 --until 09:40
  cluster-kube-scheduler-operator revisions --operator all --from-dir must-gather.tar -o html >case.html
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
	cmd.Flags().Var(&o.filter.Since, "since", "Show only what reaches past this time, or this long before the evidence was collected.")
	cmd.Flags().Var(&o.filter.Until, "until", "Show only what began by this time, or this long before the evidence was collected.")
	cmd.Flags().StringSliceVar(&o.filter.Nodes, "node", nil, "Show only this node. A part of its name is enough. May be repeated.")
	o.output = choice.Output(cmd, html)
	return exit.TroubleIsTwo(cmd)
}

const (
	allOperators                 = "all"
	html         terminal.Format = "html"
)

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
	case len(numbers) == 2 && (o.filter.IsSet() || *o.output == html):
		return errors.New("--since, --until, --node and -o html do not go with two revisions")
	case slices.Contains(o.filter.Nodes, "") || cmd.Flags().Changed("node") && len(o.filter.Nodes) == 0:
		return errors.New("--node is empty")
	case o.operator == allOperators && (o.wait || len(numbers) > 0):
		return errors.New("--wait and a revision's number need one operator, not all")
	case len(o.dumps) > 1 && len(numbers) > 0:
		return errors.New("a revision's number needs one dump")
	}
	return nil
}

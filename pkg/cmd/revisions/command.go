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

	"github.com/openshift/cluster-kube-scheduler-operator/internal/cli/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/cli/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/cli/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/cli/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
)

type settings struct {
	connection  *genericclioptions.ConfigFlags
	dump        string
	check, wait bool
	timeout     time.Duration
	output      *terminal.Format
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: connect.Flags()}
	cmd := &cobra.Command{
		Use:   "revisions [N | A B]",
		Short: "Explain why each revision was made, and how its rollout went",
		Long: `Explain why each revision was made, and how its rollout went. With N, show that revision's
causes, its differences and each node's times. With A and B, compare those two revisions. It only
reads, and works on the stock operator's clusters too.

A needed file in a dump may have 256 MiB, and an object in it 4 MiB.

Exit codes: 0, or 1 if --check or --wait fails, or 2 for trouble.`,
		Example: `  cluster-kube-scheduler-operator revisions
  cluster-kube-scheduler-operator revisions 4 --from-dir must-gather.tar.gz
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
	cmd.Flags().StringVar(&o.dump, "from-dir", "", "Read this oc adm inspect or must-gather folder, or a .tar, .tar.gz or .zip of one, instead of a cluster.")
	cmd.Flags().BoolVar(&o.check, "check", false, "Exit with 1 unless every node is ready on the latest revision, and the operator would make no revision and report no fault.")
	cmd.Flags().BoolVar(&o.wait, "wait", false, "Show each node's progress until --check would pass. Exit with 1 on a failed revision, on refused input, and at the timeout.")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 30*time.Minute, "How long --wait waits. With 0 it waits without a limit.")
	o.output = choice.Output(cmd)
	return exit.TroubleIsTwo(cmd)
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
	switch changed := cmd.Flags().Changed; {
	case o.wait && changed("from-dir"):
		return errors.New("--wait needs a cluster, since a dump does not change")
	case changed("timeout") && (!o.wait || o.timeout < 0):
		return errors.New("--timeout goes with --wait, and cannot be negative")
	case len(numbers) == 2 && (o.check || o.wait):
		return errors.New("--check and --wait do not go with two revisions")
	}
	o.check = o.check || o.wait

	e, gaveUp, err := o.collect(cmd)
	if err != nil {
		return err
	}
	if len(numbers) == 2 {
		c, err := compare(e, numbers[0], numbers[1])
		if err != nil {
			return err
		}
		return terminal.Write(cmd.OutOrStdout(), *o.output, c, func(p *terminal.Printer) { printComparison(p, c) })
	}
	report := history.Explain(e)
	if err := o.print(cmd.OutOrStdout(), report, numbers); err != nil {
		return err
	}
	if gaveUp != "" {
		return exit.NoBecause("stopped waiting: " + gaveUp)
	} else if o.check && !report.Settled {
		return exit.No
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

func (o *settings) collect(cmd *cobra.Command) (e evidence.Evidence, gaveUp string, err error) {
	if cmd.Flags().Changed("from-dir") {
		e, err = connect.Dump(cmd, o.dump)
		return e, "", err
	}
	cluster, err := connect.To(o.connection)
	if err != nil {
		return e, "", err
	}
	if o.wait {
		w := waiter{cluster: cluster, progress: terminal.New(cmd.ErrOrStderr()), shown: map[string]string{}}
		e, gaveUp, err = w.await(cmd.Context(), o.timeout)
	} else {
		e, err = cluster.Evidence(cmd.Context())
	}
	if err == nil {
		e.ReadEvents(cmd.Context(), cluster.Core)
	}
	return e, gaveUp, err
}

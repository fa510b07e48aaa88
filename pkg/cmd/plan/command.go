// Package plan is the `plan` command.
package plan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
)

type settings struct {
	connection *genericclioptions.ConfigFlags
	files      []string
	recursive  bool
	dumps      []string
	output     *terminal.Format
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: connect.Flags()}
	cmd := &cobra.Command{
		Use:   "plan [-f FILE]...",
		Short: "Say whether applying some files would restart the scheduler",
		Long: `Say whether applying some files would restart the scheduler, and why. Without -f, show what is
pending now. It changes nothing. Objects that do not feed the scheduler are counted and ignored.

Exit codes: 0 for no revision, 1 for a revision, 2 for refused input or trouble.`,
		Example: `  cluster-kube-scheduler-operator plan -f scheduler.yaml
  cluster-kube-scheduler-operator plan -R -f manifests/ --from-dir must-gather.tar.gz
  oc kustomize overlays/prod | cluster-kube-scheduler-operator plan -f - -o json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("%q is no flag; a file goes after -f", args[0])
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	o.connection.AddFlags(cmd.Flags())
	cmd.Flags().StringSliceVarP(&o.files, "filename", "f", nil, "A JSON or YAML file of objects, a folder of such files, or - for standard input. May be repeated.")
	cmd.Flags().BoolVarP(&o.recursive, "recursive", "R", false, "Read the subfolders of a folder too.")
	cmd.Flags().StringArrayVar(&o.dumps, "from-dir", nil, "Plan against this oc adm inspect or must-gather dump, instead of a cluster.")
	o.output = choice.Output(cmd)
	return exit.TroubleIsTwo(cmd)
}

func (o *settings) run(cmd *cobra.Command, _ []string) error {
	p, err := o.plan(cmd)
	if err != nil {
		return err
	}
	if err := terminal.Write(cmd.OutOrStdout(), *o.output, p, func(out *terminal.Printer) { printPlan(out, p, len(o.files) > 0) }); err != nil {
		return err
	}
	switch p.Action {
	case plan.Revision:
		return exit.No
	case plan.Refused:
		return exit.BadInput
	default:
		return nil
	}
}

func (o *settings) plan(cmd *cobra.Command) (p plan.Plan, err error) {
	switch changed := cmd.Flags().Changed; {
	case changed("filename") && len(o.files) == 0:
		return p, errors.New("-f is empty")
	case changed("from-dir") && (len(o.dumps) != 1 || o.dumps[0] == ""):
		return p, errors.New("--from-dir takes one dump")
	case slices.Contains(o.dumps, dump.Stdin) && slices.Contains(o.files, "-"):
		return p, errors.New("only one of -f and --from-dir can be standard input")
	}
	r := plan.Request{Namespace: *o.connection.Namespace}
	if r.Files, err = plan.ReadFiles(o.files, o.recursive, cmd.InOrStdin()); err != nil {
		return p, err
	}
	if len(o.dumps) > 0 {
		search, finish := connect.Search(cmd)
		defer finish()
		return evidence.WithOneDump(search, o.dumps[0], evidence.Scheduler, func(e evidence.Evidence) (plan.Plan, error) {
			r := r
			r.Evidence = e
			return plan.Make(cmd.Context(), r)
		})
	}
	cluster, err := connect.To(o.connection)
	if err != nil {
		return p, err
	}
	if r.Namespace, _, err = o.connection.ToRawKubeConfigLoader().Namespace(); err != nil {
		return p, err
	}
	r.Server = cluster.Dynamic
	if r.Evidence, err = cluster.Evidence(cmd.Context(), evidence.Scheduler); err != nil {
		return p, err
	}
	return plan.Make(cmd.Context(), r)
}

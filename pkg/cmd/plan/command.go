// Package plan is the `plan` command.
package plan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
)

// markdown is a format that only this command has.
const markdown terminal.Format = "markdown"

type settings struct {
	connection  *genericclioptions.ConfigFlags
	contexts    []string
	dumps       []string
	sources     manifest.Sources
	flags       apply.Flags
	serverSide  bool
	listIgnored bool
	output      *terminal.Format
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: connect.Flags()}
	cmd := &cobra.Command{
		Use:   "plan [-f FILE | -k DIR | --delete FILE | --base REF PATH]...",
		Short: "Say whether applying some files would restart the scheduler",
		Long: `Say whether applying some files would restart the scheduler, and why. Without files, show what is
pending now. It changes nothing. Objects that do not feed the scheduler are counted and ignored.

With --base, only what has changed in the paths since that git revision is judged.

Exit codes: 0 for no revision, 1 for a revision, 2 for refused input, a file that cannot be understood,
or trouble. For several clusters, the highest.`,
		Example: `  cluster-kube-scheduler-operator plan -f scheduler.yaml
  cluster-kube-scheduler-operator plan --base origin/main clusters/prod
  cluster-kube-scheduler-operator plan -R -f manifests/ --from-dir must-gather.tar.gz
  cluster-kube-scheduler-operator plan -k overlays/prod --server-side --field-manager=argocd-controller --force-conflicts
  helm template . | cluster-kube-scheduler-operator plan -f - --context east --context west -o markdown`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && !cmd.Flags().Changed("base") {
				return fmt.Errorf("%q is no flag; a file goes after -f, or after --base REF", args[0])
			}
			return nil
		},
		RunE: o.run,
	}
	flags := cmd.Flags()
	// Our own --context may be repeated.
	o.connection.Context = nil
	o.connection.AddFlags(flags)
	flags.StringArrayVar(&o.contexts, "context", nil, "The name of the kubeconfig context to use. May be repeated.")
	flags.StringArrayVar(&o.dumps, "from-dir", nil, "Plan against this oc adm inspect or must-gather dump, or each dump in this folder. May be repeated.")
	flags.StringSliceVarP(&o.sources.Files, "filename", "f", nil, "A JSON or YAML file of objects, a folder of such files, or - for standard input. May be repeated.")
	flags.BoolVarP(&o.sources.Recursive, "recursive", "R", false, "Read the subfolders of a folder too.")
	flags.StringArrayVarP(&o.sources.Kustomizations, "kustomize", "k", nil, "A folder with a kustomization, which is built. May be repeated.")
	flags.StringArrayVar(&o.sources.Deleted, "delete", nil, "A file or folder of objects that would be deleted, unless -f or -k has them too. May be repeated.")
	flags.StringVar(&o.sources.Base, "base", "",
		"A git revision. Judge only how the paths, with their subfolders, differ from what it has.")
	flags.StringArrayVar(&o.sources.Exclude, "exclude", nil,
		"Leave out the paths that match this pattern, as in .gitignore. May be repeated.")
	flags.BoolVar(&o.sources.EnableHelm, "enable-helm", false, "Run helm for the charts that a kustomization or an Application uses.")
	flags.StringArrayVar(&o.sources.RepoURLs, "repo-url", nil,
		"A URL by which Applications name this repository, besides its remotes. May be repeated.")
	flags.BoolVar(&o.serverSide, "server-side", false, "Plan a server-side apply, or with =false a client-side one. Without it, the answer is safe for whoever manages the objects.")
	flags.StringVar(&o.flags.FieldManager, "field-manager", "", "The manager that applies the files. With --server-side, the default is kubectl.")
	flags.BoolVar(&o.flags.ForceConflicts, "force-conflicts", false, "With --server-side, take over the fields of other managers, as Argo CD and Flux do.")
	flags.BoolVar(&o.listIgnored, "show-ignored", false,
		"List the objects that were ignored, and the files that were not judged.")
	o.output = choice.Output(cmd, markdown)
	return exit.TroubleIsTwo(cmd)
}

func (o *settings) run(cmd *cobra.Command, paths []string) error {
	entries, err := o.plan(cmd, paths)
	if err == nil && len(entries) == 1 {
		err = entries[0].Err
	}
	if *o.output == markdown {
		// A pipeline posts whatever is printed, so a failure needs its comment too.
		if _, writeErr := io.WriteString(cmd.OutOrStdout(), comment(entries, err, o.view())); err == nil {
			err = writeErr
		}
	} else if err == nil {
		err = o.write(cmd.OutOrStdout(), entries)
	}
	if err != nil {
		return err
	}
	switch (plan.Fleet{Plans: entries}).Gravest() {
	case plan.Revision:
		return exit.No
	case plan.Refused:
		return exit.BadInput
	default:
		return nil
	}
}

func (o *settings) write(out io.Writer, entries []plan.Entry) error {
	if len(entries) > 1 {
		return terminal.Write(out, *o.output, plan.Fleet{Plans: entries}, func(p *terminal.Printer) { printFleet(p, entries) })
	}
	only := *entries[0].Plan
	return terminal.Write(out, *o.output, only, func(p *terminal.Printer) { printPlan(p, only, o.view()) })
}

func (o *settings) view() view { return view{withFiles: !o.sources.IsEmpty(), listsAll: o.listIgnored} }

func (o *settings) plan(cmd *cobra.Command, paths []string) ([]plan.Entry, error) {
	if cmd.Flags().Changed("filename") && len(o.sources.Files) == 0 {
		return nil, errors.New("-f is empty")
	}
	o.sources.Files = append(o.sources.Files, paths...)
	if err := o.check(cmd); err != nil {
		return nil, err
	}
	if cmd.Flags().Changed("server-side") {
		o.flags.ServerSide = &o.serverSide
	}
	files, err := o.read(cmd)
	if err != nil {
		return nil, err
	}
	namespace := *o.connection.Namespace
	r := plan.Request{Files: files, Flags: o.flags, Namespace: namespace, NamespaceGiven: namespace != "", ListIgnored: o.listIgnored}
	return slices.Concat(o.planClusters(cmd, r), o.planDumps(cmd, r)), nil
}

func (o *settings) read(cmd *cobra.Command) (_ manifest.Set, err error) {
	o.sources.Stdin = cmd.InOrStdin()
	o.sources.Timeout, err = clientcmd.ParseTimeout(*o.connection.Timeout)
	if err != nil {
		return manifest.Set{}, err
	}
	ctx := cmd.Context()
	if o.sources.Base != "" {
		// The old side is a copy of the repository, which a cancelled job must not leave behind.
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
	}
	return manifest.Read(ctx, o.sources)
}

// check refuses an empty value, which is what a pipeline's unset variable gives.
func (o *settings) check(cmd *cobra.Command) error {
	if cmd.Flags().Changed("base") && o.sources.Base == "" {
		return errors.New("--base is empty")
	} else if o.sources.Base != "" && len(o.sources.Deleted) > 0 {
		return errors.New("--base and --delete each give the old side; pass only one")
	}
	for flag, values := range map[string][]string{
		"a path": o.sources.Files, "-k": o.sources.Kustomizations, "--delete": o.sources.Deleted,
		"--from-dir": o.dumps, "--exclude": o.sources.Exclude, "--repo-url": o.sources.RepoURLs,
	} {
		if slices.Contains(values, "") {
			return fmt.Errorf("%s is empty", flag)
		}
	}
	paths := slices.Concat(o.dumps, o.sources.Files, o.sources.Deleted)
	if len(slices.DeleteFunc(paths, func(path string) bool { return path != manifest.Stdin })) > 1 {
		return errors.New("only one of -f, --delete and --from-dir can be standard input")
	}
	if o.flags.ForceConflicts && !o.serverSide {
		return errors.New("--force-conflicts only works with --server-side")
	}
	return nil
}

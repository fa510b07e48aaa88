// Package cli puts together the commands that people run. It imports nothing that only a cluster runs, so that
// oc-scheduler stays small.
package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/diff"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/kubeconfig"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/revisions"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// Operator is the name of the operator's binary. The commands' examples are written with it.
const Operator = "cluster-kube-scheduler-operator"

// NewRoot returns a program with the commands for people.
func NewRoot(name, short string) *cobra.Command {
	root := &cobra.Command{
		Use:     name,
		Short:   short,
		Version: version.Get().GitVersion,
		Example: `  # Would this file restart the scheduler?
  cluster-kube-scheduler-operator plan -f scheduler.yaml

  # Follow a rollout to its end.
  cluster-kube-scheduler-operator revisions --wait

  # Why was each revision made, on this cluster or in a dump?
  cluster-kube-scheduler-operator revisions
  cluster-kube-scheduler-operator revisions --from-dir must-gather.tar.gz`,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return errors.Join(cmd.Help(), errors.New("no command given"))
		},
	}
	AddGroup(root, "Commands for people:", plan.NewCommand(), revisions.NewCommand(), diff.NewCommand(), kubeconfig.NewCommand())
	return root
}

// AddGroup adds commands that the help lists under one title.
func AddGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// Run runs the command that os.Args names, and returns its exit code.
func Run(root *cobra.Command) int {
	builder.ServeIfAsked()
	nameAsPlugin(root, os.Args[0])
	err := cli.RunNoErrOutput(root)
	if err == nil {
		return 0
	}
	if err.Error() != "" {
		fmt.Fprintln(os.Stderr, "Error:", err)
	}
	if coded, ok := errors.AsType[exitCoder](err); ok {
		return coded.ExitCode()
	}
	return 1
}

type exitCoder interface {
	error
	ExitCode() int
}

// nameAsPlugin makes the help say "oc scheduler" if the binary is installed as oc-scheduler, and
// likewise for kubectl.
func nameAsPlugin(root *cobra.Command, invokedAs string) {
	name := root.Use
	host, plugin, _ := strings.Cut(strings.TrimSuffix(filepath.Base(invokedAs), ".exe"), "-")
	if isPlugin := (host == "oc" || host == "kubectl") && plugin != ""; isPlugin {
		name = host + " " + plugin
		// Shell completion is set up for this name, so it must be the one that is on the PATH.
		root.Use = host + "-" + plugin
		root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: name}
	}
	for _, command := range append(root.Commands(), root) {
		command.Example = strings.ReplaceAll(command.Example, Operator, name)
	}
}

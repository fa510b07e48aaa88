// Package cmd puts the commands together. Each has a package below this one.
package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/openshift/library-go/pkg/operator/staticpod/prune"
	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/certsyncer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/diff"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/kubeconfig"
	operatorcmd "github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/recoverycontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/render"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/revisions"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/installer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// Run runs the command that os.Args names, and returns its exit code.
func Run(waits revisioncontroller.Waits) int {
	err := cli.RunNoErrOutput(newCommand(os.Args[0], waits))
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

const binary = "cluster-kube-scheduler-operator"

func newCommand(invokedAs string, waits revisioncontroller.Waits) *cobra.Command {
	root := &cobra.Command{
		Use:     binary,
		Short:   "Run kube-scheduler on OpenShift, with one revision for a real change and none for anything else",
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

	addGroup(root, "Commands for people:", plan.NewCommand(), revisions.NewCommand(), diff.NewCommand(), kubeconfig.NewCommand())
	addGroup(root, "Internal commands, which the cluster runs:",
		operatorcmd.NewCommand(waits), installer.NewCommand(scheduler.Operand()), prune.NewPrune(), certsyncer.NewCommand(), recoverycontroller.NewCommand(), render.NewCommand())
	nameAsPlugin(root, invokedAs)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// nameAsPlugin makes the help say "oc scheduler" if the binary is installed as oc-scheduler, and
// likewise for kubectl.
func nameAsPlugin(root *cobra.Command, invokedAs string) {
	host, plugin, _ := strings.Cut(strings.TrimSuffix(filepath.Base(invokedAs), ".exe"), "-")
	isPlugin := (host == "oc" || host == "kubectl") && plugin != ""
	if !isPlugin {
		return
	}
	name := host + " " + plugin
	// Shell completion is set up for this name, so it must be the one that is on the PATH.
	root.Use = host + "-" + plugin
	root.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: name}
	for _, command := range append(root.Commands(), root) {
		command.Example = strings.ReplaceAll(command.Example, binary, name)
	}
}

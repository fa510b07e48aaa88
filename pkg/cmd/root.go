// Package cmd puts together the operator's binary. Each command has a package below this one.
package cmd

import (
	"github.com/openshift/library-go/pkg/operator/staticpod/prune"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/certsyncer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/cli"
	operatorcmd "github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/recoverycontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/render"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/installer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// Run runs the command that os.Args names, and returns its exit code.
func Run(waits revisioncontroller.Waits) int {
	root := cli.NewRoot(cli.Operator, "Run kube-scheduler on OpenShift, with one revision for a real change and none for anything else")
	cli.AddGroup(root, "Internal commands, which the cluster runs:",
		operatorcmd.NewCommand(waits), installer.NewCommand(scheduler.Operand()), prune.NewPrune(),
		certsyncer.NewCommand(), recoverycontroller.NewCommand(), render.NewCommand())
	return cli.Run(root)
}

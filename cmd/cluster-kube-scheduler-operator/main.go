// Command cluster-kube-scheduler-operator installs and updates kube-scheduler on OpenShift.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/openshift/library-go/pkg/operator/staticpod/certsyncpod"
	"github.com/openshift/library-go/pkg/operator/staticpod/prune"
	"github.com/spf13/cobra"
	"k8s.io/component-base/cli"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/diff"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/installer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/kubeconfig"
	operatorcmd "github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/recoverycontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/render"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/revisions"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

func main() {
	err := cli.RunNoErrOutput(newCommand())
	if err == nil {
		return
	}
	if err.Error() != "" {
		fmt.Fprintln(os.Stderr, "Error:", err)
	}
	if coded, ok := errors.AsType[exitCoder](err); ok {
		os.Exit(coded.ExitCode())
	}
	os.Exit(1)
}

type exitCoder interface {
	error
	ExitCode() int
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     "cluster-kube-scheduler-operator",
		Short:   "Run kube-scheduler on OpenShift, with one revision for a real change and none for anything else",
		Version: version.Get().GitVersion,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return errors.Join(cmd.Help(), errors.New("no command given"))
		},
	}

	certSyncer := certsyncpod.NewCertSyncControllerCommand(nil, operator.CertSecrets())
	certSyncer.Short = "Write unrevisioned certificates to the node as they change"

	root.AddCommand(
		operatorcmd.NewCommand(),
		installer.NewCommand(),
		prune.NewPrune(),
		certSyncer,
		recoverycontroller.NewCommand(),
		render.NewCommand(),
		revisions.NewCommand(),
		diff.NewCommand(),
		kubeconfig.NewCommand(),
	)
	return root
}

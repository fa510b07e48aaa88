// Package recoverycontroller is the `cert-recovery-controller` command.
package recoverycontroller

import (
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/spf13/cobra"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	const name = "cert-recovery-controller"
	config := controllercmd.NewControllerCommandConfig(name, version.Get(), operator.RunRecovery, clock.RealClock{})
	config.DisableServing = true
	cmd := config.NewCommand()
	cmd.Use = name
	cmd.Short = "Keep the scheduler's client certificate coming while the operator is down"
	return cmd
}

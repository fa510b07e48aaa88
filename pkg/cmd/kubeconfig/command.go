// Package kubeconfig is the `kubeconfig` command.
package kubeconfig

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	server, format := "", options.JSON
	cmd := &cobra.Command{
		Use:   "kubeconfig --server URL",
		Short: "Print the scheduler's kubeconfig, byte for byte as the operator renders it",
		Long:  "Print the scheduler's kubeconfig, byte for byte as the operator renders it. The JSON has no final newline.",
		Example: `  cluster-kube-scheduler-operator kubeconfig --server https://api-int.example.com:6443
  cluster-kube-scheduler-operator kubeconfig --server 'https://[fd02::1]:6443' --format yaml`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			kubeconfig, err := scheduler.RenderKubeconfig(server, format)
			if err != nil {
				return fmt.Errorf("--server: %w", err)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), kubeconfig)
			return err
		},
	}
	cmd.Flags().StringVar(&server, "server", "", "The API server's internal URL, https://HOST:PORT. Required.")
	choice.Flag(cmd, &format, "format", "", "The spelling, as the kubeconfig-format option chooses it.", options.JSON, options.YAML)
	return exit.TroubleIsTwo(cmd)
}

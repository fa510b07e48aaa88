package connect

import (
	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
)

// Search returns a search for dumps that shows its progress. Call finish before anything is printed.
func Search(cmd *cobra.Command) (search dump.Search, finish func()) {
	search.Stdin = cmd.InOrStdin()
	search.Progress, finish = terminal.ShowProgress(cmd.ErrOrStderr())
	return search, finish
}

package connect

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/cli/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
)

// Dump reads the scheduler's evidence from one dump.
func Dump(cmd *cobra.Command, location string) (evidence.Evidence, error) {
	if location == "" {
		return evidence.Evidence{}, errors.New("--from-dir is empty")
	}
	report, finish := terminal.ShowProgress(cmd.ErrOrStderr())
	defer finish()
	return history.FromDump(location, report)
}

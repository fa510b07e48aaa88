// Package exit gives a command's errors the exit codes of diff(1).
package exit

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
)

// coded is an error that main turns into an exit code. An empty message is not printed.
type coded struct {
	message string
	code    int
}

func (c coded) Error() string { return c.message }
func (c coded) ExitCode() int { return c.code }

// No is the outcome of a command that worked, and whose answer is no. It has already said so.
var No error = coded{code: 1}

// NoBecause is No, with a message for standard error.
func NoBecause(message string) error { return coded{terminal.EscapeLines(message), 1} }

// BadInput is the outcome of a command that worked, and found bad input. It has already said so.
var BadInput error = coded{code: 2}

// TroubleIsTwo makes every other error of cmd exit with 2, and safe to print.
func TroubleIsTwo(cmd *cobra.Command) *cobra.Command {
	wrap := func(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error { return trouble(run(cmd, args)) }
	}
	cmd.Args, cmd.RunE = wrap(cmd.Args), wrap(cmd.RunE)
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return trouble(err) })
	return cmd
}

func trouble(err error) error {
	if _, isCoded := errors.AsType[coded](err); err == nil || isCoded {
		return err
	}
	return coded{message: terminal.EscapeLines(err.Error()), code: 2}
}

// Package diff is the `diff` command.
package diff

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

const maxInputBytes = 4 << 20

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	var rule semantic.Rule
	var output *terminal.Format
	cmd := &cobra.Command{
		Use:   "diff A B",
		Short: "Say whether two files or folders mean the same, as the operator would judge them",
		Long: `Say whether two files mean the same, as the operator would judge them: kubeconfigs, scheduler
configs, pods, PEM files, or ConfigMaps or Secrets as "oc get -o yaml" saves them. "-" is standard
input. Two folders are compared file by file. Each file may have 4 MiB. Credentials are masked.

Exit codes: 0 for the same meaning, 1 for different, 2 for trouble.`,
		Example: `  cluster-kube-scheduler-operator diff kubeconfig.yaml kubeconfig.json
  cluster-kube-scheduler-operator diff --as ca-bundle old.crt new.crt
  cluster-kube-scheduler-operator diff before/kube-scheduler-pod-7 after/kube-scheduler-pod-7
  oc -n openshift-kube-scheduler get configmap config-4 -o yaml | cluster-kube-scheduler-operator diff config-3.yaml -`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" && args[1] == "-" {
				return errors.New("only one of the two can be standard input")
			}
			// A parser leaves much garbage, which would otherwise double the memory for files near the limit.
			debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), softMemoryLimit))
			outcome, err := comparePaths(args[0], args[1], cmd.InOrStdin(), rule)
			if err != nil {
				return err
			}
			return report(cmd.OutOrStdout(), outcome, *output)
		},
	}
	choice.Flag(cmd, &rule, "as", "", "The rule to compare by, instead of the one that the content suggests.",
		semantic.Kubeconfig, scheduler.ConfigRule, semantic.Pod, semantic.CABundle, semantic.PEMBlocks, semantic.Document, semantic.Bytes)
	output = choice.Output(cmd)
	return exit.TroubleIsTwo(cmd)
}

const softMemoryLimit = 200 << 20

func comparePaths(pathA, pathB string, stdin io.Reader, rule semantic.Rule) (result, error) {
	switch folderA, folderB := isFolder(pathA), isFolder(pathB); {
	case folderA && folderB:
		return compareFolders(pathA, pathB, rule)
	case folderA || folderB:
		return result{}, fmt.Errorf("only one of %s and %s is a folder", pathA, pathB)
	}
	a, errA := read(pathA, stdin)
	b, errB := read(pathB, stdin)
	if err := errors.Join(errA, errB); err != nil {
		return result{}, err
	}
	return compare(a, b, rule)
}

// input is one of the two files.
type input struct {
	name    string
	content []byte
}

func read(name string, stdin io.Reader) (input, error) {
	source, isPipe := stdin, true
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return input{}, err
		}
		defer func() { _ = file.Close() }()
		info, err := file.Stat()
		source, isPipe = file, err == nil && info.Mode()&os.ModeNamedPipe != 0
	}
	content, err := io.ReadAll(io.LimitReader(source, maxInputBytes+1))
	if len(content) > maxInputBytes {
		err = fmt.Errorf("%s is over the limit of %d MiB", name, maxInputBytes>>20)
	} else if len(content) == 0 && err == nil && isPipe {
		err = fmt.Errorf("%s is empty; did the command that writes to it fail?", name)
	}
	return input{name, content}, err
}

var verdictStyles = map[verdict]terminal.Style{same: terminal.Green, different: terminal.Red, unknown: terminal.Yellow}

func report(out io.Writer, r result, format terminal.Format) error {
	err := terminal.Write(out, format, r, func(p *terminal.Printer) {
		p.Line(verdictStyles[r.Verdict], "%s (as %s)", r.Verdict, r.Rule)
		for _, difference := range r.Differences {
			p.Line(terminal.Plain, "  %s", difference)
		}
		for _, note := range r.Notes {
			p.Line(terminal.Yellow, "  %s", note)
		}
	})
	switch {
	case err != nil || r.Verdict == same:
		return err
	case r.Verdict == different:
		return exit.No
	case r.Rule == "folder":
		return errors.New("cannot compare every file")
	default:
		return errors.New("cannot compare redacted values")
	}
}

// Package choice adds flags that take one of a few words.
package choice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
)

// Flag adds a flag that refuses any other word, and completes these in a shell. Its default is
// what target holds.
func Flag[T ~string](cmd *cobra.Command, target *T, name, shorthand, usage string, choices ...T) {
	v := value[T]{target: target}
	for _, choice := range choices {
		v.words = append(v.words, string(choice))
	}
	cmd.Flags().VarP(v, name, shorthand, fmt.Sprintf("%s One of: %s.", usage, strings.Join(v.words, ", ")))
	utilruntime.Must(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(v.words, cobra.ShellCompDirectiveNoFileComp)))
}

// Output adds -o, with the formats that every command has and any others.
func Output(cmd *cobra.Command, others ...terminal.Format) *terminal.Format {
	format := terminal.Text
	Flag(cmd, &format, "output", "o", "The output format.", append([]terminal.Format{terminal.Text, terminal.JSON, terminal.YAML}, others...)...)
	return &format
}

type value[T ~string] struct {
	target *T
	words  []string
}

func (v value[T]) String() string { return string(*v.target) }
func (v value[T]) Type() string   { return "string" }

func (v value[T]) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(v.words, word) {
		return fmt.Errorf("choose one of %s", strings.Join(v.words, ", "))
	}
	*v.target = T(word)
	return nil
}

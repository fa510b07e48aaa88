// Package revisions is the `revisions` command.
package revisions

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/choice"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/exit"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
)

type settings struct {
	connection *genericclioptions.ConfigFlags
	dump       string
	check      bool
	wantsJSON  func() bool
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &settings{connection: genericclioptions.NewConfigFlags(true)}
	cmd := &cobra.Command{
		Use:   "revisions [N]",
		Short: "Explain why each revision was made, and how its rollout went",
		Long: `Explain why each revision was made, and how its rollout went. With N, show that revision's
differences and each node's times. It only reads, and works on the stock operator's clusters too.

A needed file in a dump may have 256 MiB, and an object in it 4 MiB.

Exit codes: 0, or 1 if --check fails, or 2 for trouble.`,
		Example: `  cluster-kube-scheduler-operator revisions
  cluster-kube-scheduler-operator revisions 4 --from-dir must-gather.tar.gz
  cluster-kube-scheduler-operator revisions -o json | jq '.revisions[] | select(.verdict == "formatting-only")'
  cluster-kube-scheduler-operator revisions --check && echo ready to be imaged`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              o.run,
	}
	// The namespaces are fixed, and nothing is cached.
	o.connection.Namespace, o.connection.CacheDir = nil, nil
	o.connection.AddFlags(cmd.Flags())
	cmd.Flags().StringVar(&o.dump, "from-dir", "", "Read this oc adm inspect or must-gather folder, or a .tar, .tar.gz or .zip of one, instead of a cluster.")
	cmd.Flags().BoolVar(&o.check, "check", false, "Exit with 1 unless every node is ready on the latest revision, and the operator would make no revision and report no fault.")
	o.wantsJSON = choice.Output(cmd)
	return exit.TroubleIsTwo(cmd)
}

func (o *settings) run(cmd *cobra.Command, args []string) error {
	var only int64
	if len(args) == 1 {
		var err error
		if only, err = strconv.ParseInt(args[0], 10, 32); err != nil || only < 1 {
			return fmt.Errorf("%q is not a revision number; a dump goes after --from-dir", args[0])
		}
	}
	evidence, err := o.collect(cmd)
	if err != nil {
		return err
	}
	report := history.Explain(evidence)
	if only != 0 {
		at := slices.IndexFunc(report.Revisions, func(r history.Revision) bool { return int64(r.Revision) == only })
		if at < 0 {
			return fmt.Errorf("there is no revision %d: the latest is %d, and old ones are pruned", only, report.LatestRevision)
		}
		report.Revisions = report.Revisions[at : at+1]
	}

	if err := o.print(cmd.OutOrStdout(), report, only != 0); err != nil {
		return err
	}
	if o.check && !report.Settled {
		return exit.No
	}
	return nil
}

func (o *settings) print(out io.Writer, report history.Report, detailed bool) error {
	if o.wantsJSON() {
		return terminal.WriteJSON(out, report)
	}
	p := terminal.New(out)
	if detailed {
		printRevision(p, report.Revisions[0])
	} else {
		printTable(p, report.Revisions)
	}
	if !detailed || o.check {
		printState(p, report, o.check)
	}
	return p.Flush()
}

func (o *settings) collect(cmd *cobra.Command) (history.Evidence, error) {
	if cmd.Flags().Changed("from-dir") {
		if o.dump == "" {
			return history.Evidence{}, errors.New("--from-dir is empty")
		}
		report, finish := showProgress(cmd.ErrOrStderr())
		defer finish()
		return history.FromDump(o.dump, report)
	}

	// kubectl would fall back to localhost:8080, and blame a refused connection.
	loader := o.connection.ToRawKubeConfigLoader()
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) || err == nil && config.Host == clientcmd.ClusterDefaults.Server && *o.connection.APIServer == "" {
		return history.Evidence{}, errors.New("no cluster is configured: set KUBECONFIG, or pass --kubeconfig or --from-dir")
	} else if err != nil {
		return history.Evidence{}, err
	}
	// A report takes some twenty requests, and client-go would spread them over seconds.
	config.QPS = -1
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return history.Evidence{}, err
	}
	operators, err := operatorclient.NewForConfig(config)
	if err != nil {
		return history.Evidence{}, err
	}
	return history.FromCluster(cmd.Context(), core, operators.KubeSchedulers(), time.Now())
}

package revisions

import (
	"os"
	"runtime/debug"
	"sync"

	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/terminal"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// fromDumps explains each dump under the locations. An archive is read once for all operators.
func (o *settings) fromDumps(cmd *cobra.Command) []history.Cluster {
	// Parsing on every core leaves much garbage. Collecting it sooner saves a quarter of the memory on a large dump.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	search, finish := connect.Search(cmd)
	defer finish()
	search.Needs = evidence.Needs(o.operators()...)
	return dump.Map(search, o.dumps, func(d dump.Dump) history.Cluster {
		return o.explainEach(d.Source, func(of evidence.Component) (evidence.Evidence, error) { return evidence.FromDump(d, of) })
	})
}

func (o *settings) explainEach(source string, collect func(evidence.Component) (evidence.Evidence, error)) history.Cluster {
	entries := make(history.Cluster, len(o.operators()))
	var group sync.WaitGroup
	for i, of := range o.operators() {
		group.Go(func() {
			e, err := collect(of)
			entries[i] = history.NewEntry(source, of, e, err)
		})
	}
	group.Wait()
	return entries
}

// fromCluster explains the cluster. gaveUp says why --wait ended without success.
func (o *settings) fromCluster(cmd *cobra.Command) (c history.Cluster, gaveUp string, err error) {
	cluster, err := connect.To(o.connection)
	if err != nil {
		return nil, "", err
	}
	return o.explainEach(cluster.Host, func(of evidence.Component) (e evidence.Evidence, err error) {
		if !o.wait {
			e, err = cluster.Evidence(cmd.Context(), of)
			if err == nil {
				e.ReadEvents(cmd.Context(), cluster.Core)
			}
			return e, err
		}
		w := waiter{cluster: cluster, of: of, progress: terminal.New(cmd.ErrOrStderr()), shown: map[string]string{}}
		e, gaveUp, err = w.await(cmd.Context(), o.timeout)
		if err == nil {
			w.readEvents(cmd.Context(), &e)
		}
		return e, err
	}), gaveUp, nil
}

func (o *settings) compareTwo(cmd *cobra.Command, from, to int32) (comparison, error) {
	of := o.operators()[0]
	if len(o.dumps) > 0 {
		search, finish := connect.Search(cmd)
		defer finish()
		return evidence.WithOneDump(search, o.dumps[0], of, func(e evidence.Evidence) (comparison, error) { return compare(e, from, to) })
	}
	cluster, err := connect.To(o.connection)
	if err != nil {
		return comparison{}, err
	}
	e, err := cluster.Evidence(cmd.Context(), of)
	if err != nil {
		return comparison{}, err
	}
	return compare(e, from, to)
}

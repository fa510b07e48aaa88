package plan

import (
	"context"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/internal/connect"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
)

const (
	// clusterTimeout keeps a cluster that does not answer from holding up a pipeline.
	clusterTimeout = time.Minute
	// maxClusters are planned at a time.
	maxClusters = 8
)

// planClusters plans for each context, or for the current one if neither a context nor a dump is given.
func (o *settings) planClusters(cmd *cobra.Command, r plan.Request) []plan.Entry {
	contexts := o.contexts
	if len(contexts)+len(o.dumps) == 0 {
		contexts = []string{""}
	}
	entries := make([]plan.Entry, len(contexts))
	var group errgroup.Group
	group.SetLimit(maxClusters)
	for i, name := range contexts {
		o.connection.Context = &name
		cluster, err := connect.To(o.connection)
		if err == nil {
			r.Namespace, _, err = o.connection.ToRawKubeConfigLoader().Namespace()
		}
		if err != nil {
			entries[i] = plan.NewEntry(name, plan.Plan{}, err)
			continue
		}
		request := r
		group.Go(func() error {
			p, err := o.planCluster(cmd, cluster, request)
			entries[i] = plan.NewEntry(name, p, err)
			return nil
		})
	}
	_ = group.Wait()
	return entries
}

func (o *settings) planCluster(cmd *cobra.Command, cluster connect.Cluster, r plan.Request) (p plan.Plan, err error) {
	ctx := cmd.Context()
	if !cmd.Flags().Changed("request-timeout") {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, clusterTimeout)
		defer cancel()
	}
	r.Server = cluster.Dynamic
	r.Evidence, err = cluster.Evidence(ctx, evidence.Scheduler)
	if err != nil {
		return p, err
	}
	return plan.Make(ctx, r)
}

func (o *settings) planDumps(cmd *cobra.Command, r plan.Request) []plan.Entry {
	if len(o.dumps) == 0 {
		return nil
	}
	search, finish := connect.Search(cmd)
	defer finish()
	search.Needs = evidence.Needs(evidence.Scheduler)
	return dump.Map(search, o.dumps, func(d dump.Dump) plan.Entry {
		e, err := evidence.FromDump(d, evidence.Scheduler)
		if err != nil {
			return plan.NewEntry(d.Source, plan.Plan{}, err)
		}
		request := r
		request.Evidence = e
		p, err := plan.Make(cmd.Context(), request)
		return plan.NewEntry(d.Source, p, err)
	})
}

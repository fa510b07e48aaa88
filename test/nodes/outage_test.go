//go:build e2e && long

package nodes

import (
	"context"
	"sync"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// outage is when a probe first failed, and when it next passed.
type outage struct{ from, to time.Time }

func probeUntilBack(ctx context.Context, probe func() error) (o outage) {
	_ = wait.PollUntilContextCancel(ctx, 100*time.Millisecond, true, func(context.Context) (bool, error) {
		serves := probe() == nil
		if !serves && o.from.IsZero() {
			o.from = time.Now()
		} else if serves && !o.from.IsZero() {
			o.to = time.Now()
		}
		return !o.to.IsZero(), nil
	})
	return o
}

func TestTheReportedDowntimeIsWhatAProbeSaw(t *testing.T) {
	const tolerance = 2 * time.Second
	c := connect(t)
	// The second rollout replaces the pods, and so leaves only events for the first.
	var seen []map[string]outage
	for _, level := range []operatorv1.LogLevel{operatorv1.Trace, c.Operator().Spec.LogLevel} {
		seen = append(seen, c.probeRollout(func() { c.SetLogLevel(level) }))
	}
	revisions := c.Report().Revisions
	for i, r := range revisions[len(revisions)-2:] {
		if len(r.Nodes) != len(c.nodes()) {
			t.Fatalf("revision %d has the nodes %+v", r.Revision, r.Nodes)
		}
		for _, node := range r.Nodes {
			probed := seen[i][node.Name]
			t.Logf("revision %d on %s: the probe saw %.1f s from %s; reported are %s from %s (%s)", r.Revision, node.Name,
				probed.to.Sub(probed.from).Seconds(), probed.from.UTC().Format("15:04:05.0"), node.Down(), node.Stopped.Format(time.TimeOnly), node.Evidence())
			lengthError := node.Ready.Sub(node.Stopped) - probed.to.Sub(probed.from)
			if node.DownSeconds == nil || max(lengthError.Abs(), node.Stopped.Sub(probed.from).Abs(), node.Ready.Sub(probed.to).Abs()) > tolerance {
				t.Errorf("revision %d on %s is off by more than %s", r.Revision, node.Name, tolerance)
			}
		}
	}
}

// probeRollout makes a change, and returns each node's outage.
func (c *cluster) probeRollout(change func()) map[string]outage {
	ctx, stop := context.WithCancel(c.Ctx)
	defer stop()
	nodes := c.nodes()
	outages := make([]outage, len(nodes))
	var probes sync.WaitGroup
	for i, node := range nodes {
		probe := admin.Probe(c.SchedulerAddress(node), "healthz", string(c.ca().PEM()), admin.ServiceName)
		c.Must(probe())
		probes.Go(func() { outages[i] = probeUntilBack(ctx, probe) })
	}
	change()
	c.AwaitRevision(c.latest + 1)
	c.latest = c.AwaitRollout()
	stop()
	probes.Wait()
	byNode := map[string]outage{}
	for i, node := range nodes {
		byNode[node] = outages[i]
	}
	return byNode
}

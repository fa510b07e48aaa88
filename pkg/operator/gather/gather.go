// Package gather gives the controllers the inputs, from the caches or live.
package gather

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// Gatherer reads the inputs of rendering. The controllers share one, so the sources and the
// revisions come from the same function of the same objects.
type Gatherer struct {
	clients      *clients.Clients
	clock        clock.PassiveClock
	release      scheduler.Release
	featureGates map[string]bool
	caches       caches
}

// New registers its informers with c. Its watches on the optional ConfigMaps end with ctx.
func New(ctx context.Context, c *clients.Clients, release scheduler.Release, featureGates map[string]bool, clock clock.PassiveClock) (*Gatherer, error) {
	watched := caches{
		informers: map[lookup.Ref]cache.SharedIndexInformer{}, optional: map[lookup.Ref]*clients.ConfigMapFollower{},
		policy: c.FollowConfigMap(scheduler.UserConfigNamespace, ctx.Done()),
	}
	for _, input := range scheduler.InputTable {
		if input.Optional {
			watched.optional[input.Ref] = c.FollowConfigMap(input.Ref.Namespace, ctx.Done())
			continue
		}
		informer, err := c.Informer(input.Ref)
		if err != nil {
			return nil, err
		}
		watched.informers[input.Ref] = informer
	}
	return &Gatherer{clients: c, clock: clock, release: release, featureGates: featureGates, caches: watched}, nil
}

// Informers returns the caches behind the inputs. A controller must wait for all of them before it
// renders: an empty cache reads as a missing object.
func (g *Gatherer) Informers() []factory.Informer { return g.caches.all() }

// Caches finds the inputs without a request.
func (g *Gatherer) Caches() lookup.Source { return g.caches }

// Snapshot renders the inputs. The sources are never read back, so editing one starts no rollout.
func (g *Gatherer) Snapshot(ctx context.Context, freshness revisioncontroller.Freshness, stored revision.State) (revision.Snapshot, error) {
	in, err := g.collect(ctx, freshness)
	if err != nil {
		return revision.Snapshot{}, err
	}
	return scheduler.Render(in.Given(stored)), nil
}

// Causes explains a decision from live reads. It must not hold the revision up, so it gives up on a slow one.
func (g *Gatherer) Causes(ctx context.Context, state revision.State, d revision.Decision) ([]revision.Cause, revision.Settings) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return cause.Of(ctx, g.clients.Live(), state, d)
}

// Cached returns the inputs from the caches, and the state that they give, without its nodes.
func (g *Gatherer) Cached(ctx context.Context) (scheduler.Inputs, revision.State, error) {
	in, err := g.collect(ctx, revisioncontroller.Cached)
	if err != nil {
		return scheduler.Inputs{}, revision.State{}, err
	}
	own := g.clients.Namespaces.InformersFor(scheduler.Namespace).Core().V1()
	configMaps, configMapsErr := own.ConfigMaps().Lister().List(labels.Everything())
	secrets, secretsErr := own.Secrets().Lister().List(labels.Everything())
	state := revision.NewState(in.Now, scheduler.Resources(), configMaps, secrets)
	state.Published = in.Operator.Status.LatestAvailableRevision
	in = in.Given(state)
	state.Snapshot = scheduler.Render(in)
	return in, state, errors.Join(configMapsErr, secretsErr)
}

func (g *Gatherer) collect(ctx context.Context, freshness revisioncontroller.Freshness) (scheduler.Inputs, error) {
	var source lookup.Source = g.caches
	if freshness == revisioncontroller.Live {
		source = g.clients.Live()
	}
	in, err := scheduler.Collect(ctx, source)
	if err == nil && (in.Scheduler == nil || in.Scheduler.Spec.Policy.Name == "") {
		// The empty name ends the watch.
		_, err = g.caches.policy.Get(ctx, "")
	}
	in.Now, in.Release, in.FeatureGates = g.clock.Now(), g.release, g.featureGates
	return in, err
}

// Package gather gives the controllers the inputs and the nodes, from the caches or live.
package gather

import (
	"context"
	"errors"
	"time"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/decision"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Gatherer reads the inputs of rendering. The controllers share one, so the sources and the
// revisions come from the same function of the same objects.
type Gatherer struct {
	clients      *clients.Clients
	clock        clock.PassiveClock
	release      operand.Release
	featureGates map[string]bool
	caches       caches
}

// New registers its informers with c. Its watch on the policy ends with ctx.
func New(ctx context.Context, c *clients.Clients, config configinformers.Interface, release operand.Release, featureGates map[string]bool, clock clock.PassiveClock) *Gatherer {
	own := c.Namespaces.InformersFor(operand.Namespace).Core().V1()
	return &Gatherer{clients: c, clock: clock, release: release, featureGates: featureGates, caches: caches{
		policy: c.FollowConfigMap(operand.UserConfigNamespace, ctx.Done()),
		// An input is read from the informer that is watched for it, so none can be read and not watched.
		informers: map[inputs.Ref]cache.SharedIndexInformer{
			inputs.KubeScheduler:    c.Operator.Informer(),
			inputs.Infrastructure:   config.Infrastructures().Informer(),
			inputs.Scheduler:        config.Schedulers().Informer(),
			inputs.APIServer:        config.APIServers().Informer(),
			inputs.ServerCA:         c.Namespaces.InformersFor(operand.ManagedConfigNamespace).Core().V1().ConfigMaps().Informer(),
			inputs.IngressCA:        c.Named(operand.ManagedConfigNamespace, operand.IngressCAName).Core().V1().ConfigMaps().Informer(),
			inputs.KubeconfigSource: own.ConfigMaps().Informer(),
			inputs.ServingCert:      own.Secrets().Informer(),
			inputs.RecoveryToken:    own.Secrets().Informer(),
			inputs.NodeCert:         own.Secrets().Informer(),
			inputs.RecoveryAccount:  own.ServiceAccounts().Informer(),
		},
	}}
}

// Informers returns the caches behind the inputs. A controller must wait for all of them before it
// renders: an empty cache reads as a missing object.
func (g *Gatherer) Informers() []factory.Informer { return g.caches.all() }

// Snapshot renders the inputs. The sources are never read back, so editing one starts no rollout.
func (g *Gatherer) Snapshot(ctx context.Context, freshness revisioncontroller.Freshness, stored decision.State) (revision.Snapshot, error) {
	in, err := g.collect(ctx, freshness)
	if err != nil {
		return revision.Snapshot{}, err
	}
	in.Latest, in.Rejections = stored.Newest(), stored.Rejections
	return operand.Render(in), nil
}

// Causes explains a decision from live reads. It must not hold the revision up, so it gives up on a slow one.
func (g *Gatherer) Causes(ctx context.Context, state decision.State, d decision.Decision) ([]revision.Cause, revision.Settings) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	return cause.Of(ctx, inputs.API(g.clients.Kube.CoreV1().RESTClient()), state, d)
}

// Cached returns the inputs from the caches, and the state that they give, without its nodes.
func (g *Gatherer) Cached(ctx context.Context) (operand.Inputs, decision.State, error) {
	in, err := g.collect(ctx, revisioncontroller.Cached)
	if err != nil {
		return operand.Inputs{}, decision.State{}, err
	}
	own := g.clients.Namespaces.InformersFor(operand.Namespace).Core().V1()
	configMaps, configMapsErr := own.ConfigMaps().Lister().List(labels.Everything())
	secrets, secretsErr := own.Secrets().Lister().List(labels.Everything())
	state := decision.State{Now: in.Now, Resources: operand.Resources(), Published: in.Operator.Status.LatestAvailableRevision}
	state.Revisions = state.Resources.Collect(configMaps, secrets)
	state.Rejections, _ = revision.RejectionsIn(configMaps)
	in.Latest, in.Rejections = state.Newest(), state.Rejections
	state.Snapshot = operand.Render(in)
	return in, state, errors.Join(configMapsErr, secretsErr)
}

func (g *Gatherer) collect(ctx context.Context, freshness revisioncontroller.Freshness) (operand.Inputs, error) {
	var source inputs.Source = g.caches
	if freshness == revisioncontroller.Live {
		source = inputs.API(g.clients.Kube.CoreV1().RESTClient())
	}
	in, err := inputs.Collect(ctx, source)
	if err == nil && (in.Scheduler == nil || in.Scheduler.Spec.Policy.Name == "") {
		// The empty name ends the watch.
		_, err = g.caches.policy.Get(ctx, "")
	}
	in.Now, in.Release, in.FeatureGates = g.clock.Now(), g.release, g.featureGates
	return in, err
}

package targetconfigcontroller

import (
	"context"
	"errors"

	configv1 "github.com/openshift/api/config/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Gatherer reads the inputs of rendering. This controller and the revision controller share one, so
// the sources and the revisions come from the same function of the same objects.
type Gatherer struct {
	clients      *clients.Clients
	clock        clock.PassiveClock
	release      operand.Release
	featureGates map[string]bool
	informers    []factory.Informer

	infrastructure                       input[configv1.Infrastructure]
	scheduler                            input[configv1.Scheduler]
	apiServer                            input[configv1.APIServer]
	serverCA, ingressCA                  input[corev1.ConfigMap]
	servingCert, recoveryToken, nodeCert input[corev1.Secret]
	recoveryAccount                      input[corev1.ServiceAccount]
	configMaps                           corev1listers.ConfigMapNamespaceLister
	policy                               *clients.ConfigMapFollower
}

// NewGatherer registers its informers with c. Its watch on the policy ends with ctx.
func NewGatherer(ctx context.Context, c *clients.Clients, config configinformers.Interface, release operand.Release, featureGates map[string]bool, clock clock.PassiveClock) *Gatherer {
	const ns, managedNS = operand.Namespace, operand.ManagedConfigNamespace
	own := c.Namespaces.InformersFor(ns).Core().V1()
	serverCA := c.Namespaces.InformersFor(managedNS).Core().V1().ConfigMaps()
	ingressCA := c.Named(managedNS, operand.IngressCAName).Core().V1().ConfigMaps()
	policy := c.FollowConfigMap(operand.UserConfigNamespace, ctx.Done())
	core, configs := c.Kube.CoreV1(), c.Config.ConfigV1()

	return &Gatherer{
		clients: c, clock: clock, release: release, featureGates: featureGates, policy: policy,
		configMaps: own.ConfigMaps().Lister().ConfigMaps(ns),
		informers: []factory.Informer{
			c.Operator.Informer(), config.Infrastructures().Informer(), config.Schedulers().Informer(), config.APIServers().Informer(),
			serverCA.Informer(), ingressCA.Informer(), policy, own.ConfigMaps().Informer(), own.Secrets().Informer(), own.ServiceAccounts().Informer(),
		},
		infrastructure:  newInput(operand.Singleton, config.Infrastructures().Lister().Get, configs.Infrastructures().Get),
		scheduler:       newInput(operand.Singleton, config.Schedulers().Lister().Get, configs.Schedulers().Get),
		apiServer:       newInput(operand.Singleton, config.APIServers().Lister().Get, configs.APIServers().Get),
		serverCA:        newInput(operand.ServerCAName, serverCA.Lister().ConfigMaps(managedNS).Get, core.ConfigMaps(managedNS).Get),
		ingressCA:       newInput(operand.IngressCAName, ingressCA.Lister().ConfigMaps(managedNS).Get, core.ConfigMaps(managedNS).Get),
		servingCert:     newInput(operand.ServingCert.Name, own.Secrets().Lister().Secrets(ns).Get, core.Secrets(ns).Get),
		recoveryToken:   newInput(operand.RecoveryToken.Name, own.Secrets().Lister().Secrets(ns).Get, core.Secrets(ns).Get),
		nodeCert:        newInput(operand.NodeCertName, own.Secrets().Lister().Secrets(ns).Get, core.Secrets(ns).Get),
		recoveryAccount: newInput(operand.RecoveryAccountName, own.ServiceAccounts().Lister().ServiceAccounts(ns).Get, core.ServiceAccounts(ns).Get),
	}
}

// Informers returns the caches behind the inputs. A controller must wait for all of them before it
// renders: an empty cache reads as a missing object.
func (g *Gatherer) Informers() []factory.Informer { return g.informers }

// Snapshot renders the inputs. The sources are never read back, so tampering with one cannot roll.
func (g *Gatherer) Snapshot(ctx context.Context, freshness revisioncontroller.Freshness, newest revision.Objects) (revision.Snapshot, error) {
	in, err := g.gather(ctx, freshness == revisioncontroller.Live)
	if err != nil {
		return revision.Snapshot{}, err
	}
	in.Latest = newest
	return operand.Render(in), nil
}

// newestConfigMaps is Inputs.Latest from the cache, as far as rendering needs it.
func (g *Gatherer) newestConfigMaps(published int32) (revision.Objects, error) {
	configMaps, err := g.configMaps.List(labels.Everything())
	return operand.Resources().Collect(configMaps, nil).Newest(published), err
}

// gather reads every input but Latest.
func (g *Gatherer) gather(ctx context.Context, live bool) (operand.Inputs, error) {
	in := operand.Inputs{Now: g.clock.Now(), Release: g.release, FeatureGates: g.featureGates}
	var err error
	if live {
		in.Operator, err = g.clients.LiveKubeScheduler(ctx)
	} else {
		in.Operator, err = g.clients.CachedKubeScheduler()
	}
	err = errors.Join(err,
		g.infrastructure.read(ctx, live, &in.Infrastructure),
		g.scheduler.read(ctx, live, &in.Scheduler),
		g.apiServer.read(ctx, live, &in.APIServer),
		g.serverCA.read(ctx, live, &in.ServerCA),
		g.ingressCA.read(ctx, live, &in.IngressCA),
		g.servingCert.read(ctx, live, &in.ServingCert),
		g.recoveryToken.read(ctx, live, &in.RecoveryToken),
		g.nodeCert.read(ctx, live, &in.NodeCert),
		g.recoveryAccount.read(ctx, live, &in.RecoveryAccount),
	)
	if err != nil {
		return operand.Inputs{}, err
	}

	// A lister fails only for a missing object, and gives nil then.
	in.KubeconfigSource, _ = g.configMaps.Get(operand.Kubeconfig.Name)

	// A name that no ConfigMap can have must not fail a request, and with it every other resource.
	var name string
	if in.Scheduler != nil && len(validation.IsDNS1123Subdomain(in.Scheduler.Spec.Policy.Name)) == 0 {
		name = in.Scheduler.Spec.Policy.Name
	}
	policy := newInput(name, func(name string) (*corev1.ConfigMap, error) { return g.policy.Get(ctx, name) },
		g.clients.Kube.CoreV1().ConfigMaps(operand.UserConfigNamespace).Get)
	err = policy.read(ctx, live && name != "", &in.Policy)
	return in, err
}

// input is one named object that can be read from its cache or from the API server.
type input[T any] struct {
	name   string
	cached func(string) (*T, error)
	live   func(context.Context, string, metav1.GetOptions) (*T, error)
}

func newInput[T any](name string, cached func(string) (*T, error), live func(context.Context, string, metav1.GetOptions) (*T, error)) input[T] {
	return input[T]{name: name, cached: cached, live: live}
}

// read stores the object, or nil if it does not exist.
func (i input[T]) read(ctx context.Context, live bool, into **T) (err error) {
	if live {
		*into, err = i.live(ctx, i.name, metav1.GetOptions{})
	} else {
		*into, err = i.cached(i.name)
	}
	if apierrors.IsNotFound(err) {
		*into = nil
		return nil
	}
	return err
}

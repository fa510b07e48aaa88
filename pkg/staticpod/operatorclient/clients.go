// Package operatorclient connects a static pod's operator to its cluster, and holds the caches that its controllers share.
package operatorclient

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/controller/manager"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// A revision takes some twenty requests, and each status change sets off a dozen more in library-go's
// controllers. At client-go's default of 5 a second they would queue for seconds.
const (
	requestsPerSecond = 100
	requestBurst      = 200
)

// NoResync is the resync period of every informer: a controller that depends on the time has a timer of its own.
const NoResync = 0

// Clients holds an operator's connections to its cluster, and the caches built on them.
type Clients struct {
	Kube     kubernetes.Interface
	Dynamic  dynamic.Interface
	Operator v1helpers.StaticPodOperatorClient
	// Namespaces has informers for the operand's namespace, and for any others that New was given.
	Namespaces v1helpers.KubeInformersForNamespaces
	// ControlPlane has informers that see only the Nodes that run the operand.
	ControlPlane informers.SharedInformerFactory

	factories []InformerFactory
}

// InformerFactory is a set of informers that are started together.
type InformerFactory interface{ Start(stop <-chan struct{}) }

// New connects. Nothing is watched until Start.
func New(o staticpod.Operand, config *rest.Config, clock clock.PassiveClock, otherNamespaces ...string) (*Clients, error) {
	config = Unthrottled(config)
	protobuf := rest.CopyConfig(config)
	protobuf.ContentType = runtime.ContentTypeProtobuf
	protobuf.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	kube, err := kubernetes.NewForConfig(protobuf)
	if err != nil {
		return nil, fmt.Errorf("building the Kubernetes client: %w", err)
	}
	untyped, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, fmt.Errorf("building the dynamic client: %w", err)
	}
	operator, operatorInformers, err := genericoperatorclient.NewStaticPodOperatorClient(clock, config, o.OperatorResource(), o.Operator, extractSpec, extractStatus)
	if err != nil {
		return nil, fmt.Errorf("building the %s client: %w", o.Operator.Kind, err)
	}
	c := &Clients{Kube: kube, Dynamic: untyped, Operator: operator}
	c.Namespaces = v1helpers.NewKubeInformersForNamespacesWithResyncPeriod(kube, NoResync, append([]string{o.Namespace}, otherNamespaces...)...)
	c.ControlPlane = c.filtered("", func(options *metav1.ListOptions) { options.LabelSelector = "node-role.kubernetes.io/master" })
	c.AddFactory(operatorInformers)
	c.AddFactory(c.Namespaces)
	return c, nil
}

// Unthrottled returns a copy of the configuration with a rate limit that a revision does not reach.
func Unthrottled(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = requestsPerSecond, requestBurst
	return config
}

// Named returns informers that see only objects of one name, so that memory does not grow with
// the cluster. The namespace is empty for cluster-scoped objects.
func (c *Clients) Named(namespace, name string) informers.SharedInformerFactory {
	return c.filtered(namespace, ByName(name))
}

// ByName limits a list or a watch to one name.
func ByName(name string) func(*metav1.ListOptions) {
	return func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()
	}
}

func (c *Clients) filtered(namespace string, filter func(*metav1.ListOptions)) informers.SharedInformerFactory {
	f := informers.NewSharedInformerFactoryWithOptions(c.Kube, NoResync, informers.WithNamespace(namespace), informers.WithTweakListOptions(filter))
	c.AddFactory(f)
	return f
}

// AddFactory has Start start other informers too.
func (c *Clients) AddFactory(f InformerFactory) { c.factories = append(c.factories, f) }

// Start runs every informer that has been asked for so far. It may be called again for later ones.
func (c *Clients) Start(stop <-chan struct{}) {
	for _, f := range c.factories {
		f.Start(stop)
	}
}

// Run starts the informers and one worker for each controller, and waits for them to end with ctx.
func (c *Clients) Run(ctx context.Context, controllers ...factory.Controller) {
	all := manager.NewControllerManager()
	for _, controller := range controllers {
		all.WithController(controller, 1)
	}
	c.Start(ctx.Done())
	all.Start(ctx)
}

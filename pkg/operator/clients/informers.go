package clients

import (
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/informers"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// noResync: a controller that depends on the time has a timer of its own.
const noResync = 0

type factory interface{ Start(stop <-chan struct{}) }

// Start runs every informer that has been asked for so far. It may be called again for later ones.
func (c *Clients) Start(stop <-chan struct{}) {
	for _, f := range c.factories {
		f.Start(stop)
	}
}

// Informer returns the cache that holds one object. It shares an informer where there is one already.
func (c *Clients) Informer(ref lookup.Ref) (cache.SharedIndexInformer, error) {
	var generic interface {
		Informer() cache.SharedIndexInformer
	}
	var err error
	switch resource := ref.GroupVersionResource(); {
	case ref == scheduler.KubeSchedulerRef:
		generic = c.Operator
	case ref.Group == configv1.GroupName:
		generic, err = c.NamedConfig(ref.Name).ForResource(resource)
	case ref.Namespace == scheduler.Namespace, ref == scheduler.ServerCARef:
		generic, err = c.Namespaces.InformersFor(ref.Namespace).ForResource(resource)
	default:
		generic, err = c.Named(ref.Namespace, ref.Name).ForResource(resource)
	}
	if err != nil {
		return nil, fmt.Errorf("watching %s: %w", ref, err)
	}
	return generic.Informer(), nil
}

// Named returns informers that see only objects of one name, so that memory does not grow with
// the cluster. The namespace is empty for cluster-scoped objects.
func (c *Clients) Named(namespace, name string) informers.SharedInformerFactory {
	return c.filtered(namespace, byName(name))
}

// ControlPlaneNodes returns informers that see only the Nodes that run a scheduler.
func (c *Clients) ControlPlaneNodes() informers.SharedInformerFactory {
	return c.filtered("", func(options *metav1.ListOptions) { options.LabelSelector = "node-role.kubernetes.io/master" })
}

// NamedConfig returns informers that see only config.openshift.io objects of one name.
func (c *Clients) NamedConfig(name string) configinformers.SharedInformerFactory {
	if c.namedConfig[name] == nil {
		c.namedConfig[name] = configinformers.NewSharedInformerFactoryWithOptions(c.Config, noResync, configinformers.WithTweakListOptions(byName(name)))
		c.factories = append(c.factories, c.namedConfig[name])
	}
	return c.namedConfig[name]
}

func (c *Clients) filtered(namespace string, filter func(*metav1.ListOptions)) informers.SharedInformerFactory {
	f := informers.NewSharedInformerFactoryWithOptions(c.Kube, noResync, informers.WithNamespace(namespace), informers.WithTweakListOptions(filter))
	c.factories = append(c.factories, f)
	return f
}

// namespaceInformers registers narrow informers first, since ResourceSync asks for every ConfigMap
// and Secret of each namespace. ResourceSync takes a source that it cannot see for deleted, and
// deletes the copy: any new source in the managed namespace needs a wider filter here.
func namespaceInformers(client kubernetes.Interface) v1helpers.KubeInformersForNamespaces {
	namespaces := v1helpers.NewKubeInformersForNamespacesWithResyncPeriod(client, noResync, scheduler.Namespace, scheduler.ManagedConfigNamespace)
	narrow(namespaces, scheduler.ManagedConfigNamespace, scheduler.ServerCAName)
	return namespaces
}

// OnlyClientCertificate narrows the informers of the operand's namespace to that Secret, for a
// sidecar that needs nothing else. Call it before any informer is asked for.
func (c *Clients) OnlyClientCertificate() {
	// ResourceSync insists on watching ConfigMaps. None has this name.
	narrow(c.Namespaces, scheduler.Namespace, scheduler.ClientCertName)
}

// narrow limits a namespace's informers to one ConfigMap, and to the client certificate's Secret.
func narrow(namespaces v1helpers.KubeInformersForNamespaces, namespace, configMap string) {
	f := namespaces.InformersFor(namespace)
	f.InformerFor(&corev1.ConfigMap{}, func(client kubernetes.Interface, _ time.Duration) cache.SharedIndexInformer {
		return namedConfigMap(client, namespace, configMap)
	})
	f.InformerFor(&corev1.Secret{}, func(client kubernetes.Interface, _ time.Duration) cache.SharedIndexInformer {
		return corev1informers.NewFilteredSecretInformer(client, namespace, noResync, byNamespace(), byName(scheduler.ClientCertName))
	})
}

func namedConfigMap(client kubernetes.Interface, namespace, name string) cache.SharedIndexInformer {
	return corev1informers.NewFilteredConfigMapInformer(client, namespace, noResync, byNamespace(), byName(name))
}

func byName(name string) func(*metav1.ListOptions) {
	return func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()
	}
}

func byNamespace() cache.Indexers {
	return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
}

package clients

import (
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
)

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

// NamedConfig returns informers that see only config.openshift.io objects of one name.
func (c *Clients) NamedConfig(name string) configinformers.SharedInformerFactory {
	if c.namedConfig[name] == nil {
		c.namedConfig[name] = configinformers.NewSharedInformerFactoryWithOptions(c.Config, operatorclient.NoResync, configinformers.WithTweakListOptions(operatorclient.ByName(name)))
		c.AddFactory(c.namedConfig[name])
	}
	return c.namedConfig[name]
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
		return corev1informers.NewFilteredSecretInformer(client, namespace, operatorclient.NoResync, byNamespace(), operatorclient.ByName(scheduler.ClientCertName))
	})
}

func namedConfigMap(client kubernetes.Interface, namespace, name string) cache.SharedIndexInformer {
	return corev1informers.NewFilteredConfigMapInformer(client, namespace, operatorclient.NoResync, byNamespace(), operatorclient.ByName(name))
}

func byNamespace() cache.Indexers {
	return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
}

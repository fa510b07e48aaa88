// Package clients builds the API clients and the informers that the operator and its sidecar share.
package clients

import (
	"fmt"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
)

// Clients adds OpenShift's configuration to a static pod operator's clients. Its Namespaces also has
// informers for the upstream client certificate and the server CA, by name.
type Clients struct {
	*operatorclient.Clients
	Config configclient.Interface

	namedConfig map[string]configinformers.SharedInformerFactory
}

// New connects. Nothing is watched until Start.
func New(config *rest.Config, clock clock.PassiveClock) (*Clients, error) {
	common, err := operatorclient.New(scheduler.Operand(), config, clock, scheduler.ManagedConfigNamespace)
	if err != nil {
		return nil, err
	}
	configs, err := configclient.NewForConfig(operatorclient.Unthrottled(config))
	if err != nil {
		return nil, fmt.Errorf("building the configuration client: %w", err)
	}
	// ResourceSync asks for every ConfigMap and Secret of each namespace, and gets these informers. It takes
	// a source that it cannot see for deleted, and deletes the copy: a new source there needs a wider filter.
	narrow(common.Namespaces, scheduler.ManagedConfigNamespace, scheduler.ServerCAName)
	return &Clients{Clients: common, Config: configs, namedConfig: map[string]configinformers.SharedInformerFactory{}}, nil
}

// Live returns a source that reads from the API server.
func (c *Clients) Live() lookup.Source { return lookup.API(c.Dynamic) }

package operator

import (
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/configobserver"
	"github.com/openshift/library-go/pkg/operator/configobserver/apiserver"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resourcesynccontroller"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// tlsProfileObserver keeps the TLS profile in the KubeScheduler's spec.observedConfig, for the people and tools
// that look there. Nothing is rendered from it. It waits for the APIServer cache, which would read as the default
// profile while cold, and reacts to it.
func tlsProfileObserver(operator v1helpers.OperatorClient, apiServers configinformers.APIServerInformer, recorder events.Recorder) factory.Controller {
	return configobserver.NewConfigObserver(scheduler.Name, operator, recorder, listers{apiServers.Lister()},
		[]factory.Informer{operator.Informer(), apiServers.Informer()}, apiserver.ObserveTLSSecurityProfile)
}

type listers struct{ apiServers configlisters.APIServerLister }

func (l listers) APIServerLister() configlisters.APIServerLister      { return l.apiServers }
func (listers) ResourceSyncer() resourcesynccontroller.ResourceSyncer { return nil }
func (listers) PreRunHasSynced() []cache.InformerSynced               { return nil }

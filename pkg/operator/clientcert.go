package operator

import (
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resourcesynccontroller"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/certrecovery"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// clientCertSync copies the scheduler's client certificate into the operand's namespace. The operator and the
// recovery sidecar both run it: the operator's own pod may need a scheduler. When the upstream Secret goes, it deletes the copy, unless the
// client-cert-recovery option protects that.
func clientCertSync(c *clients.Clients, recorder events.Recorder, clock clock.PassiveClock) (factory.Controller, error) {
	controller := resourcesynccontroller.NewResourceSyncController(scheduler.Name, c.Operator, c.Namespaces, c.Kube.CoreV1(), c.Kube.CoreV1(), recorder)
	return controller, controller.SyncSecretConditionally(
		resourcesynccontroller.ResourceLocation{Namespace: scheduler.Namespace, Name: scheduler.ClientCertName},
		resourcesynccontroller.ResourceLocation{Namespace: scheduler.ManagedConfigNamespace, Name: scheduler.ClientCertName},
		func() (bool, error) {
			protected, err := certrecovery.ProtectsCopy(c, clock.Now())
			return !protected, err
		},
	)
}

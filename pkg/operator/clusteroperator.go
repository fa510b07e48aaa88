package operator

import (
	"context"
	"regexp"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/status"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/gather"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// relatedObjects is what `oc adm inspect` collects. The ClusterOperator manifest has the same list.
// An input comes with its namespace. Of config.openshift.io, that command collects everything anyway.
func relatedObjects() []configv1.ObjectReference {
	related := slices.Clone(stockRelatedObjects)
	for _, ref := range scheduler.Refs() {
		object := configv1.ObjectReference{Group: ref.Group, Resource: ref.Resource, Name: ref.Name}
		if ref.Namespace != "" {
			object = configv1.ObjectReference{Resource: "namespaces", Name: ref.Namespace}
		}
		if object.Group != configv1.GroupName && !slices.Contains(related, object) {
			related = append(related, object)
		}
	}
	return related
}

var stockRelatedObjects = []configv1.ObjectReference{
	{Group: "operator.openshift.io", Resource: "kubeschedulers", Name: scheduler.Singleton},
	{Group: "config.openshift.io", Resource: "schedulers"},
	{Resource: "namespaces", Name: scheduler.UserConfigNamespace},
	{Resource: "namespaces", Name: scheduler.ManagedConfigNamespace},
	{Resource: "namespaces", Name: scheduler.Namespace},
	{Resource: "namespaces", Name: scheduler.OperatorNamespace},
	{Group: "controlplane.operator.openshift.io", Resource: "podnetworkconnectivitychecks", Namespace: scheduler.Namespace},
	{Group: "rbac.authorization.k8s.io", Resource: "clusterrolebindings", Name: "system:openshift:operator:" + binary},
}

// clusterOperatorStatus folds the KubeScheduler's conditions into the ClusterOperator.
func clusterOperatorStatus(ctx context.Context, c *clients.Clients, inputs *gather.Gatherer, versions status.VersionGetter, cc *controllercmd.ControllerContext) factory.Controller {
	syncer := status.NewClusterOperatorStatusController(scheduler.Name, relatedObjects(), c.Config.ConfigV1(),
		c.NamedConfig(scheduler.Name).Config().V1().ClusterOperators(), c.Operator, versions, cc.EventRecorder, cc.Clock)
	// `oc adm inspect` fails over a related object that does not exist.
	syncer.WithRelatedObjectsFunc(func() (isKnown bool, related []configv1.ObjectReference) {
		for _, input := range scheduler.InputTable {
			if ref := input.Ref; input.Optional {
				config, err := lookup.Get[corev1.ConfigMap](ctx, inputs.Caches(), ref)
				if err != nil {
					return false, nil
				} else if config != nil {
					related = append(related, configv1.ObjectReference{Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name})
				}
			}
		}
		return true, related
	})
	return syncer.WithDegradedInertia(status.MustNewInertia(2*time.Minute, status.InertiaCondition{
		// A node that reboots takes longer than two minutes, and that is no fault.
		ConditionTypeMatcher: regexp.MustCompile(`^(NodeController|StaticPods)Degraded$`),
		Duration:             10 * time.Minute,
	}).Inertia)
}

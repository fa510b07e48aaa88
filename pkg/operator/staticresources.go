package operator

import (
	"cmp"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/staticresourcecontroller"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/bindata"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
)

// staticResources keeps the fixed objects in place, in the order listed. Each comes with the informer
// that notices its loss; AddKubeInformers would cache every Namespace and ClusterRoleBinding.
func staticResources(c *clients.Clients, recorder events.Recorder) factory.Controller {
	own := c.Namespaces.InformersFor(scheduler.Namespace)
	clusterRoleBinding := func(name string) cache.SharedIndexInformer {
		return c.Named("", name).Rbac().V1().ClusterRoleBindings().Informer()
	}
	resources := []struct {
		file     string
		informer cache.SharedIndexInformer
	}{
		{"namespace.yaml", c.Named("", scheduler.Namespace).Core().V1().Namespaces().Informer()},
		{"networkpolicy-installer-pruner.yaml", own.Networking().V1().NetworkPolicies().Informer()},
		{"networkpolicy-default-deny-all.yaml", own.Networking().V1().NetworkPolicies().Informer()},
		{"rolebinding-leader-locking.yaml", c.Named("kube-system", "system:openshift:leader-locking-kube-scheduler").Rbac().V1().RoleBindings().Informer()},
		{"clusterrolebinding-scheduler.yaml", clusterRoleBinding("system:openshift:operator:kube-scheduler:public-2")},
		{"role-configmaps.yaml", own.Rbac().V1().Roles().Informer()},
		{"rolebinding-configmaps.yaml", own.Rbac().V1().RoleBindings().Informer()},
		{"service.yaml", own.Core().V1().Services().Informer()},
		{"serviceaccount-scheduler.yaml", own.Core().V1().ServiceAccounts().Informer()},
		{"clusterrolebinding-recovery.yaml", clusterRoleBinding("system:openshift:operator:kube-scheduler-recovery")},
		{"serviceaccount-recovery.yaml", own.Core().V1().ServiceAccounts().Informer()},
		{"secret-recovery-token.yaml", operatorclient.WithEventFilter(own.Core().V1().Secrets().Informer(), isRecoveryToken)},
	}

	// The name is the stock operator's slip. It stays, because stock would never clear a condition
	// of another name after a rollback.
	controller := staticresourcecontroller.NewStaticResourceController("KubeControllerManagerStaticResources", bindata.Asset, nil,
		resourceapply.NewKubeClientHolder(c.Kube).WithKubernetesInformers(c.Namespaces), operatorclient.IgnoringUpdates(c.Operator), recorder)
	watched := sets.New[cache.SharedIndexInformer]()
	for _, resource := range resources {
		controller.WithConditionalResources(bindata.Asset, []string{"assets/static/" + resource.file}, nil, nil)
		watched.Insert(resource.informer)
	}
	for informer := range watched {
		controller.AddInformer(informer)
	}
	return controller
}

// isRecoveryToken passes over the Secrets that each revision and each trial brings.
func isRecoveryToken(before, after metav1.Object) bool {
	return cmp.Or(after, before).GetName() == scheduler.RecoveryToken.Name
}

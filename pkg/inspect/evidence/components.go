package evidence

import (
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Component is one of OpenShift's static-pod operators, which all make revisions in the same way.
type Component struct {
	// Name is that of its ClusterOperator.
	Name string
	// Kind and Resource are those of its resource in operator.openshift.io.
	Kind, Resource string
	// Namespace holds its revisions, and OwnNamespace its events and its Deployment.
	Namespace, OwnNamespace, Deployment string
	// Pod is its static pod's name.
	Pod string
	// StallLimit is about twice what the stock operator needs for one node.
	StallLimit time.Duration
}

// Scheduler is the one that we replace.
var Scheduler = Component{scheduler.Name, "KubeScheduler", scheduler.KubeSchedulerRef.Resource, scheduler.Namespace, scheduler.OperatorNamespace, scheduler.DeploymentRef.Name, scheduler.StaticPodName, 5 * time.Minute}

// Components has a row for each.
var Components = []Component{
	Scheduler,
	{"kube-controller-manager", "KubeControllerManager", "kubecontrollermanagers", "openshift-kube-controller-manager", "openshift-kube-controller-manager-operator", "kube-controller-manager-operator", "kube-controller-manager", 5 * time.Minute},
	{"kube-apiserver", "KubeAPIServer", "kubeapiservers", "openshift-kube-apiserver", "openshift-kube-apiserver-operator", "kube-apiserver-operator", "kube-apiserver", 15 * time.Minute},
	{"etcd", "Etcd", "etcds", "openshift-etcd", "openshift-etcd-operator", "etcd-operator", "etcd", 10 * time.Minute},
}

// Ref returns its resource.
func (o Component) Ref() lookup.Ref {
	return lookup.Ref{Group: operatorv1.GroupName, Resource: o.Resource, Name: scheduler.Singleton}
}

// DeploymentRef returns its Deployment.
func (o Component) DeploymentRef() lookup.Ref {
	return lookup.Ref{Group: appsv1.GroupName, Resource: "deployments", Namespace: o.OwnNamespace, Name: o.Deployment}
}

// PodConfigMap returns the resource that holds its pod's manifest.
func (o Component) PodConfigMap() revision.ID {
	return revision.ID{Kind: revision.ConfigMap, Name: o.Name + "-pod"}
}

// Operand returns what is known of its static pod. Of the others than the scheduler, that is only the names.
func (o Component) Operand() staticpod.Operand {
	if o == Scheduler {
		return scheduler.Operand()
	}
	return staticpod.Operand{Name: o.Name, Namespace: o.Namespace, PodName: o.Pod}
}

// MirrorPod returns the name under which the API shows a node's static pod.
func (o Component) MirrorPod(node string) string { return o.Operand().MirrorPodName(node) }

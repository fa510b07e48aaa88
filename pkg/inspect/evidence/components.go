package evidence

import (
	"strings"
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
	// Name is that of its ClusterOperator, and of its static pod's main container.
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
var Scheduler = Component{
	Name: scheduler.Name, Kind: "KubeScheduler", Resource: scheduler.KubeSchedulerRef.Resource, Pod: scheduler.StaticPodName, StallLimit: 5 * time.Minute,
	Namespace: scheduler.Namespace, OwnNamespace: scheduler.OperatorNamespace, Deployment: scheduler.DeploymentRef.Name,
}

// APIServer is the one that goes on serving for minutes after it is told to stop.
var APIServer = conventional("kube-apiserver", "KubeAPIServer", 15*time.Minute)

// Components lists all four.
var Components = []Component{
	Scheduler,
	conventional("kube-controller-manager", "KubeControllerManager", 5*time.Minute),
	APIServer,
	conventional("etcd", "Etcd", 10*time.Minute),
}

// conventional returns a component whose objects are named after it, as the scheduler's are not.
func conventional(name, kind string, stallLimit time.Duration) Component {
	return Component{
		Name: name, Kind: kind, Resource: strings.ToLower(kind) + "s", Pod: name, StallLimit: stallLimit,
		Namespace: "openshift-" + name, OwnNamespace: "openshift-" + name + "-operator", Deployment: name + "-operator",
	}
}

// Ref returns its resource.
func (c Component) Ref() lookup.Ref {
	return lookup.Ref{Group: operatorv1.GroupName, Resource: c.Resource, Name: scheduler.Singleton}
}

// DeploymentRef returns its Deployment.
func (c Component) DeploymentRef() lookup.Ref {
	return lookup.Ref{Group: appsv1.GroupName, Resource: "deployments", Namespace: c.OwnNamespace, Name: c.Deployment}
}

// PodConfigMap returns the resource that holds its pod's manifest.
func (c Component) PodConfigMap() revision.ID {
	return revision.ID{Kind: revision.ConfigMap, Name: c.Name + "-pod"}
}

// Operand returns what is known of its static pod. Of the others than the scheduler, that is only the names.
func (c Component) Operand() staticpod.Operand {
	if c == Scheduler {
		return scheduler.Operand()
	}
	return staticpod.Operand{Name: c.Name, Namespace: c.Namespace, PodName: c.Pod}
}

// MirrorPod returns the name under which the API shows a node's static pod.
func (c Component) MirrorPod(node string) string { return c.Operand().MirrorPodName(node) }

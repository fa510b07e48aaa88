// Package staticpod lists OpenShift's static-pod operators, which all make revisions in the same way.
package staticpod

import (
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Operator says where one operator keeps its objects.
type Operator struct {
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
var Scheduler = Operator{operand.Name, "KubeScheduler", inputs.KubeScheduler.Resource, operand.Namespace, operand.OperatorNamespace, inputs.Deployment.Name, operand.StaticPodName, 5 * time.Minute}

// All has a row for each.
var All = []Operator{
	Scheduler,
	{"kube-controller-manager", "KubeControllerManager", "kubecontrollermanagers", "openshift-kube-controller-manager", "openshift-kube-controller-manager-operator", "kube-controller-manager-operator", "kube-controller-manager", 5 * time.Minute},
	{"kube-apiserver", "KubeAPIServer", "kubeapiservers", "openshift-kube-apiserver", "openshift-kube-apiserver-operator", "kube-apiserver-operator", "kube-apiserver", 15 * time.Minute},
	{"etcd", "Etcd", "etcds", "openshift-etcd", "openshift-etcd-operator", "etcd-operator", "etcd", 10 * time.Minute},
}

// Ref returns its resource.
func (o Operator) Ref() inputs.Ref {
	return inputs.Ref{Group: operatorv1.GroupName, Resource: o.Resource, Name: operand.Singleton}
}

// DeploymentRef returns its Deployment.
func (o Operator) DeploymentRef() inputs.Ref {
	return inputs.Ref{Group: appsv1.GroupName, Resource: "deployments", Namespace: o.OwnNamespace, Name: o.Deployment}
}

// PodConfigMap returns the resource that holds its pod's manifest.
func (o Operator) PodConfigMap() revision.ID {
	return revision.ID{Kind: revision.ConfigMap, Name: o.Name + "-pod"}
}

// MirrorPod returns the name under which the API shows a node's static pod.
func (o Operator) MirrorPod(node string) string { return o.Pod + "-" + node }

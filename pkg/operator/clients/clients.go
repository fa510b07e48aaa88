// Package clients builds the API clients and the informers that the operator and its sidecar share.
package clients

import (
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	configclient "github.com/openshift/client-go/config/clientset/versioned"
	configinformers "github.com/openshift/client-go/config/informers/externalversions"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// A revision takes some twenty requests, and each status change sets off a dozen more in the
// library's controllers. At client-go's default of 5 a second they would queue for seconds.
const (
	requestsPerSecond = 100
	requestBurst      = 200
)

// Clients holds the connections to one cluster, and the caches built on them.
type Clients struct {
	Kube     kubernetes.Interface
	Config   configclient.Interface
	Operator v1helpers.StaticPodOperatorClient
	// Namespaces has informers for the operand's namespace, in full, and for the upstream client
	// certificate and server CA, by name.
	Namespaces v1helpers.KubeInformersForNamespaces

	dynamic     dynamic.Interface
	factories   []factory
	namedConfig map[string]configinformers.SharedInformerFactory
}

// New connects. Nothing is watched until Start.
func New(cc *controllercmd.ControllerContext) (*Clients, error) {
	config := unthrottled(cc.KubeConfig)
	c := &Clients{namedConfig: map[string]configinformers.SharedInformerFactory{}}
	var err error
	if c.Kube, err = kubernetes.NewForConfig(unthrottled(cc.ProtoKubeConfig)); err != nil {
		return nil, fmt.Errorf("building the Kubernetes client: %w", err)
	}
	if c.Config, err = configclient.NewForConfig(config); err != nil {
		return nil, fmt.Errorf("building the configuration client: %w", err)
	}
	if c.dynamic, err = dynamic.NewForConfig(config); err != nil {
		return nil, fmt.Errorf("building the dynamic client: %w", err)
	}
	operator, operatorInformers, err := genericoperatorclient.NewStaticPodOperatorClient(
		cc.Clock, config, kubeSchedulers, operatorv1.GroupVersion.WithKind("KubeScheduler"), extractSpec, extractStatus)
	if err != nil {
		return nil, fmt.Errorf("building the KubeScheduler client: %w", err)
	}
	c.Operator = operator
	c.Namespaces = namespaceInformers(c.Kube)
	c.factories = []factory{operatorInformers, c.Namespaces}
	return c, nil
}

func unthrottled(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = requestsPerSecond, requestBurst
	return config
}

func extractSpec(object *unstructured.Unstructured, fieldManager string) (*applyoperatorv1.StaticPodOperatorSpecApplyConfiguration, error) {
	owned, err := extract(object, fieldManager, applyoperatorv1.ExtractKubeScheduler)
	if err != nil || owned.Spec == nil {
		return nil, err
	}
	return &owned.Spec.StaticPodOperatorSpecApplyConfiguration, nil
}

func extractStatus(object *unstructured.Unstructured, fieldManager string) (*applyoperatorv1.StaticPodOperatorStatusApplyConfiguration, error) {
	owned, err := extract(object, fieldManager, applyoperatorv1.ExtractKubeSchedulerStatus)
	if err != nil || owned.Status == nil {
		return nil, err
	}
	return &owned.Status.StaticPodOperatorStatusApplyConfiguration, nil
}

// extract returns the fields that a manager owns, by which library-go skips an apply that would
// change nothing.
func extract(object *unstructured.Unstructured, fieldManager string,
	from func(*operatorv1.KubeScheduler, string) (*applyoperatorv1.KubeSchedulerApplyConfiguration, error),
) (*applyoperatorv1.KubeSchedulerApplyConfiguration, error) {
	typed, err := toKubeScheduler(object)
	if err != nil {
		return nil, err
	}
	return from(typed, fieldManager)
}

func toKubeScheduler(object *unstructured.Unstructured) (*operatorv1.KubeScheduler, error) {
	typed := &operatorv1.KubeScheduler{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed); err != nil {
		return nil, fmt.Errorf("reading the KubeScheduler: %w", err)
	}
	return typed, nil
}

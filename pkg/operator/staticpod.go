package operator

import (
	"fmt"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/common"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/guard"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installer"
	missingstaticpodcontroller "github.com/openshift/library-go/pkg/operator/staticpod/controller/missingstaticpod"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const binary = "cluster-kube-scheduler-operator"

// CertSecrets lists the Secrets that reach a node without a revision.
func CertSecrets() []installer.UnrevisionedResource {
	return []installer.UnrevisionedResource{{Name: scheduler.ClientCertName}, {Name: scheduler.NodeCertName, Optional: true}}
}

// topologyControllers returns those of library-go's static pod controllers that depend on the control plane's topology.
func topologyControllers(c *clients.Clients, infrastructures configinformers.InfrastructureInformer, recorder events.Recorder) ([]factory.Controller, error) {
	const ns = scheduler.Namespace
	own, core := c.Namespaces.InformersFor(ns), c.Kube.CoreV1()
	isSingleNode := common.NewIsSingleNodePlatformFn(infrastructures)
	needsGuards := func() (needs, known bool, err error) {
		single, known, err := isSingleNode()
		return !single, known, err
	}
	guards, err := guard.NewGuardController(ns, labels.Set{"app": scheduler.StaticPodName}.AsSelector(), scheduler.StaticPodName, binary,
		"10259", "healthz", new(policyv1.AlwaysAllow), own, c.ControlPlane, c.Operator, core, c.Kube.PolicyV1(), core, recorder, needsGuards, nil)
	if err != nil {
		return nil, fmt.Errorf("building the guard controller: %w", err)
	}
	return []factory.Controller{
		guards,
		missingstaticpodcontroller.New(c.Operator, own, recorder, ns, scheduler.StaticPodName, scheduler.Name, infrastructures),
	}, nil
}

// releaseOf returns the release that rendered a scheduler pod's ConfigMap.
func releaseOf(content revision.Content) string {
	pod, _ := scheduler.ReadPod(content)
	return pod.Release.Version
}

package operator

import (
	"fmt"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/backingresource"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/common"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/guard"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installer"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installerstate"
	missingstaticpodcontroller "github.com/openshift/library-go/pkg/operator/staticpod/controller/missingstaticpod"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/node"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/prune"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/staticpodstate"
	"github.com/openshift/library-go/pkg/operator/staticresourcecontroller"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/unsupportedconfigoverridescontroller"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/gather"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/rollout"
)

const binary = "cluster-kube-scheduler-operator"

// CertSecrets lists the Secrets that reach a node without a revision.
func CertSecrets() []installer.UnrevisionedResource {
	return []installer.UnrevisionedResource{{Name: scheduler.ClientCertName}, {Name: scheduler.NodeCertName, Optional: true}}
}

// staticPodControllers returns what library-go's staticpod.NewBuilder would start, but for its
// revision controller, which the builder cannot leave out. A test compares the two lists.
func staticPodControllers(c *clients.Clients, nodes informers.SharedInformerFactory, infrastructures configinformers.InfrastructureInformer,
	inputs *gather.Gatherer, running *gather.Nodes, release scheduler.Release, versions status.VersionGetter, recorder events.Recorder) ([]factory.Controller, error) {
	const ns = scheduler.Namespace
	own, core := c.Namespaces.InformersFor(ns), c.Kube.CoreV1()

	isSingleNode := common.NewIsSingleNodePlatformFn(infrastructures)
	guards, err := guard.NewGuardController(ns, labels.Set{"app": scheduler.StaticPodName}.AsSelector(), scheduler.StaticPodName, binary,
		"10259", "healthz", new(policyv1.AlwaysAllow), own, nodes, c.Operator, core, c.Kube.PolicyV1(), core, recorder,
		func() (bool, bool, error) {
			single, known, err := isSingleNode()
			return !single, known, err
		}, nil)
	if err != nil {
		return nil, fmt.Errorf("building the guard controller: %w", err)
	}

	// AddKubeInformers would cache every ClusterRoleBinding.
	backing := staticresourcecontroller.NewStaticResourceController("BackingResourceController", backingresource.StaticPodManifests(ns),
		[]string{"manifests/installer-sa.yaml", "manifests/installer-cluster-rolebinding.yaml"}, resourceapply.NewKubeClientHolder(c.Kube), c.Operator, recorder).
		AddInformer(own.Core().V1().ServiceAccounts().Informer()).
		AddInformer(c.Named("", "system:openshift:operator:"+ns+"-installer").Rbac().V1().ClusterRoleBindings().Informer())

	return []factory.Controller{
		installerController(c, inputs, running, release, recorder),
		installerstate.NewInstallerStateController(scheduler.Name, own, core, core, c.Operator, ns, recorder),
		staticpodstate.NewStaticPodStateController(scheduler.Name, ns, scheduler.StaticPodName, scheduler.Name, own, c.Operator, rollout.WithMaskedExits(core), versions, recorder),
		prune.NewPruneController(ns, scheduler.Pod.Name, []string{binary, "prune"}, v1helpers.CachedConfigMapGetter(core, c.Namespaces), core,
			rollout.KeepingWhatRuns(c.Operator, own.Core().V1().Pods().Lister().Pods(ns)), own, recorder),
		node.NewNodeController(scheduler.Name, c.Operator, nodes, recorder, nil),
		backing,
		unsupportedconfigoverridescontroller.NewUnsupportedConfigOverridesController(binary, maskedMessages{c.Operator}, recorder),
		loglevel.NewClusterOperatorLoggingController(c.Operator, recorder),
		guards,
		missingstaticpodcontroller.New(c.Operator, own, recorder, ns, scheduler.StaticPodName, scheduler.Name, infrastructures),
	}, nil
}

func installerController(c *clients.Clients, inputs *gather.Gatherer, running *gather.Nodes, release scheduler.Release, recorder events.Recorder) factory.Controller {
	own, core := c.Namespaces.InformersFor(scheduler.Namespace), c.Kube.CoreV1()
	return rollout.New(c, inputs, running, release, func(operator v1helpers.StaticPodOperatorClient) *installer.InstallerController {
		return installer.NewInstallerController(scheduler.Name, scheduler.Namespace, scheduler.StaticPodName,
			scheduler.LibraryResources(revision.ConfigMap), scheduler.LibraryResources(revision.Secret), []string{binary, "installer"}, own, operator,
			v1helpers.CachedConfigMapGetter(core, c.Namespaces), v1helpers.CachedSecretGetter(core, c.Namespaces), core, rollout.WithoutRepeats(recorder)).
			WithCerts("kube-scheduler-certs", nil, CertSecrets())
	}, recorder)
}

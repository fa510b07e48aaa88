// Package controllers builds the controllers that take an operand from its inputs to the nodes.
package controllers

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/backingresource"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installer"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installerstate"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/node"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/prune"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/staticpodstate"
	"github.com/openshift/library-go/pkg/operator/staticresourcecontroller"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/unsupportedconfigoverridescontroller"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/rollout"
)

// Config describes one operator.
type Config struct {
	revisioncontroller.Config
	// Program is the one in the image $OPERATOR_IMAGE that has the commands installer and prune.
	Program string

	// The rest is optional. CertSecrets reach the folder CertDir of each node without a revision.
	CertDir     string
	CertSecrets []installer.UnrevisionedResource
	// Versions hears when the nodes run the image $IMAGE.
	Versions status.VersionGetter
	Release  rollout.Release
}

// New returns what library-go's staticpod.NewBuilder would start, with our revision controller in place of
// the one that the builder cannot leave out. The guard and the missing static pod controller are not among
// them, since they need OpenShift's Infrastructure.
func New(ctx context.Context, config Config) []factory.Controller {
	o, c, recorder := config.Operand, config.Clients, config.Recorder
	own, core := c.Namespaces.InformersFor(o.Namespace), c.Kube.CoreV1()
	if config.Versions == nil {
		config.Versions = status.NewVersionGetter()
	}
	revisions := revisioncontroller.New(ctx, config.Config)
	prunersView := rollout.KeepingWhatRuns(o, c.Operator, own.Core().V1().Pods().Lister().Pods(o.Namespace))
	return []factory.Controller{
		revisions,
		rollout.New(rollout.Config{Operand: o, Clients: c, Revisions: revisions, Release: config.Release, NewLibrary: config.installerController, Recorder: recorder}),
		installerstate.NewInstallerStateController(o.Name, own, core, core, c.Operator, o.Namespace, recorder),
		staticpodstate.NewStaticPodStateController(o.Name, o.Namespace, o.PodName, o.Name, own, c.Operator, rollout.WithMaskedExits(core), config.Versions, recorder),
		prune.NewPruneController(o.Namespace, o.Resources[0].Name, []string{config.Program, "prune"},
			v1helpers.CachedConfigMapGetter(core, c.Namespaces), core, prunersView, own, recorder),
		node.NewNodeController(o.Name, c.Operator, c.ControlPlane, recorder, nil),
		config.backingResources(),
		unsupportedconfigoverridescontroller.NewUnsupportedConfigOverridesController(config.Program, maskedMessages{c.Operator}, recorder),
		loglevel.NewClusterOperatorLoggingController(c.Operator, recorder),
	}
}

func (config Config) installerController(operator v1helpers.StaticPodOperatorClient) *installer.InstallerController {
	o, c, core := config.Operand, config.Clients, config.Clients.Kube.CoreV1()
	return installer.NewInstallerController(o.Name, o.Namespace, o.PodName,
		revisioncontroller.LibraryResources(o.Resources, revision.ConfigMap), revisioncontroller.LibraryResources(o.Resources, revision.Secret),
		[]string{config.Program, "installer"},
		c.Namespaces.InformersFor(o.Namespace), operator,
		v1helpers.CachedConfigMapGetter(core, c.Namespaces), v1helpers.CachedSecretGetter(core, c.Namespaces), core,
		rollout.WithoutRepeats(config.Recorder),
	).WithCerts(config.CertDir, nil, config.CertSecrets)
}

// backingResources keeps the installer's account. AddKubeInformers would cache every ClusterRoleBinding.
func (config Config) backingResources() factory.Controller {
	c, namespace := config.Clients, config.Operand.Namespace
	files := []string{"manifests/installer-sa.yaml", "manifests/installer-cluster-rolebinding.yaml"}
	return staticresourcecontroller.NewStaticResourceController("BackingResourceController", backingresource.StaticPodManifests(namespace),
		files, resourceapply.NewKubeClientHolder(c.Kube), operatorclient.IgnoringUpdates(c.Operator), config.Recorder).
		AddInformer(c.Namespaces.InformersFor(namespace).Core().V1().ServiceAccounts().Informer()).
		AddInformer(c.Named("", "system:openshift:operator:"+namespace+"-installer").Rbac().V1().ClusterRoleBindings().Informer())
}

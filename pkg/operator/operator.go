// Package operator wires the controllers together. It holds no logic of its own.
package operator

import (
	"context"
	"os"
	"slices"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/certrecovery"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/gather"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/lease"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/metrics"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/nodecert"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/targetconfigcontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/versions"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/trial"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/controllers"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/rollout"
)

// Run runs the operator until ctx ends. It calls shutDown, which must end ctx, when the process
// has to start afresh.
func Run(ctx context.Context, cc *controllercmd.ControllerContext, waits revisioncontroller.Waits, shutDown func()) error {
	c, err := clients.New(cc.KubeConfig, cc.Clock)
	if err != nil {
		return err
	}
	recorder := cc.EventRecorder
	config := c.NamedConfig(scheduler.Singleton).Config().V1()
	release := scheduler.ReleaseFromEnv(os.Getenv)
	gates, err := awaitFeatureGates(ctx, c, config.FeatureGates(), release.Version, recorder, shutDown)
	if err != nil || ctx.Err() != nil {
		return err
	}
	reported, err := versions.Current(ctx, c.Config.ConfigV1().ClusterOperators(), release)
	if err != nil {
		return err
	}

	metrics.RegisterScheduler(config.Schedulers().Lister())
	own := c.Namespaces.InformersFor(scheduler.Namespace).Core().V1()
	metrics.RegisterClientCertificate(own.Secrets().Lister())
	failures, err := metrics.RegisterFailures(own.ConfigMaps(), c.Operator)
	if err != nil {
		return err
	}
	inputs, err := gather.New(ctx, c, release, gates, cc.Clock)
	if err != nil {
		return err
	}
	nodes := c.ControlPlane.Core().V1().Nodes()
	trials := trial.New(c.Kube, nodes.Lister(), cc.Clock)
	operand := scheduler.Operand()
	operand.Trial = trials
	staticPods := controllers.New(ctx, controllers.Config{
		Config: revisioncontroller.Config{
			Operand:           operand,
			Clients:           c.Clients,
			Snapshot:          inputs.Snapshot,
			SnapshotInformers: inputs.Informers(),
			Causes:            inputs.Causes,
			Observer:          metrics.RegisterRevisions(failures),
			Waits:             waits,
			Recorder:          recorder,
			Clock:             cc.Clock,
		},
		Program:     binary,
		CertDir:     "kube-scheduler-certs",
		CertSecrets: CertSecrets(),
		Versions:    versions.AfterRollout(reported, release, c.Operator, own.Pods().Lister().Pods(scheduler.Namespace)),
		Release:     rollout.Release{Version: release.Version, Of: releaseOf},
	})
	byTopology, err := topologyControllers(c, config.Infrastructures(), recorder)
	if err != nil {
		return err
	}
	clientCert, err := clientCertSync(c, recorder, cc.Clock)
	if err != nil {
		return err
	}

	c.Run(ctx, slices.Concat(staticPods, byTopology, []factory.Controller{
		trials.Janitor(own, recorder),
		lease.New(c.Clients, recorder),
		targetconfigcontroller.New(c, inputs, recorder),
		staticResources(c, recorder),
		clientCert,
		nodecert.New(c, nodes, config.Infrastructures(), recorder),
		tlsProfileObserver(c.Operator, config.APIServers(), recorder),
		clusterOperatorStatus(ctx, c, inputs, reported, cc),
	})...)
	return nil
}

// RunRecovery runs the sidecar that keeps the client certificate coming while the operator is down.
func RunRecovery(ctx context.Context, cc *controllercmd.ControllerContext) error {
	c, err := clients.New(cc.KubeConfig, cc.Clock)
	if err != nil {
		return err
	}
	c.OnlyClientCertificate()
	clientCert, err := clientCertSync(c, cc.EventRecorder, cc.Clock)
	if err != nil {
		return err
	}
	c.Run(ctx, clientCert, certrecovery.New(c, cc.EventRecorder, cc.Clock))
	return nil
}

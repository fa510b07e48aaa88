// Package operator wires the controllers together. It holds no logic of its own.
package operator

import (
	"context"
	"os"
	"slices"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/controller/manager"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/certrecovery"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/gather"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/metrics"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/nodecert"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/targetconfigcontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/versions"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/trial"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// Run runs the operator until ctx ends. It calls shutDown, which must end ctx, when the process
// has to start afresh.
func Run(ctx context.Context, cc *controllercmd.ControllerContext, shutDown func()) error {
	c, err := clients.New(cc)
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
	failures, err := metrics.RegisterFailures(own.ConfigMaps(), c.Operator)
	if err != nil {
		return err
	}
	nodes := c.ControlPlaneNodes()
	inputs, err := gather.New(ctx, c, release, gates, cc.Clock)
	if err != nil {
		return err
	}
	running := gather.NewNodes(ctx, c, nodes.Core().V1().Nodes().Informer(), cc.Clock.Now())
	trials := trial.New(c.Kube, nodes.Core().V1().Nodes().Lister())
	revisions := revisioncontroller.New(revisioncontroller.Config{
		Operand:           scheduler.Name,
		Namespace:         scheduler.Namespace,
		Resources:         scheduler.Resources(),
		Snapshot:          inputs.Snapshot,
		Nodes:             running.Read,
		Causes:            inputs.Causes,
		Trial:             trials,
		SnapshotInformers: slices.Concat(inputs.Informers(), running.Informers()),
		Operator:          c.Operator,
		Core:              c.Kube.CoreV1(),
		Informers:         c.Namespaces.InformersFor(scheduler.Namespace),
		Recorder:          recorder,
		Clock:             cc.Clock,
		Observer:          metrics.RegisterRevisions(failures),
	})
	pods := own.Pods().Lister().Pods(scheduler.Namespace)
	staticPods, err := staticPodControllers(c, nodes, config.Infrastructures(), inputs, running, release, versions.AfterRollout(reported, release, c.Operator, pods), recorder)
	if err != nil {
		return err
	}
	clientCert, err := clientCertSync(c, recorder, cc.Clock)
	if err != nil {
		return err
	}

	run(ctx, c, slices.Concat(staticPods, []factory.Controller{
		revisions,
		trials.Janitor(own, recorder),
		targetconfigcontroller.New(c, inputs, recorder),
		staticResources(c, recorder),
		clientCert,
		nodecert.New(c, nodes.Core().V1().Nodes(), config.Infrastructures(), recorder),
		tlsProfileObserver(c.Operator, config.APIServers(), recorder),
		clusterOperatorStatus(c, reported, cc),
	}))
	return nil
}

// RunRecovery runs the sidecar that keeps the client certificate coming while the operator is down.
func RunRecovery(ctx context.Context, cc *controllercmd.ControllerContext) error {
	c, err := clients.New(cc)
	if err != nil {
		return err
	}
	c.OnlyClientCertificate()
	clientCert, err := clientCertSync(c, cc.EventRecorder, cc.Clock)
	if err != nil {
		return err
	}
	run(ctx, c, []factory.Controller{clientCert, certrecovery.New(c, cc.EventRecorder, cc.Clock)})
	return nil
}

// run starts the informers and one worker for each controller, and waits for them to end.
func run(ctx context.Context, c *clients.Clients, controllers []factory.Controller) {
	all := manager.NewControllerManager()
	for _, controller := range controllers {
		all.WithController(controller, 1)
	}
	c.Start(ctx.Done())
	all.Start(ctx)
}

// Package nodecert is the node-serving-cert option: a rotated certificate by which a scheduler can
// be verified at its node's address. library-go's own rotation controller cannot be switched off.
package nodecert

import (
	"context"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"k8s.io/apimachinery/pkg/labels"
	corev1informers "k8s.io/client-go/informers/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

type controller struct {
	issuer
	clients         *clients.Clients
	nodes           corev1listers.NodeLister
	infrastructures configlisters.InfrastructureLister
}

// New returns the controller. It sets no condition: TargetConfigControllerDegraded says when the
// certificate is lacking.
func New(c *clients.Clients, nodes corev1informers.NodeInformer, infrastructures configinformers.InfrastructureInformer, recorder events.Recorder) factory.Controller {
	own := c.Namespaces.InformersFor(scheduler.Namespace).Core().V1()
	controller := &controller{
		issuer:  issuer{client: c.Kube.CoreV1(), secrets: own.Secrets().Lister(), configMaps: own.ConfigMaps().Lister(), recorder: recorder},
		clients: c, nodes: nodes.Lister(), infrastructures: infrastructures.Lister(),
	}
	return factory.New().
		WithInformers(c.Operator.Informer(), nodes.Informer(), infrastructures.Informer(), own.Secrets().Informer(), own.ConfigMaps().Informer()).
		WithSync(controller.sync).
		ResyncEvery(time.Minute).
		ToController("NodeServingCertController", recorder)
}

func (c *controller) sync(ctx context.Context, _ factory.SyncContext) error {
	operator, err := c.clients.CachedOperator()
	if err != nil || !management.IsOperatorManaged(operator.Spec.ManagementState) {
		return err
	}
	configMaps, err := c.configMaps.ConfigMaps(scheduler.Namespace).List(labels.Everything())
	if err != nil {
		return err
	}
	revisions, status := scheduler.Resources().Collect(configMaps, nil), operator.Status
	switch value := options.NodeServingCert.In(operator.Annotations); {
	case value == options.Enabled || neededByLatest(revisions, status.LatestAvailableRevision):
	case !c.exists():
		return nil
	case value == options.Disabled && rolledOut(revisions, status):
		return c.remove(ctx)
	}

	// The certificate is wanted, or some node may still start with it.
	nodes, err := c.nodes.List(labels.Everything())
	if err != nil {
		return err
	}
	infrastructure, err := c.infrastructures.Get(scheduler.Singleton)
	if err != nil {
		return err
	}
	hostnames, err := names(nodes, infrastructure)
	if err != nil {
		klog.InfoS("Leaving the node serving certificate as it is", "cause", err)
		return nil
	}
	return c.ensure(ctx, hostnames)
}

// neededByLatest reports whether the latest revision has flags for the certificate, or a later one
// that is not published yet.
func neededByLatest(revisions revision.Set, latest int32) bool {
	return slices.ContainsFunc(revisions.Numbers(), func(n int32) bool { return n >= latest && scheduler.UsesNodeCert(revisions[n].Copies[scheduler.Pod]) })
}

// rolledOut reports that every node runs the latest revision, and that we can see its pod. A node
// that is behind may run any revision up to its target.
func rolledOut(revisions revision.Set, status operatorv1.StaticPodOperatorStatus) bool {
	latest := status.LatestAvailableRevision
	_, seen := revisions[latest].Copies[scheduler.Pod]
	return (seen || latest == 0) && !slices.ContainsFunc(status.NodeStatuses, func(node operatorv1.NodeStatus) bool { return node.CurrentRevision != latest })
}

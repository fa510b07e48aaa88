// Package rollout takes each revision to the nodes. It drives library-go's installer controller,
// and adds what our installer needs of it: a report of a revision that was taken back, a status that
// keeps up with what the nodes run, and cleaning up after failures.
package rollout

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installer"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

// Config is what the controller needs to know about one operand.
type Config struct {
	Operand   staticpod.Operand
	Clients   *operatorclient.Clients
	Revisions *revisioncontroller.Controller
	Release   Release
	// NewLibrary must build library-go's controller on the client that it is given.
	NewLibrary func(v1helpers.StaticPodOperatorClient) *installer.InstallerController
	Recorder   events.Recorder
}

// Release keeps the operator Progressing until every node runs it. The zero value never does.
type Release struct {
	Version string
	// Of returns the version that rendered a pod's ConfigMap, or "" if that does not show.
	Of func(pod revision.Content) string
}

type controller struct {
	Config
	library    *installer.InstallerController
	operator   *operatorClient
	pods       corev1listers.PodNamespaceLister
	configMaps corev1listers.ConfigMapNamespaceLister
	// standing is the revision controller's, as this sync found it.
	standing *revisioncontroller.Standing
	last     lastWrite
	exits    map[string]*exitCount
}

// New returns the controller.
func New(config Config) factory.Controller {
	namespace := config.Operand.Namespace
	own := config.Clients.Namespaces.InformersFor(namespace).Core().V1()
	operator := &operatorClient{StaticPodOperatorClient: config.Clients.Operator}
	controller := &controller{
		Config: config, library: config.NewLibrary(operator), operator: operator,
		configMaps: own.ConfigMaps().Lister().ConfigMaps(namespace), pods: own.Pods().Lister().Pods(namespace),
		exits: map[string]*exitCount{},
	}
	operator.write = controller.write
	recorder := config.Recorder.WithComponentSuffix("installer-controller")
	syncCtx := factory.NewSyncContext(controller.library.Name(), recorder)
	config.Revisions.OnStanding(func() { syncCtx.Queue().Add(factory.DefaultQueueKey) })
	return factory.New().WithSyncContext(syncCtx).
		WithInformers(operator.Informer(), own.Pods().Informer(), own.ConfigMaps().Informer(), own.Secrets().Informer()).
		WithBareInformers(config.Revisions.Informers()...).
		WithSync(controller.sync).
		ToController(controller.library.Name(), recorder)
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	operator, err := c.Clients.CachedOperator()
	if err != nil || !management.IsOperatorManaged(operator.Spec.ManagementState) {
		return err
	}
	if c.standing = c.Revisions.Standing(); c.standing == nil {
		// Nothing shows yet whether the latest revision may go on. The first Standing brings a sync.
		return nil
	}
	pods, err := c.pods.List(labels.Everything())
	if err != nil {
		return err
	}
	status := &operator.Status
	cleanUpErr := c.cleanUp(ctx, status.NodeStatuses, pods)
	for _, node := range status.NodeStatuses {
		cleanUpErr = errors.Join(cleanUpErr, c.recordCrash(ctx, syncCtx, node, pods), c.recordTakeBack(ctx, node))
	}
	if c.Operand.TrialDisabled(operator.Annotations) {
		waiveBackOff(status.NodeStatuses)
	}
	c.operator.seen = operator
	err = c.install(ctx, syncCtx, status)
	return errors.Join(err, c.reportAgain(ctx, status), cleanUpErr)
}

// install runs library-go's controller, unless that would take a node to the wrong files.
func (c *controller) install(ctx context.Context, syncCtx factory.SyncContext, status *operatorv1.StaticPodOperatorStatus) error {
	if c.standing.Condemned != 0 && c.standing.Condemned == status.LatestAvailableRevision {
		// The revision controller replaces it.
		return nil
	}
	if stale, err := c.copiesMayBeStale(ctx, status); stale || err != nil {
		syncCtx.Queue().AddAfter(syncCtx.QueueKey(), time.Second)
		return err
	}
	return c.library.Sync(ctx, syncCtx)
}

// copiesMayBeStale guards a Node that a relocation has deleted. It comes back as new, and library-go
// installs the latest revision on it again.
func (c *controller) copiesMayBeStale(ctx context.Context, status *operatorv1.StaticPodOperatorStatus) (bool, error) {
	if !slices.ContainsFunc(status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.CurrentRevision == 0 && n.TargetRevision == 0 }) {
		return false, nil
	}
	return c.Revisions.CopiesMayBeStale(ctx)
}

func (c *controller) mirrorPod(node string) *corev1.Pod {
	// A lister fails only for a missing object, and gives nil then.
	pod, _ := c.pods.Get(c.Operand.MirrorPodName(node))
	return pod
}

// operatorClient stands between library-go's controller and the operator's resource.
type operatorClient struct {
	v1helpers.StaticPodOperatorClient
	// seen is the state that this sync has judged. With a newer one the library could skip a pause.
	seen  *staticpod.Operator
	write func(ctx context.Context, manager string, status *statusWrite) error
}

func (o *operatorClient) GetStaticPodOperatorState() (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, string, error) {
	return &o.seen.Spec, &o.seen.Status, o.seen.ResourceVersion, nil
}

// ApplyStaticPodOperatorStatus amends the library's own write. It owns these fields, and would undo
// a change made by anyone else.
func (o *operatorClient) ApplyStaticPodOperatorStatus(ctx context.Context, manager string, status *statusWrite) error {
	return o.write(ctx, manager, status)
}

// Package revisioncontroller replaces library-go's revision controller with one that makes a
// revision only when the meaning of a resource changes, and records the fields that did.
//
// It keeps the library's object format, condition and field manager, so it works with the library's
// installer and pruner, and either controller can take over from the other. They must not run together.
package revisioncontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/decision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// name is library-go's. With "Degraded" it names the condition.
const name = "RevisionController"

// Freshness says where a read must come from.
type Freshness int

const (
	// Cached reads make no request. Every sync starts with them.
	Cached Freshness = iota
	// Live reads go to the API server. They come before each write.
	Live
)

// SnapshotFunc returns what the next revision should hold, given the newest copy of each resource.
// An error makes the controller Degraded.
type SnapshotFunc func(ctx context.Context, freshness Freshness, newest revision.Objects) (revision.Snapshot, error)

// Config is what the controller needs to know about one operand.
type Config struct {
	// Operand starts the name of the field manager, as library-go's instance name does.
	Operand   string
	Namespace string
	Resources revision.Table
	Snapshot  SnapshotFunc
	// Nodes may be nil. Without it a stale copy always costs a revision, and no node is repaired.
	Nodes func(context.Context, Freshness) (decision.Nodes, error)
	// Causes may be nil. It explains a revision that is about to be made, for its record.
	Causes func(context.Context, decision.State, decision.Decision) ([]revision.Cause, revision.Settings)
	// SnapshotInformers feed Snapshot and Nodes. The controller waits for them and syncs on their events.
	SnapshotInformers []factory.Informer

	Operator v1helpers.OperatorClient
	// Core must not answer from a cache.
	Core corev1client.CoreV1Interface
	// Informers must show every ConfigMap and Secret of Namespace.
	Informers informers.SharedInformerFactory
	Recorder  events.Recorder
	Clock     clock.PassiveClock
	// Observer may be nil.
	Observer Observer
}

type controller struct {
	Config
	fieldManager string
	configMaps   corev1listers.ConfigMapNamespaceLister
	secrets      corev1listers.SecretNamespaceLister
	settling     settling
	failure      failure
	drifting     drifting
	respelt      map[revision.ID]spellings
}

// New returns the controller. Run it with one worker.
func New(config Config) factory.Controller {
	if config.Observer == nil {
		config.Observer = noObserver{}
	}
	core := config.Informers.Core().V1()
	c := &controller{
		Config:       config,
		fieldManager: factory.ControllerInstanceName(config.Operand, name),
		configMaps:   core.ConfigMaps().Lister().ConfigMaps(config.Namespace),
		secrets:      core.Secrets().Lister().Secrets(config.Namespace),
	}
	// Each handler costs a buffer and two goroutines, so an informer that is named twice gets one.
	watched := sets.New(config.SnapshotInformers...).Insert(config.Operator.Informer(), core.ConfigMaps().Informer(), core.Secrets().Informer())
	return factory.New().
		WithInformers(watched.UnsortedList()...).
		WithSync(c.sync).
		// This also reports a panic as Degraded, which the library would otherwise hide.
		WithSyncDegradedOnError(config.Operator).
		// The time is an input: certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController(name, config.Recorder)
}

// sync looks at the caches, and stops there if they show nothing to do. Otherwise it lets the work
// settle, and then decides afresh from live reads, so that no stale cache causes a write.
func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	seen, err := c.read(ctx, Cached)
	if err != nil || !seen.managed() {
		c.settling, c.drifting = settling{}, nil
		return err
	}
	if seen.Latest() > seen.Published {
		if seen, err = c.read(ctx, Live); err != nil {
			return err
		}
		if err := c.catchUp(ctx, seen); err != nil {
			return err
		}
	}

	expected, now := newPlan(seen.State), c.Clock.Now()
	c.noteRespellings(seen, expected)
	reportAt, drifts := c.drifting.note(expected.Drifts, now)
	for _, at := range []time.Time{reportAt, expected.RecheckAt} {
		if !at.IsZero() {
			syncCtx.Queue().AddAfter(syncCtx.QueueKey(), at.Sub(now))
		}
	}
	if expected.idle() {
		c.settling, c.failure = settling{}, failure{}
	} else if wait := max(c.settling.wait(c.Resources, expected, now), c.failure.retryAt.Sub(now)); wait > 0 {
		syncCtx.Queue().AddAfter(syncCtx.QueueKey(), wait)
	} else if err := c.act(ctx, expected); err != nil {
		klog.V(2).InfoS("Will look again", "cause", err)
		syncCtx.Queue().AddAfter(syncCtx.QueueKey(), c.failure.note(err, c.Clock.Now()))
	} else {
		c.settling, c.failure = settling{}, failure{}
	}
	return errors.Join(cmp.Or(expected.Err, c.failure.err), drifts)
}

var (
	// errOvertaken says that someone else, such as an operator that is still shutting down, wrote
	// between our read and our write. That is no fault, unless it goes on.
	errOvertaken = errors.New("another writer came first")
	// errUnsettled says that the live state is not yet the one that has settled.
	errUnsettled = errors.New("the inputs are ahead of the caches")
)

// act decides again from live reads, and writes only if they give the plan that has settled.
func (c *controller) act(ctx context.Context, settled plan) error {
	live, err := c.read(ctx, Live)
	if err != nil || !live.managed() {
		return err
	}
	if err := c.catchUp(ctx, live); err != nil {
		return err
	}
	confirmed := newPlan(live.State)
	if !settled.coversStraysOf(confirmed) {
		return fmt.Errorf("a new status object appeared: %w", errOvertaken)
	}
	if confirmed.writes() && len(c.Resources.Changes(settled.Objects, confirmed.Objects)) > 0 && !c.settling.overdue(c.Clock.Now()) {
		return errUnsettled
	}

	// A status object that cannot be tidied must not hold up a change.
	untidy := c.tidy(ctx, confirmed)
	switch confirmed.Action {
	case decision.Mend:
		err = c.mend(ctx, confirmed)
	case decision.Revise:
		err = c.create(ctx, live.State, confirmed)
	}
	if err == nil || untidy != nil && errors.Is(err, errOvertaken) {
		// If the create found its name taken, that is by the status object that could not be deleted.
		return untidy
	}
	return err
}

// catchUp publishes a ready revision that a crash, or a recreated operator resource, left unpublished.
func (c *controller) catchUp(ctx context.Context, live state) error {
	if live.Latest() == live.Published || !live.managed() {
		return nil
	}
	return c.publish(ctx, live.Latest())
}

func (c *controller) publish(ctx context.Context, n int32) error {
	status := applyoperatorv1.OperatorStatus().WithLatestAvailableRevision(n)
	if err := c.Operator.ApplyOperatorStatus(ctx, c.fieldManager, status); err != nil {
		return fmt.Errorf("publishing revision %d: %w", n, err)
	}
	return nil
}

func (s state) managed() bool { return management.IsOperatorManaged(s.management) }

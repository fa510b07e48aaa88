// Package revisioncontroller replaces library-go's revision controller with one that makes a
// revision only when the meaning of a resource changes and the change has passed a trial. It records
// the fields that changed.
//
// It keeps the library's object format, condition and field manager, so it works with the library's
// installer and pruner, and either controller can take over from the other. They must not run together.
package revisioncontroller

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/informers"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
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

// SnapshotFunc returns what the next revision should hold, given a state that lacks only that.
// An error makes the controller Degraded.
type SnapshotFunc func(ctx context.Context, freshness Freshness, stored revision.State) (revision.Snapshot, error)

// Config is what the controller needs to know about one operand.
type Config struct {
	// Operand starts the name of the field manager, as library-go's instance name does.
	Operand   string
	Namespace string
	Resources revision.Table
	Snapshot  SnapshotFunc
	// Nodes may be nil. Without it a stale copy always costs a revision, and no node is repaired.
	Nodes func(context.Context, Freshness) (revision.Nodes, error)
	// Causes may be nil. It explains a revision that is about to be made, for its record.
	Causes func(context.Context, revision.State, revision.Decision) ([]revision.Cause, revision.Settings)
	// Trial may be nil. Without it every candidate is published.
	Trial Trial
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
	// attempt is the trial under way, or nil. abandoned counts those before it that had no verdict.
	attempt   *attempt
	abandoned int
	retries   retries
	// unresolved are the rejections that the condition shows.
	unresolved revision.Rejections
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
		WithSyncDegradedOnError(rejectionReporter{config.Operator, c}).
		// The time is an input: certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController(name, config.Recorder)
}

// sync looks at the caches, and stops there if they show nothing to do. Otherwise it lets the work
// settle, and then decides afresh from live reads, so that no stale cache causes a write.
func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	syncAfter := func(wait time.Duration) { syncCtx.Queue().AddAfter(syncCtx.QueueKey(), wait) }
	seen, err := c.look(ctx)
	if err != nil || !seen.managed() {
		c.endTrial()
		c.settling, c.drifting = settling{}, nil
		return err
	}

	expected, now := newPlan(seen), c.Clock.Now()
	c.unresolved = expected.unresolved
	c.noteRespellings(seen, expected)
	reportAt, drifts := c.drifting.note(expected.Drifts, now)
	for _, at := range []time.Time{reportAt, expected.RecheckAt} {
		if !at.IsZero() {
			syncAfter(at.Sub(now))
		}
	}
	faults := expected.Err

	// A rejected change is tried again only while there is nothing else to do.
	if due, wait := c.retries.due(expected.Rejected, now); wait > 0 {
		syncAfter(wait)
	} else if len(due) > 0 && expected.idle() {
		if seen, err = c.read(ctx, Cached, due); err != nil {
			return err
		}
		expected = newPlan(seen)
	}

	c.abandonOutdatedTrial(seen, expected)
	if c.attempt != nil && c.attempt.verdict.Load() == nil {
		faults = c.attempt.overdue(now)
	} else if expected.idle() {
		c.settling, c.failure, c.abandoned = settling{}, failure{}, 0
	} else if wait := c.timeToAct(expected, now); wait > 0 {
		syncAfter(wait)
	} else if err := c.act(ctx, expected, seen.retried, func() { syncAfter(0) }); err != nil {
		klog.V(2).InfoS("Will look again", "cause", err)
		syncAfter(c.failure.note(err, c.Clock.Now()))
	} else if c.failure = (failure{}); c.attempt == nil {
		c.settling = settling{}
	}
	return errors.Join(cmp.Or(faults, c.failure.err), drifts)
}

// look reads the caches. It first publishes a revision that was left unpublished.
func (c *controller) look(ctx context.Context) (state, error) {
	seen, err := c.read(ctx, Cached, nil)
	if err != nil || !seen.managed() || seen.Latest() <= seen.Published {
		return seen, err
	}
	if seen, err = c.read(ctx, Live, nil); err != nil {
		return seen, err
	}
	return seen, c.catchUp(ctx, seen)
}

// timeToAct returns how long the plan has to wait. One that has had its trial has settled before it.
func (c *controller) timeToAct(p plan, now time.Time) time.Duration {
	wait := c.failure.retryAt.Sub(now)
	if c.attempt == nil {
		wait = max(wait, c.settling.wait(c.Resources, p, now))
	}
	return wait
}

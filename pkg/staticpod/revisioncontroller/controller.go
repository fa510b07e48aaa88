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

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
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
	Operand staticpod.Operand
	Clients *operatorclient.Clients
	// Snapshot renders the inputs, and SnapshotInformers feed it. The controller waits for them and syncs on
	// their events. It watches the ConfigMaps and Secrets of the operand's namespace anyway.
	Snapshot          SnapshotFunc
	SnapshotInformers []factory.Informer
	// Causes may be nil. It explains a revision that is about to be made, for its record.
	Causes func(context.Context, revision.State, revision.Decision) ([]revision.Cause, revision.Settings)
	// Observer may be nil.
	Observer Observer
	// Waits is DefaultWaits if it is left out.
	Waits    Waits
	Recorder events.Recorder
	Clock    clock.PassiveClock
	// SyncContext may be nil. It is for a caller that runs the syncs itself, and so has to end the queue.
	SyncContext factory.SyncContext
}

// Waits says how long the controller holds back.
type Waits struct {
	// Settle is how long the inputs must stay as they are, so that a burst of changes is one revision.
	Settle time.Duration
	// Reports is how long after the controller's start the nodes have to say what they run.
	Reports time.Duration
	// Repair is how long a node must have drifted before a revision repairs it.
	Repair time.Duration
}

// DefaultWaits gives the reports over a minute. After a relocation the operator can be up before a kubelet
// has reported its static pod, and a kubelet may probe that pod only every 30 s.
var DefaultWaits = Waits{Settle: time.Second, Reports: 75 * time.Second, Repair: revision.DefaultRepairAfter}

// Controller makes the revisions. Run it with one worker.
type Controller struct {
	factory.Controller
	*reader
	*board
}

// controller is the state that only the worker touches.
type controller struct {
	*reader
	*board
	fieldManager string
	settling     settling
	failure      failure
	drifting     drifting
	respelt      map[revision.ID]spellings
	// attempt is the trial under way, or nil.
	attempt *attempt
	change  change
	// remembered are the holds that were last to go on record. unwritten says that this failed.
	remembered revision.Holds
	unwritten  bool
}

// New must be called before any other controller runs: library-go forgets the Nodes that a relocation
// has deleted, and they are to be waited for.
func New(ctx context.Context, config Config) *Controller {
	config.Waits = cmp.Or(config.Waits, DefaultWaits)
	if config.Observer == nil {
		config.Observer = noObserver{}
	}
	c := &controller{reader: newReader(ctx, config), board: &board{changed: func() {}}, fieldManager: factory.ControllerInstanceName(config.Operand.Name, name)}
	worker := factory.New().WithSyncContext(config.SyncContext).
		WithInformers(c.Informers()...).
		WithSync(c.sync).
		// This also reports a panic as Degraded, which the library would otherwise hide.
		WithSyncDegradedOnError(holdReporter{config.Clients.Operator, c.board}).
		// The time is an input: certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController(name, config.Recorder)
	return &Controller{Controller: worker, reader: c.reader, board: c.board}
}

// sync looks at the caches, and stops there if they show nothing to do. Otherwise it lets the work
// settle, and then decides afresh from live reads, so that no stale cache causes a write.
func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	syncAfter := func(wait time.Duration) { syncCtx.Queue().AddAfter(syncCtx.QueueKey(), wait) }
	seen, err := c.readCaches(ctx)
	if err != nil || !seen.managed() {
		c.endTrial()
		c.drifting, c.change = nil, change{}
		// What was held is still held, as far as anything shows.
		last := ptr.Deref(c.Standing(), Standing{})
		c.post(Standing{Held: last.Held, Condemned: last.Condemned})
		return err
	}

	expected, now := c.newPlan(seen), c.Clock.Now()
	c.noteRespellings(seen, expected)
	reportAt, drifts := c.drifting.note(expected.Drifts, now)
	for _, at := range []time.Time{reportAt, expected.RecheckAt, expected.retryAt} {
		if !at.IsZero() {
			syncAfter(at.Sub(now))
		}
	}

	c.abandonOutdatedTrial(seen, expected)
	if expected.Action != revision.Revise && c.change.number != expected.Latest {
		c.change = change{}
	}
	switch {
	case c.attempt != nil && c.attempt.verdict.Load() == nil:
	case c.attempt == nil && expected.idle():
		c.settling, c.failure = settling{}, failure{}
	default:
		c.actWhenDue(ctx, expected, now, syncAfter)
	}
	c.announce(expected, now)
	return errors.Join(expected.Err, c.failure.err, c.overdue(expected, now), drifts)
}

// actWhenDue acts on the plan, or else arranges for another sync. It leaves an error in c.failure.
func (c *controller) actWhenDue(ctx context.Context, p plan, now time.Time, syncAfter func(time.Duration)) {
	if wait := c.timeToAct(p, now); wait > 0 {
		syncAfter(wait)
		return
	}
	if err := c.act(ctx, p, func() { syncAfter(0) }); err != nil {
		klog.V(2).InfoS("Will look again", "cause", err)
		syncAfter(c.failure.note(err, c.Clock.Now(), c.Waits.Settle))
		return
	}
	c.failure = failure{}
	if c.attempt == nil {
		c.settling = settling{}
	}
}

// readCaches returns the cached state. It first publishes a revision that was left unpublished.
func (c *controller) readCaches(ctx context.Context) (state, error) {
	seen, err := c.read(ctx, Cached)
	if err != nil || !seen.managed() || seen.Latest() <= seen.Published {
		return seen, err
	}
	seen, err = c.read(ctx, Live)
	if err != nil {
		return seen, err
	}
	return seen, c.catchUp(ctx, seen)
}

// timeToAct returns how long the plan has to wait. One that has had its trial has settled before it.
func (c *controller) timeToAct(p plan, now time.Time) time.Duration {
	wait := c.failure.retryAt.Sub(now)
	if c.attempt == nil {
		wait = max(wait, c.settling.wait(c.Operand.Resources, p, now, c.Waits.Settle))
	}
	return wait
}

package staticpod

import (
	"context"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Trial runs an operand beside the real one.
type Trial interface {
	// Run returns when it has a result, and fails only when ctx ends. Meanwhile it tells waiting what it
	// waits for. Time in which the API server is away counts against nothing.
	Run(ctx context.Context, candidate Candidate, waiting func(string)) (Result, error)
}

// Candidate is what the next revision might hold.
type Candidate struct {
	Number  int32
	Objects revision.Objects
	// Running is the content that the Objects would replace.
	Running revision.Objects
	// ReadyWithin is how long the operand may take from its start.
	ReadyWithin time.Duration
	// On names the node to ask first. Without it, that is the next one after After.
	On, After string
}

// Outcome is how one run ended.
type Outcome string

const (
	// Passed says that the operand was ready, and did its work.
	Passed Outcome = "passed"
	// OnlyReady says that it was ready, but could be given no work.
	OnlyReady Outcome = "only ready"

	// Failed says that it exited, or has a fault that shows without running it.
	Failed Outcome = "failed"
	// NotReady says that it ran, but was not ready in time.
	NotReady Outcome = "not ready"
	// Idle says that it was ready, but did not do its work.
	Idle Outcome = "idle"
	// NoVerdict says that it never ran to an end of its own, as with an image that cannot be pulled.
	NoVerdict Outcome = "no verdict"

	// Impossible says that no node can run this trial, whether or not the candidate works.
	Impossible Outcome = "impossible"
	// NoNode says that no node is Ready just now.
	NoNode Outcome = "no node"
)

// Result is an Outcome and its grounds.
type Result struct {
	Outcome Outcome
	// Why is one line that holds no secret. It is empty for a pass.
	Why string
	// Node is where it ran, if anywhere, and Took how long it needed to be ready.
	Node string
	Took time.Duration
	// Flag is one that the operand refused, without its dashes. UnknownFlag says that it does not exist.
	Flag        string
	UnknownFlag bool
}

// The least time that an installer gives a new operand to become ready, after a trial and without one.
const (
	ReadyAfterTrial = 30 * time.Second
	ReadyUntried    = 2 * time.Minute
)

// WatchLimit returns how long a revision's operand may take to be ready in place. It doubles with each
// take-back, since a revision that is installed again has no setting to blame, and may only be slow.
func WatchLimit(record revision.Record, atLeast time.Duration, takeBacks int) time.Duration {
	return min(revision.StartLimit(record.Start(), atLeast)<<min(max(takeBacks, 0), 10), revision.MaxStartLimit)
}

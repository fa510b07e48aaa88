package staticpod

import (
	"context"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Trial runs a candidate before it becomes a revision.
type Trial interface {
	// Try returns when it has a verdict, or when ctx ends. Meanwhile it tells waiting what it waits for.
	Try(ctx context.Context, candidate Candidate, waiting func(string)) (Verdict, error)
}

// Candidate is what the next revision would hold.
type Candidate struct {
	Number  int32
	Objects revision.Objects
	// KnownGood is the content that is known to work, and that the Objects differ from.
	KnownGood revision.Objects
}

// Outcome is how a trial ended.
type Outcome int

const (
	// NotTried is for a revision that needs no trial.
	NotTried Outcome = iota
	// Passed says that the candidate ran, and did its work.
	Passed
	// Rejected says that it did not, and that the change is at fault.
	Rejected
	// CannotRun says that no trial can tell, here and now.
	CannotRun
)

// Verdict is an Outcome and its grounds.
type Verdict struct {
	Outcome Outcome
	// Why is one line that holds no secret. It is empty for a pass.
	Why string
	// Blamed lists the resources at fault in a rejection, and Node is where it showed, if anywhere.
	Blamed []revision.ID
	Node   string
}

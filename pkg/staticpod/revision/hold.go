package revision

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// The reasons of the Degraded conditions, and of the events, that tell of a Hold.
const (
	RejectedReason  = "RevisionRejected"
	TakenBackReason = "RevisionTakenBack"
)

const (
	firstRetryAfter   = 30 * time.Second
	retryAtLeastEvery = 5 * time.Minute
	// retryInPlaceAfter is long, since that retry may cost an outage.
	retryInPlaceAfter = 20 * time.Minute
)

// BackOff returns the wait after a number of trials that have failed.
func BackOff(attempts int) time.Duration {
	return min(firstRetryAfter<<min(max(attempts-1, 0), 10), retryAtLeastEvery)
}

// Hold keeps one setting at its running value, because the wanted one has failed. It holds no secret. It
// is stored in clusters and printed as JSON: add fields, but change none.
type Hold struct {
	// Setting is the Setting's Name, and Fingerprint its Digest.
	Setting     string `json:"setting"`
	Fingerprint string `json:"fingerprint"`
	// AnyValue says that no other value can work either, as for a flag that does not exist.
	AnyValue bool   `json:"anyValue,omitempty"`
	Wanted   string `json:"wanted"`
	Running  string `json:"running"`
	// Resources are those that the setting goes into.
	Resources []string `json:"resources"`
	// Causes say who changed it. They are nil until the operator has announced the hold.
	Causes []Cause `json:"causes"`

	Reason FailureKind `json:"reason"`
	// Error is the operand's, as one line.
	Error string `json:"error"`
	// Node is where it failed. It is empty for a fault that shows without running anything.
	Node string    `json:"node,omitempty"`
	Time time.Time `json:"time"`
	// Revision is the one in which it failed on a node, or 0 if it got no further than its trial.
	Revision int32 `json:"revision,omitempty"`

	// Attempts counts its failures: those in place if it has a Revision, and otherwise those in a trial.
	Attempts int `json:"attempts"`
	// RetryAt is zero if it is not tried again by itself. With a Revision, another Nonce also brings a retry.
	RetryAt time.Time `json:"retryAt,omitzero"`
	Nonce   string    `json:"nonce,omitempty"`

	setting Setting
}

// NewHold returns the hold of a setting that has not been tried yet. Failed completes it.
func NewHold(s Setting) Hold { return Hold{}.of(s) }

// of takes all that describes the setting from the setting, since the stored text may have been edited.
func (h Hold) of(s Setting) Hold {
	h.setting, h.Setting, h.Fingerprint = s, s.Name(), s.Digest
	h.Wanted, h.Running, h.Resources = s.Wanted, s.Running, nil
	for _, id := range s.Resources {
		h.Resources = append(h.Resources, id.String())
	}
	return h
}

// Subject returns the setting that is held.
func (h Hold) Subject() Setting { return h.setting }

// InPlace reports whether the setting has failed on a node. A trial cannot show that such a fault is gone.
func (h Hold) InPlace() bool { return h.Revision != 0 }

// Failed returns the hold after a trial that the setting has failed.
func (h Hold) Failed(f Failure, now time.Time) Hold {
	if !h.InPlace() {
		h.Reason, h.Error, h.Node = f.Kind, f.Cause, f.Node
		h.Time = cmp.Or(h.Time, wholeSecond(now))
	}
	return h.Postponed(now)
}

// Postponed returns the hold after a try that did not release it.
func (h Hold) Postponed(now time.Time) Hold {
	wait := retryAtLeastEvery
	if !h.InPlace() {
		h.Attempts++
		wait = BackOff(h.Attempts)
	}
	h.RetryAt = wholeSecond(now.Add(wait))
	return h
}

func wholeSecond(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }

// EventReason returns the reason under which the hold is reported.
func (h Hold) EventReason() string {
	if h.Reason == TakenBack || h.Reason == Crashed {
		return TakenBackReason
	}
	return RejectedReason
}

// String says in one line what is held, why, until when, and what to do.
func (h Hold) String() string {
	what := "it"
	if h.InPlace() {
		what = "whichever of that revision's settings is at fault"
	}
	return fmt.Sprintf("%s is held back: %s. %s. Correct or undo %s; other changes still roll. It is %s", h.Change(), h.Why(), h.Values(), what, h.Next())
}

// Change names the setting, and who changed it if that is known.
func (h Hold) Change() string {
	if len(h.Causes) > 0 && h.Causes[0].Manager != "" {
		return fmt.Sprintf("%s (by %s)", h.Setting, h.Causes[0].Manager)
	}
	return h.Setting
}

// Values gives the wanted value and the running one.
func (h Hold) Values() string {
	const unset = "(not set)"
	return fmt.Sprintf("Wanted: %s; running: %s", cmp.Or(h.Wanted, unset), cmp.Or(h.Running, unset))
}

// Why says how the setting failed.
func (h Hold) Why() string {
	subject := "it"
	if h.InPlace() {
		subject = fmt.Sprint("revision ", h.Revision)
	}
	return subject + " was " + Failure{Kind: h.Reason, Node: h.Node, Cause: strings.TrimSuffix(h.Error, ".")}.String()
}

// Next says when the setting is tried again.
func (h Hold) Next() string {
	if h.RetryAt.IsZero() {
		return "tried again only for a new spec.forceRedeploymentReason"
	}
	return "tried again at " + h.RetryAt.UTC().Format(time.DateTime) + " UTC"
}

// Holds name no setting twice.
type Holds []Hold

// Where returns those that pass the test.
func (hs Holds) Where(test func(Hold) bool) Holds {
	return slices.DeleteFunc(slices.Clone(hs), func(h Hold) bool { return !test(h) })
}

// Of returns the hold of the setting that has this name.
func (hs Holds) Of(name string) (Hold, bool) {
	at := slices.IndexFunc(hs, func(h Hold) bool { return h.Setting == name })
	if at < 0 {
		return Hold{}, false
	}
	return hs[at], true
}

// Without returns those whose settings none of the others holds.
func (hs Holds) Without(others Holds) Holds {
	return hs.Where(func(h Hold) bool {
		_, found := others.Of(h.Setting)
		return !found
	})
}

// With returns the holds with the newer ones in place of those of the same settings.
func (hs Holds) With(newer ...Hold) Holds { return append(hs.Without(newer), newer...) }

// Settings returns the settings that are held.
func (hs Holds) Settings() (settings []Setting) {
	for _, h := range hs {
		settings = append(settings, h.setting)
	}
	return settings
}

// Lines words the holds for a condition, which must stay short enough to read.
func (hs Holds) Lines() (lines []string) {
	const most = 10
	for _, h := range hs[:min(len(hs), most)] {
		lines = append(lines, h.String())
	}
	if len(hs) > most {
		lines = append(lines, fmt.Sprintf("%d more settings are held back; see configmap/%s", len(hs)-most, HoldsName))
	}
	return lines
}

package revision

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Annotation returns the full name of one of an operand's annotations.
func Annotation(operand, name string) string { return operand + ".operator.openshift.io/" + name }

// FailureAnnotation returns the annotation of an operand's status objects that holds a Failure as JSON.
// It outlasts the installer's pod, and is removed if the node runs the revision after all.
func FailureAnnotation(operand string) string { return Annotation(operand, "failure") }

// FailureKind says how far a change got before it failed.
type FailureKind string

// The kinds of failure.
const (
	// Rejected changes failed their trial. Release 0.2.0 ran that on the node, and stored it with the revision.
	Rejected FailureKind = "rejected"
	// NoVerdict is for a change whose trial never got as far as running the operand.
	NoVerdict FailureKind = "no-verdict"
	// TakenBack revisions failed in place, and the previous pod was put back.
	TakenBack FailureKind = "taken-back"
	// Crashed revisions kept exiting when no installer watched them.
	Crashed FailureKind = "crashed"
)

// Failure says why a revision did not run on a node. It is stored in clusters: add fields, but change none.
type Failure struct {
	Kind FailureKind `json:"kind"`
	Node string      `json:"node"`
	// Cause is one line, and holds no secret.
	Cause string `json:"cause"`
	// Time is when it was found to have failed. Stopped and Restored are the ends of a take-back's outage.
	// Each may be unknown.
	Time     time.Time `json:"time,omitzero"`
	Stopped  time.Time `json:"stopped,omitzero"`
	Restored time.Time `json:"restored,omitzero"`
}

var failureWords = map[FailureKind]string{
	Rejected: "rejected by its trial", NoVerdict: "left without a verdict by its trial", TakenBack: "taken back", Crashed: "installed, but crashed",
}

// String returns words that can follow "revision N was".
func (f Failure) String() string {
	what := cmp.Or(failureWords[f.Kind], strings.ReplaceAll(string(f.Kind), "-", " "))
	if f.Node != "" {
		what += " on " + f.Node
	}
	return what + ": " + f.Cause
}

// Encode returns the value of the FailureAnnotation.
func (f Failure) Encode() string { return string(mustMarshal(f)) }

// Failure returns the failure on record for the revision, or nil.
func (r Revision) Failure() *Failure {
	if r.Status == nil {
		return nil
	}
	// A namespace has one operand, so its name need not be known here.
	for key, value := range r.Status.Annotations {
		var failure Failure
		if strings.HasSuffix(key, FailureAnnotation("")) && json.Unmarshal([]byte(value), &failure) == nil && failure.Kind != "" {
			// An earlier release masked less.
			failure.Cause = mask.Secrets(failure.Cause)
			return &failure
		}
	}
	return nil
}

package revision

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Annotation returns the full name of one of an operand's annotations.
func Annotation(operand, name string) string { return operand + ".operator.openshift.io/" + name }

// FailureAnnotation returns the annotation of an operand's status objects that holds a Failure as JSON.
// It outlasts the installer's pod, and is removed if the node runs the revision after all.
func FailureAnnotation(operand string) string { return Annotation(operand, "failure") }

// FailureKind says how far a failed revision got.
type FailureKind string

// The kinds of failure.
const (
	// Rejected revisions failed a trial on their node, and never replaced a running pod. Only release
	// 3e14202 stored this kind: now such a change is a Rejection, and gets no number.
	Rejected FailureKind = "rejected"
	// TakenBack revisions failed in place, and the previous pod was put back.
	TakenBack FailureKind = "taken-back"
	// Crashed revisions went in without a watch, and their pod kept exiting.
	Crashed FailureKind = "crashed"
)

// Failure says why a revision did not run on a node. It is stored in clusters: add fields, but change none.
type Failure struct {
	Kind FailureKind `json:"kind"`
	Node string      `json:"node"`
	// Cause is one line, and holds no secret.
	Cause string `json:"cause"`
}

// String returns words that can follow "revision N was".
func (f Failure) String() string {
	what := map[FailureKind]string{Rejected: "rejected by its trial", TakenBack: "taken back", Crashed: "installed, but crashed"}[f.Kind]
	if what == "" {
		what = strings.ReplaceAll(string(f.Kind), "-", " ")
	}
	return fmt.Sprintf("%s on %s: %s", what, f.Node, f.Cause)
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

package revision

import (
	"encoding/json"
	"fmt"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// FailureAnnotation on a status object holds a Failure as JSON. It outlasts the installer's pod,
// and is removed if the node runs the revision after all.
const FailureAnnotation = "kube-scheduler.operator.openshift.io/failure"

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
		what = string(f.Kind)
	}
	return fmt.Sprintf("%s on %s: %s", what, f.Node, f.Cause)
}

// Encode returns the value of FailureAnnotation.
func (f Failure) Encode() string { return string(mustMarshal(f)) }

// Failure returns the failure on record for the revision, or nil.
func (r Revision) Failure() *Failure {
	var failure Failure
	if r.Status == nil || json.Unmarshal([]byte(r.Status.Annotations[FailureAnnotation]), &failure) != nil || failure.Kind == "" {
		return nil
	}
	// An earlier release masked less.
	failure.Cause = mask.Secrets(failure.Cause)
	return &failure
}

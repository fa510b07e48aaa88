package installer

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// leftAlone is in the report of a rejected revision, and in no other.
const leftAlone = "The running scheduler was left alone"

// IsRejection reports whether an installer pod's termination message says that its trial failed.
func IsRejection(message string) bool { return strings.Contains(message, leftAlone) }

// describe words a failure for the Degraded condition: the cause, and what to do.
func (in *installation) describe(failure revision.Failure) string {
	state := leftAlone
	if failure.Kind == revision.TakenBack {
		state = "The previous scheduler was put back"
	}
	return fmt.Sprintf("revision %d was %s. %s. Correct or undo what has changed since revision %d; `cluster-kube-scheduler-operator revisions` lists it.",
		in.revision, failure, state, in.replaces)
}

func (in *installation) failure(kind revision.FailureKind, cause string) *revision.Failure {
	return &revision.Failure{Kind: kind, Node: in.flags.NodeName, Cause: cause}
}

// recordFailure puts a failure on the revision's status object.
func (in *installation) recordFailure(ctx context.Context, failure revision.Failure) {
	in.annotateStatus(ctx, new(failure.Encode()))
}

// annotateStatus sets the failure annotation, or removes it if value is nil. It only informs, so a
// write that is refused does not change the outcome.
func (in *installation) annotateStatus(ctx context.Context, value *string) {
	ctx, cancel := context.WithTimeout(ctx, in.limits.replace)
	defer cancel()
	name := revision.StatusName(in.revision)
	if err := persist(ctx, func() error {
		_, err := in.flags.KubeClient.CoreV1().ConfigMaps(in.flags.Namespace).Patch(ctx, name, types.MergePatchType,
			annotationPatch(revision.FailureAnnotation, value, ""), metav1.PatchOptions{})
		return err
	}); err != nil {
		klog.ErrorS(err, "The outcome could not be recorded", "configMap", name)
	}
}

// annotationPatch guards with a resourceVersion, if one is given. A UID would draw a 422 where this
// draws a 409, and OpenShift's CI counts 422s as faults.
func annotationPatch(key string, value *string, resourceVersion string) []byte {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion,omitempty"`
		Annotations     map[string]*string `json:"annotations"`
	}
	// Strings always encode.
	patch, _ := json.Marshal(map[string]metadata{"metadata": {resourceVersion, map[string]*string{key: value}}})
	return patch
}

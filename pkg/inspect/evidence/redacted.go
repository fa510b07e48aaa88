package evidence

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// RedactedDoubts lists the Secrets that a dump shows as equal to their copies, but that may not be.
// rendered says that the answer needs no running operator, and so cannot count on one.
func (e Evidence) RedactedDoubts(resources revision.Table, latest int32, rendered bool) (doubts []string) {
	for _, resource := range resources {
		source, copied := Named(e.Secrets, resource.Name), Named(e.Secrets, resource.CopyName(latest))
		if resource.Kind != revision.Secret || source == nil || copied == nil {
			continue
		}
		comparison := Compare(resource, revision.FromSecret(copied), revision.FromSecret(source))
		redacted := slices.DeleteFunc(comparison.Redacted, func(key string) bool { return !resource.Counts(key) })
		// Older dumps have no managedFields. There, only a running operator vouches for the copy.
		unvouched := len(copied.ManagedFields) == 0 && rendered && e.NotRunning != nil
		vouched := !unvouched && (e.untouchedSinceCopied(source, copied) || e.onlyUncountedKeysWritten(resource, source, copied))
		if len(redacted) > 0 && !vouched {
			doubts = append(doubts, fmt.Sprintf("cannot compare %s with its copy: %s redacted", resource.ID, mask.Clip(strings.Join(redacted, " and "), 200)))
		}
	}
	return doubts
}

// untouchedSinceCopied reports that the source's data was last written before the copy was made, and
// the copy's never since. Their values are then equal, whatever they are.
func (e Evidence) untouchedSinceCopied(source, copied *corev1.Secret) bool {
	if writtenAgain(copied.ObjectMeta) || dataWrittenAfter(source.ObjectMeta, copied.CreationTimestamp.Time) {
		return false
	}
	sourceVersion, errSource := strconv.ParseUint(source.ResourceVersion, 10, 64)
	copyVersion, errCopy := strconv.ParseUint(copied.ResourceVersion, 10, 64)
	if errSource == nil && errCopy == nil && sourceVersion < copyVersion {
		return true
	}
	// The source was written since, but perhaps only a label. Times are whole seconds. A write in the
	// copy's own second is in doubt, unless an operator runs that would have made a revision of it.
	inDoubt := e.NotRunning != nil && dataWrittenAfter(source.ObjectMeta, copied.CreationTimestamp.Add(-time.Second))
	return slices.ContainsFunc(source.ManagedFields, mayOwnData) && !inDoubt
}

// onlyUncountedKeysWritten reports that a key which needs no revision explains a later write to the source,
// as after a renewal of the ingress certificate. That a key which counts did not change with it rests on
// the running operator, which would have made a revision.
func (e Evidence) onlyUncountedKeysWritten(resource revision.Resource, source, copied *corev1.Secret) bool {
	if e.NotRunning != nil || writtenAgain(copied.ObjectMeta) || source.CreationTimestamp.After(copied.CreationTimestamp.Time) {
		return false
	}
	for key, value := range source.Data {
		if !resource.Counts(key) && !bytes.Equal(value, copied.Data[key]) {
			return true
		}
	}
	return false
}

// writtenAgain reports whether the API server saw a write to the data after the object's creation.
// It knows nothing of edits made straight in etcd.
func writtenAgain(meta metav1.ObjectMeta) bool {
	return dataWrittenAfter(meta, meta.CreationTimestamp.Add(time.Second))
}

func dataWrittenAfter(meta metav1.ObjectMeta, deadline time.Time) bool {
	return slices.ContainsFunc(meta.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return mayOwnData(entry) && (entry.Time == nil || entry.Time.After(deadline))
	})
}

func mayOwnData(entry metav1.ManagedFieldsEntry) bool {
	return entry.FieldsV1 == nil || bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:data"`))
}

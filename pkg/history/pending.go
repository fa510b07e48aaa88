package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// pending lists what may still lead to a revision. What cannot be ruled out counts too, because
// this is the gate before a cluster is imaged.
func (q inquiry) pending() []string {
	pending := append([]string{}, q.degraded(func(name string) bool {
		return name == "TargetConfigControllerDegraded" || name == "RevisionControllerDegraded"
	})...)
	if q.operator == nil {
		pending = append(pending, "cannot read the conditions: the KubeScheduler is missing")
	}
	if !q.configMaps.whole {
		return append(pending, "cannot compare the sources: not every ConfigMap could be read")
	}
	if q.latest == 0 {
		return append(pending, "the first revision")
	}
	if !q.revisions[q.latest].Ready() {
		pending = append(pending, fmt.Sprintf("%s is missing, unready or being deleted", revision.StatusName(q.latest)))
	}
	if next := q.highestComplete(); next > q.latest {
		pending = append(pending, fmt.Sprintf("revision %d is not published yet", next))
	}
	if !q.secrets.whole {
		pending = append(pending, "cannot compare the Secrets: not all could be read")
	}
	for _, resource := range q.table {
		if q.whole(resource.Kind) {
			pending = append(pending, q.pendingIn(resource)...)
		}
	}
	return pending
}

// pendingOptions lists the options that are invalid, or that still need a revision. The operator may
// not be running to say so.
func pendingOptions(annotations map[string]string, inForce map[options.Name]options.Value) (pending []string) {
	for _, name := range options.Names() {
		needsRevision := name == options.APIEndpoint || name == options.NodeServingCert
		if asked := name.In(annotations); asked == options.Invalid || needsRevision && asked != inForce[name] {
			pending = append(pending, fmt.Sprintf("option %s is %s, but %s is in force", name, asked, inForce[name]))
		}
	}
	return pending
}

// pendingIn compares a source with its latest copy.
func (q inquiry) pendingIn(resource revision.Resource) []string {
	copied, had := q.revisions[q.latest].Copies[resource.ID]
	source, has := q.source(resource.ID)
	switch {
	case !had && !has && resource.Optional:
		return nil
	case !has:
		return []string{fmt.Sprintf("%s does not exist", resource.ID)}
	case !had:
		return []string{fmt.Sprintf("%s has no copy in revision %d", resource.ID, q.latest)}
	}
	comparison := Compare(resource, copied, source)
	var pending []string
	for _, difference := range comparison.Differences {
		pending = append(pending, difference.String())
	}
	if len(comparison.Redacted) > 0 && !untouchedSinceCopied(named(q.secrets, resource.Name), named(q.secrets, resource.CopyName(q.latest))) {
		pending = append(pending, fmt.Sprintf("cannot compare %s with its copy: %s redacted", resource.ID, strings.Join(comparison.Redacted, " and ")))
	}
	return pending
}

func (q inquiry) source(id revision.ID) (revision.Content, bool) {
	if cm := named(q.configMaps, id.Name); cm != nil && id.Kind == revision.ConfigMap {
		return revision.FromConfigMap(cm), true
	}
	if secret := named(q.secrets, id.Name); secret != nil && id.Kind == revision.Secret {
		return revision.FromSecret(secret), true
	}
	return revision.Content{}, false
}

// untouchedSinceCopied reports that the source was last written before the copy was made, and the
// copy never since. Their values are then equal, whatever they are.
func untouchedSinceCopied(source, copied *corev1.Secret) bool {
	sourceVersion, errSource := strconv.ParseUint(source.ResourceVersion, 10, 64)
	copyVersion, errCopy := strconv.ParseUint(copied.ResourceVersion, 10, 64)
	return errSource == nil && errCopy == nil && sourceVersion < copyVersion && len(copied.ManagedFields) > 0 && !writtenAgain(copied.ObjectMeta)
}

// writtenAgain reports whether the API server saw a write after the object's creation. It knows
// nothing of edits made straight in etcd.
func writtenAgain(meta metav1.ObjectMeta) bool {
	return slices.ContainsFunc(meta.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Time == nil || entry.Time.After(meta.CreationTimestamp.Add(time.Second))
	})
}

// degraded returns the chosen conditions that are Degraded, each with its message.
func (q inquiry) degraded(chosen func(name string) bool) []string {
	if q.operator == nil {
		return nil
	}
	var faults []string
	for _, c := range q.operator.Status.Conditions {
		if strings.HasSuffix(c.Type, operatorv1.OperatorStatusTypeDegraded) && c.Status == operatorv1.ConditionTrue && chosen(c.Type) {
			faults = append(faults, fmt.Sprintf("%s: %.500s", c.Type, strings.ReplaceAll(strings.TrimSpace(c.Message), "\n", "; ")))
		}
	}
	return faults
}

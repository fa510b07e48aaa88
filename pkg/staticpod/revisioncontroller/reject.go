package revisioncontroller

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// maxCauses keeps the ConfigMap small.
const maxCauses = 20

// rejectionOf words a verdict against the plan.
func (c *controller) rejectionOf(ctx context.Context, live state, p plan, v staticpod.Verdict) revision.Rejection {
	r := revision.Rejection{Error: v.Why, Node: v.Node, Time: c.Clock.Now().UTC().Truncate(time.Second), Causes: []revision.Cause{}}
	for _, id := range v.Blamed {
		r.Resources = append(r.Resources, id.String())
	}
	r.Fingerprint = c.Operand.Resources.Fingerprint(r.Resources, p.Objects)
	if c.Causes != nil {
		d := p.Decision
		d.Previous = live.KnownGood()
		d.Differences = slices.DeleteFunc(c.Operand.Resources.Changes(live.Revisions.Newest(d.Previous), d.Objects), func(d semantic.Difference) bool {
			return !slices.Contains(r.Resources, d.Resource)
		})
		causes, _ := c.Causes(ctx, live.State, d)
		causes = r.Suspects(causes)
		r.Causes = append(r.Causes, causes[:min(len(causes), maxCauses)]...)
	}
	return r
}

// stillRejected finds an earlier rejection of which any cause is still in a candidate that could not be tried.
// Without a trial nothing has shown that it works now.
func (c *controller) stillRejected(ctx context.Context, live state, p plan) (revision.Rejection, bool) {
	for _, earlier := range p.unresolved.Without(p.Rejected) {
		v := staticpod.Verdict{Why: earlier.Error, Node: earlier.Node}
		for _, name := range earlier.Resources {
			v.Blamed = append(v.Blamed, revision.ParseID(name))
		}
		if r := c.rejectionOf(ctx, live, p, v); r.Fingerprint == earlier.Fingerprint || len(earlier.StillAmong(r.Causes)) > 0 {
			return r, true
		}
	}
	return revision.Rejection{}, false
}

// reject puts a rejection on record, in place of any earlier one of the same resources.
func (c *controller) reject(ctx context.Context, live state, r revision.Rejection) error {
	if live.recorded.Has(r) {
		return nil
	}
	replaced := live.recorded.Where(func(earlier revision.Rejection) bool {
		return slices.ContainsFunc(r.Resources, func(name string) bool { return slices.Contains(earlier.Resources, name) })
	})
	// Another edit beside the same mistake is no news, and must not take the blame.
	same := replaced.Where(func(earlier revision.Rejection) bool {
		return earlier.Error == r.Error && len(earlier.StillAmong(r.Causes)) > 0
	})
	if len(same) > 0 {
		r.Causes, r.Time = same[0].StillAmong(r.Causes), same[0].Time
	}
	if err := c.storeRejections(ctx, live, append(live.recorded.Without(replaced), r)); err != nil {
		return err
	}
	if len(same) == 0 {
		c.Recorder.Warning(revision.RejectedReason, r.String())
		c.Observer.Rejected()
	}
	return nil
}

// storeRejections writes over the ConfigMap as it was read, or deletes it if there are none.
func (c *controller) storeRejections(ctx context.Context, live state, rejections revision.Rejections) (err error) {
	configMaps := c.configMaps()
	switch stored := live.rejectionsObject.DeepCopy(); {
	case stored == nil:
		_, err = configMaps.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: revision.RejectionsName}, Data: rejections.Data()}, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			err = errConflict
		}
	case len(rejections) == 0:
		klog.InfoS("No change is rejected any more")
		err = configMaps.Delete(ctx, stored.Name, onlyAsRead(stored))
	default:
		stored.Data = rejections.Data()
		_, err = configMaps.Update(ctx, stored, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("writing configmap/%s: %w", revision.RejectionsName, conflictIfChanged(err))
	}
	return nil
}

// unresolved returns the rejections on record that are still of use: those that stand, and those whose
// resources are about to be tried anew.
func unresolved(recorded revision.Rejections, d revision.Decision) revision.Rejections {
	return recorded.Where(func(r revision.Rejection) bool {
		return d.Action == revision.Blocked || d.Rejected.Has(r) || revision.Concerns(r, d.Differences)
	})
}

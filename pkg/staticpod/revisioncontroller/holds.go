package revisioncontroller

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// record puts the plan's holds on record, and announces those that are new. If the write fails, the
// controller goes by its memory until one works.
func (c *controller) record(ctx context.Context, live state, p plan) error {
	holds := slices.Clone(p.record)
	var causes []revision.Cause
	for i, h := range holds {
		if h.Causes != nil {
			continue
		}
		if known, _ := c.remembered.Of(h.Setting); known.Fingerprint == h.Fingerprint && known.Revision == h.Revision {
			holds[i].Causes = known.Causes
			continue
		}
		if causes == nil && c.Causes != nil {
			causes, _ = c.Causes(ctx, live.State, revision.Decision{
				Previous: p.Draft.Baseline, Objects: p.Draft.Wanted, Differences: c.Operand.Resources.Changes(p.Draft.Running, p.Draft.Wanted),
			})
		}
		holds[i] = h.Explained(causes)
		c.Recorder.Warning(h.EventReason(), holds[i].String())
		if !h.InPlace() {
			c.Observer.Rejected()
		}
	}
	c.remembered, c.unwritten = holds, true
	if !live.hasOnRecord(holds) {
		if err := c.store(ctx, live.record, holds); err != nil {
			return fmt.Errorf("writing configmap/%s: %w", revision.HoldsName, conflictIfChanged(err))
		}
	}
	c.unwritten = false
	return nil
}

// store writes over the ConfigMap as it was read, or deletes it if there are no holds.
func (c *controller) store(ctx context.Context, stored *corev1.ConfigMap, holds revision.Holds) error {
	configMaps := c.configMaps()
	if stored != nil && len(holds) > 0 && !ptr.Deref(stored.Immutable, false) {
		stored = stored.DeepCopy()
		stored.Data, stored.BinaryData = holds.Data(), nil
		_, err := configMaps.Update(ctx, stored, metav1.UpdateOptions{})
		return err
	}
	if stored != nil {
		if err := configMaps.Delete(ctx, stored.Name, onlyAsRead(stored)); err != nil {
			return err
		}
	}
	if len(holds) == 0 {
		klog.InfoS("No setting is held back any more")
		return nil
	}
	_, err := configMaps.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: revision.HoldsName}, Data: holds.Data()}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return errConflict
	}
	return err
}

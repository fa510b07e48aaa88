package revisioncontroller

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/judge"
)

// create writes and publishes the next revision. If it stops before the status object is marked
// ready, a later sync deletes that object and starts again; after that, the revision stands.
func (c *controller) create(ctx context.Context, live state, p plan, verdict judge.Verdict) error {
	n := p.Next
	record := newRecord(live, p, verdict)
	if c.Causes != nil {
		record = record.WithCauses(c.Causes(ctx, live.State, p.Decision))
	}
	announcement := c.Operand.Resources.Announcement(record)

	configMaps := c.configMaps()
	status, err := configMaps.Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Name:        revision.StatusName(n),
			Labels:      map[string]string{revision.InstanceLabel: c.fieldManager},
			Annotations: map[string]string{revision.ReadyAnnotation: "false"},
		},
		Data: map[string]string{
			revision.NumberKey: strconv.Itoa(int(n)),
			revision.ReasonKey: c.Operand.Resources.Reason(record),
			revision.RecordKey: record.Encode(),
		},
	}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		err = errConflict
	}
	if err != nil {
		return fmt.Errorf("starting revision %d: %w", n, err)
	}
	c.Recorder.Eventf("StartingNewRevision", "new revision %d triggered by %q", n, announcement)

	for _, resource := range c.Operand.Resources {
		if err := c.writeCopy(ctx, status, resource, p); err != nil {
			return fmt.Errorf("writing %s/%s: %w", resource.Kind, resource.CopyName(n), err)
		}
	}

	if err := c.markReady(ctx, status); err != nil {
		return fmt.Errorf("marking revision %d ready: %w", n, err)
	}
	c.Recorder.Eventf("RevisionTriggered", "new revision %d triggered by %q", n, announcement)
	switch verdict.Finding {
	case judge.Untried:
		c.Recorder.Warningf("RevisionTrialSkipped", "Revision %d goes out without a trial: %s", n, verdict.Why)
	case judge.NothingWorks:
		c.Recorder.Warningf("RevisionTrialSkipped", "Revision %d goes out although its trial fails for a reason outside the change, "+
			"because no node has a working pod: %s", n, verdict.Why)
	}
	// The revision stands now, even if publishing takes another try.
	err = c.publish(ctx, n)
	c.Observer.Made(record, c.Clock.Since(c.settling.since))
	c.settling, c.change = settling{}, change{number: c.change.number}
	return err
}

func newRecord(live state, p plan, verdict judge.Verdict) revision.Record {
	record := revision.NewRecord(p.Previous, p.Differences, p.Carried)
	record.Tried, record.Proven = verdict.Finding == judge.Passed, p.Proven
	start := live.lastStart()
	if record.Tried {
		start = max(verdict.Took, time.Second)
	}
	record.StartSeconds = int(math.Ceil(start.Seconds()))
	for _, h := range p.Held {
		record.Held = append(record.Held, h.Setting)
	}
	record.Retried = map[string]int{}
	for _, h := range verdict.Released.Where(revision.Hold.InPlace) {
		record.Retried[h.Fingerprint] = h.Attempts
	}
	return record
}

// markReady fails if anyone has deleted or replaced the status object. It allows for other changes,
// such as a label that another controller has added.
func (c *controller) markReady(ctx context.Context, status *corev1.ConfigMap) error {
	current := status.DeepCopy()
	return conflictIfChanged(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		metav1.SetMetaDataAnnotation(&current.ObjectMeta, revision.ReadyAnnotation, "true")
		stored, err := c.configMaps().Update(ctx, current, metav1.UpdateOptions{})
		switch {
		case apierrors.IsConflict(err):
			var readErr error
			current, readErr = c.stillOurs(ctx, status)
			return cmp.Or(readErr, err)
		case err == nil && !(revision.Revision{Status: stored}).Ready():
			return fmt.Errorf("configmap/%s was altered as it was stored (it lost the annotation %s); look for a mutating webhook, and exempt this namespace from it",
				status.Name, revision.ReadyAnnotation)
		}
		return err
	}))
}

// stillOurs reads the status object that we created. Another operator deletes it before it starts over.
func (c *controller) stillOurs(ctx context.Context, status *corev1.ConfigMap) (*corev1.ConfigMap, error) {
	current, err := c.configMaps().Get(ctx, status.Name, metav1.GetOptions{})
	replaced := err == nil && (current.UID != status.UID || current.DeletionTimestamp != nil)
	if replaced || apierrors.IsNotFound(err) {
		return nil, errConflict
	}
	return current, err
}

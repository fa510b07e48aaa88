package revisioncontroller

import (
	"context"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// create writes and publishes the next revision. If it stops before the status object is marked
// ready, a later sync deletes that object and starts again; after that, the revision stands.
func (c *controller) create(ctx context.Context, p plan) error {
	n := p.latest + 1
	record := revision.NewRecord(p.latest, p.differences, p.carried)
	reason := c.Resources.Reason(record)

	configMaps := c.Core.ConfigMaps(c.Namespace)
	status, err := configMaps.Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Name:        revision.StatusName(n),
			Labels:      map[string]string{revision.InstanceLabel: c.fieldManager},
			Annotations: map[string]string{revision.ReadyAnnotation: "false"},
		},
		Data: map[string]string{
			revision.NumberKey: strconv.Itoa(int(n)),
			revision.ReasonKey: reason,
			revision.RecordKey: record.Encode(),
		},
	}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		err = errOvertaken
	}
	if err != nil {
		return fmt.Errorf("starting revision %d: %w", n, err)
	}
	c.Recorder.Eventf("StartingNewRevision", "new revision %d triggered by %q", n, reason)

	for _, resource := range c.Resources {
		if err := c.writeCopy(ctx, status, resource.ID, p); err != nil {
			return fmt.Errorf("writing %s/%s: %w", resource.Kind, resource.CopyName(n), err)
		}
	}

	// The resourceVersion guards this: it fails if anyone has deleted or replaced the object.
	status.Annotations[revision.ReadyAnnotation] = "true"
	if _, err = configMaps.Update(ctx, status, metav1.UpdateOptions{}); movedOn(err) {
		err = errOvertaken
	}
	if err != nil {
		return fmt.Errorf("marking revision %d ready: %w", n, err)
	}
	c.Recorder.Eventf("RevisionTriggered", "new revision %d triggered by %q", n, reason)
	// The revision stands now, even if publishing takes another try.
	err = c.publish(ctx, n)
	c.Observer.Made(record, c.Clock.Since(c.settling.since))
	c.settling = settling{}
	return err
}

package revisioncontroller

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// tidy deletes the plan's strays and mends its misnumbered status objects. The plan must come from
// live reads; an object that has changed since gives errConflict.
func (c *controller) tidy(ctx context.Context, p plan) error {
	var errs []error
	for _, status := range p.strays {
		errs = append(errs, c.deleteStray(ctx, status, p.Latest))
	}
	for _, status := range p.misnumbered {
		errs = append(errs, c.renumber(ctx, status.DeepCopy()))
	}
	return errors.Join(errs...)
}

func (c *controller) deleteStray(ctx context.Context, status *corev1.ConfigMap, latest int32) error {
	switch err := c.configMaps().Delete(ctx, status.Name, onlyAsRead(status)); {
	case apierrors.IsNotFound(err):
		return nil
	case err != nil:
		return fmt.Errorf("deleting the stray configmap/%s: %w", status.Name, conflictIfChanged(err))
	}
	c.Recorder.Warningf("StrayRevisionDeleted", "Deleted configmap/%s: it is above the latest revision, %d, and was never completed", status.Name, latest)
	return nil
}

func (c *controller) renumber(ctx context.Context, status *corev1.ConfigMap) error {
	_, n, _ := revision.SplitName(status.Name)
	if status.Data == nil {
		status.Data = map[string]string{}
	}
	status.Data[revision.NumberKey] = strconv.Itoa(int(n))
	// An update carries the UID and resourceVersion as preconditions.
	switch _, err := c.configMaps().Update(ctx, status, metav1.UpdateOptions{}); {
	case apierrors.IsNotFound(err):
		return nil
	case err != nil:
		return fmt.Errorf("mending the %s key of configmap/%s: %w", revision.NumberKey, status.Name, conflictIfChanged(err))
	}
	c.Recorder.Warningf("RevisionNumberMended", "Set the %s key of configmap/%s back to %d", revision.NumberKey, status.Name, n)
	return nil
}

// onlyAsRead makes a deletion fail if the object has changed since it was read.
func onlyAsRead(object metav1.Object) metav1.DeleteOptions {
	uid, version := object.GetUID(), object.GetResourceVersion()
	return metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &uid, ResourceVersion: &version}}
}

// conflictIfChanged marks a write that failed only because the object is no longer as it was read.
func conflictIfChanged(err error) error {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return fmt.Errorf("%w: %w", errConflict, err)
	}
	return err
}

package revisioncontroller

import (
	"context"
	"errors"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// writeCopy makes one copy of the revision that status starts equal the plan, or be absent.
func (c *controller) writeCopy(ctx context.Context, status *corev1.ConfigMap, resource revision.Resource, p plan) error {
	id, name := resource.ID, resource.CopyName(p.Next)
	content, wanted := p.Objects[id]
	if !wanted {
		if _, left := p.leftovers[id]; left {
			return c.removeLeftover(ctx, status, id.Kind, name)
		}
		return nil
	}

	meta := c.copyMeta(name, content, status)
	err := c.createCopy(ctx, resource, meta, content)
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	// Not an update: the garbage collector may be about to delete the old object by its UID, and a
	// Secret's type cannot change.
	if err := c.removeLeftover(ctx, status, id.Kind, name); err != nil {
		return err
	}
	return c.createCopy(ctx, resource, meta, content)
}

func (c *controller) copyMeta(name string, content revision.Content, status *corev1.ConfigMap) metav1.ObjectMeta {
	meta := metav1.ObjectMeta{
		Name:            name,
		Labels:          maps.Clone(content.Labels),
		Annotations:     maps.Clone(content.Annotations),
		OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "ConfigMap", Name: status.Name, UID: status.UID}},
	}
	metav1.SetMetaDataLabel(&meta, revision.InstanceLabel, c.fieldManager)
	for _, key := range []string{corev1.ServiceAccountNameKey, corev1.ServiceAccountUIDKey, corev1.LastAppliedConfigAnnotation} {
		delete(meta.Annotations, key)
	}
	return meta
}

// createCopy fails if a webhook alters the copy. Such a revision would differ from the inputs at once,
// and so would each one after it.
func (c *controller) createCopy(ctx context.Context, resource revision.Resource, meta metav1.ObjectMeta, content revision.Content) error {
	if resource.Kind == revision.ConfigMap {
		stored, err := c.configMaps().Create(ctx, &corev1.ConfigMap{ObjectMeta: meta, Data: content.Data}, metav1.CreateOptions{})
		if err != nil {
			return err
		}
		return resource.CheckStored(content, revision.FromConfigMap(stored))
	}
	secret := &corev1.Secret{ObjectMeta: meta, Type: content.Type, Data: map[string][]byte{}}
	for key, value := range content.Data {
		secret.Data[key] = []byte(value)
	}
	// kube-controller-manager would take a copy of this type for its own, and refill or delete it.
	if secret.Type == corev1.SecretTypeServiceAccountToken {
		secret.Type = corev1.SecretTypeOpaque
	}
	stored, err := c.secrets().Create(ctx, secret, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	return resource.CheckStored(content, revision.FromSecret(stored))
}

// removeLeftover deletes a copy that an earlier try wrote. It reads the copy first and our status
// object second: if that is still ours, the copy cannot belong to a later try.
func (c *controller) removeLeftover(ctx context.Context, status *corev1.ConfigMap, kind revision.Kind, name string) error {
	configMaps, secrets := c.configMaps(), c.secrets()
	var leftover metav1.Object
	var err error
	remove := configMaps.Delete
	if kind == revision.ConfigMap {
		leftover, err = configMaps.Get(ctx, name, metav1.GetOptions{})
	} else {
		remove = secrets.Delete
		leftover, err = secrets.Get(ctx, name, metav1.GetOptions{})
	}
	if apierrors.IsNotFound(err) {
		return nil
	} else if err != nil {
		return err
	}

	if _, err := c.stillOurs(ctx, status); err != nil {
		return err
	}

	switch err := remove(ctx, name, onlyAsRead(leftover)); {
	case apierrors.IsNotFound(err):
		return nil
	case apierrors.IsConflict(err):
		return errConflict
	case err == nil && len(leftover.GetFinalizers()) > 0:
		return errors.New("an older object of that name is held by a finalizer; remove the finalizer")
	default:
		return err
	}
}

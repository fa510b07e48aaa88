package targetconfigcontroller

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/resource/resourcehelper"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// writeSource makes a source equal the rendered bytes, or deletes one that is no longer wanted.
// library-go's ApplyConfigMap would log the data, in which an override or a policy may hold a secret.
func (c *controller) writeSource(ctx context.Context, recorder events.Recorder, id revision.ID, objects revision.Objects) error {
	content, wanted := objects[id]
	// A lister fails only for a missing object, and gives nil then.
	existing, _ := c.configMaps.Get(id.Name)
	source := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: scheduler.Namespace, Name: id.Name}}
	if existing != nil {
		source = existing.DeepCopy()
	}
	source.Data, source.BinaryData = content.Data, nil
	maps.DeleteFunc(source.Annotations, func(key, _ string) bool { return strings.HasPrefix(key, options.Prefix) })
	for key, value := range content.Annotations {
		metav1.SetMetaDataAnnotation(&source.ObjectMeta, key, value)
	}

	var stored *corev1.ConfigMap
	var err error
	switch {
	case !wanted && existing == nil:
		return nil
	case !wanted:
		err = c.client.Delete(ctx, id.Name, metav1.DeleteOptions{})
		if err == nil {
			resourcehelper.ReportDeleteEvent(recorder, source, nil)
			return nil
		}
	case existing == nil:
		stored, err = c.client.Create(ctx, source, metav1.CreateOptions{})
		if err == nil {
			resourcehelper.ReportCreateEvent(recorder, source, nil)
		}
	case maps.Equal(existing.Data, source.Data) && len(existing.BinaryData) == 0 && maps.Equal(existing.Annotations, source.Annotations):
		return nil
	default:
		stored, err = c.client.Update(ctx, source, metav1.UpdateOptions{})
		if err == nil && stored.ResourceVersion != existing.ResourceVersion {
			resourcehelper.ReportUpdateEvent(recorder, source, nil)
		}
	}
	if err == nil {
		resource, _ := scheduler.Resources().Named(id.String())
		err = resource.CheckStored(content, revision.FromConfigMap(stored))
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", id, err)
	}
	return nil
}

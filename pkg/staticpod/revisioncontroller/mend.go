package revisioncontroller

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// mend brings the latest revision's stale copies up to what its nodes already run.
func (c *controller) mend(ctx context.Context, p plan) error {
	for _, name := range revision.ResourcesOf(p.Differences) {
		resource, _ := c.Operand.Resources.Named(name)
		if err := c.mendCopy(ctx, resource, p); err != nil {
			return fmt.Errorf("mending configmap/%s: %w", resource.CopyName(p.Latest), err)
		}
		c.Recorder.Eventf("RevisionCopyMended", "Mended configmap/%s and made no revision, because every node already runs what it should hold: %.600s",
			resource.CopyName(p.Latest), p.Differences[0])
	}
	return nil
}

func (c *controller) mendCopy(ctx context.Context, resource revision.Resource, p plan) error {
	configMaps, wanted := c.configMaps(), p.Objects[resource.ID]
	copied, err := configMaps.Get(ctx, resource.CopyName(p.Latest), metav1.GetOptions{})
	if err == nil {
		copied.Data = wanted.Data
		copied, err = configMaps.Update(ctx, copied, metav1.UpdateOptions{})
	}
	if err != nil {
		return conflictIfChanged(err)
	}
	return resource.CheckStored(wanted, revision.FromConfigMap(copied))
}

package targetconfigcontroller

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/events"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// respellCopies gives each retained copy of the kubeconfig the line that recert's pattern needs.
// It is the one case in which a ready revision is written again, and it keeps each copy's meaning.
func (c *controller) respellCopies(ctx context.Context, recorder events.Recorder) error {
	configMaps, err := c.inputs.configMaps.List(labels.Everything())
	errs := []error{err}
	for _, cm := range configMaps {
		if source, _, _ := revision.SplitName(cm.Name); source != operand.Kubeconfig.Name {
			continue
		}
		respelt := operand.WithServerLine(cm.Data[operand.KubeconfigKey])
		if respelt == cm.Data[operand.KubeconfigKey] {
			continue
		}
		cm = cm.DeepCopy()
		cm.Data[operand.KubeconfigKey] = respelt
		if _, err := c.configMaps.ConfigMaps(operand.Namespace).Update(ctx, cm, metav1.UpdateOptions{}); err == nil {
			recorder.Eventf("KubeconfigRespelt", "Respelt configmap/%s as YAML, for the kubeconfig-format option", cm.Name)
		} else if !cacheWasBehind(err) {
			errs = append(errs, fmt.Errorf("respelling configmap/%s: %w", cm.Name, err))
		}
	}
	return errors.Join(errs...)
}

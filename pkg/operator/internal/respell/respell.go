// Package respell is the part of kubeconfig-format=yaml that concerns revisions which exist already.
package respell

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/events"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Copies gives each retained copy of the kubeconfig the line that recert's pattern needs. It keeps
// each copy's meaning, and returns an error for each write that fails.
func Copies(ctx context.Context, cache corev1listers.ConfigMapNamespaceLister, client corev1client.ConfigMapInterface, recorder events.Recorder) []error {
	configMaps, err := cache.List(labels.Everything())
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
		if _, err := client.Update(ctx, cm, metav1.UpdateOptions{}); err == nil {
			recorder.Eventf("KubeconfigRespelt", "Respelt configmap/%s as YAML, for the kubeconfig-format option", cm.Name)
		} else {
			errs = append(errs, fmt.Errorf("respelling configmap/%s: %w", cm.Name, err))
		}
	}
	return errs
}

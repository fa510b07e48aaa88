package targetconfigcontroller

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/events"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// respellCopies gives each retained copy of the kubeconfig the line that recert's pattern needs. It keeps
// each copy's meaning, and returns an error for each write that fails.
func respellCopies(ctx context.Context, cache corev1listers.ConfigMapNamespaceLister, client corev1client.ConfigMapInterface, recorder events.Recorder) []error {
	configMaps, err := cache.List(labels.Everything())
	errs := []error{err}
	for _, cm := range configMaps {
		if source, _, _ := revision.SplitName(cm.Name); source != scheduler.Kubeconfig.Name {
			continue
		}
		respelt := scheduler.WithServerLine(cm.Data[scheduler.KubeconfigKey])
		if respelt == cm.Data[scheduler.KubeconfigKey] {
			continue
		}
		cm = cm.DeepCopy()
		cm.Data[scheduler.KubeconfigKey] = respelt
		if _, err := client.Update(ctx, cm, metav1.UpdateOptions{}); err == nil {
			recorder.Eventf("KubeconfigRespelt", "Respelt configmap/%s as YAML, for the kubeconfig-format option", cm.Name)
		} else {
			errs = append(errs, fmt.Errorf("respelling configmap/%s: %w", cm.Name, err))
		}
	}
	return errs
}

// Package evidence collects what the commands know of a static-pod operator, from a cluster or from a dump.
package evidence

import (
	"context"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Evidence is the objects that an answer rests on.
type Evidence struct {
	// At is when it was collected. Nothing is measured against the clock.
	At time.Time
	Of Component
	// Operator is its resource. The other operators' have the same fields, and a few that we do not read.
	Operator *operatorv1.KubeScheduler
	// The collections are of the operand's namespace.
	ConfigMaps Collection[corev1.ConfigMap]
	Secrets    Collection[corev1.Secret]
	Pods       Collection[corev1.Pod]
	Events     map[Event]Span
	Surroundings
	// Redacted says that the Secrets come from a dump.
	Redacted bool
	// Undated says that At is only the time of the last event.
	Undated bool
	// SecretsAssumed says that no Secret was read, and that each is taken to be as the latest revision has it.
	SecretsAssumed bool
	// Gaps says what could not be read.
	Gaps []string
}

// FromCluster only reads. What it may not read becomes a gap, as long as something is left. It leaves
// the Events to ReadEvents, since they can be many and decide nothing.
func FromCluster(ctx context.Context, core corev1client.CoreV1Interface, api lookup.Source, of Component, now time.Time) (Evidence, error) {
	e := Evidence{Of: of, At: now, Events: map[Event]Span{}}
	// The status comes first, so that the revision it names is in the lists.
	operator := &operatorv1.KubeScheduler{}
	_, operatorErr := api.Get(ctx, of.Ref(), operator)
	if operatorErr != nil && !apierrors.IsNotFound(operatorErr) && !apierrors.IsForbidden(operatorErr) {
		return Evidence{}, fmt.Errorf("reading the cluster: %w", operatorErr)
	}
	if e.read("the "+of.Kind, operatorErr) {
		e.Operator = operator
	}
	all := metav1.ListOptions{}
	if list, err := core.ConfigMaps(of.Namespace).List(ctx, all); e.read("ConfigMaps", err) {
		e.ConfigMaps = Collect(list.Items)
	}
	api = lookup.Remembering(api)
	if err := hosted(ctx, api, of); err != nil {
		return Evidence{}, err
	}
	if e.Operator == nil && len(e.ConfigMaps.Items) == 0 {
		return Evidence{}, fmt.Errorf("this cluster shows no %s operator: %w", of.Name, operatorErr)
	}
	if list, err := core.Secrets(of.Namespace).List(ctx, all); e.read("Secrets", err) {
		e.Secrets = Collect(list.Items)
	} else {
		e.Secrets.Err = err
	}
	if list, err := core.Pods(of.Namespace).List(ctx, all); e.read("pods", err) {
		e.Pods = Collect(list.Items)
	}
	e.readSurroundings(ctx, api)
	// As for each single Node, a reader who may not see them still gets an answer.
	if list, err := core.Nodes().List(ctx, metav1.ListOptions{LabelSelector: controlPlaneLabel}); err == nil {
		for _, node := range list.Items {
			e.ControlPlaneNodes = append(e.ControlPlaneNodes, node.Name)
		}
	}
	return e, nil
}

// read reports whether something could be read, and otherwise notes the gap.
func (e *Evidence) read(what string, err error) bool {
	if err != nil {
		e.Gaps = append(e.Gaps, fmt.Sprintf("%s could not be read: %v", what, err))
	}
	return err == nil
}

// Package history explains a scheduler's revisions and their rollouts, from a live cluster or from
// an `oc adm inspect` dump. It reads what the stock operator stores as well as what we do.
package history

import (
	"context"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

// Evidence is the objects that a report is made from. FromCluster and FromDump collect it.
type Evidence struct {
	// at is when it was collected. Nothing is measured against the clock.
	at       time.Time
	operator *operatorv1.KubeScheduler
	// Events are of the operator's namespace, and the rest of the operand's.
	configMaps collection[corev1.ConfigMap]
	secrets    collection[corev1.Secret]
	pods       collection[corev1.Pod]
	events     collection[corev1.Event]
	surroundings
	// redacted says that the Secrets come from a dump.
	redacted bool
	// gaps says what could not be read.
	gaps []string
}

// collection is the objects of one kind that could be read.
type collection[T any] struct {
	items []*T
	// whole says that an object which is not among the items does not exist.
	whole bool
	// err is the API server's reason for an empty collection.
	err error
}

func collect[T any](items []T) collection[T] {
	c := collection[T]{whole: true}
	for i := range items {
		c.items = append(c.items, &items[i])
	}
	return c
}

// FromCluster only reads. What it may not read becomes a gap in the report, as long as something is left.
func FromCluster(ctx context.Context, core corev1client.CoreV1Interface, operators operatorclient.KubeSchedulerInterface, now time.Time) (Evidence, error) {
	e := Evidence{at: now}
	read := func(what string, err error) bool {
		if err != nil {
			e.gaps = append(e.gaps, fmt.Sprintf("%s could not be read: %v", what, err))
		}
		return err == nil
	}
	// The status comes first, so that the revision it names is in the lists.
	operator, operatorErr := operators.Get(ctx, operand.Singleton, metav1.GetOptions{})
	if operatorErr != nil && !apierrors.IsNotFound(operatorErr) && !apierrors.IsForbidden(operatorErr) {
		return Evidence{}, fmt.Errorf("reading the cluster: %w", operatorErr)
	}
	if read("the KubeScheduler", operatorErr) {
		e.operator = operator
	}
	all := metav1.ListOptions{}
	if list, err := core.ConfigMaps(operand.Namespace).List(ctx, all); read("ConfigMaps", err) {
		e.configMaps = collect(list.Items)
	}
	if e.operator == nil && len(e.configMaps.items) == 0 {
		return Evidence{}, fmt.Errorf("this cluster shows no kube-scheduler operator: %w", operatorErr)
	}
	if list, err := core.Secrets(operand.Namespace).List(ctx, all); read("Secrets", err) {
		e.secrets = collect(list.Items)
	} else {
		e.secrets.err = err
	}
	if list, err := core.Pods(operand.Namespace).List(ctx, all); read("pods", err) {
		e.pods = collect(list.Items)
	}
	if list, err := core.Events(operand.OperatorNamespace).List(ctx, all); read("events", err) {
		e.events = collect(list.Items)
	}
	e.readSurroundings(ctx, inputs.API(core.RESTClient()))
	return e, nil
}

// named returns the object of that name, or nil.
func named[T any, P interface {
	*T
	GetName() string
}](c collection[T], name string) *T {
	for _, item := range c.items {
		if P(item).GetName() == name {
			return item
		}
	}
	return nil
}

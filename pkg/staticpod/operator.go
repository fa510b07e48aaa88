package staticpod

import (
	"context"
	"errors"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

// Operator is the part that the resources of all static pod operators have in common.
type Operator struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              operatorv1.StaticPodOperatorSpec   `json:"spec"`
	Status            operatorv1.StaticPodOperatorStatus `json:"status"`
}

func (o Operand) operatorResource() schema.GroupVersionResource {
	resource, _ := meta.UnsafeGuessKindToResource(o.Operator)
	return resource
}

// GetOperator reads the operator's resource from the API server.
func (o Operand) GetOperator(ctx context.Context, client dynamic.Interface) (*Operator, error) {
	object, err := client.Resource(o.operatorResource()).Get(ctx, OperatorName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return convert[Operator](object)
}

// CachedOperator returns the whole resource from the cache. library-go's client hands out metadata and
// spec in separate calls, which could see two versions.
func (c *Clients) CachedOperator() (*Operator, error) {
	item, _, err := c.Operator.Informer().GetStore().GetByKey(OperatorName)
	if err != nil {
		return nil, err
	}
	object, exists := item.(*unstructured.Unstructured)
	if !exists {
		return nil, errors.New("the operator's resource does not exist")
	}
	return convert[Operator](object)
}

func convert[T any](object *unstructured.Unstructured) (*T, error) {
	typed := new(T)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed); err != nil {
		return nil, fmt.Errorf("reading the %s: %w", object.GetKind(), err)
	}
	return typed, nil
}

// extractSpec and extractStatus return the fields that a manager owns, by which library-go skips an apply
// that would change nothing. That takes a schema. Every operator's resource has the same one for these
// fields, so Etcd's serves for all.
func extractSpec(object *unstructured.Unstructured, manager string) (*applyoperatorv1.StaticPodOperatorSpecApplyConfiguration, error) {
	typed, err := convert[operatorv1.Etcd](object)
	if err != nil {
		return nil, err
	}
	owned, err := applyoperatorv1.ExtractEtcd(typed, manager)
	if err != nil || owned.Spec == nil {
		return nil, err
	}
	return &owned.Spec.StaticPodOperatorSpecApplyConfiguration, nil
}

func extractStatus(object *unstructured.Unstructured, manager string) (*applyoperatorv1.StaticPodOperatorStatusApplyConfiguration, error) {
	typed, err := convert[operatorv1.Etcd](object)
	if err != nil {
		return nil, err
	}
	owned, err := applyoperatorv1.ExtractEtcdStatus(typed, manager)
	if err != nil || owned.Status == nil {
		return nil, err
	}
	return &owned.Status.StaticPodOperatorStatusApplyConfiguration, nil
}

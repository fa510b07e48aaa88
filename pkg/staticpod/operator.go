package staticpod

import (
	"context"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

// OperatorResource returns the API resource that serves the operator's kind.
func (o Operand) OperatorResource() schema.GroupVersionResource {
	resource, _ := meta.UnsafeGuessKindToResource(o.Operator)
	return resource
}

// GetOperator reads the operator's resource from the API server.
func (o Operand) GetOperator(ctx context.Context, client dynamic.Interface) (*Operator, error) {
	object, err := client.Resource(o.OperatorResource()).Get(ctx, OperatorName, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return ReadOperator(object)
}

// ReadOperator converts the operator's resource.
func ReadOperator(object *unstructured.Unstructured) (*Operator, error) {
	operator := &Operator{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, operator); err != nil {
		return nil, fmt.Errorf("reading the %s: %w", object.GetKind(), err)
	}
	return operator, nil
}

// NilIfNotFound takes the result of a client's Get, and turns a missing object into nil.
func NilIfNotFound[T any](object *T, err error) (*T, error) {
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return object, err
}

package operatorclient

import (
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
)

// WithEventFilter returns a view of an informer whose handlers hear only of the events that matter.
// matters gets the object before and after; an addition has no before, and a deletion no after.
func WithEventFilter(informer cache.SharedIndexInformer, matters func(before, after metav1.Object) bool) cache.SharedIndexInformer {
	return &filteredInformer{informer, matters}
}

type filteredInformer struct {
	cache.SharedIndexInformer
	matters func(before, after metav1.Object) bool
}

func (f *filteredInformer) AddEventHandler(handler cache.ResourceEventHandler) (cache.ResourceEventHandlerRegistration, error) {
	matters := func(before, after any) bool {
		oldObject, _ := before.(metav1.Object)
		newObject, _ := after.(metav1.Object)
		// With neither, it is a deletion that the watch missed.
		return (oldObject == nil && newObject == nil) || f.matters(oldObject, newObject)
	}
	return f.SharedIndexInformer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(object any, isInInitialList bool) {
			if matters(nil, object) {
				handler.OnAdd(object, isInInitialList)
			}
		},
		UpdateFunc: func(before, after any) {
			if matters(before, after) {
				handler.OnUpdate(before, after)
			}
		},
		DeleteFunc: func(object any) {
			if matters(object, nil) {
				handler.OnDelete(object)
			}
		},
	})
}

// IgnoringUpdates is the operator client for library-go's static resource controller. That reads each of its
// objects from the API server whenever the operator's resource changes, although only managementState
// matters to it. With this client it wakes for that, for its own objects, and once a minute.
func IgnoringUpdates(operator v1helpers.OperatorClient) v1helpers.OperatorClient {
	return ignoringUpdates{operator}
}

type ignoringUpdates struct{ v1helpers.OperatorClient }

func (c ignoringUpdates) Informer() cache.SharedIndexInformer {
	return WithEventFilter(c.OperatorClient.Informer(), func(before, after metav1.Object) bool {
		return before == nil || after == nil || managementState(before) != managementState(after)
	})
}

func managementState(operator metav1.Object) (state string) {
	if object, ok := operator.(*unstructured.Unstructured); ok {
		state, _, _ = unstructured.NestedString(object.Object, "spec", "managementState")
	}
	return state
}

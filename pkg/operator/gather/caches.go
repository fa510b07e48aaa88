package gather

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// caches is a lookup.Source that makes no request.
type caches struct {
	// informers holds the cache of each object.
	informers map[lookup.Ref]cache.SharedIndexInformer
	// No controller waits for these to start.
	optional map[lookup.Ref]*clients.ConfigMapFollower
	policy   *clients.ConfigMapFollower
}

// all names each informer once, since each handler costs a buffer and two goroutines.
func (c caches) all() []factory.Informer {
	all := sets.New[factory.Informer]()
	for _, informer := range c.informers {
		all.Insert(informer)
	}
	for _, follower := range c.optional {
		all.Insert(follower)
	}
	all.Insert(c.policy)
	return all.UnsortedList()
}

func (c caches) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	if follower := c.optional[ref]; follower != nil {
		return follower.Get(ctx, ref.Name)
	}
	informer := c.informers[ref]
	if informer == nil && ref == scheduler.PolicyRef(ref.Name) {
		return c.policy.Get(ctx, ref.Name)
	}
	if informer == nil {
		return nil, errors.New("it is not watched")
	}
	item, exists, err := informer.GetStore().GetByKey(cache.NewObjectName(ref.Namespace, ref.Name).String())
	if err != nil {
		return nil, err
	} else if !exists {
		return nil, apierrors.NewNotFound(schema.GroupResource{Group: ref.Group, Resource: ref.Resource}, ref.Name)
	}
	switch object := item.(type) {
	case *unstructured.Unstructured:
		return blank, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, blank)
	case runtime.Object:
		return object, nil
	default:
		return nil, fmt.Errorf("the cache holds a %T", item)
	}
}

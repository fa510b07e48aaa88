package clients

import (
	"context"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

var kubeSchedulers = operatorv1.GroupVersion.WithResource("kubeschedulers")

// CachedKubeScheduler returns the whole object from Operator's cache. Operator itself hands out
// metadata and spec in separate calls, which could see two versions.
func (c *Clients) CachedKubeScheduler() (*operatorv1.KubeScheduler, error) {
	item, exists, err := c.Operator.Informer().GetStore().GetByKey(scheduler.Singleton)
	if err != nil {
		return nil, err
	}
	if !exists {
		return nil, apierrors.NewNotFound(kubeSchedulers.GroupResource(), scheduler.Singleton)
	}
	object, ok := item.(*unstructured.Unstructured)
	if !ok {
		return nil, fmt.Errorf("the KubeScheduler cache holds a %T", item)
	}
	return toKubeScheduler(object)
}

// LiveKubeScheduler reads the object from the API server.
func (c *Clients) LiveKubeScheduler(ctx context.Context) (*operatorv1.KubeScheduler, error) {
	object, err := c.dynamic.Resource(kubeSchedulers).Get(ctx, scheduler.Singleton, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	return toKubeScheduler(object)
}

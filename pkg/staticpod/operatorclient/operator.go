package operatorclient

import (
	"errors"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// CachedOperator returns the whole resource from the cache. library-go's client hands out metadata and
// spec in separate calls, which could see two versions.
func (c *Clients) CachedOperator() (*staticpod.Operator, error) {
	item, _, err := c.Operator.Informer().GetStore().GetByKey(staticpod.OperatorName)
	if err != nil {
		return nil, err
	}
	object, exists := item.(*unstructured.Unstructured)
	if !exists {
		return nil, errors.New("the operator's resource does not exist")
	}
	return staticpod.ReadOperator(object)
}

// extractSpec and extractStatus return the fields that a manager owns, by which library-go skips an apply
// that would change nothing. That takes a schema. Every operator's resource has the same one for these
// fields, so Etcd's serves for all.
func extractSpec(object *unstructured.Unstructured, manager string) (*applyoperatorv1.StaticPodOperatorSpecApplyConfiguration, error) {
	typed, err := asEtcd(object, manager, "spec")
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
	typed, err := asEtcd(object, manager, "status")
	if err != nil {
		return nil, err
	}
	owned, err := applyoperatorv1.ExtractEtcdStatus(typed, manager)
	if err != nil || owned.Status == nil {
		return nil, err
	}
	return &owned.Status.StaticPodOperatorStatusApplyConfiguration, nil
}

// asEtcd converts one part of the resource, and one manager's managedFields. Every sync of every controller
// comes here, and the other managers' entries would be most of the work.
func asEtcd(object *unstructured.Unstructured, manager, part string) (*operatorv1.Etcd, error) {
	field, _, _ := unstructured.NestedFieldNoCopy(object.Object, "metadata", "managedFields")
	entries, _ := field.([]any)
	var own []any
	for _, entry := range entries {
		if fields, _ := entry.(map[string]any); fields["manager"] == manager {
			own = append(own, entry)
		}
	}
	content := map[string]any{"metadata": map[string]any{"managedFields": own}, part: object.Object[part]}
	typed := &operatorv1.Etcd{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(content, typed); err != nil {
		return nil, fmt.Errorf("reading the %s: %w", object.GetKind(), err)
	}
	return typed, nil
}

package apply

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured/unstructuredscheme"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/applyconfigurations"
	"k8s.io/client-go/util/csaupgrade"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// serverSide is `oc apply --server-side`: a field that only this manager owned, and that the file omits, is removed.
func (t Target) serverSide(wanted *unstructured.Unstructured, live []byte, w Way) ([]byte, error) {
	if live == nil {
		live = []byte("{}")
	}
	current, err := decode(live)
	if err != nil {
		return nil, err
	}
	current.SetGroupVersionKind(t.Kind.GroupVersionKind)
	merged, err := t.applyAsKubectl(withoutStatus(current), wanted, w)
	if apierrors.IsConflict(err) {
		return nil, conflict(err)
	} else if err != nil {
		return nil, errMerge
	}
	if err := copyFields(merged, current, []string{"status"}); err != nil {
		return nil, err
	}
	return merged.MarshalJSON()
}

// withoutStatus leaves out what an apply cannot touch, and whose lists only the resource's own schema describes.
func withoutStatus(object *unstructured.Unstructured) *unstructured.Unstructured {
	object = object.DeepCopy()
	delete(object.Object, "status")
	object.SetManagedFields(slices.DeleteFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return entry.Subresource == "status" }))
	return object
}

// applyAsKubectl applies twice if `oc apply` has written the object before. In between, the manager takes
// over the fields of that client-side apply.
func (t Target) applyAsKubectl(live, wanted *unstructured.Unstructured, w Way) (*unstructured.Unstructured, error) {
	manager, err := t.fieldManager()
	if err != nil {
		return nil, err
	}
	send := func(live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		result, err := manager.Apply(live, wanted.DeepCopy(), w.Manager, w.Force)
		if err != nil {
			return nil, err
		}
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(result)
		return &unstructured.Unstructured{Object: content}, err
	}
	merged, err := send(live)
	if err != nil {
		return nil, err
	}
	formerManagers := takeOver(live, merged, w.Manager)
	if len(formerManagers) == 0 {
		return merged, nil
	}
	if err := csaupgrade.UpgradeManagedFields(merged, formerManagers, w.Manager); err != nil {
		return nil, err
	}
	return send(merged)
}

const (
	helmManager = "helm"
	fluxManager = "kustomize-controller"
)

// takeOver returns the managers whose fields pass to this one. It marks their entries in merged as
// updates, the only ones that csaupgrade moves.
func takeOver(live, merged *unstructured.Unstructured, manager string) sets.Set[string] {
	former := sets.New[string]()
	annotation := fieldpath.NewSet(fieldpath.MakePathOrDie("metadata", "annotations", corev1.LastAppliedConfigAnnotation))
	for _, entry := range csaupgrade.FindFieldsOwners(live.GetManagedFields(), metav1.ManagedFieldsOperationUpdate, annotation) {
		former.Insert(entry.Manager)
	}
	entries := merged.GetManagedFields()
	for i, entry := range entries {
		// Flux undoes whatever was done with kubectl.
		isUndoneByFlux := manager == fluxManager && (strings.HasPrefix(entry.Manager, "kubectl") || entry.Manager == "before-first-apply")
		isHelmsOwn := manager == helmManager && entry.Manager == manager && entry.Operation == metav1.ManagedFieldsOperationUpdate
		if isUndoneByFlux || isHelmsOwn {
			entries[i].Operation = metav1.ManagedFieldsOperationUpdate
			former.Insert(entry.Manager)
		}
	}
	merged.SetManagedFields(entries)
	return former
}

// fieldManager needs no schema for a custom resource. In the fields that feed the scheduler, every list is atomic.
func (t Target) fieldManager() (*managedfields.FieldManager, error) {
	types := managedfields.NewDeducedTypeConverter()
	if t.Kind.IsBuiltIn() {
		types = applyconfigurations.NewTypeConverter(t.Kind.Scheme())
	}
	return managedfields.NewDefaultCRDFieldManager(types, oneVersion{}, unstructuredscheme.NewUnstructuredDefaulter(),
		unstructuredscheme.NewUnstructuredCreator(), t.Kind.GroupVersionKind, t.Kind.GroupVersion(), "", nil)
}

// oneVersion converts nothing, since each kind has one version. The field manager calls no other method.
type oneVersion struct{ runtime.ObjectConvertor }

func (oneVersion) ConvertToVersion(object runtime.Object, _ runtime.GroupVersioner) (runtime.Object, error) {
	return object, nil
}

// conflict names fields and managers, but no value.
func conflict(err error) error {
	return fmt.Errorf("the API server would refuse it: %s. Argo CD and Flux force their way past a conflict; to plan that, pass --force-conflicts",
		mask.Line(strings.ReplaceAll(err.Error(), "\n", " "), 500))
}

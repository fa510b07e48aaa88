package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// errMerge replaces the libraries' errors, which quote the documents.
var errMerge = errors.New("it cannot be merged with the object that is there; check the items of its lists, and that object's last-applied-configuration annotation")

// apply returns what `oc apply` would ask the API server to store. That is a merge of three: a field
// that the last apply set, and this one does not, is removed. live is nil if the object does not exist.
func (k kind) apply(object *unstructured.Unstructured, ref lookup.Ref, live []byte) ([]byte, error) {
	if object.GroupVersionKind().Version != "v1" {
		return nil, fmt.Errorf("its apiVersion should be %s", k.WithVersion("v1").GroupVersion())
	}
	whole, err := json.Marshal(object.Object)
	if err == nil {
		err = k.check(whole, live)
	}
	if err != nil {
		return nil, err
	}
	wanted, err := asApplied(whole, ref, nil)
	if err == nil {
		wanted, err = asApplied(whole, ref, wanted)
	}
	if err != nil || live == nil {
		return wanted, err
	}

	var current metav1.PartialObjectMetadata
	if err := json.Unmarshal(live, &current); err != nil {
		return nil, errMerge
	}
	last := []byte(current.Annotations[corev1.LastAppliedConfigAnnotation])
	if len(last) > 0 {
		if last, err = asApplied(last, ref, nil); err != nil {
			return nil, errMerge
		}
	}
	merged, err := k.merge(last, wanted, live)
	if err != nil {
		return nil, errMerge
	}
	return merged, nil
}

func (k kind) merge(last, wanted, live []byte) ([]byte, error) {
	if !k.builtIn {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(last, wanted, live)
		if err != nil {
			return nil, err
		}
		return jsonpatch.MergePatch(live, patch)
	}
	keys, err := strategicpatch.NewPatchMetaFromStruct(k.blank())
	if err != nil {
		return nil, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(last, wanted, live, keys, true)
	if err != nil {
		return nil, err
	}
	return strategicpatch.StrategicMergePatchUsingLookupPatchMeta(live, patch, keys)
}

// asApplied drops what only the API server writes, which `oc get -o yaml` saves too, and sets the
// annotation in which `oc apply` remembers the document.
func asApplied(document []byte, ref lookup.Ref, remembered []byte) ([]byte, error) {
	var object unstructured.Unstructured
	if err := utiljson.Unmarshal(document, &object.Object); err != nil {
		return nil, errMerge
	}
	delete(object.Object, "status")
	for _, field := range []string{"resourceVersion", "uid", "creationTimestamp", "generation", "managedFields", "selfLink"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	object.SetNamespace(ref.Namespace)
	// Unlike GetAnnotations, this keeps a null, which removes an annotation.
	path := []string{"metadata", "annotations", corev1.LastAppliedConfigAnnotation}
	if annotations, _, _ := unstructured.NestedFieldNoCopy(object.Object, path[:2]...); annotations == nil {
		unstructured.RemoveNestedField(object.Object, path[:2]...)
	}
	if err := unstructured.SetNestedField(object.Object, string(remembered), path...); err != nil {
		return nil, errMerge
	}
	return json.Marshal(object.Object)
}

// withStatus lays an object's status over a stored one.
func withStatus(stored []byte, object *unstructured.Unstructured) ([]byte, error) {
	if object.Object["status"] == nil {
		return stored, nil
	}
	patch, err := json.Marshal(map[string]any{"status": object.Object["status"]})
	if err != nil {
		return nil, err
	}
	return jsonpatch.MergePatch(stored, patch)
}

// withStringData does to a Secret what the API server would.
func withStringData(document []byte) ([]byte, error) {
	secret := corev1.Secret{}
	if err := json.Unmarshal(document, &secret); err != nil {
		return nil, errMerge
	}
	data := map[string][]byte{}
	maps.Copy(data, secret.Data)
	for key, value := range secret.StringData {
		data[key] = []byte(value)
	}
	secret.Data, secret.StringData = data, nil
	return json.Marshal(secret)
}

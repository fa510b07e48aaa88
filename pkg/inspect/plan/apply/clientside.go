package apply

import (
	"encoding/json"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
)

// clientSide is `oc apply`, a merge of three: a field that the last apply set, and this one does not, is removed.
func (t Target) clientSide(wanted *unstructured.Unstructured, live []byte) ([]byte, error) {
	remembered, err := withLastApplied(wanted, nil)
	if err != nil {
		return nil, err
	}
	modified, err := withLastApplied(wanted, remembered)
	if err != nil || live == nil {
		return modified, err
	}
	last, err := t.lastApplied(live)
	if err != nil {
		return nil, errMerge
	}
	merged, err := t.mergeOfThree(last, modified, live)
	if err != nil {
		return nil, errMerge
	}
	return merged, nil
}

// withLastApplied sets the annotation in which `oc apply` remembers the document. Unlike SetAnnotations,
// it keeps a null, which removes another annotation.
func withLastApplied(object *unstructured.Unstructured, remembered []byte) ([]byte, error) {
	if unstructured.SetNestedField(object.Object, string(remembered), "metadata", "annotations", corev1.LastAppliedConfigAnnotation) != nil {
		return nil, errMerge
	}
	return json.Marshal(object.Object)
}

// lastApplied is nil for an object that `oc apply` has never written.
func (t Target) lastApplied(live []byte) ([]byte, error) {
	remembered := MetadataOf(live).Annotations[corev1.LastAppliedConfigAnnotation]
	if remembered == "" {
		return nil, nil
	}
	last, err := t.writable([]byte(remembered))
	if err != nil {
		return nil, err
	}
	return withLastApplied(last, nil)
}

// mergeOfThree merges the lists of a built-in kind by key, and replaces those of a custom resource.
func (t Target) mergeOfThree(last, modified, live []byte) ([]byte, error) {
	if !t.Kind.IsBuiltIn() {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(last, modified, live)
		if err != nil {
			return nil, err
		}
		return jsonpatch.MergePatch(live, patch)
	}
	keys, err := strategicpatch.NewPatchMetaFromStruct(t.Kind.Blank())
	if err != nil {
		return nil, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(last, modified, live, keys, true)
	if err != nil {
		return nil, err
	}
	return strategicpatch.StrategicMergePatchUsingLookupPatchMeta(live, patch, keys)
}

// MetadataOf is empty for an object that does not exist.
func MetadataOf(object []byte) metav1.ObjectMeta {
	var partial metav1.PartialObjectMetadata
	_ = json.Unmarshal(object, &partial)
	return partial.ObjectMeta
}

package apply

import (
	"reflect"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// mustHave is an ACM policy's merge. It removes nothing, not even the item of a list.
func (t Target) mustHave(wanted *unstructured.Unstructured, live []byte) ([]byte, error) {
	current, err := decode(live)
	if err != nil {
		return nil, err
	}
	if !t.Kind.IsBuiltIn() {
		keepItems(wanted.Object, current.Object)
	}
	patch, err := wanted.MarshalJSON()
	if err == nil {
		patch, err = t.mergeOfThree(nil, patch, live)
	}
	if err != nil {
		return nil, errMerge
	}
	return patch, nil
}

// keepItems adds to each of wanted's lists the items that only the live list has.
func keepItems(wanted, live map[string]any) {
	for key, value := range wanted {
		switch value := value.(type) {
		case map[string]any:
			inner, _ := live[key].(map[string]any)
			keepItems(value, inner)
		case []any:
			items, _ := live[key].([]any)
			missing := slices.DeleteFunc(value, func(item any) bool {
				return slices.ContainsFunc(items, func(other any) bool { return reflect.DeepEqual(item, other) })
			})
			wanted[key] = append(missing, items...)
		}
	}
}

// mustNotHave deletes an object that has every field of the policy's.
func (t Target) mustNotHave(unwanted *unstructured.Unstructured, live []byte) ([]byte, error) {
	merged, err := t.mustHave(unwanted, live)
	if err != nil || jsonpatch.Equal(merged, live) {
		return nil, err
	}
	return live, nil
}

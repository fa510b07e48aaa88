package parse

import (
	"encoding/json"
	"iter"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Object is empty for a value that is no map.
func Object(value any) *unstructured.Unstructured {
	content, _ := value.(map[string]any)
	return &unstructured.Unstructured{Object: content}
}

// As converts a value to a type. It drops the fields that the type lacks.
func As[T any](value any) (typed T, err error) {
	encoded, err := json.Marshal(value)
	if err == nil {
		err = utiljson.Unmarshal(encoded, &typed)
	}
	return typed, err
}

// Children returns the values of a map in any order, or the items of a list.
func Children(value any) iter.Seq[any] {
	if list, isList := value.([]any); isList {
		return slices.Values(list)
	}
	content, _ := value.(map[string]any)
	return maps.Values(content)
}

// EachString visits the strings in a value, but not its keys.
func EachString(value any, use func(string)) {
	if text, isText := value.(string); isText {
		use(text)
		return
	}
	for child := range Children(value) {
		EachString(child, use)
	}
}

// EachField visits the fields of every map in a value.
func EachField(value any, use func(key string, value any)) {
	content, _ := value.(map[string]any)
	for key, child := range content {
		use(key, child)
	}
	for child := range Children(value) {
		EachField(child, use)
	}
}

// IsDeeperThan reports whether a value is nested more than so many levels.
func IsDeeperThan(value any, levels int) bool {
	if levels < 0 {
		return true
	}
	for child := range Children(value) {
		if IsDeeperThan(child, levels-1) {
			return true
		}
	}
	return false
}

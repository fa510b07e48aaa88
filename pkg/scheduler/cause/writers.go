package cause

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// writersSince returns the managers that own the field at path, or a part of it, and that wrote at or
// after a time. The API server keeps one time for each manager, that of its last write to the object.
// It knows nothing of edits made straight in etcd.
func writersSince(object metav1.ObjectMeta, since time.Time, path ...string) []metav1.ManagedFieldsEntry {
	return slices.DeleteFunc(slices.Clone(object.ManagedFields), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Time == nil || entry.Time.Time.Before(since) || !owns(entry, path)
	})
}

// lastWrite returns the time of the last write that can have changed the field, or the zero time.
func lastWrite(object metav1.ObjectMeta, path ...string) (last time.Time) {
	for _, entry := range writersSince(object, time.Time{}, path...) {
		if entry.Time.After(last) {
			last = entry.Time.Time
		}
	}
	return last
}

// owns takes a step such as "name=a" for the item of that name in a list.
func owns(entry metav1.ManagedFieldsEntry, path []string) bool {
	if entry.FieldsV1 == nil {
		return false
	}
	fields := entry.FieldsV1.GetRawBytes()
	for _, name := range path {
		key := "f:" + name
		if item, isItem := strings.CutPrefix(name, "name="); isItem {
			key = `k:{"name":"` + item + `"}`
		}
		var children map[string]json.RawMessage
		if json.Unmarshal(fields, &children) != nil || children[key] == nil {
			return false
		}
		fields = children[key]
	}
	return true
}

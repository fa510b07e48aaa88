package revision

import (
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// Revision is what a namespace holds under one revision number. Any part may be missing.
type Revision struct {
	// Status is the revision-status ConfigMap, or nil.
	Status *corev1.ConfigMap
	Copies Objects
}

// Ready reports whether the status object says that all copies were written, and is there to stay. The
// stock operator writes no such mark up to OpenShift 4.14. Ours always has a record, even if the mark is lost.
func (r Revision) Ready() bool {
	if r.Status == nil || r.Status.DeletionTimestamp != nil {
		return false
	}
	if mark, marked := r.Status.Annotations[ReadyAnnotation]; marked {
		return mark == "true"
	}
	isFromBeforeTheMark := r.Status.Data[RecordKey] == "" && r.Status.Labels[InstanceLabel] == ""
	return isFromBeforeTheMark && r.Status.Data[NumberKey] != ""
}

// Record returns the revision's record. It is empty if there is none that can be read.
func (r Revision) Record() Record {
	if r.Status == nil {
		return Record{}
	}
	record, _ := ParseRecord(r.Status.Data[RecordKey])
	return record
}

// Set holds a namespace's revisions by number.
type Set map[int32]Revision

// Numbers returns the revision numbers in rising order.
func (s Set) Numbers() []int32 { return slices.Sorted(maps.Keys(s)) }

// Newest returns, for each resource, its copy in the newest revision up to latest that has one.
func (s Set) Newest(latest int32) Objects {
	newest := Objects{}
	for _, n := range s.Numbers() {
		if n <= latest {
			maps.Copy(newest, s[n].Copies)
		}
	}
	return newest
}

// Collect sorts a namespace's objects into revisions. Numbers come from names alone, because the
// data of an object can be edited. The result shares memory with the arguments.
func (t Table) Collect(configMaps []*corev1.ConfigMap, secrets []*corev1.Secret) Set {
	set := Set{}
	at := func(n int32) Revision {
		if _, ok := set[n]; !ok {
			set[n] = Revision{Copies: Objects{}}
		}
		return set[n]
	}
	for _, cm := range configMaps {
		source, n, ok := SplitName(cm.Name)
		if id := (ID{ConfigMap, source}); ok && t.has(id) {
			at(n).Copies[id] = FromConfigMap(cm)
		} else if ok && source == statusPrefix {
			set[n] = Revision{Status: cm, Copies: at(n).Copies}
		}
	}
	for _, secret := range secrets {
		source, n, ok := SplitName(secret.Name)
		if id := (ID{Secret, source}); ok && t.has(id) {
			at(n).Copies[id] = FromSecret(secret)
		}
	}
	return set
}

// Missing returns the required resources that objects lacks.
func (t Table) Missing(objects Objects) []ID {
	var missing []ID
	for _, resource := range t {
		if _, ok := objects[resource.ID]; !ok && !resource.Optional {
			missing = append(missing, resource.ID)
		}
	}
	return missing
}

// Latest returns the larger of the published number and the highest ready revision that has its
// required copies.
func (t Table) Latest(set Set, published int32) int32 {
	latest := published
	for n, revision := range set {
		if n > latest && revision.Ready() && len(t.Missing(revision.Copies)) == 0 {
			latest = n
		}
	}
	return latest
}

func (t Table) has(id ID) bool {
	return slices.ContainsFunc(t, func(r Resource) bool { return r.ID == id })
}

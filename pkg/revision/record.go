package revision

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

const (
	recordVersion = 1
	// maxRecordBytes bounds the encoded differences of one record.
	maxRecordBytes = 32 << 10
)

// Record says why a revision was made. It is stored in clusters: fields may be added, but a change
// in the meaning of one needs a new version, and ParseRecord must go on reading the old.
type Record struct {
	Version int `json:"version"`
	// Previous is the revision that the differences are measured from; 0 for the first.
	Previous int32 `json:"previous"`
	// Resources names every resource that differs, even if its differences were omitted.
	Resources   []string              `json:"resources"`
	Differences []semantic.Difference `json:"differences"`
	// Omitted counts the differences that did not fit.
	Omitted int `json:"omitted,omitempty"`
	// Carried names the resources that could not be rendered and came from an earlier revision.
	Carried []string `json:"carried,omitempty"`
	// Causes and Settings are nil in the record of an earlier release.
	Causes   []Cause  `json:"causes,omitzero"`
	Settings Settings `json:"settings,omitempty"`
}

// NewRecord returns a record of bounded size. Each resource gets an equal share of the room, so
// that a thousand differences in one do not hide the single difference in another.
func NewRecord(previous int32, differences []semantic.Difference, carried []ID) Record {
	record := Record{Version: recordVersion, Previous: previous, Resources: ResourcesOf(differences), Differences: []semantic.Difference{}}
	for _, id := range carried {
		record.Carried = append(record.Carried, id.String())
	}
	used := map[string]int{}
	for _, difference := range differences {
		size := len(mustMarshal(difference)) + len(",")
		if used[difference.Resource]+size > maxRecordBytes/len(record.Resources) {
			record.Omitted++
			continue
		}
		used[difference.Resource] += size
		record.Differences = append(record.Differences, difference)
	}
	return record
}

// Encode returns the value of RecordKey.
func (r Record) Encode() string { return string(mustMarshal(r)) }

// ParseRecord reads the value of RecordKey.
func ParseRecord(value string) (Record, error) {
	var record Record
	if err := json.Unmarshal([]byte(value), &record); err != nil {
		return Record{}, fmt.Errorf("the record does not parse: %w", err)
	}
	if record.Version != recordVersion {
		return Record{}, fmt.Errorf("the record has version %d, and this build reads version %d", record.Version, recordVersion)
	}
	return record, nil
}

// ResourcesOf returns the resources that the differences name, once each, in order of appearance.
func ResourcesOf(differences []semantic.Difference) []string {
	resources := []string{}
	for _, difference := range differences {
		if !slices.Contains(resources, difference.Resource) {
			resources = append(resources, difference.Resource)
		}
	}
	return resources
}

// mustMarshal cannot fail: the types hold only strings and integers.
func mustMarshal[T Record | Failure | semantic.Difference](value T) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

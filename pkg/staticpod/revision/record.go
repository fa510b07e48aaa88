package revision

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

const (
	recordVersion = 1
	// maxRecordBytes bounds the encoded differences, causes and settings of one record.
	maxRecordBytes = 32 << 10
	// The causes and the settings may each take this much of that.
	maxCauseBytes = maxRecordBytes / 4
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
	// Carried names the resources that could not be rendered, and came from an earlier revision.
	Carried []string `json:"carried,omitempty"`
	// Tried says that the content passed a trial before it was published.
	Tried bool `json:"tried,omitempty"`
	// StartSeconds is how long the operand took to be ready in its trial. Without one, it is the previous revision's.
	StartSeconds int `json:"startSeconds,omitempty"`
	// Proven is the revision that was proven when this one was made.
	Proven int32 `json:"proven,omitempty"`
	// Held names the settings that the inputs asked for, and that this revision does without.
	Held []string `json:"held,omitempty"`
	// Retried counts, by its digest, the earlier failures in place of each value that this revision tries again.
	Retried map[string]int `json:"retried,omitempty"`
	// Causes and Settings are nil in the record of an earlier release.
	Causes   []Cause  `json:"causes,omitzero"`
	Settings Settings `json:"settings,omitempty"`
}

const (
	// startMargin allows for a start that is slower than the one that was measured.
	startMargin = 3
	// MaxStartLimit ends the wait for the slowest operand.
	MaxStartLimit = 30 * time.Minute
)

// StartLimit returns the time to allow an operand that once took so long to be ready. A fixed limit will not
// do, since a start takes longer the larger and busier the cluster is.
func StartLimit(took, atLeast time.Duration) time.Duration {
	return max(atLeast, min(startMargin*took, MaxStartLimit))
}

// Start returns StartSeconds as a duration.
func (r Record) Start() time.Duration {
	return time.Duration(min(r.StartSeconds, int(MaxStartLimit.Seconds()))) * time.Second
}

// NewRecord returns a record of bounded size. Each resource gets an equal share of the room, so
// that a thousand differences in one do not hide the single difference in another.
func NewRecord(previous int32, differences []semantic.Difference, carried []ID) Record {
	record := Record{Version: recordVersion, Previous: previous, Resources: ResourcesOf(differences)}
	for _, id := range carried {
		record.Carried = append(record.Carried, id.String())
	}
	record.fit(differences, maxRecordBytes)
	return record
}

// fit sets the differences to those that have room, and counts the others.
func (r *Record) fit(differences []semantic.Difference, room int) {
	used := map[string]int{}
	r.Differences = []semantic.Difference{}
	for _, difference := range differences {
		size := len(mustMarshal(difference)) + len(",")
		if used[difference.Resource]+size > room/len(r.Resources) {
			r.Omitted++
			continue
		}
		used[difference.Resource] += size
		r.Differences = append(r.Differences, difference)
	}
}

// WithCauses returns the record with as many causes and settings as fit. The differences make room for them.
func (r Record) WithCauses(causes []Cause, settings Settings) Record {
	for len(mustMarshal(causes)) > maxCauseBytes {
		causes = causes[:len(causes)-1]
	}
	r.Causes, r.Settings = causes, maps.Clone(settings)
	// The longest names are those of single keys and flags, which matter least.
	names := slices.SortedFunc(maps.Keys(settings), func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	for ; len(mustMarshal(r.Settings)) > maxCauseBytes; names = names[1:] {
		delete(r.Settings, names[0])
	}
	r.fit(r.Differences, maxRecordBytes-len(mustMarshal(r.Causes))-len(mustMarshal(r.Settings)))
	return r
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

// MaskedAgain applies today's masking to a stored record, since an earlier release masked less. altered
// says that a difference changed, so that the reason, which repeats the differences, may not be shown whole.
func (t Table) MaskedAgain(stored Record) (record Record, altered bool) {
	record = stored
	record.Causes, record.Differences = slices.Clone(stored.Causes), slices.Clone(stored.Differences)
	hasCredential := false
	for i, cause := range record.Causes {
		record.Causes[i].From, record.Causes[i].To = mask.Secrets(cause.From), mask.Secrets(cause.To)
		hasCredential = hasCredential || record.Causes[i] != cause
	}
	for i, d := range record.Differences {
		resource, known := t.Named(d.Resource)
		hasNoRule := known && resource.Kind == ConfigMap && d.Key != "" && resource.Hides(d.Key)
		// An excerpt from the middle of a long argument has lost the name that marked it as a secret.
		lostItsName := hasCredential && strings.HasPrefix(d.To, mask.Ellipsis)
		if hasNoRule || lostItsName {
			d = d.Masked()
		}
		record.Differences[i] = d.MaskedAgain()
	}
	return record, !slices.Equal(record.Differences, stored.Differences)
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

// mustMarshal cannot fail: the types hold only strings, integers and times from the API server.
func mustMarshal[T Record | Failure | Holds | []Cause | Settings | semantic.Difference](value T) []byte {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return encoded
}

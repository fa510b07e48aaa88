package revision

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// maxReasonBytes bounds a reason as an event quotes it, and leaves that event under 1 KiB.
const maxReasonBytes = 900

// Reason words a record as one line. It starts as library-go's reasons do, with one clause for each
// resource, and goes on with as many differences as fit:
//
//	required configmap/config has changed: configmap/config config.yaml profiles: ...
func (t Table) Reason(record Record) string { return withDifferences(t.headline(record), record) }

// Announcement is the reason as an event gives it, which leads with the cause.
func (t Table) Announcement(record Record) string {
	if len(record.Causes) == 0 {
		return t.Reason(record)
	}
	// Quoting can double a cause's length.
	return withDifferences(mask.Clip(record.LeadingCause(), maxReasonBytes/4)+"; "+t.headline(record), record)
}

func withDifferences(reason string, record Record) string {
	if record.Previous == 0 {
		return reason + ": first revision"
	}
	const roomForCount = len("; and 1000000 more")
	separator, left := ": ", len(record.Differences)+record.Omitted
	for _, difference := range record.Differences {
		longer := reason + separator + difference.String()
		if len(strconv.Quote(longer))+roomForCount > maxReasonBytes {
			continue
		}
		reason, separator, left = longer, "; ", left-1
	}
	switch {
	case left == 0:
		return reason
	case separator == ": ":
		return fmt.Sprintf("%s: see the key %s", reason, RecordKey)
	default:
		return fmt.Sprintf("%s; and %d more", reason, left)
	}
}

// Headline returns the part of a reason that names resources. The rest repeats the record.
func Headline(reason string) string {
	headline, _, _ := strings.Cut(reason, ": ")
	return headline
}

// headline is library-go's wording, which lists Secrets first.
func (t Table) headline(record Record) string {
	var secrets, configMaps []string
	for _, name := range record.Resources {
		if id := ParseID(name); id.Kind == NodeKind {
			configMaps = append(configMaps, fmt.Sprintf("node %s does not run its revision", id.Name))
			continue
		}
		need, verb := "required", "changed"
		if slices.ContainsFunc(t, func(r Resource) bool { return r.Optional && r.String() == name }) {
			need = "optional"
		}
		if slices.ContainsFunc(record.Differences, func(d semantic.Difference) bool {
			return d.Resource == name && d.Key == "" && d.Change == semantic.Added
		}) {
			verb = "been created"
		}
		clause := fmt.Sprintf("%s %s has %s", need, name, verb)
		if ParseID(name).Kind == Secret {
			secrets = append(secrets, clause)
		} else {
			configMaps = append(configMaps, clause)
		}
	}
	return strings.Join(append(secrets, configMaps...), ",")
}

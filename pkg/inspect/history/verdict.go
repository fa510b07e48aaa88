package history

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// library-go's two ways to word a reason. The second gives up at the first missing copy. Up to OpenShift
// 4.14 the first does not start with "required" or "optional".
var (
	changedClause  = regexp.MustCompile(`((?:configmap|secret)/[a-z0-9.-]+) has (changed|been created)`)
	notFoundClause = regexp.MustCompile(`^(?:configmap|secret)s? "([a-z0-9.-]+)" not found$`)
)

// finding is how one resource compares between a revision and the one before.
type finding struct {
	revision.ID
	evidence.CopyComparison
}

func (q analysis) findings(n int32) (findings []finding) {
	for _, resource := range q.table {
		findings = append(findings, finding{resource.ID, q.CompareCopies(resource, q.revisions, n-1, n)})
	}
	return findings
}

// judge explains why revision n was made. Copies can be edited after the fact, so when they and
// the recorded reason disagree, the reason is trusted.
func (q analysis) judge(n int32, findings []finding) Revision {
	row := Revision{Revision: n, Created: q.created(n), Basis: Reconstructed}
	var data map[string]string
	if status := q.revisions[n].Status; status != nil {
		data = status.Data
	}
	row.Reason = mask.Secrets(cmp.Or(data[revision.ReasonKey], q.timeline.triggers[n].reason))
	if data[revision.ReasonKey] == "" && row.Reason != "" {
		row.Notes = append(row.Notes, "the reason is from the event "+evidence.RevisionTriggered)
	} else if q.revisions[n].Status == nil {
		row.Notes = append(row.Notes, revision.StatusName(n)+" is missing, and with it the reason")
	}

	if encoded, ok := data[revision.RecordKey]; ok {
		record, err := revision.ParseRecord(encoded)
		if err == nil {
			q.fromRecord(&row, record, findings)
			return row
		}
		row.Notes = append(row.Notes, err.Error())
	}
	if n == 1 {
		row.Verdict, row.Cause = First, firstCause
		return row
	}
	q.reconstruct(&row, findings)
	return row
}

const firstCause = "first revision"

// pruned returns the row of a revision that only events tell of.
func (q analysis) pruned(n int32) Revision {
	row := Revision{Revision: n, Created: q.created(n), Pruned: true, Basis: Reconstructed, Verdict: UnknownVerdict}
	row.Reason, row.AvoidableReason = mask.Secrets(q.timeline.triggers[n].reason), inDoubt("it was pruned").why
	row.Cause, row.AvoidableUnknown = "pruned, and its reason has expired", n > 1
	if n == 1 {
		row.Verdict, row.Cause, row.AvoidableReason = First, firstCause, "it is the first revision"
	} else if row.Reason != "" {
		row.Cause = "pruned; its reason: " + mask.Line(revision.Headline(row.Reason), 300)
	}
	return row
}

func (q analysis) fromRecord(row *Revision, record revision.Record, findings []finding) {
	record, altered := q.table.MaskedAgain(record)
	if altered {
		row.Reason = revision.Headline(row.Reason)
	}
	row.Basis, row.Causes = Recorded, record.Causes
	if record.Previous == 0 {
		row.Verdict, row.Cause = First, firstCause
		return
	}
	row.Verdict, row.Differences, row.Omitted = Changed, record.Differences, record.Omitted
	row.Cause = cmp.Or(record.LeadingCause(), describe(record.Resources, record.Differences))
	for _, resource := range record.Carried {
		row.Notes = append(row.Notes, resource+" was carried over from an earlier revision")
	}
	for _, setting := range record.Held {
		row.Notes = append(row.Notes, mask.Line(setting, 300)+" was held back")
	}
	// A copy takes up the keys that do not count as they are by then, which is no edit.
	rules, _ := evidence.RulesOf(q.revisions[row.Revision].Copies)
	for _, f := range findings {
		resource, _ := rules.Resources().Named(f.String())
		for _, d := range f.Differences {
			if !slices.Contains(record.Resources, f.String()) && resource.Counts(d.Key) {
				row.LaterEdits = append(row.LaterEdits, d)
			}
		}
	}
}

// namedIn returns the resources that a reason names, each with its verb.
func namedIn(reason string) map[string]string {
	verbs := map[string]string{}
	for _, clause := range changedClause.FindAllStringSubmatch(reason, -1) {
		verbs[clause[1]] = clause[2]
	}
	return verbs
}

func (q analysis) reconstruct(row *Revision, findings []finding) {
	verbs := namedIn(row.Reason)
	var changed, respelt []string
	var doubtful []doubt
	for _, f := range findings {
		name := f.String()
		verb, isNamed := verbs[name]
		if isNamed && f.Edited {
			row.Notes = append(row.Notes, "a copy of "+name+" was edited later; the verdict rests on the copies as they are now")
		}
		row.Notes = append(row.Notes, f.UntypedNote(f.ID)...)
		isHiddenSecret := f.Kind == revision.Secret && (len(f.Redacted) > 0 || f.Lacking != "")
		switch {
		case len(verbs) > 0 && !isNamed && len(f.Differences) > 0 && !f.Edited && q.wasWrittenJustBefore(f.ID, row.Revision):
			changed, row.Differences = append(changed, name), append(row.Differences, f.Differences...)
			row.Notes = append(row.Notes, name+" changed after the reason was worded, and before it was copied")
		case len(verbs) > 0 && !isNamed:
			row.LaterEdits = append(row.LaterEdits, f.Differences...)
		case len(f.Differences) > 0 && f.Edited && !isNamed:
			row.LaterEdits = append(row.LaterEdits, f.Differences...)
			doubtful = append(doubtful, doubt{f.ID, "a copy was edited later, and there is no reason"})
		case len(f.Differences) > 0:
			changed, row.Differences = append(changed, name), append(row.Differences, f.Differences...)
		case verb == "been created", isNamed && isHiddenSecret:
			changed = append(changed, name)
			row.Notes = append(row.Notes, name+" changed according to the reason; its values cannot be compared here")
		case f.Lacking != "":
			doubtful = append(doubtful, doubt{f.ID, f.Lacking})
		case len(f.Redacted) > 0:
			doubtful = append(doubtful, doubt{f.ID, strings.Join(f.Redacted, " and ") + " redacted"})
		case f.Respelt:
			respelt = append(respelt, name)
		case isNamed:
			doubtful = append(doubtful, doubt{f.ID, "its copies were since made equal"})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(verbs)) {
		if _, known := q.table.Named(name); !known {
			doubtful = append(doubtful, doubt{revision.ParseID(name), "this build does not know it"})
		}
	}
	for _, d := range doubtful {
		row.Notes = append(row.Notes, fmt.Sprintf("cannot compare %s: %s", d.resource, d.why))
	}

	lost := notFoundClause.FindStringSubmatch(row.Reason)
	wasThere := lost != nil && q.wasThere(lost[1], *row)
	if wasThere {
		row.Notes = append(row.Notes, "the reason calls "+lost[1]+" missing, but it was there; the operator's cache was stale")
		// No reason says that the hidden values changed.
		doubtful = slices.DeleteFunc(doubtful, func(d doubt) bool { return strings.HasSuffix(d.why, " redacted") })
	}
	_, previousIsKept := q.revisions[row.Revision-1]
	switch {
	case lost != nil && !wasThere && previousIsKept:
		row.Verdict, row.Cause = Changed, lost[1]+" was missing"
	case len(changed) > 0:
		row.Verdict, row.Cause = Changed, describe(changed, row.Differences)
	case !previousIsKept && row.Reason != "":
		row.Verdict, row.Cause = UnknownVerdict, fmt.Sprintf("revision %d is gone; the reason: %s", row.Revision-1, mask.Line(revision.Headline(row.Reason), 300))
	case len(doubtful) > 0:
		row.Verdict, row.Cause = UnknownVerdict, fmt.Sprintf("cannot compare %s: %s", doubtful[0].resource.Name, doubtful[0].why)
	case len(respelt) > 0:
		row.Verdict, row.Cause = FormattingOnly, describe(respelt, nil)+" respelt"
	case wasThere:
		row.Verdict, row.Cause = Unchanged, lost[1]+" was called missing, but was there"
	default:
		row.Verdict, row.Cause = UnknownVerdict, "the copies are equal, and no reason names a resource"
	}
}

// copyLag is how long the stock operator can take from wording a reason to copying the last resource.
const copyLag = 2 * time.Minute

// wasWrittenJustBefore reports whether a source was written while revision n was being made, and before its copy.
func (q analysis) wasWrittenJustBefore(id revision.ID, n int32) bool {
	source, copied := q.metadataOf(id.Kind, id.Name), q.metadataOf(id.Kind, id.CopyName(n)).CreationTimestamp.Time
	writes := append([]time.Time{source.CreationTimestamp.Time}, q.timeline.updated[id.String()]...)
	for _, entry := range source.ManagedFields {
		writes = append(writes, ptr.Deref(entry.Time, metav1.Time{}).Time)
	}
	since := later(copied.Add(-copyLag), q.metadataOf(id.Kind, id.CopyName(n-1)).CreationTimestamp.Time)
	return slices.ContainsFunc(writes, func(at time.Time) bool { return at.After(since) && !at.After(copied) })
}

// metadataOf is empty for an object that the evidence lacks.
func (q analysis) metadataOf(kind revision.Kind, name string) metav1.ObjectMeta {
	if kind == revision.Secret {
		return ptr.Deref(evidence.Named(q.Secrets, name), corev1.Secret{}).ObjectMeta
	}
	return ptr.Deref(evidence.Named(q.ConfigMaps, name), corev1.ConfigMap{}).ObjectMeta
}

// doubt is a resource that could not be compared.
type doubt struct {
	resource revision.ID
	why      string
}

// describe gives a cause in a few words: the one kind of change, or else the resources.
func describe(resources []string, differences []semantic.Difference) string {
	var names []string
	for _, resource := range resources {
		names = append(names, revision.ParseID(resource).Name)
	}
	switch cause := strings.Join(names, ", "); {
	case len(names) != 1 || len(differences) == 0:
		return cause
	case slices.ContainsFunc(differences, func(d semantic.Difference) bool { return d.Brief() != differences[0].Brief() }):
		return fmt.Sprintf("%s: %d differences", cause, len(differences))
	default:
		return cause + ": " + differences[0].Brief()
	}
}

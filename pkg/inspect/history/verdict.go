package history

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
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
	} else {
		row.Notes = append(row.Notes, revision.StatusName(n)+" is missing, and with it the reason")
	}
	row.Reason = mask.Secrets(data[revision.ReasonKey])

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
	// A copy takes up the keys that do not count as they are by then, which is no edit.
	rules, _ := scheduler.RulesOf(q.revisions[row.Revision].Copies)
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

	switch lost := notFoundClause.FindStringSubmatch(row.Reason); {
	case lost != nil:
		row.Verdict, row.Cause = Changed, lost[1]+" was missing"
	case len(changed) > 0:
		row.Verdict, row.Cause = Changed, describe(changed, row.Differences)
	case len(doubtful) > 0:
		row.Verdict, row.Cause = UnknownVerdict, fmt.Sprintf("cannot compare %s: %s", doubtful[0].resource.Name, doubtful[0].why)
	case len(respelt) > 0:
		row.Verdict, row.Cause = FormattingOnly, describe(respelt, nil)+" respelt"
	default:
		row.Verdict, row.Cause = UnknownVerdict, "the copies are equal, and no reason names a resource"
	}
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

package history

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// need says whether the operand needed a change, and why or why not.
type need struct {
	needless, inDoubt bool
	why               string
	// lacks is the error of reading an object that would have settled a doubt.
	lacks error
}

func needed(format string, args ...any) need { return need{why: fmt.Sprintf(format, args...)} }

func needless(format string, args ...any) need {
	return need{needless: true, why: fmt.Sprintf(format, args...)}
}

func inDoubt(format string, args ...any) need {
	return need{inDoubt: true, why: "cannot tell: " + fmt.Sprintf(format, args...)}
}

func (n need) lacking(err error) need {
	n.lacks = err
	return n
}

// needOf says whether a revision was avoidable: whether the evidence shows that nothing it changed was needed.
func (q analysis) needOf(row Revision, findings []finding) need {
	var needs []need
	switch {
	case row.Verdict == First:
		return needed("it is the first revision")
	case row.Basis == Recorded:
		needs = q.needsOnRecord(row)
	default:
		needs = q.needsInCopies(row, findings)
	}
	// One change that was needed settles it, whatever is in doubt.
	if at := slices.IndexFunc(needs, func(n need) bool { return !n.needless && !n.inDoubt }); at >= 0 {
		return needs[at]
	}
	var reasons []string
	for _, n := range needs {
		if n.inDoubt {
			return n
		}
		if !slices.Contains(reasons, n.why) {
			reasons = append(reasons, n.why)
		}
	}
	return needless("%s", strings.Join(reasons, "; "))
}

// needsOnRecord trusts the record, which was made from the real values.
func (q analysis) needsOnRecord(row Revision) []need {
	rules, _ := evidence.RulesOf(q.revisions[row.Revision].Copies)
	switch {
	case rules == evidence.OnlyNeeded || len(row.Differences) == 0:
		return []need{needed("its operator makes a revision only for what is needed")}
	case row.Omitted > 0:
		return []need{inDoubt("its record had no room for every difference")}
	}
	return q.needsOfDifferences(row.Revision, row.Differences)
}

// needsInCopies compares every resource, since the stock operator copies a source that changed after it
// had worded its reason.
func (q analysis) needsInCopies(row Revision, findings []finding) (needs []need) {
	named := namedIn(row.Reason)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if _, known := q.table.Named(name); !known {
			return []need{inDoubt("this build does not know %s", name)}
		}
	}
	var doubts []need
	var hidden []string
	for _, f := range findings {
		_, isNamed := named[f.String()]
		needs = append(needs, q.needsOfDifferences(row.Revision, f.Differences)...)
		if len(f.Differences) == 0 && f.Respelt {
			needs = append(needs, needless("%s differs only in formatting", f.Name))
		}
		if len(f.Differences) == 0 && f.Respelt && f.Edited {
			needs = append(needs, needless("this is an inference, because a copy of %s was edited later", f.Name))
		}
		if doubt := q.doubtAbout(f, row.Revision, isNamed); doubt != "" {
			doubts = append(doubts, inDoubt("%s", doubt))
		}
		if len(f.Redacted) > 0 && (isNamed || len(named) == 0) {
			hidden = append(hidden, f.Name)
		}
	}

	_, previousIsKept := q.revisions[row.Revision-1]
	switch lost := notFoundClause.FindStringSubmatch(row.Reason); {
	case lost != nil && !previousIsKept:
	case lost != nil && !q.wasThere(lost[1], row):
		return []need{needed("it replaced %s, which was missing", lost[1])}
	case lost != nil:
		needs = append(needs, needless("the operator called %s missing, but it was there", lost[1]))
	case len(named) == 0 && (len(hidden) > 0 || len(needs) == 0):
		doubts = append(doubts, inDoubt("no reason says what changed"))
	}
	if len(hidden) > 0 {
		needs = append(needs, needless("this is an inference, because the dump hides values of %s", strings.Join(hidden, " and ")))
	}
	return append(needs, doubts...)
}

// doubtAbout says why a resource may have changed in more than its copies show, or returns "".
func (q analysis) doubtAbout(f finding, n int32, isNamed bool) string {
	switch {
	case f.Lacking != "":
		return f.Lacking
	case f.Edited && len(f.Differences) > 0:
		return fmt.Sprintf("a copy of %s was edited later", f.Name)
	case !isNamed:
		return ""
	case len(f.Redacted) > 0 && (f.ID != scheduler.RecoveryToken || !f.Respelt):
		// Only in the token can a visible key change, and account for the reason, without the hidden ones.
		return fmt.Sprintf("%s changed, and the dump hides its values", f.Name)
	case len(f.Redacted) > 0 && q.issuedBetween(f.ID, n-1, n):
		return fmt.Sprintf("%s was issued again, and the dump hides its values", f.Name)
	case !f.Respelt:
		return fmt.Sprintf("the copies of %s were since made equal", f.Name)
	default:
		return ""
	}
}

// issuedBetween reports whether a Secret's source was created between two of its copies.
func (q analysis) issuedBetween(id revision.ID, from, to int32) bool {
	source, before, after := evidence.Named(q.Secrets, id.Name), evidence.Named(q.Secrets, id.CopyName(from)), evidence.Named(q.Secrets, id.CopyName(to))
	return source != nil && source.CreationTimestamp.After(before.CreationTimestamp.Time) && !source.CreationTimestamp.After(after.CreationTimestamp.Time)
}

// wasThere reports whether a copy that a reason calls missing is no younger than that revision.
func (q analysis) wasThere(copyName string, row Revision) bool {
	if cm := evidence.Named(q.ConfigMaps, copyName); cm != nil {
		return !cm.CreationTimestamp.After(row.Created)
	}
	secret := evidence.Named(q.Secrets, copyName)
	return secret != nil && !secret.CreationTimestamp.After(row.Created)
}

// needsOfDifferences judges each key in which revision n differs from the one before.
func (q analysis) needsOfDifferences(n int32, differences []semantic.Difference) (needs []need) {
	sameKey := func(a, b semantic.Difference) bool { return a.Resource == b.Resource && a.Key == b.Key }
	for _, d := range slices.CompactFunc(slices.Clone(differences), sameKey) {
		needs = append(needs, q.needOfKey(n, revision.ParseID(d.Resource), d.Key))
	}
	return needs
}

func (q analysis) needOfKey(n int32, id revision.ID, key string) need {
	inToken := id == scheduler.RecoveryToken && (key == corev1.ServiceAccountRootCAKey || key == "service-ca.crt")
	// kube-controller-manager publishes its serviceaccount-ca to every pod, and so needs all of it.
	inSchedulersBundle := q.isScheduler() && id == scheduler.CABundle && key == scheduler.CABundleKey
	switch {
	case inToken && q.isScheduler():
		return needless("the scheduler needs neither ca.crt nor service-ca.crt of the recovery token")
	case !inToken && !inSchedulersBundle:
		return needed("%s changed", id.Name)
	}

	before, had := q.revisions[n-1].Copies[id]
	after, has := q.revisions[n].Copies[id]
	switch {
	case !had || !has:
		return inDoubt("a copy of %s is gone", id.Name)
	case !q.Ingress.IsAllThatDiffers(before.Data[key], after.Data[key]):
		return needed("%s changed in more than the certificates that are known to be the ingress's", id.Name).lacking(q.Ingress.BundlesErr)
	case inSchedulersBundle && q.Ingress.APIServer == nil:
		return inDoubt("the APIServer could not be read, and a named certificate there may need the ingress's CA").lacking(q.Ingress.APIServerErr)
	case inSchedulersBundle && scheduler.NeedsIngressCA(q.Ingress.APIServer, q.revisions[n].Copies):
		return needed("a named certificate of the API server may need the ingress's CA")
	default:
		return needless("only the ingress's certificates changed in %s", id.Name)
	}
}

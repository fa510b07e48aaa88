package diff

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

type verdict string

const (
	same      verdict = "same"
	different verdict = "different"
	unknown   verdict = "unknown"
)

// result is the output of `diff -o json`. Programs read it: add fields, but change none.
type result struct {
	Verdict verdict `json:"verdict"`
	// Rule is a semantic.Rule, or "configmap" or "secret", where each key has its own.
	Rule        string                `json:"rule"`
	Differences []semantic.Difference `json:"differences"`
	Notes       []string              `json:"notes,omitempty"`
}

func newResult(rule string, differences []semantic.Difference) result {
	if len(differences) == 0 {
		return result{Verdict: same, Rule: rule, Differences: []semantic.Difference{}}
	}
	return result{Verdict: different, Rule: rule, Differences: differences}
}

// compare judges two files by a rule or, if that is empty, by what they hold.
func compare(a, b input, rule semantic.Rule) (result, error) {
	var notes []string
	if rule == "" {
		kindA, kindB := recognise(a.content), recognise(b.content)
		if kindA.list || kindB.list {
			return result{}, errors.New("a list of objects cannot be compared; save one object in each file")
		}
		if kindA.object != "" || kindB.object != "" {
			return compareObjects(a, b, cmp.Or(kindA.object, kindB.object))
		}
		if rule = ruleFor(kindA, kindB); rule == semantic.Bytes {
			notes = append(notes, "compared by bytes: neither file reads as a kubeconfig, scheduler config, pod, PEM, ConfigMap or Secret; --as chooses a rule")
		}
	}

	// In a file of no known structure, anything may be a credential.
	r := newResult(string(rule), semantic.Compare(semantic.Subject{Rule: rule, Secret: rule == semantic.Bytes}, a.content, b.content))
	r.Notes = notes
	// A difference carries its own note. Equal bytes have none to carry it.
	if err := semantic.Check(rule, a.content); err != nil && r.Verdict == same {
		r.Notes = append(r.Notes, fmt.Sprintf("compared by bytes: %v", err))
	}
	return r, nil
}

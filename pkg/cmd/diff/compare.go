package diff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess"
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
	// Rule is a semantic.Rule, or "configmap", "secret" or "folder", where each key or file has its own.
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
	var kindA, kindB guess.Content
	if rule != semantic.Bytes && rule != semantic.Document {
		kindA, kindB = guess.Recognise(a.content), guess.Recognise(b.content)
	}
	var notes []string
	switch {
	case rule == "" && (kindA.List || kindB.List):
		return result{}, errors.New("a list of objects cannot be compared; save one object in each file")
	case rule == "" && kindA.Object != "" && kindB.Object != "":
		return compareObjects(a, b, kindA.Object)
	case kindA.Object != "" || kindB.Object != "":
		return compareValues(side{a, kindA}, side{b, kindB}, rule)
	case rule == "":
		rule = guess.RuleFor(kindA, kindB, a.content, b.content)
		notes = explainGuess(rule, cmp.Or(kindA.Rule, kindB.Rule), a.content, b.content)
	}

	// In a file of no known structure, anything may be a credential.
	r := newResult(string(rule), semantic.Compare(semantic.Subject{Rule: rule, Secret: rule == semantic.Bytes}, a.content, b.content))
	r.Notes = notes
	// A difference carries its own note. Equal bytes have none to carry it.
	if !bytes.Equal(a.content, b.content) {
		return r, nil
	}
	if err := semantic.Check(rule, a.content); err != nil {
		r.Notes = append(r.Notes, fmt.Sprintf("compared by bytes: %v", err))
	}
	return r, nil
}

// explainGuess says where another rule would give another verdict. looksLike is what the files suggest.
func explainGuess(rule, looksLike semantic.Rule, a, b []byte) []string {
	sameAs := func(rule semantic.Rule) bool { return len(semantic.Compare(semantic.Subject{Rule: rule}, a, b)) == 0 }
	switch {
	case rule == semantic.Bytes && looksLike == "":
		return []string{"compared by bytes: neither file reads as a kubeconfig, scheduler config, pod, PEM, ConfigMap or Secret; --as chooses a rule"}
	case rule == semantic.Bytes:
		return []string{"compared by bytes: the PEM blocks are the same, but the text around them is not; --as pem or --as ca-bundle ignores that text"}
	case rule == semantic.CABundle && sameAs(rule) && !sameAs(semantic.PEMBlocks):
		return []string{"taken for a CA bundle, so the order and repeats of its certificates were ignored; for a chain, use --as pem"}
	case rule == semantic.PEMBlocks && !sameAs(rule) && sameAs(semantic.CABundle):
		return []string{"taken for a chain, in which order counts; for a CA bundle, use --as ca-bundle"}
	}
	return nil
}

package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

func isPolicy(gvk schema.GroupVersionKind) bool {
	return gvk.Group == "policy.open-cluster-management.io" && (gvk.Kind == "Policy" || gvk.Kind == "ConfigurationPolicy")
}

// policySpec has the fields of an ACM Policy, and those of a ConfigurationPolicy.
type policySpec struct {
	RemediationAction string `json:"remediationAction"`

	Disabled bool             `json:"disabled"`
	Policies []policyTemplate `json:"policy-templates"`

	Objects    []policyTemplate `json:"object-templates"`
	RawObjects string           `json:"object-templates-raw"`
	Prune      string           `json:"pruneObjectBehavior"`
}

type policyTemplate struct {
	ComplianceType string         `json:"complianceType"`
	Definition     map[string]any `json:"objectDefinition"`
}

var complianceVerbs = map[string]apply.Verb{"musthave": apply.MustHave, "mustonlyhave": apply.Replace, "mustnothave": apply.MustNotHave}

// addPolicy unwraps an ACM policy. action is that of the Policy around it, which overrides its own.
func (m *meaning) addPolicy(policy *unstructured.Unstructured, found Object, action string) {
	spec, err := parse.As[policySpec](policy.Object["spec"])
	if err != nil {
		m.refuse(fmt.Errorf("the spec of this %s has a field of the wrong type", policy.GetKind()))
		return
	}
	action = cmp.Or(action, spec.RemediationAction)
	if spec.Disabled {
		action = "disabled"
	}
	for _, template := range spec.Policies {
		if inner := parse.Object(template.Definition); isPolicy(inner.GroupVersionKind()) {
			m.addPolicy(inner, found, action)
		} else {
			why := errors.New("it is inside a policy of a kind that plan does not know")
			m.addFindings(finder.In(template.Definition), Object{Unresolved: why})
		}
	}

	// A policy's objects outlive it, unless it says otherwise.
	found.outlives = found.outlives || !strings.HasPrefix(spec.Prune, "Delete")
	if spec.RawObjects != "" {
		raw, err := parse.Value([]byte(spec.RawObjects))
		if err == nil {
			spec.Objects, err = parse.As[[]policyTemplate](raw)
		}
		if err != nil {
			m.addFindings(finder.InText(spec.RawObjects), Object{Unresolved: errTemplate, outlives: found.outlives})
		}
	}
	for _, template := range spec.Objects {
		m.addPolicyObject(template, found, action)
	}
}

func (m *meaning) addPolicyObject(template policyTemplate, found Object, action string) {
	object, verb := parse.Object(template.Definition), complianceVerbs[strings.ToLower(template.ComplianceType)]
	if object.Object == nil {
		return
	}
	found.Way, found.outlives = apply.Way{Verb: verb}, found.outlives || verb == apply.MustNotHave
	if !strings.EqualFold(action, "enforce") {
		found.isTentative, found.Note = true, "is not enforced; it counts, since it may be later"
	}

	k := kind.Of(object.GroupVersionKind().GroupKind())
	switch {
	case k == nil:
	case verb == "":
		found.Unresolved = errors.New("its complianceType is none of musthave, mustonlyhave and mustnothave")
	case k.IsSingleton() && object.GetName() == "":
		object.SetName(k.Refs[0].Name)
	case !k.IsSingleton() && object.GetNamespace() == "":
		found.Unresolved = errors.New("the policy selects its namespaces on the cluster; name the namespace in the object")
	}
	// A policy only checks a status.
	delete(object.Object, "status")
	m.addObject(object, found)
}

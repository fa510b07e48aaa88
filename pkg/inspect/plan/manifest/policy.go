package manifest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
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
func (f *file) addPolicy(policy *unstructured.Unstructured, found Object, action string) error {
	spec, err := convert[policySpec](policy.Object["spec"])
	if err != nil {
		return fmt.Errorf("the spec of this %s has a field of the wrong type", policy.GetKind())
	}
	action = cmp.Or(action, spec.RemediationAction)
	if spec.Disabled {
		action = "disabled"
	}
	for _, template := range spec.Policies {
		inner := asObject(template.Definition)
		if !isPolicy(inner.GroupVersionKind()) {
			f.findWrapped(template.Definition, found.In, errors.New("it is inside a policy of a kind that plan does not know"))
		} else if err := f.addPolicy(inner, found, action); err != nil {
			return err
		}
	}

	if spec.RawObjects != "" {
		raw, err := parse([]byte(spec.RawObjects))
		if err == nil {
			spec.Objects, err = convert[[]policyTemplate](raw)
		}
		if err != nil {
			f.findInText(spec.RawObjects, found.In, errTemplate)
		}
	}
	for _, template := range spec.Objects {
		if err := f.addPolicyObject(template, found, action, spec.Prune); err != nil {
			return err
		}
	}
	return nil
}

func (f *file) addPolicyObject(template policyTemplate, found Object, action, prune string) error {
	object, verb := asObject(template.Definition), complianceVerbs[strings.ToLower(template.ComplianceType)]
	if object.Object == nil {
		return nil
	}
	if found.Way.Verb == apply.Delete {
		// A policy's objects outlive it, unless it says otherwise.
		if verb == apply.MustNotHave || !strings.HasPrefix(prune, "Delete") {
			return nil
		}
		verb = apply.Delete
	}
	found.Way = apply.Way{Verb: verb}
	if !strings.EqualFold(action, "enforce") {
		found.isTentative = found.isTentative || verb != apply.Delete
		found.Note = fmt.Sprintf("%s is not enforced; it counts, since it may be later", found.In)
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
	return f.addObject(object, found)
}

func convert[T any](value any) (typed T, err error) {
	encoded, err := json.Marshal(value)
	if err == nil {
		err = utiljson.Unmarshal(encoded, &typed)
	}
	return typed, err
}

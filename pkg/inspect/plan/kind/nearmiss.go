package kind

import (
	"fmt"
	"golang.org/x/text/unicode/norm"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// maxTypos is how many letters a near miss may get wrong.
const maxTypos = 2

// CheckSpelling refuses a near miss of an input, which would otherwise be ignored.
func CheckSpelling(given schema.GroupVersionKind, namespace, name string) error {
	if k := Of(given.GroupKind()); k != nil {
		return k.checkName(namespace, name)
	}
	// The Descheduler's kind is two letters from KubeScheduler, and its type is in another module.
	if types().Recognizes(given) || given.Kind == "KubeDescheduler" {
		return nil
	}
	for _, k := range All() {
		mayBeAnInput := k.IsSingleton() || slices.ContainsFunc(k.Refs, func(ref lookup.Ref) bool { return ref.Name == name })
		if mayBeAnInput && k.resemblesGroupOf(given) && isNear(given.Kind, k.Kind) {
			return fmt.Errorf("its apiVersion and kind should be %s and %s", k.GroupVersion(), k.Kind)
		}
	}
	return nil
}

func (k *Kind) resemblesGroupOf(given schema.GroupVersionKind) bool {
	if given.Group == "" {
		// The version or the group was left out.
		return k.Group == "" || given.Version == k.Group || !k.IsBuiltIn()
	}
	isOtherAPIOfOpenShift := !k.IsBuiltIn() && (given.Group == configv1.GroupName || given.Group == operatorv1.GroupName)
	return isOtherAPIOfOpenShift || isNear(given.Group, k.Group)
}

func (k *Kind) checkName(namespace, name string) error {
	for _, ref := range k.Refs {
		if ref.Name == name {
			return nil
		}
	}
	for _, ref := range k.Refs {
		if k.IsSingleton() || ref.Name != "" && ref.Namespace == namespace && strings.EqualFold(ref.Name, name) {
			return fmt.Errorf("the %s that counts is named %s, not %q", k.Kind, ref.Name, mask.Line(name, 60))
		}
	}
	return nil
}

// isNear reports whether a few letters, added, dropped or replaced, turn one word into the other. A full-width letter counts as the usual one.
func isNear(a, b string) bool {
	return within(strings.ToLower(norm.NFKC.String(a)), strings.ToLower(b), maxTypos)
}

func within(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	return edits > 0 && (within(a[1:], b, edits-1) || within(a, b[1:], edits-1) || within(a[1:], b[1:], edits-1))
}

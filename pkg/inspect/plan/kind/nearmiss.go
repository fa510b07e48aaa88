package kind

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"golang.org/x/text/unicode/norm"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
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
	if err := checkCustomConfig(namespace, name); err != nil && slices.Contains(k.Refs, scheduler.CustomConfigRef) {
		return err
	}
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

var (
	// generated is the suffix that kustomize adds to a name.
	generated = regexp.MustCompile(`^-[bcdfghkmt2456789]{10}$`)
	// schedulerConfig matches the names that manuals give such a ConfigMap.
	schedulerConfig = regexp.MustCompile(`(?i)^(openshift-?)?(kube-?)?scheduler-?(conf|cfg)`)
)

// checkCustomConfig passes over other namespaces, where a second scheduler may have a ConfigMap of any name.
func checkCustomConfig(namespace, name string) error {
	wanted := scheduler.CustomConfigRef
	isBeside := slices.Contains([]string{scheduler.Namespace, scheduler.OperatorNamespace, scheduler.ManagedConfigNamespace}, namespace) ||
		namespace != wanted.Namespace && isNear(namespace, wanted.Namespace)
	switch suffix, hasName := strings.CutPrefix(name, wanted.Name); {
	case name == wanted.Name && isBeside:
		return fmt.Errorf("nothing would read it in %s; the scheduler's configuration is in %s", mask.Line(namespace, 63), wanted.Namespace)
	case name == wanted.Name, namespace != wanted.Namespace && namespace != "":
		return nil
	case hasName && generated.MatchString(suffix):
		return fmt.Errorf("nothing would read %s, since kustomize has added a suffix to its name; give the generator options: {disableNameSuffixHash: true}", name)
	case isNear(name, wanted.Name), namespace != "" && (schedulerConfig.MatchString(name) || strings.Contains(name, wanted.Name)):
		return fmt.Errorf("nothing would read %q; the scheduler's configuration is named %s", mask.Line(name, 60), wanted.Name)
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

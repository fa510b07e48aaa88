package finder

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// reference finds a map that names a kind: a whole object, the target of a patch, or the arguments of a module.
func (s *search) reference(content map[string]any, isTarget bool) {
	kindName := field(content, "kind")
	if kindName == "" {
		if isTarget {
			s.targetOfAnyKind(content)
		}
		return
	}
	if gitops.IsPointer(parse.Object(content).GroupVersionKind().GroupKind()) && content["spec"] != nil {
		s.Pointers = append(s.Pointers, content)
	}
	if made, makesOne := MadeSecret(content); makesOne {
		s.add(made)
	}
	namespace, name, hasBody := namesIn(content)
	s.variableKind(content, Literal(name))
	k := kindCalled(kindName)
	if k != nil && mayBeOfGroup(content, k.Group) && (name != "" || hasBody || isTarget) {
		s.add(Reference{k, Literal(namespace), Literal(name)})
	}
}

// field returns the first of these fields that is a string.
func field(content map[string]any, keys ...string) string {
	for _, key := range keys {
		if text, _ := content[key].(string); text != "" {
			return text
		}
	}
	return ""
}

// namesIn looks in a map's metadata, beside its kind, and in the metadata of a definition that lies beside that.
func namesIn(content map[string]any) (namespace, name string, hasBody bool) {
	places := []any{content["metadata"], content}
	for _, key := range slices.Sorted(maps.Keys(content)) {
		child, isMap := content[key].(map[string]any)
		hasBody = hasBody || isMap || slices.Contains([]string{"definition", "src", "template"}, key)
		if isMap && content["metadata"] == nil {
			places = append(places, child["metadata"])
		}
	}
	for _, place := range slices.Backward(places) {
		place, _ := place.(map[string]any)
		if found := field(place, "namespace"); found != "" {
			namespace = found
		}
		if found := field(place, "name"); found != "" {
			name = found
		}
	}
	return namespace, name, hasBody
}

// groupOf is not known if the map names none, or a template fills it in.
func groupOf(content map[string]any) (group string, isKnown bool) {
	if group := Literal(field(content, "group", "apiGroup")); group != "" {
		return group, true
	}
	version := Literal(field(content, "apiVersion", "api_version", "api"))
	if group, _, hasGroup := strings.Cut(version, "/"); hasGroup {
		return group, true
	}
	// Ansible finds a kind in any group by its version alone.
	return "", version != "" && content["apiVersion"] != nil
}

func mayBeOfGroup(content map[string]any, group string) bool {
	own, isKnown := groupOf(content)
	return !isKnown || own == group
}

// variableKind finds an object whose kind a template fills in, and whose group or name is an input's.
func (s *search) variableKind(content map[string]any, name string) {
	if !IsVariable(field(content, "kind")) {
		return
	}
	group, isKnown := groupOf(content)
	for _, k := range kind.All() {
		isNamed := name != "" && slices.ContainsFunc(k.Refs, func(ref lookup.Ref) bool { return ref.Name == name })
		if isKnown && group == k.Group && k.IsSingleton() {
			s.add(Reference{Kind: k})
		} else if isNamed && mayBeOfGroup(content, k.Group) {
			namespace, _, _ := namesIn(content)
			s.add(Reference{k, Literal(namespace), name})
		}
	}
}

// targetOfAnyKind finds a patch that selects by group and name alone.
func (s *search) targetOfAnyKind(target map[string]any) {
	for _, k := range kind.All() {
		if k.IsSingleton() && target["group"] == k.Group {
			s.add(Reference{Kind: k, Name: Literal(field(target, "name"))})
		}
	}
}

// secretMakers says where each kind names the Secret that its controller writes. That defaults to its own name.
var secretMakers = map[string][]string{
	"SealedSecret":      {"spec", "template", "metadata", "name"},
	"ExternalSecret":    {"spec", "target", "name"},
	"VaultStaticSecret": {"spec", "destination", "name"},
	"Certificate":       {"spec", "secretName"},
}

// MadeSecret returns the Secret that a controller writes from an object.
func MadeSecret(content map[string]any) (secret Reference, makesOne bool) {
	object := parse.Object(content)
	path, makesOne := secretMakers[object.GetKind()]
	if !makesOne {
		return Reference{}, false
	}
	name, _, _ := unstructured.NestedString(content, path...)
	return Reference{kind.Named("Secret"), Literal(object.GetNamespace()), Literal(cmp.Or(name, object.GetName()))}, true
}

package manifest

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
)

// An input may be hidden inside another object: a Template, a SyncSet, a patch of Flux, a ConfigMap of manifests,
// a Job's script. What becomes of it there cannot be known, so it is only found, and marked as Unresolved.

// findWrapped looks at everything below an object but its metadata and its status, which quote other objects.
func (f *file) findWrapped(wrapper any, in *Document, why error) {
	s := search{file: f, in: in, why: why}
	if content := asObject(wrapper).Object; content == nil {
		s.value(wrapper, false)
	} else {
		s.fields(content)
	}
}

type search struct {
	*file
	in  *Document
	why error
}

func (s search) fields(content map[string]any) {
	for _, key := range slices.Sorted(maps.Keys(content)) {
		if key != "metadata" && key != "status" {
			s.value(content[key], isPatch(content))
		}
	}
}

// value takes whether the map around the value holds a patch, of which the value may be the target.
func (s search) value(value any, besidePatch bool) {
	switch value := value.(type) {
	case string:
		s.text(value)
	case []any:
		var words []string
		for _, item := range value {
			s.value(item, besidePatch)
			if word, isWord := item.(string); isWord {
				words = append(words, word)
			}
		}
		s.findCommand(strings.Join(words, " "), s.in, s.why)
	case map[string]any:
		s.reference(value, besidePatch || isPatch(value))
		s.findMadeSecret(asObject(value), s.in)
		s.fields(value)
	}
}

func isPatch(content map[string]any) bool {
	return content["patch"] != nil || content["patchTemplate"] != nil
}

// reference finds a whole object, or the target of a patch.
func (s search) reference(content map[string]any, isTarget bool) {
	object := asObject(content)
	k := kind.Named(object.GetKind())
	if k == nil {
		s.findVariableKind(object, s.in, s.why)
		if isTarget && content["kind"] == nil {
			s.findTargetOfAnyKind(content)
		}
		return
	}
	if literal(object.GetAPIVersion()) != "" && object.GroupVersionKind().Group != k.Group {
		return
	}
	namespace, name := object.GetNamespace(), object.GetName()
	if content["metadata"] == nil {
		if !isTarget && content["spec"] == nil {
			return
		}
		namespace, _ = content["namespace"].(string)
		name, _ = content["name"].(string)
	}
	s.addUnresolved(Object{In: s.in, Kind: k, Namespace: literal(namespace), Name: literal(name), Unresolved: s.why})
}

// findTargetOfAnyKind finds a patch that selects by group and name alone.
func (s search) findTargetOfAnyKind(target map[string]any) {
	for _, k := range kind.All() {
		if k.IsSingleton() && target["group"] == k.Group && (target["name"] == nil || target["name"] == k.Refs[0].Name) {
			s.addUnresolved(Object{In: s.in, Kind: k, Unresolved: s.why})
		}
	}
}

// text finds objects that are embedded as YAML or JSON, and commands.
func (s search) text(text string) {
	s.findCommand(text, s.in, s.why)
	if !namesAKind(text) {
		return
	}
	for document, err := range documents([]byte(text)) {
		var value any
		if err == nil {
			value, err = parse(document)
		}
		if _, isText := value.(string); err != nil || isText {
			s.findInText(text, s.in, s.why)
			return
		}
		s.value(value, false)
	}
	// A script with a here-document can happen to be valid YAML.
	if strings.Contains(text, "<<") {
		s.findInText(text, s.in, s.why)
	}
}

// secretMakers says where each kind names the Secret that its controller writes. That defaults to its own name.
var secretMakers = map[string][]string{
	"SealedSecret":      {"spec", "template", "metadata", "name"},
	"ExternalSecret":    {"spec", "target", "name"},
	"VaultStaticSecret": {"spec", "destination", "name"},
	"Certificate":       {"spec", "secretName"},
}

func (f *file) findMadeSecret(object *unstructured.Unstructured, in *Document) {
	path, makesOne := secretMakers[object.GetKind()]
	if !makesOne {
		return
	}
	name, _, _ := unstructured.NestedString(object.Object, path...)
	f.addUnresolved(Object{
		In: in, Kind: kind.Named("Secret"), Namespace: literal(object.GetNamespace()), Name: literal(cmp.Or(name, object.GetName())),
		Unresolved: fmt.Errorf("a controller writes it from this %s, so its content cannot be known; if it has not changed, give its old file with --delete too", object.GetKind()),
	})
}

// digestOf is zero unless the object alone decides what a controller writes. A template's result depends on other files too.
func digestOf(object *unstructured.Unstructured) (digest [sha256.Size]byte) {
	if _, makesOne := secretMakers[object.GetKind()]; !makesOne {
		return digest
	}
	encoded, err := object.MarshalJSON()
	if err != nil || bytes.Contains(encoded, []byte("${")) {
		return digest
	}
	return sha256.Sum256(encoded)
}

package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
)

var errNoObject = errors.New("it is not an object with an apiVersion and a kind")

// addValue takes a parsed document, or an item of a list.
func (f *file) addValue(value any, list schema.GroupVersionKind) error {
	if value == nil {
		return nil
	}
	object := asObject(value)
	if object.Object != nil && object.GetKind() == "" && object.GetAPIVersion() == "" && !list.Empty() {
		// The API server leaves these out of a typed list.
		object.SetGroupVersionKind(list.GroupVersion().WithKind(strings.TrimSuffix(list.Kind, "List")))
	}
	if object.GetKind() == "" || object.GetAPIVersion() == "" {
		return f.addOther(value)
	}
	if items, isList := object.Object["items"].([]any); isList {
		for _, item := range items {
			if err := f.addValue(item, object.GroupVersionKind()); err != nil {
				return err
			}
		}
		return nil
	}
	document := &Document{File: f.name, Kind: object.GetKind(), Namespace: object.GetNamespace(), Name: object.GetName(), isStray: f.isStray, digest: digestOf(object)}
	if f.deletes {
		return f.addDeleted(object, document)
	}
	f.set.Documents = append(f.set.Documents, document)
	return f.addObject(object, Object{In: document, Way: apply.OfArgoCD(object.GetAnnotations()), isTentative: f.isStray})
}

// addOther takes what is no object, such as Helm's values. That may still hold one.
func (f *file) addOther(value any) error {
	content := asObject(value).Object
	parts := 0
	for _, key := range []string{"apiVersion", "kind", "metadata"} {
		if content[key] != nil {
			parts++
		}
	}
	// install-config.yaml has two of those parts, but no body.
	hasBody := content["spec"] != nil || content["data"] != nil || content["stringData"] != nil
	isBrokenObject := parts > 1 && hasBody || kind.Named(asObject(value).GetKind()) != nil
	if !f.inFolder || isBrokenObject {
		return errNoObject
	}
	if filepath.Base(f.name) == "Chart.yaml" && content["dependencies"] != nil {
		return errors.New("this Helm chart brings other charts, which may hold an input; pipe `helm template` into -f -")
	}
	f.noteNoObject()
	f.findWrapped(value, &Document{File: f.name}, errors.New("it is inside a file that holds no object, such as Helm's values; plan what is rendered from that"))
	return nil
}

func (f *file) noteNoObject() { f.set.NoObjects = []string{f.name} }

// addObject takes an object of a file or of a policy. found has what is known of it from outside.
func (f *file) addObject(object *unstructured.Unstructured, found Object) error {
	gvk, namespace, name := object.GroupVersionKind(), literal(object.GetNamespace()), literal(object.GetName())
	if name != "" {
		if err := kind.CheckSpelling(gvk, namespace, name); err != nil {
			return err
		}
	}
	if err := checkReach(gvk, namespace, name, found.Way); err != nil {
		return err
	}
	if isPolicy(gvk) {
		return f.addPolicy(object, found, "")
	}
	if gvk.Group == kustomizeGroup && !isKustomization(f.name) {
		return errors.New("it is a kustomization; give its folder with -k")
	}
	f.findWrapped(object.Object, found.In, fmt.Errorf("it is inside a %s, which plan cannot resolve; plan the object that results, or leave this file out", mask.Line(gvk.Kind, 60)))
	f.findMadeSecret(object, found.In)
	f.findVariableKind(object, found.In, errTemplate)

	k := kind.Of(gvk.GroupKind())
	if k == nil || !k.MayMatter(namespace, name) {
		return nil
	}
	found.Kind, found.Namespace, found.Name = k, namespace, name
	found.Unresolved = cmp.Or(found.Unresolved, whyUnresolved(object))
	if found.Unresolved != nil {
		f.addUnresolved(found)
		return nil
	}
	var err error
	found.JSON, err = object.MarshalJSON()
	if err != nil {
		return errors.New("it has no JSON form")
	}
	f.set.Objects = append(f.set.Objects, found)
	return nil
}

// addUnresolved needs a name or a namespace to go by, or every ConfigMap of every template would count.
func (f *file) addUnresolved(o Object) {
	isLocated := o.Kind.IsSingleton() || o.Namespace != "" || o.Name != ""
	if isLocated && o.Kind.MayMatter(o.Namespace, o.Name) {
		f.set.Objects = append(f.set.Objects, o)
	}
}

// whyUnresolved returns nil for an object that can be applied as it is.
func whyUnresolved(object *unstructured.Unstructured) error {
	if object.GetName() == "" {
		return errors.New("it has no name")
	}
	if isDeeperThan(object.Object, yamltext.MaxDepth) {
		return fmt.Errorf("it is %w", yamltext.ErrTooDeep)
	}
	isTemplate := variable.MatchString(object.GetName() + object.GetNamespace())
	for key, value := range object.Object {
		if key != "metadata" {
			eachString(value, func(text string) { isTemplate = isTemplate || variable.MatchString(text) })
		}
	}
	if isTemplate {
		return errTemplate
	}
	return nil
}

func isDeeperThan(value any, levels int) bool {
	if levels < 0 {
		return true
	}
	for child := range children(value) {
		if isDeeperThan(child, levels-1) {
			return true
		}
	}
	return false
}

// children returns the values of a map, or the items of a list.
func children(value any) iter.Seq[any] {
	if list, isList := value.([]any); isList {
		return slices.Values(list)
	}
	return maps.Values(asObject(value).Object)
}

func eachString(value any, use func(string)) {
	if text, isText := value.(string); isText {
		use(text)
	}
	for child := range children(value) {
		eachString(child, use)
	}
}

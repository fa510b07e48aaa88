// Package finder finds the inputs that are hidden in something else: a Template, a patch, a script, an Ansible task.
// It knows no wrapper. It looks everywhere for a kind with a name beside it, as fields or as words. What becomes of
// an input there cannot be known, so it is only found.
package finder

import (
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// Reference names an object of a kind that can feed the scheduler. Either name is empty if it is unknown.
type Reference struct {
	Kind            *kind.Kind
	Namespace, Name string
}

// Holder names a Namespace, a Service or a CustomResourceDefinition.
type Holder struct{ Kind, Namespace, Name string }

// MaxReferences bounds those of one wrapper.
const MaxReferences = 5000

// Findings are what a wrapper holds.
type Findings struct {
	References []Reference
	// Pointers are the Applications and their like. One that is only text is nil.
	Pointers []map[string]any
	// Deleted are the objects of other kinds that a command deletes, and that may take an input with them.
	Deleted []Holder
	// IsPartial says that it holds more references, or more compressed text, than are searched.
	IsPartial bool
}

// Below searches a document, but takes it for no reference itself.
func Below(document map[string]any) Findings {
	s := search{whole: document}
	s.variableKind(document, Literal(parse.Object(document).GetName()))
	s.fields(document)
	return s.Findings
}

// In searches any value. A string is searched as a text.
func In(value any) Findings {
	s := search{whole: value}
	s.value(value, false)
	return s.Findings
}

// InText searches a text that is no YAML until a tool has rendered it.
func InText(text string) Findings {
	s := search{whole: text}
	s.commands(text)
	s.words(text)
	s.encoded(text)
	return s.Findings
}

type search struct {
	Findings
	// whole is all that is searched, and the other two have its words and its kinds once they are needed.
	whole    any
	allWords sets.Set[string]
	allKinds sets.Set[*kind.Kind]
	// texts are those that were taken apart, and depth counts those around the one in hand.
	texts sets.Set[string]
	depth int
	// unpacked counts the bytes that were decompressed.
	unpacked int
	found    sets.Set[Reference]
}

// onlyReads matches the fields that are known to name an object without changing it.
var onlyReads = regexp.MustCompile(
	`^(ignoreDifferences|subjects|healthChecks|openAPIV3Schema|.*Resource(White|Black)list|(.*\.)?k8s_(info|facts))$`)

func (s *search) fields(content map[string]any) {
	// An object's metadata and status quote other objects.
	isObject := content["apiVersion"] != nil && content["kind"] != nil
	for _, key := range slices.Sorted(maps.Keys(content)) {
		if isObject && (key == "metadata" || key == "status") || len(key) >= len("subjects") && onlyReads.MatchString(key) {
			continue
		}
		s.value(content[key], isPatch(content))
	}
	// A container has its command line in two parts.
	if command, args := stringsIn(content["command"]), stringsIn(content["args"]); command != nil && args != nil {
		s.arguments(append(command, args...))
	}
}

// value takes whether the map around the value holds a patch, of which the value may be the target.
func (s *search) value(value any, besidePatch bool) {
	switch value := value.(type) {
	case string:
		s.text(value)
	case []any:
		for _, item := range value {
			s.value(item, besidePatch)
		}
		s.arguments(stringsIn(value))
	case map[string]any:
		s.reference(value, besidePatch || isPatch(value))
		s.fields(value)
	}
}

func stringsIn(value any) (texts []string) {
	items, _ := value.([]any)
	for _, item := range items {
		if text, isText := item.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

func isPatch(content map[string]any) bool {
	return content["patch"] != nil || content["patchTemplate"] != nil || content["target"] != nil && content["path"] != nil
}

// add completes what a reference leaves open from the wrapper's other words, such as the values of its variables.
func (s *search) add(r Reference) {
	if r.Kind.IsSingleton() {
		r.Namespace = ""
	} else if r.Namespace == "" && r.Name == "" {
		if s.allWords == nil {
			s.allWords = Words(s.whole)
		}
		s.addAmong(r.Kind, s.allWords)
		return
	}
	if s.found == nil {
		s.found = sets.New[Reference]()
	}
	if len(s.References) == MaxReferences {
		s.IsPartial = true
	} else if !s.found.Has(r) {
		s.found.Insert(r)
		s.References = append(s.References, r)
	}
}

// addAmong adds each input of the kind whose name is among the words. A namespace without such a name stands for all in it.
func (s *search) addAmong(k *kind.Kind, words sets.Set[string]) {
	named := sets.New[string]()
	for _, ref := range k.Refs {
		switch hasName := words.Has(ref.Name); {
		case k.IsSingleton(), hasName && words.Has(ref.Namespace):
			named.Insert(ref.Namespace)
			s.add(Reference{k, ref.Namespace, ref.Name})
		case hasName:
			s.add(Reference{Kind: k, Name: ref.Name})
		}
	}
	for _, ref := range k.Refs {
		if words.Has(ref.Namespace) && !named.Has(ref.Namespace) {
			s.add(Reference{Kind: k, Namespace: ref.Namespace})
		}
	}
}

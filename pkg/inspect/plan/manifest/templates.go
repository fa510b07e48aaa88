package manifest

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
)

var errTemplate = errors.New("it is in a template, with {{ }} or ${ }; plan what is rendered from it, such as the output of `helm template`")

var (
	// variable starts what Helm, ACM, Jinja, Flux, envsubst or `oc process` replace.
	variable       = regexp.MustCompile(`\{\{|\$\{`)
	templateAction = regexp.MustCompile(`\{\{|\{%`)
	kindLine       = regexp.MustCompile(`\bkind\\?["']?\s*:\s*\\?["']?(\w+)`)
	// unknownDocument is a line of a template after which anything may come out: a variable kind, or another file.
	unknownDocument = regexp.MustCompile(`(?m)^(kind:\s*["']?\{\{|\{\{[^|\n]*\.Files\.[^|\n]*$)`)
	variableKind    = regexp.MustCompile(`\bkind\\?["']?\s*:\s*\\?["']?(\{\{|\$\{)`)
	separator       = regexp.MustCompile(`(?m)^\s*---`)
	writesItBack    = regexp.MustCompile(`\|.*\b(apply|replace)\b`)
)

// command matches the likes of `oc patch --type=merge schedulers.config.openshift.io/cluster`: the verb, the kind and the rest.
var command = sync.OnceValue(func() *regexp.Regexp {
	var names []string
	for _, k := range kind.All() {
		names = append(names, k.Kind)
	}
	return regexp.MustCompile(`(?i)\b(patch|annotate|delete|edit|get)\s+(?:-\S+\s+(?:\S+\s+)??)*?(` + strings.Join(names, "|") + `)s?(?:\.[\w.]+)?[\s/]+([^\n;&]*)`)
})

// literal is empty for a name that a template fills in.
func literal(name string) string {
	if variable.MatchString(name) {
		return ""
	}
	return name
}

// addTemplate takes a file that is no YAML until a tool has rendered it.
func (f *file) addTemplate(text []byte) error {
	if !f.inFolder || unknownDocument.Match(text) {
		return fmt.Errorf("%s is a template; plan what is rendered from it, such as the output of `helm template`", f.name)
	}
	f.noteNoObject()
	f.findInText(string(text), &Document{File: f.name}, errTemplate)
	return nil
}

func namesAKind(text string) bool {
	return strings.Contains(text, "kind") &&
		slices.ContainsFunc(kindLine.FindAllStringSubmatch(text, -1), func(match []string) bool { return kind.Named(match[1]) != nil })
}

// findInText goes by words alone: a kind, and beside it the name or the namespace of one of its inputs.
func (f *file) findInText(text string, in *Document, why error) {
	f.findCommand(text, in, why)
	for _, part := range separator.Split(text, -1) {
		kinds := sets.New[string]()
		for _, match := range kindLine.FindAllStringSubmatch(part, -1) {
			kinds.Insert(match[1])
		}
		for _, k := range kind.All() {
			mayBeIt := k.IsSingleton() && strings.Contains(part, k.Group+"/") && variableKind.MatchString(part)
			if kinds.Has(k.Kind) || mayBeIt {
				f.findRefs(k, part, in, why)
			}
		}
	}
}

func (f *file) findRefs(k *kind.Kind, text string, in *Document, why error) {
	words := wordsOf(text)
	for _, ref := range k.Refs {
		switch {
		case k.IsSingleton(), slices.Contains(words, ref.Namespace):
			f.addUnresolved(Object{In: in, Kind: k, Namespace: ref.Namespace, Unresolved: why})
		case slices.Contains(words, ref.Name):
			f.addUnresolved(Object{In: in, Kind: k, Name: ref.Name, Unresolved: why})
		}
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// findVariableKind finds an object whose kind a template fills in, and whose group has an input.
func (f *file) findVariableKind(object *unstructured.Unstructured, in *Document, why error) {
	if !variable.MatchString(object.GetKind()) {
		return
	}
	for _, k := range kind.All() {
		if k.IsSingleton() && (k.Group == object.GroupVersionKind().Group || literal(object.GetAPIVersion()) == "" && object.GetName() == k.Refs[0].Name) {
			f.addUnresolved(Object{In: in, Kind: k, Unresolved: why})
		}
	}
}

// findCommand finds a script that changes an input with oc or kubectl.
func (f *file) findCommand(text string, in *Document, why error) {
	if !strings.Contains(text, "oc ") && !strings.Contains(text, "kubectl ") {
		return
	}
	for _, match := range command().FindAllStringSubmatch(strings.ReplaceAll(text, "\\\n", " "), -1) {
		verb, kindName, rest := match[1], match[2], match[3]
		if strings.EqualFold(verb, "get") && !writesItBack.MatchString(rest) {
			continue
		}
		k := kind.All()[slices.IndexFunc(kind.All(), func(k *kind.Kind) bool { return strings.EqualFold(k.Kind, kindName) })]
		for _, ref := range k.Refs {
			if k.IsSingleton() || slices.Contains(wordsOf(rest), ref.Name) {
				f.addUnresolved(Object{In: in, Kind: k, Name: ref.Name, Unresolved: why})
			}
		}
	}
}

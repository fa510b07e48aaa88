package finder

import (
	"regexp"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// Encrypted starts a value that SOPS has encrypted.
const Encrypted = "ENC["

// IsVariable reports whether a text has something that Helm, ACM, Jinja, Flux, envsubst or `oc process` replace.
func IsVariable(text string) bool {
	return strings.Contains(text, "{{") || strings.Contains(text, "${")
}

// Literal is empty for a name that a template fills in, or that is encrypted.
func Literal(name string) string {
	if IsVariable(name) || strings.HasPrefix(name, Encrypted) {
		return ""
	}
	return name
}

// Words returns the words in a value's strings. Any name of an object is one word.
func Words(value any) sets.Set[string] {
	words := sets.New[string]()
	parse.EachString(value, func(text string) {
		ends := func(r rune) bool {
			return !strings.ContainsRune("-._", r) && !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}
		for word := range strings.FieldsFuncSeq(text, ends) {
			// A default is written ${NAME:-value}.
			if word = strings.Trim(word, "-"); word != "" {
				words.Insert(word)
			}
		}
	})
	return words
}

var variableUse = regexp.MustCompile(`(\{\{|\$\{)[^}]*|\{%[^%]*|\$\w+`)

// Variables returns the names that the templates in a value may look up.
func Variables(value any) sets.Set[string] {
	names := sets.New[string]()
	insert := func(expression any) {
		for word := range Words(expression) {
			root, _, _ := strings.Cut(word, ".")
			names.Insert(word, root)
		}
	}
	parse.EachString(value, func(text string) {
		if strings.ContainsAny(text, "{$") {
			insert(strings.Join(variableUse.FindAllString(text, -1), " "))
		}
	})
	// Ansible's conditions need no braces.
	parse.EachField(value, func(key string, condition any) {
		if key == "when" {
			insert(condition)
		}
	})
	return names.Delete("")
}

var shortNames = map[string]string{"cm": "ConfigMap", "sa": "ServiceAccount", "deploy": "Deployment"}

// kindCalled takes a kind as tools do: in any case, in the plural, by its short name, or with its version and group.
func kindCalled(word string) *kind.Kind {
	name, group, _ := strings.Cut(word, ".")
	for _, k := range kind.All() {
		isIt := strings.EqualFold(name, k.Kind) || strings.EqualFold(name, k.Refs[0].Resource) || shortNames[name] == k.Kind
		if isIt && strings.HasPrefix(k.Group, strings.TrimPrefix(strings.TrimPrefix(group, k.Version), ".")) {
			return k
		}
	}
	return nil
}

package finder

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
)

var (
	// verbs are those of oc and kubectl that can change an object. What `get` prints may be written back.
	verbs = strings.Fields("annotate apply create delete edit get label patch replace rollout scale set upgrade")
	// subcommands stand between a verb and a kind, or between a kind and a name.
	subcommands = sets.New("data", "env", "image", "resources", "restart", "undo", "tls", "generic", "docker-registry")
	// valueFlags may have their value in the next word.
	valueFlags = sets.New("-n", "--namespace", "-p", "--patch", "--patch-file", "--type", "-o", "--output", "-l", "--selector",
		"-f", "--filename", "--context", "--kubeconfig", "--as", "--cert", "--key", "--from-file", "--from-literal", "--field-manager")

	// continuation joins the lines of one command: in a shell, in a program's list, and in YAML that is a template.
	continuation = regexp.MustCompile(`\\\r?\n|,\s*\n|\n\s*(-[ \t]|args:)`)
	expression   = regexp.MustCompile(`\{\{.*?\}\}`)
	writesFile   = regexp.MustCompile(`\b(apply|replace)\b`)
	wholeObject  = regexp.MustCompile(`(-o|--output)[ =]?["']?(yaml|json)\b`)
)

// arguments searches a list of strings, which may be a command line. The image of a container may supply the tool.
func (s *search) arguments(list []string) {
	if slices.ContainsFunc(list, func(word string) bool { return slices.Contains(verbs, word) }) {
		s.commands(strings.Join(list, " "))
		// The verbs of an RBAC rule are no command, but neither do they have a kind among them.
		s.command(list, false)
	}
}

// commands finds what a script changes with oc or kubectl.
func (s *search) commands(text string) {
	s.requests(text)
	if !slices.ContainsFunc(verbs, func(verb string) bool { return strings.Contains(text, verb) }) {
		return
	}
	text = continuation.ReplaceAllString(expression.ReplaceAllLiteralString(text, "$_"), " ")
	writes := writesFile.MatchString(text)
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == ';' || r == '&' }) {
		stages := strings.Split(line, "|")
		lastWriter := -1
		for i, stage := range stages {
			if writes && writesFile.MatchString(stage) {
				lastWriter = i
			}
		}
		for i, stage := range stages {
			words := strings.FieldsFunc(stage, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\"'`(),[]\\", r) })
			isWrittenBack := i < lastWriter || writes && wholeObject.MatchString(stage)
			if isAliased(words) {
				words[0] = "oc"
			}
			// A command may stand inside another, as in $(...).
			for start := slices.IndexFunc(words, mayBeTool); start >= 0; {
				words = words[start+1:]
				start = slices.IndexFunc(words, isTool)
				if start < 0 {
					s.command(words, isWrittenBack)
				} else {
					s.command(words[:start], isWrittenBack)
				}
			}
		}
	}
}

func isTool(word string) bool {
	name := strings.TrimSuffix(path.Base(word[strings.LastIndexByte(word, '=')+1:]), ".exe")
	return name == "oc" || name == "kubectl"
}

func isUnknown(word string) bool { return strings.Contains(word, "$") || IsVariable(word) }

func mayBeTool(word string) bool { return isTool(word) || isUnknown(word) }

// isAliased finds a tool of another name by what follows: a verb, a kind and the name of an input, with nothing between
// but flags. Prose has that only after several words, and without a flag.
func isAliased(words []string) bool {
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(verbs, word) })
	hasFlag := slices.ContainsFunc(words, func(word string) bool { return len(word) > 1 && word[0] == '-' })
	if at < 1 || at > 1 && !hasFlag || slices.ContainsFunc(words[:at], mayBeTool) {
		return false
	}
	operands, _ := operandsOf(words[at+1:])
	operands = strings.FieldsFunc(strings.Join(slices.DeleteFunc(operands, subcommands.Has), "/"), func(r rune) bool { return r == '/' })
	return len(operands) > 1 && kindCalled(operands[0]) != nil && namesAnInput(kindCalled(operands[0]), operands[1:2])
}

// command takes the words after the tool's name.
func (s *search) command(words []string, isWrittenBack bool) {
	operands, namespace := operandsOf(words)
	at := slices.IndexFunc(operands, func(word string) bool { return slices.Contains(verbs, word) })
	if at < 0 || operands[at] == "get" && !isWrittenBack {
		return
	}
	if operands[at] == "upgrade" {
		hasTarget := slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, "--to") })
		if at > 0 && operands[at-1] == "adm" && hasTarget {
			s.add(Reference{Kind: kind.Named("ClusterVersion")})
		}
		return
	}
	if operands[at] == "rollout" && !slices.ContainsFunc(operands, subcommands.Has) {
		return
	}
	if operands[at] == "delete" {
		s.addDeleted(operands[at+1:], namespace)
	}
	operands = slices.DeleteFunc(operands[at+1:], subcommands.Has)
	seen := sets.New[*kind.Kind]()
	for i, operand := range operands {
		resource, name, hasName := strings.Cut(operand, "/")
		k := kindCalled(resource)
		switch {
		case k != nil && hasName:
			s.addNamed(k, namespace, []string{name})
		case k != nil && !seen.Has(k):
			seen.Insert(k)
			// Elsewhere the word may be a name itself, as in `oc delete pod scheduler`.
			if names := operands[i+1:]; i == 0 || namesAnInput(k, names) {
				s.addNamed(k, namespace, names)
			}
		case i == 0 && isUnknown(resource):
			s.addOfAnyKind(namespace, append([]string{name}, operands[1:]...))
		}
	}
}

var holders = map[string]string{
	"ns": "Namespace", "namespace": "Namespace", "project": "Namespace", "svc": "Service", "service": "Service",
	"crd": "CustomResourceDefinition", "customresourcedefinition": "CustomResourceDefinition",
}

func (s *search) addDeleted(operands []string, namespace string) {
	holder := ""
	for _, operand := range operands {
		resource, name, hasName := strings.Cut(operand, "/")
		resource, _, _ = strings.Cut(strings.ToLower(resource), ".")
		if found := cmp.Or(holders[resource], holders[strings.TrimSuffix(resource, "s")]); found != "" {
			holder = found
		} else if !hasName {
			name = operand
		}
		if holder != "" && name != "" {
			s.Deleted = append(s.Deleted, Holder{holder, namespace, name})
		}
	}
}

// operandsOf leaves out the flags. The namespace is empty if it is unknown.
func operandsOf(words []string) (operands []string, namespace string) {
	for i := 0; i < len(words); i++ {
		flag, value, _ := strings.Cut(words[i], "=")
		if !strings.HasPrefix(flag, "-") {
			operands = append(operands, words[i])
			continue
		}
		if valueFlags.Has(flag) && value == "" && i+1 < len(words) {
			i++
			value = words[i]
		}
		if (flag == "-n" || flag == "--namespace") && !isUnknown(value) {
			namespace = value
		}
	}
	return operands, namespace
}

func namesAnInput(k *kind.Kind, names []string) bool {
	for _, ref := range k.Refs {
		if ref.Name != "" && slices.Contains(names, ref.Name) {
			return true
		}
	}
	return false
}

func (s *search) addNamed(k *kind.Kind, namespace string, names []string) {
	if k.IsSingleton() || len(names) == 0 || isUnknown(names[0]) {
		s.add(Reference{Kind: k, Namespace: namespace})
		return
	}
	for _, name := range names {
		if validation.IsDNS1123Subdomain(name) == nil {
			s.add(Reference{k, namespace, name})
		}
	}
}

// addOfAnyKind takes a command whose kind is a variable. That may be any kind that the wrapper has among its words.
func (s *search) addOfAnyKind(namespace string, names []string) {
	if s.allKinds == nil {
		s.allKinds = sets.New[*kind.Kind]()
		for word := range Words(s.whole) {
			s.allKinds.Insert(kindCalled(word))
		}
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	for _, k := range kind.All() {
		if s.allKinds.Has(k) && (namesAnInput(k, names) || len(names) > 0 && isUnknown(names[0])) {
			s.addNamed(k, namespace, names)
		}
	}
}

package manifest

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// script is a file that may name other files: a script, a template, Ansible's tasks, a Helmfile.
type script struct {
	tree *tree
	path string
	// value has its documents, or for a text its lines. Each string in it is a phrase.
	value  []any
	isText bool
	// manifest stands in for the value if that has only objects, which are judged by themselves.
	manifest digest
}

// phrase is one string of a script.
type phrase struct {
	text string
	// rest is the text without the names of files, so that it stays the same when one moves.
	rest     string
	mentions []mention
}

// MarshalText gives a phrase its digest.
func (p phrase) MarshalText() ([]byte, error) { return []byte(p.rest), nil }

// mention is what one word names.
type mention struct {
	// paths are real, and sorted.
	paths []string
	// isApplied says that a manifest among them is there to be applied, and not as data. selects says that a variable
	// chooses one by its name.
	isApplied, selects bool
}

const (
	variable  = `\$\w+|\$\{[\w.]+\}|\$\(\w+\)|\{\{ *[\w.]+ *\}\}`
	applyFlag = `(?:-f|-k|--filename|--kustomize)[ ="']+`
)

var (
	variables = regexp.MustCompile(variable)
	// word takes the flag before it, if that shows it to be a path.
	word   = regexp.MustCompile(`(` + applyFlag + `|--from-file[ ="']+)?((?:[\pL\pN_.*/-]|` + variable + `)+)`)
	letter = regexp.MustCompile(`[\pL\pN]`)
)

// scriptAt takes a path of a tree. A file of any other sort has no value.
func (s *side) scriptAt(t *tree, name string) *script {
	if known := s.scripts[name]; known != nil {
		return known
	}
	c, hasLines := &script{tree: t, path: name}, isText(name) || slices.Contains(freeForm, extensionOf(name))
	s.scripts[name] = c
	if !hasLines && !isRead(name) {
		return c
	}
	text, err := parse.FileText(name)
	if err != nil || len(text) > maxParsedBytes {
		return c
	}
	var value []any
	if !hasLines {
		value, _ = parse.Values(text)
	}
	isNoObject := func(document any) bool {
		return parse.Object(document).GetKind() == "" || parse.Object(document).GetName() == ""
	}
	if builder.IsKustomization(name) || value != nil && !slices.ContainsFunc(value, isNoObject) {
		c.manifest = digestOf(value)
		return c
	} else if c.isText = value == nil; c.isText {
		value = linesOf(name, text)
	}
	c.toPhrases(value, false)
	c.value = value
	return c
}

// toPhrases changes a value in place. onlyLists says that it is in a field whose files are not used.
func (c *script) toPhrases(value any, onlyLists bool) any {
	switch value := value.(type) {
	case string:
		// A pattern by itself is how a tool is told which files to watch.
		return c.phraseOf(value, onlyLists || !c.isText && strings.Contains(value, "*") && !strings.Contains(value, " "))
	case []any:
		for i, item := range value {
			value[i] = c.toPhrases(item, onlyLists)
		}
	case map[string]any:
		for key, field := range value {
			value[key] = c.toPhrases(field, onlyLists || lists.MatchString(key))
		}
	}
	return value
}

func (c *script) phraseOf(text string, onlyLists bool) phrase {
	p := phrase{text: text}
	p.rest = command.ReplaceAllStringFunc(text, func(command string) string {
		isUsed := !onlyLists && !looks.MatchString(command)
		if makeWithValue.MatchString(command) {
			command += " ./Makefile"
		}
		return word.ReplaceAllStringFunc(command, func(match string) string {
			m, rest := c.mentionOf(match)
			if isUsed && m.paths != nil {
				p.mentions = append(p.mentions, m)
			}
			return rest
		})
	})
	return p
}

// mentionOf takes a match of word, and also returns what is left of it without the names.
func (c *script) mentionOf(match string) (m mention, rest string) {
	parts, dir := word.FindStringSubmatch(match), path.Dir(c.path)
	flag, pattern := parts[1], variables.ReplaceAllLiteralString(parts[2], "*")
	rest = flag + strings.Join(variables.FindAllString(parts[2], -1), "")
	switch {
	case !letter.MatchString(pattern):
	case flag != "" || strings.ContainsAny(pattern, "./"):
		m.paths = c.tree.find(dir, pattern)
	case c.tree.has(dir+"/"+pattern) && c.tree.children[dir+"/"+pattern] == nil:
		// A bare word may as well be a value, so it stays.
		m.paths, rest = []string{dir + "/" + pattern}, match
	default:
		m.paths = c.tree.role(dir, pattern)
	}
	if m.paths = c.tree.real(m.paths...); m.paths == nil {
		return m, match
	}
	slices.Sort(m.paths)
	m.isApplied = flag != "" && !strings.HasPrefix(flag, "--from") || strings.Contains(path.Base(pattern), "*")
	m.selects = pattern != parts[2]
	return m, rest
}

// phrasesIn returns those of a part of a script, in an order that does not depend on its layout.
func phrasesIn(value any) (phrases []phrase) {
	switch value := value.(type) {
	case phrase:
		return []phrase{value}
	case []any:
		for _, item := range value {
			phrases = append(phrases, phrasesIn(item)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			phrases = append(phrases, phrasesIn(value[key])...)
		}
	}
	return phrases
}

func mentionsIn(value any) (mentions []mention) {
	for _, p := range phrasesIn(value) {
		mentions = append(mentions, p.mentions...)
	}
	return mentions
}

// leadsTo reports whether a mention names a real path, or a folder that holds it.
func (m mention) leadsTo(target string) bool {
	_, has := slices.BinarySearch(m.paths, target)
	return has || path.Dir(target) != target && m.leadsTo(path.Dir(target))
}

func (p phrase) leadsTo(target string) bool {
	return slices.ContainsFunc(p.mentions, func(m mention) bool { return m.leadsTo(target) })
}

// uses returns the lines that do something to a manifest, each with those that set its variables.
func (c *script) uses(manifest string, does *regexp.Regexp) (uses []string) {
	phrases := phrasesIn(c.value)
	for _, p := range phrases {
		if !p.leadsTo(manifest) {
			continue
		}
		for line := range strings.Lines(p.text) {
			if use := c.phraseOf(line, false); does.MatchString(line) && use.leadsTo(manifest) {
				uses = append(append(uses, strings.TrimSpace(use.rest)), settersOf(line, phrases)...)
			}
		}
	}
	slices.Sort(uses)
	return uses
}

func settersOf(line string, phrases []phrase) (setters []string) {
	used := finder.Words(strings.Join(variables.FindAllString(line, -1), " "))
	if len(used) == 0 {
		return nil
	}
	for _, p := range phrases {
		for other := range strings.Lines(p.rest) {
			if match := setter.FindStringSubmatch(other); match != nil && used.Has(match[1]) {
				setters = append(setters, strings.TrimSpace(other))
			}
		}
	}
	return setters
}

// around returns what may decide whether and how a script calls a path. It leaves out the other jobs, and from each list
// with a call the other items: tasks, roles, releases or lines, but for those that set something.
func around(value any, target string) (kept any, calls bool) {
	switch value := value.(type) {
	case phrase:
		return value, value.leadsTo(target)
	case []any:
		var items []any
		for _, item := range value {
			item, isCall := around(item, target)
			if calls = calls || isCall; isCall || slices.ContainsFunc(phrasesIn(item), func(p phrase) bool { return setter.MatchString(p.text) }) {
				items = append(items, item)
			}
		}
		if calls {
			return items, true
		}
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			field, isCall := around(field, target)
			if calls = calls || isCall; isCall || !isOtherJob(key, field) {
				fields[key] = field
			}
		}
		return fields, calls
	}
	return value, false
}

// asWritten returns a part of a script with its strings as they were written.
func asWritten(value any) any {
	switch value := value.(type) {
	case phrase:
		return value.text
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = asWritten(item)
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			fields[key] = asWritten(field)
		}
		return fields
	}
	return value
}

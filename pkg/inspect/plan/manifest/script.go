package manifest

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// script is a file that may name other files: a script, a template, Ansible's tasks, a Helmfile.
type script struct {
	tree *tree
	path string
	// value has its documents. For a text it has the lines that say something.
	value  []any
	isText bool
	// manifest stands in for the value if that has only objects, which are judged by themselves.
	manifest digest
	// mentions remembers what each word names.
	mentions map[string]mention
}

// mention is what one word names.
type mention struct {
	// paths are real, and sorted.
	paths []string
	// rest is what is left of the word without the names. It stays the same when a file moves.
	rest string
	// isApplied says that a manifest among the paths is there to be applied, and not as data.
	isApplied bool
}

const (
	variable  = `\$\w+|\$\{[\w.]+\}|\$\(\w+\)|\{\{ *[\w.]+ *\}\}`
	applyFlag = `(?:-f|-k|--filename|--kustomize)[ ="']+`
)

var (
	variables = regexp.MustCompile(variable)
	// word takes the flag before it, if that shows it to be a path.
	word     = regexp.MustCompile(`(` + applyFlag + `|--from-file[ ="']+)?((?:[\pL\pN_.*/-]|` + variable + `)+)`)
	includes = regexp.MustCompile(`^\s*(\.|source|-?include)\s`)
	letter   = regexp.MustCompile(`[\pL\pN]`)

	// siblings says for some tools which files they read with any one.
	siblings = map[string]string{".tf": "./*.tf ./*.tfvars", ".cue": "./*.cue"}
)

// scriptAt takes a path of a tree. A file of any other sort has no value.
func (s *side) scriptAt(t *tree, name string) *script {
	if known := s.scripts[name]; known != nil {
		return known
	}
	c := &script{tree: t, path: name, mentions: map[string]mention{}}
	s.scripts[name] = c
	if !isRead(name) {
		return c
	}
	text, err := parse.FileText(name)
	if err != nil || len(text) > maxParsedBytes {
		return c
	}
	if !isText(name) {
		c.value, _ = parse.Values(text)
	}
	isNoObject := func(document any) bool {
		return parse.Object(document).GetKind() == "" || parse.Object(document).GetName() == ""
	}
	if builder.IsKustomization(name) || c.value != nil && !slices.ContainsFunc(c.value, isNoObject) {
		c.manifest, c.value = digestOf(c.value), nil
	} else if c.isText = c.value == nil; c.isText {
		for line := range meaningfulLines(text) {
			if last := len(c.value) - 1; last >= 0 && strings.HasSuffix(c.value[last].(string), `\`) {
				line, c.value = c.value[last].(string)+line, c.value[:last]
			}
			c.value = append(c.value, line)
		}
		if line := siblings[extensionOf(name)]; line != "" {
			c.value = append(c.value, line)
		}
	}
	return c
}

// mention takes a match of word.
func (c *script) mention(match string) mention {
	m, known := c.mentions[match]
	if known {
		return m
	}
	parts, dir := word.FindStringSubmatch(match), path.Dir(c.path)
	flag, pattern := parts[1], variables.ReplaceAllLiteralString(parts[2], "*")
	m.rest, m.isApplied = flag+strings.Join(variables.FindAllString(parts[2], -1), ""), flag != "" && !strings.HasPrefix(flag, "--from")
	switch {
	case !letter.MatchString(pattern):
	case flag != "" || strings.ContainsAny(pattern, "./"):
		m.paths = c.tree.find(dir, pattern)
	case c.tree.has(dir+"/"+pattern) && c.tree.children[dir+"/"+pattern] == nil:
		// A bare word may as well be a value, so it stays.
		m.paths, m.rest = []string{dir + "/" + pattern}, match
	default:
		m.paths = c.tree.role(dir, pattern)
	}
	if m.paths = c.tree.real(m.paths...); m.paths == nil {
		m.rest = match
	}
	slices.Sort(m.paths)
	m.isApplied = m.isApplied || strings.Contains(path.Base(pattern), "*")
	c.mentions[match] = m
	return m
}

// withoutNames returns a copy of a part of the script, and what its words name, in their order.
func (c *script) withoutNames(value any) (rest any, mentions []mention) {
	var strip func(value any) any
	strip = func(value any) any {
		switch value := value.(type) {
		case string:
			return word.ReplaceAllStringFunc(value, func(match string) string {
				m := c.mention(match)
				if m.paths != nil {
					mentions = append(mentions, m)
				}
				return m.rest
			})
		case []any:
			items := make([]any, len(value))
			for i, item := range value {
				items[i] = strip(item)
			}
			return items
		case map[string]any:
			fields := map[string]any{}
			for _, key := range slices.Sorted(maps.Keys(value)) {
				fields[key] = strip(value[key])
			}
			return fields
		}
		return value
	}
	rest = strip(value)
	return rest, mentions
}

// leadsTo reports whether a mention names a real path, or a folder that holds it.
func (m mention) leadsTo(target string) bool {
	_, has := slices.BinarySearch(m.paths, target)
	return has || m.paths != nil && path.Dir(target) != target && m.leadsTo(path.Dir(target))
}

// callsTo returns the strings that name a path.
func (c *script) callsTo(target string) (calls []any) {
	parse.EachString(c.value, func(text string) {
		for line := range strings.Lines(text) {
			if c.names(line, target) {
				calls = append(calls, line)
			}
		}
	})
	slices.SortFunc(calls, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	return calls
}

func (c *script) names(text, target string) bool {
	return slices.ContainsFunc(word.FindAllString(text, -1), func(match string) bool { return c.mention(match).leadsTo(target) })
}

// around returns what may decide whether and how the script calls a path. From each list with a call it leaves out
// the other items: the other tasks, roles or releases, or the other lines of a text but those that include a file.
func (c *script) around(value any, target string) (kept any, calls bool) {
	switch value := value.(type) {
	case string:
		return value, c.names(value, target)
	case []any:
		var items []any
		for _, item := range value {
			item, isCall := c.around(item, target)
			if calls = calls || isCall; isCall || c.isText && includes.MatchString(item.(string)) {
				items = append(items, item)
			}
		}
		if calls {
			return items, true
		}
	case map[string]any:
		fields := map[string]any{}
		for key, field := range value {
			field, isCall := c.around(field, target)
			fields[key], calls = field, calls || isCall
		}
		return fields, calls
	}
	return value, false
}

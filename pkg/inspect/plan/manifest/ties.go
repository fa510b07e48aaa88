package manifest

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// ties say how one document can change what another does. A policy's template reads a ConfigMap, and a new Job runs
// the script of an old one. The names decide, so a tie may be seen where there is none.
type ties struct {
	// words may name a ConfigMap or a Secret that it reads, and variables are those that its templates look up.
	words, variables sets.Set[string]
	// defines has a digest of each variable that it sets.
	defines map[string]digest
	// provides is the name of the ConfigMap or Secret that it is, or makes.
	provides string
	// starts are the objects that it puts to work, and placement is the one that says where.
	starts    []identity
	placement identity
}

// tie takes the parsed document, or the text of a template.
func (m *meaning) tie(value any) {
	t, content := ties{}, parse.Object(value).Object
	define := func(variables any) {
		for name, value := range parse.Object(variables).Object {
			if t.defines == nil {
				t.defines = map[string]digest{}
			}
			// A file may set a variable more than once, and a map has no order.
			sum := digestOf(value)
			for i, b := range t.defines[name] {
				sum[i] += b
			}
			t.defines[name] = sum
		}
	}
	if made, makesOne := finder.MadeSecret(content); makesOne {
		t.provides = made.Name
	} else if m.kind == "ConfigMap" || m.kind == "Secret" {
		t.provides = m.name
		define(content["data"])
		define(content["stringData"])
	} else if m.kind == "" {
		define(content)
	}
	parse.EachField(value, func(key string, field any) {
		switch key {
		case "vars", "set_fact", "ansible.builtin.set_fact", "substitute":
			define(field)
		case "configMap", "configMapRef", "configMapKeyRef":
			t.start("ConfigMap", parse.Object(field).Object["name"])
		case "secret":
			t.start("Secret", parse.Object(field).Object["secretName"])
		}
	})
	t.addPlacement(m.kind, content)

	if m.isOpaque() || t.defines != nil {
		if variables := finder.Variables(value); len(variables) > 0 {
			t.variables = variables
		}
	}
	if m.wraps() || m.isTemplate() {
		t.words = finder.Words(withoutMetadata(value))
	}
	if t.words != nil || t.variables != nil || t.defines != nil || t.provides != "" || t.starts != nil {
		m.ties = new(t)
	}
}

func (t *ties) start(kind string, name any) {
	if name, isName := name.(string); isName {
		t.starts = append(t.starts, identity{kind: kind, name: name})
	}
}

// addPlacement takes the objects with which ACM says where a policy applies.
func (t *ties) addPlacement(kind string, content map[string]any) {
	switch kind {
	case "PolicySet":
		for name := range parse.Children(parse.Object(content["spec"]).Object["policies"]) {
			t.start("Policy", name)
		}
	case "PlacementBinding":
		for subject := range parse.Children(content["subjects"]) {
			t.start(parse.Object(subject).GetKind(), parse.Object(subject).Object["name"])
		}
		ref := parse.Object(content["placementRef"])
		t.placement.kind = ref.GetKind()
		t.placement.name, _ = ref.Object["name"].(string)
	}
}

func withoutMetadata(value any) (fields []any) {
	content, isMap := value.(map[string]any)
	if !isMap {
		return []any{value}
	}
	for key, field := range content {
		if key != "metadata" {
			fields = append(fields, field)
		}
	}
	return fields
}

// wraps reports whether it holds an input that it is not itself, and does not make.
func (m *meaning) wraps() bool {
	return slices.ContainsFunc(m.objects, func(o Object) bool {
		return o.Unresolved != nil && (o.Kind.Kind != m.kind || o.Name != m.name) && namesAnInput(o)
	})
}

func (m *meaning) isTemplate() bool {
	return slices.ContainsFunc(m.objects, func(o Object) bool { return o.Unresolved == errTemplate })
}

// ripple is what the changes so far may reach. Each name leads to the file of such a change.
type ripple struct {
	variables map[string]string
	// providers has each ConfigMap and Secret by its name, and then by its namespace.
	providers        map[string]map[string]string
	changed, started map[identity]string
}

// stir marks the parts that are the same on both sides, but are tied to one that is not.
func stir(before, after []*part) {
	r := ripple{map[string]string{}, map[string]map[string]string{}, map[identity]string{}, map[identity]string{}}
	var calm []*part
	for _, p := range slices.Concat(before, after) {
		if p.same == nil {
			r.add(p, p.file)
		}
	}
	for _, p := range after {
		// A chart's digest has all its values.
		if p.same != nil && p.chart == "" && (p.ties != nil || p.isPolicy) {
			calm = append(calm, p)
		}
	}
	for count := -1; count != len(calm); {
		count = len(calm)
		calm = slices.DeleteFunc(calm, func(p *part) bool {
			if p.stirredBy = r.reaches(p); p.stirredBy != "" {
				r.add(p, p.stirredBy)
			}
			return p.stirredBy != ""
		})
	}
}

func (r ripple) add(p *part, file string) {
	r.changed[identity{kind: p.kind, name: p.name}] = file
	if p.ties == nil {
		return
	}
	for name, value := range p.ties.defines {
		// A chart's values are its own.
		if p.chart == "" && (p.other == nil || p.other.ties == nil || p.other.ties.defines[name] != value) {
			r.variables[name] = file
		}
	}
	if name := p.ties.provides; name != "" {
		if r.providers[name] == nil {
			r.providers[name] = map[string]string{}
		}
		r.providers[name][p.namespace] = file
	}
	for _, started := range p.ties.starts {
		r.started[started] = file
	}
}

// reaches returns the file of a change that a part is tied to, if there is one.
func (r ripple) reaches(p *part) string {
	if file := r.started[identity{kind: p.kind, name: p.name}]; file != "" && (p.isPolicy || p.kind == "PolicySet" || p.wraps()) {
		return file
	} else if p.ties == nil {
		return ""
	} else if file := r.changed[p.ties.placement]; file != "" && p.ties.placement.name != "" {
		return file
	}
	var files []string
	for name := range p.ties.variables {
		if file := r.variables[name]; file != "" {
			files = append(files, file)
		}
	}
	for word := range p.ties.words {
		for namespace, file := range r.providers[word] {
			if namespace == "" || p.namespace == "" || namespace == p.namespace || p.ties.words.Has(namespace) {
				files = append(files, file)
			}
		}
	}
	if files == nil {
		return ""
	}
	return slices.Min(files)
}

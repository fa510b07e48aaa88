package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// manner is all that a text's meaning depends on, besides the text.
type manner struct {
	// isNamed says that the user has named the file, so it must hold objects.
	isNamed bool
	// isText says that it is a template or a script, and isChart that it describes a Helm chart.
	isText, isChart         bool
	steersSync, isInventory bool
}

var (
	errNoObject   = errors.New("it is not an object with an apiVersion and a kind")
	errNotUTF8    = errors.New("it is not UTF-8 text; UTF-16 needs a byte order mark")
	errUnrendered = errors.New("it is a template; plan what is rendered from it, such as the output of `helm template`")
	errTemplate   = errors.New("it is in a template, with {{ }} or ${ }; plan what is rendered from it")
	errScript     = errors.New("it is in a script or a template, which plan cannot run; plan the object that results, or --exclude it")
	errInValues   = errors.New("it is in a file that holds no object, such as Helm's values or Ansible's tasks; plan what results")
	errSteersSync = errors.New("it changes what Argo CD or Flux make of a folder, which plan does not imitate; plan what results")
	errBareConfig = errors.New("it is a KubeSchedulerConfiguration, which a cluster takes only inside a ConfigMap; pipe " +
		"`oc create configmap kube-scheduler-config -n openshift-config --from-file=config.yaml=FILE --dry-run=client -o yaml` into -f -")
	errSubcharts = errors.New("this Helm chart brings other charts, which may hold an input; pipe `helm template` into -f -")

	templateAction = regexp.MustCompile(`\{\{|\{%`)
	// unknownDocument is a line of a template after which anything may come out: a variable kind, or another file.
	unknownDocument = regexp.MustCompile(`(?m)^(kind:\s*["']?\{\{|\{\{[^|\n]*\.Files\.[^|\n]*$)`)
)

// maxDocuments is more than a file of the largest size has of real ones.
const maxDocuments = 100_000

type scanner struct {
	manner
	meanings []*meaning
	// where is the document in hand, for messages.
	where string
}

// scan returns the meanings of a text's documents.
func scan(text []byte, m manner) []*meaning {
	switch {
	case m.isInventory:
		return []*meaning{inventory(text)}
	case bytes.IndexByte(text, 0) >= 0:
		return []*meaning{m.faulty(errNotUTF8, digestOf(text))}
	case m.steersSync:
		return []*meaning{m.faulty(errSteersSync, textDigest(text))}
	case m.isText:
		return []*meaning{m.template(text, errScript)}
	}
	s, number := scanner{manner: m}, 0
	for document, err := range parse.Documents(text) {
		number++
		s.where = fmt.Sprint("document ", number)
		if err == nil {
			err = s.addDocument(document, schema.GroupVersionKind{})
		}
		switch {
		case parse.IsSyntax(err) && templateAction.Match(text):
			return []*meaning{m.template(text, errTemplate)}
		case parse.IsSyntax(err) && !m.isNamed && !bytes.Contains(text, []byte("kind")):
			// An editor's settings, for one, are JSON with comments.
			return []*meaning{m.template(text, errInValues)}
		case err != nil:
			return append(s.meanings, m.faulty(fmt.Errorf("%s: %w", s.where, err), textDigest(text)))
		}
	}
	return s.meanings
}

var inventoryVariable = regexp.MustCompile(`(\w+)[ \t]*=[ \t]*("[^"]*"|'[^']*'|\S*)`)

// inventory takes YAML or INI. It holds no object, only variables.
func inventory(text []byte) *meaning {
	value, err := parse.Value(text)
	if _, isMap := value.(map[string]any); err != nil || !isMap {
		values := map[string]any{}
		for line := range meaningfulLines(text) {
			for _, match := range inventoryVariable.FindAllStringSubmatch(line, -1) {
				earlier, _ := values[match[1]].([]any)
				values[match[1]] = append(earlier, match[2])
			}
		}
		value = values
	}
	m := &meaning{digest: digestOf(value)}
	m.tie(value)
	return m
}

// faulty is for a text that cannot be read. Two steps of a pipeline can fail alike, so a named file is never the same as another.
func (m manner) faulty(why error, d digest) *meaning {
	if m.isNamed {
		d = digest{}
	}
	return &meaning{digest: d, faults: []fault{{error: why}}}
}

// template takes a text that is no YAML until a tool has rendered it.
func (m manner) template(text []byte, why error) *meaning {
	if m.isNamed || unknownDocument.Match(text) {
		return m.faulty(errUnrendered, textDigest(text))
	}
	found := &meaning{digest: textDigest(text)}
	found.addFindings(finder.InText(string(text)), Object{Unresolved: why})
	found.tie(string(text))
	return found
}

// addDocument takes the type of the list that the document is an item of, if any.
func (s *scanner) addDocument(document []byte, list schema.GroupVersionKind) error {
	value, err := parse.Value(document)
	if errors.Is(err, parse.ErrObjectTooLarge) && list.Empty() {
		return s.addLargeList(document)
	} else if err == nil {
		s.addValue(value, list)
	}
	if len(s.meanings) > maxDocuments {
		s.meanings = nil
		return fmt.Errorf("it is past the limit of %d documents in one file", maxDocuments)
	}
	return err
}

// addLargeList parses the items one by one. Parsed whole, a list takes fifty times its size.
func (s *scanner) addLargeList(document []byte) error {
	var list struct {
		metav1.TypeMeta `json:",inline"`
		Items           []json.RawMessage `json:"items"`
	}
	if json.Unmarshal(document, &list) != nil {
		entries := yamltext.List{Limit: 4 * parse.MaxObjectBytes}
		entries.OnEntry = func(entry []byte) { list.Items = append(list.Items, bytes.Clone(entry)) }
		for line := range bytes.Lines(document) {
			entries.AddLine(bytes.TrimRight(line, "\r\n"))
		}
		entries.EndEntry()
		frame, err := parse.Value(entries.Frame)
		if err != nil {
			return err
		}
		list.SetGroupVersionKind(parse.Object(frame).GroupVersionKind())
	}
	if !strings.HasSuffix(list.Kind, "List") {
		return parse.ErrObjectTooLarge
	}
	for i, item := range list.Items {
		if err := s.addDocument(item, list.GroupVersionKind()); err != nil {
			return fmt.Errorf("item %d: %w", i+1, err)
		}
	}
	return nil
}

// addValue takes a parsed document, or an item of a list.
func (s *scanner) addValue(value any, list schema.GroupVersionKind) {
	if value == nil || len(s.meanings) > maxDocuments {
		return
	}
	object := parse.Object(value)
	if object.Object != nil && object.GetKind() == "" && object.GetAPIVersion() == "" && !list.Empty() {
		// The API server leaves these out of a typed list.
		object.SetGroupVersionKind(list.GroupVersion().WithKind(strings.TrimSuffix(list.Kind, "List")))
	}
	isObject := object.GetKind() != "" && object.GetAPIVersion() != ""
	if items, isList := object.Object["items"].([]any); isObject && isList {
		for _, item := range items {
			s.addValue(item, object.GroupVersionKind())
		}
		return
	}
	m := &meaning{digest: digestOf(value)}
	if s.isNamed && object.GetKind() == "KubeSchedulerConfiguration" {
		m.refuse(errBareConfig)
	} else if isObject {
		m.addTopObject(object)
	} else {
		s.addOther(m, value)
	}
	for i, f := range m.faults {
		m.faults[i].error = fmt.Errorf("%s: %w", s.where, f.error)
	}
	m.tie(value)
	s.meanings = append(s.meanings, m)
}

// addOther takes what is no object, such as Helm's values. That may still hold one.
func (s *scanner) addOther(m *meaning, value any) {
	object, parts := parse.Object(value), 0
	content := object.Object
	for _, key := range []string{"apiVersion", "kind", "metadata"} {
		if content[key] != nil {
			parts++
		}
	}
	// install-config.yaml has two of those parts, but no body.
	hasBody := content["spec"] != nil || content["data"] != nil || content["stringData"] != nil
	switch {
	case s.isNamed:
		*m = *s.faulty(errNoObject, m.digest)
	case parts > 1 && hasBody || kind.Named(object.GetKind()) != nil:
		m.refuse(errNoObject)
	case s.isChart && content["dependencies"] != nil:
		m.refuse(errSubcharts)
	default:
		m.addFindings(finder.In(value), Object{Unresolved: errInValues})
	}
}

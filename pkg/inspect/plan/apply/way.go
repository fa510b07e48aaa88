// Package apply works out what the API server would be asked to store, for each way in which tools apply a file.
// Objects are JSON, and nil is one that does not exist. No error quotes a value.
package apply

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Verb is a kind of Way.
type Verb string

// The verbs.
const (
	ClientSide Verb = "a client-side apply"
	ServerSide Verb = "a server-side apply"
	// AsSoleOwner stands in for a server-side apply where a dump does not show who owns the fields.
	AsSoleOwner Verb = "a server-side apply by a manager that owns every field"
	Replace     Verb = "a replace"
	Delete      Verb = "a delete"
	MustHave    Verb = "a policy's musthave"
	MustNotHave Verb = "a policy's mustnothave"
)

// Way is how one object is applied. The zero value says that nothing is known of that.
type Way struct {
	Verb Verb
	// Manager and Force are for ServerSide.
	Manager string
	Force   bool
}

func (w Way) String() string {
	if w.Verb == ServerSide {
		return fmt.Sprintf("%s by %s", w.Verb, mask.Line(w.Manager, 128))
	}
	return string(w.Verb)
}

// Target is the object that a file is applied to.
type Target struct {
	Kind *kind.Kind
	Ref  lookup.Ref
}

// errMerge replaces the libraries' errors, which quote the documents.
var errMerge = errors.New("it cannot be merged with the object that is there; check the items of its lists, and that object's last-applied-configuration annotation")

// Apply returns the object as it would be after a file's document is applied to it.
func (w Way) Apply(t Target, document, live []byte) ([]byte, error) {
	if w.Verb == Delete || w.Verb == MustNotHave && live == nil {
		return nil, nil
	}
	wanted, err := t.read(document, live)
	if err != nil {
		return nil, err
	}
	var stored []byte
	switch {
	case w.Verb == ServerSide:
		stored, err = t.serverSide(wanted, live, w)
	case w.Verb == ClientSide:
		stored, err = t.clientSide(wanted, live)
	case live == nil:
		stored, err = wanted.MarshalJSON()
	case w.Verb == MustHave:
		stored, err = t.mustHave(wanted, live)
	case w.Verb == MustNotHave:
		return t.mustNotHave(wanted, live)
	default:
		stored, err = replace(wanted, live, w.Verb == AsSoleOwner)
	}
	if err == nil && t.Ref.IsSecret() {
		return withStringData(stored)
	}
	return stored, err
}

// read checks a file's document, and returns the part of it that a client may write.
func (t Target) read(document, live []byte) (*unstructured.Unstructured, error) {
	wanted, err := t.writable(document)
	if err != nil {
		return nil, err
	}
	if wanted.GroupVersionKind() != t.Kind.GroupVersionKind {
		return nil, fmt.Errorf("its apiVersion should be %s", t.Kind.GroupVersion())
	}
	return wanted, t.Kind.Check(document, live)
}

// serverFields are the paths that only the API server writes. `oc get -o yaml` saves them too.
var serverFields = [][]string{
	{"status"}, {"metadata", "resourceVersion"}, {"metadata", "uid"}, {"metadata", "creationTimestamp"},
	{"metadata", "generation"}, {"metadata", "managedFields"}, {"metadata", "selfLink"},
}

func (t Target) writable(document []byte) (*unstructured.Unstructured, error) {
	object, err := decode(document)
	if err != nil {
		return nil, err
	}
	for _, path := range serverFields {
		unstructured.RemoveNestedField(object.Object, path...)
	}
	if annotations, _, _ := unstructured.NestedFieldNoCopy(object.Object, "metadata", "annotations"); annotations == nil {
		unstructured.RemoveNestedField(object.Object, "metadata", "annotations")
	}
	object.SetNamespace(t.Ref.Namespace)
	object.SetName(t.Ref.Name)
	return object, nil
}

func decode(document []byte) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{}
	if utiljson.Unmarshal(document, &object.Object) != nil || object.Object == nil {
		return nil, errMerge
	}
	return object, nil
}

// copyFields sets each path that from has.
func copyFields(to, from *unstructured.Unstructured, paths ...[]string) error {
	for _, path := range paths {
		value, found, _ := unstructured.NestedFieldNoCopy(from.Object, path...)
		if found && unstructured.SetNestedField(to.Object, value, path...) != nil {
			return errMerge
		}
	}
	return nil
}

// replace can keep what the operator writes into the spec, which no manager of a file owns.
func replace(wanted *unstructured.Unstructured, live []byte, keepObserved bool) ([]byte, error) {
	current, err := decode(live)
	if err != nil {
		return nil, err
	}
	kept := slices.Clone(serverFields)
	if keepObserved {
		kept = append(kept, []string{"spec", "observedConfig"})
	}
	if err := copyFields(wanted, current, kept...); err != nil {
		return nil, err
	}
	return wanted.MarshalJSON()
}

// withStringData does to a Secret what the API server would.
func withStringData(document []byte) ([]byte, error) {
	secret := corev1.Secret{}
	if err := json.Unmarshal(document, &secret); err != nil {
		return nil, errMerge
	}
	data := map[string][]byte{}
	maps.Copy(data, secret.Data)
	for key, value := range secret.StringData {
		data[key] = []byte(value)
	}
	secret.Data, secret.StringData = data, nil
	return json.Marshal(secret)
}

// WithStatus lays a document's status over a stored object.
func WithStatus(stored, document []byte) ([]byte, error) {
	var patch struct {
		Status *json.RawMessage `json:"status"`
	}
	if json.Unmarshal(document, &patch) != nil || patch.Status == nil || stored == nil {
		return stored, nil
	}
	encoded, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	return jsonpatch.MergePatch(stored, encoded)
}

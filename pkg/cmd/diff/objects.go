package diff

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// compareObjects compares the data of two ConfigMaps or two Secrets. Metadata has no meaning.
func compareObjects(a, b input, kind revision.Kind) (result, error) {
	metaA, from, errA := decodeObject(a, kind)
	metaB, to, errB := decodeObject(b, kind)
	if err := errors.Join(errA, errB); err != nil {
		return result{}, err
	}
	resource := resourceFor(kind, from, to, metaA, metaB)
	var untyped []string
	if isRevisioned(metaA) || isRevisioned(metaB) {
		resource, untyped = evidence.WithDocuments(resource, from, to)
	}
	r := compareData(string(kind), resource, from, to)
	r.Notes = append(r.Notes, evidence.CopyComparison{Untyped: untyped}.UntypedNote(resource.ID)...)
	return r, nil
}

func compareData(rule string, resource revision.Resource, from, to revision.Content) result {
	comparison := evidence.Compare(resource, from, to)
	r := newResult(rule, comparison.Differences)
	for i := range r.Differences {
		d := &r.Differences[i]
		d.Resource = ""
		if resource.Rules[d.Key] == "" && d.Change == semantic.Changed {
			d.Note = "compared by bytes: this key has no rule"
		}
	}
	r.Notes = ignoredOrder(resource, from, to)
	for _, key := range comparison.Redacted {
		r.Notes = append(r.Notes, fmt.Sprintf("cannot compare %s: it is redacted", key))
		if r.Verdict == same {
			r.Verdict = unknown
		}
	}
	return r
}

// ignoredOrder names the keys in which only a guess says that the order of certificates does not count.
func ignoredOrder(resource revision.Resource, from, to revision.Content) (notes []string) {
	for _, key := range slices.Sorted(maps.Keys(resource.Rules)) {
		if rule := resource.Rules[key]; rule == semantic.CABundle && !guess.IsConventional(key) {
			for _, note := range explainGuess(rule, rule, []byte(from.Data[key]), []byte(to.Data[key])) {
				notes = append(notes, key+" was "+note)
			}
		}
	}
	return notes
}

// resourceFor returns the rules that `revisions` would use, if either object is a part of a revision.
func resourceFor(kind revision.Kind, from, to revision.Content, objects ...metav1.ObjectMeta) revision.Resource {
	for _, object := range objects {
		id := revision.ID{Kind: kind, Name: sourceName(object)}
		if resource, known := scheduler.Resources().Named(id.String()); known && !isOfAnotherComponent(object) {
			return resource
		} else if isInControlPlane(object) {
			return guess.OfControlPlane(id, from, to)
		}
	}
	return guess.Resource(revision.ID{Kind: kind}, from, to)
}

func sourceName(object metav1.ObjectMeta) string {
	if source, _, numbered := revision.SplitName(object.Name); numbered {
		return source
	}
	return object.Name
}

func isInControlPlane(object metav1.ObjectMeta) bool {
	return slices.ContainsFunc(evidence.Components, func(c evidence.Component) bool { return c.Namespace == object.Namespace })
}

func isOfAnotherComponent(object metav1.ObjectMeta) bool {
	return isInControlPlane(object) && object.Namespace != scheduler.Namespace
}

// isRevisioned takes a file without a namespace by its name.
func isRevisioned(object metav1.ObjectMeta) bool {
	return isInControlPlane(object) || object.Namespace == "" && sourceName(object) == scheduler.Config.Name
}

// decodeObject is strict, since a field that it passed over would be a difference missed.
func decodeObject(in input, kind revision.Kind) (meta metav1.ObjectMeta, data revision.Content, err error) {
	if err := yamltext.CheckAliases(in.content); yamltext.IsPastLimit(err) {
		return meta, data, fmt.Errorf("%s: %w", in.name, err)
	}
	object, err := runtime.Decode(serializer.NewCodecFactory(scheme.Scheme, serializer.EnableStrict).UniversalDeserializer(), in.content)
	switch {
	case err != nil:
		return meta, data, fmt.Errorf("%s does not decode as a %s: %s", in.name, kind, faultOf(err))
	case hasSecondDocument(in.content):
		return meta, data, fmt.Errorf("%s holds more than one document; save one object in each file", in.name)
	}

	data.Data = map[string]string{}
	if cm, ok := object.(*corev1.ConfigMap); ok && kind == revision.ConfigMap {
		maps.Copy(data.Data, cm.Data)
		for key, value := range cm.BinaryData {
			data.Data["binaryData/"+key] = fmt.Sprintf("sha256:%x", sha256.Sum256(value))
		}
		return cm.ObjectMeta, data, nil
	}
	if secret, ok := object.(*corev1.Secret); ok && kind == revision.Secret {
		data = revision.FromSecret(secret)
		maps.Copy(data.Data, secret.StringData)
		return secret.ObjectMeta, data, nil
	}
	return meta, data, fmt.Errorf("%s is a %s, and the other file a %s", in.name, object.GetObjectKind().GroupVersionKind().Kind, kind)
}

// faultOf puts a decoder's error into words that quote nothing.
func faultOf(err error) string {
	_, badTime := errors.AsType[*time.ParseError](err)
	_, badBase64 := errors.AsType[base64.CorruptInputError](err)
	wrongType, _ := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case runtime.IsStrictDecodingError(err):
		return "it has an unknown or repeated field"
	case runtime.IsMissingKind(err), runtime.IsMissingVersion(err), runtime.IsNotRegisteredError(err):
		return "its apiVersion or kind is missing, or is another"
	case badTime:
		return "a time in its metadata is not RFC 3339"
	case badBase64:
		return "a value is not base64"
	case wrongType != nil:
		return "a value has the wrong type"
	default:
		return strings.TrimSuffix("it is not a valid YAML or JSON object; see "+syntaxLine.FindString(err.Error()), "; see ")
	}
}

var syntaxLine = regexp.MustCompile(`line \d+`)

// hasSecondDocument finds what the decoder ignores in silence.
func hasSecondDocument(file []byte) bool {
	documents, err := yamltext.Documents(file)
	// JSON that YAML cannot read was checked to its end by the JSON decoder.
	hasTextAfterFirst := len(documents) == 1 && err != nil
	return len(documents) > 1 || hasTextAfterFirst
}

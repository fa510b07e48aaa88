package semantic

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

var (
	podDecoder = strictDecoder(corev1.SchemeGroupVersion, corev1.AddToScheme)

	hugeNumber = regexp.MustCompile(`^[-+]?(?:[\d.]*[eE][-+]?\d{4,}$|[\d.]{100})`)

	errWrongKind = errors.New("another apiVersion or kind than the rule reads")
)

func strictDecoder(version schema.GroupVersion, register func(*runtime.Scheme) error) runtime.Decoder {
	scheme := runtime.NewScheme()
	utilruntime.Must(register(scheme))
	return serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDecoder(version)
}

// readPod reads as the installer does. It decodes the pod and encodes it again
// for the kubelet, which therefore never sees what the encoder omits.
func readPod(value []byte) (*node, error) {
	document, err := recognise(value)
	if err != nil {
		return nil, err
	}
	if hasHugeNumber(document) {
		return nil, errors.New("a number with too many digits, or too large an exponent")
	}
	pod, err := decode[*corev1.Pod](podDecoder, document)
	if err != nil {
		return nil, err
	}
	return converter{omitEmpty: true, adjust: sealPodSecrets}.convert(reflect.ValueOf(pod))
}

// hasHugeNumber finds a JSON value such as "1e-999999999". Parsing one as a
// resource.Quantity computes that power of ten, however long it takes.
func hasHugeNumber(document []byte) bool {
	isPadding := func(r rune) bool { return r == '"' || unicode.IsSpace(r) }
	for value := range bytes.SplitSeq(document, []byte(":")) {
		if end := bytes.IndexAny(value, ",}"); end >= 0 && hugeNumber.Match(bytes.TrimFunc(value[:end], isPadding)) {
			return true
		}
	}
	return false
}

// recognise returns the JSON that a universal decoder goes on to read. Text that
// starts with a brace is JSON to it, and gets no second try as YAML.
func recognise(value []byte) ([]byte, error) {
	if utilyaml.IsJSONBuffer(value) {
		if !json.Valid(value) {
			return nil, errors.New("starts with { but is not valid JSON")
		}
		return value, nil
	}
	return yamltext.ToJSON(value)
}

func decode[T runtime.Object](decoder runtime.Decoder, document []byte) (T, error) {
	object, err := runtime.Decode(decoder, document)
	typed, ok := object.(T)
	switch {
	case err != nil:
		return typed, decodeError(err, document)
	case !ok:
		return typed, errWrongKind
	}
	return typed, nil
}

// decodeError classifies a serializer's error. Its text is dropped because it
// quotes keys, values or the whole document.
func decodeError(err error, document []byte) error {
	// Field is a path of Go struct tags, without map keys.
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return fmt.Errorf("a value of the wrong type in %s", mask.Clip(mismatch.Field, maxShown))
	}
	switch {
	case runtime.IsStrictDecodingError(err) && strings.Contains(err.Error(), `duplicate field "`):
		return yamltext.ErrDuplicateKey
	case runtime.IsStrictDecodingError(err):
		return fmt.Errorf("an unknown field%s, or one in the wrong letter case", nameOfUnknownField(err))
	case runtime.IsMissingKind(err), runtime.IsMissingVersion(err):
		return errors.New("no apiVersion or no kind")
	case runtime.IsNotRegisteredError(err):
		var header metav1.TypeMeta
		if json.Unmarshal(document, &header) == nil && apiVersion.MatchString(header.APIVersion) {
			return fmt.Errorf("%w: it has %s", errWrongKind, header.APIVersion)
		}
		return errWrongKind
	default:
		return errors.New("a value that its field cannot hold")
	}
}

var (
	apiVersion   = regexp.MustCompile(`^([a-z0-9.-]{1,60}\.io/)?v\d((alpha|beta)\d)?$`)
	unknownField = regexp.MustCompile(`unknown field "(?:[^"]*[.\]])?([^".]*)"`)
)

// nameOfUnknownField returns " (name)", unless what stands in the field's place could be a secret.
func nameOfUnknownField(err error) string {
	if match := unknownField.FindStringSubmatch(err.Error()); match != nil && mask.IsFieldName(match[1]) {
		return " (" + match[1] + ")"
	}
	return ""
}

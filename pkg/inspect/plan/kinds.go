package plan

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	kjson "sigs.k8s.io/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// kind is a kind of object that can feed the scheduler.
type kind struct {
	schema.GroupKind
	resource string
	// builtIn kinds are namespaced, and `oc apply` merges their lists by key.
	builtIn bool
	goType  reflect.Type
}

// kinds returns the kind of each of the scheduler's inputs.
var kinds = sync.OnceValue(func() (kinds []kind) {
	types := runtime.NewScheme()
	utilruntime.Must(errors.Join(corev1.AddToScheme(types), appsv1.AddToScheme(types), configv1.Install(types), operatorv1.Install(types)))
	served := map[schema.GroupVersionResource]schema.GroupVersionKind{}
	for gvk := range types.AllKnownTypes() {
		resource, _ := meta.UnsafeGuessKindToResource(gvk)
		served[resource] = gvk
	}
	for _, ref := range scheduler.Refs() {
		gvk := served[ref.GroupVersionResource()]
		kinds = append(kinds, kind{GroupKind: gvk.GroupKind(), resource: ref.Resource, builtIn: ref.Namespace != "", goType: types.AllKnownTypes()[gvk]})
	}
	return kinds
})

// blank returns a pointer to a new object of the kind.
func (k kind) blank() any { return reflect.New(k.goType).Interface() }

// identify returns the object's kind and Ref, if it is of a kind that can feed the scheduler.
// namespace is for an object that names none.
func identify(object Object, namespace string) (k kind, ref lookup.Ref, ok bool) {
	at := slices.IndexFunc(kinds(), func(k kind) bool { return k.GroupKind == object.GroupVersionKind().GroupKind() })
	if at < 0 {
		return k, ref, false
	}
	k = kinds()[at]
	ref = lookup.Ref{Group: k.Group, Resource: k.resource, Name: object.GetName()}
	if k.builtIn {
		ref.Namespace = cmp.Or(object.GetNamespace(), namespace)
	}
	return k, ref, true
}

// checkSpelling refuses a near miss of one of the kinds, which would otherwise be ignored.
func checkSpelling(object Object) error {
	given := object.GroupVersionKind()
	for _, k := range kinds() {
		sameGroup := given.Group == k.Group || given.Group == "" && (given.Version == k.Group || !k.builtIn)
		if given.GroupKind() != k.GroupKind && sameGroup && strings.EqualFold(given.Kind, k.Kind) {
			return fmt.Errorf("%s: its apiVersion and kind should be %s and %s", object.File, k.WithVersion("v1").GroupVersion(), k.Kind)
		}
	}
	return nil
}

// check fails for a value of the wrong type, and for a field that is unknown. A field that the live
// object has is known, though perhaps only to a later release. No error quotes a value.
func (k kind) check(document, live []byte) error {
	unknown, err := kjson.UnmarshalStrict(document, k.blank(), kjson.DisallowUnknownFields)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the value of %s has the wrong type", wrongType.Field)
	} else if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return errors.New("a value under data or binaryData is not base64")
	} else if err != nil {
		return errors.New("it has a value that its field cannot hold")
	}
	known, _ := kjson.UnmarshalStrict(live, k.blank(), kjson.DisallowUnknownFields)
	return errors.Join(slices.DeleteFunc(unknown, func(field error) bool {
		return slices.ContainsFunc(known, func(other error) bool { return other.Error() == field.Error() })
	})...)
}

// checkChoices stands in for the API server where a wrong word would render as the default, and so
// read as no change.
func checkChoices(document []byte) error {
	var object struct {
		Spec struct {
			LogLevel           operatorv1.LogLevel         `json:"logLevel"`
			ManagementState    operatorv1.ManagementState  `json:"managementState"`
			TLSSecurityProfile configv1.TLSSecurityProfile `json:"tlsSecurityProfile"`
		} `json:"spec"`
	}
	if err := json.Unmarshal(document, &object); err != nil {
		return err
	}
	return errors.Join(
		oneOf("spec.logLevel", object.Spec.LogLevel, operatorv1.Normal, operatorv1.Debug, operatorv1.Trace, operatorv1.TraceAll),
		oneOf("spec.managementState", object.Spec.ManagementState, operatorv1.Managed, operatorv1.Force),
		oneOf("spec.tlsSecurityProfile.type", object.Spec.TLSSecurityProfile.Type,
			configv1.TLSProfileOldType, configv1.TLSProfileIntermediateType, configv1.TLSProfileModernType, configv1.TLSProfileCustomType))
}

func oneOf[T ~string](field string, value T, choices ...T) error {
	if value == "" || slices.Contains(choices, value) {
		return nil
	}
	return fmt.Errorf("%s is %q, but the API server accepts only %v", field, mask.Line(string(value), 60), choices)
}

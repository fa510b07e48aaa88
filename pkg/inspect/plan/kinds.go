package plan

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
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
	blank   func() runtime.Object
}

var kinds = []kind{
	{schema.GroupKind{Group: operatorv1.GroupName, Kind: "KubeScheduler"}, scheduler.KubeSchedulerRef.Resource, false, blank[operatorv1.KubeScheduler]},
	{schema.GroupKind{Group: configv1.GroupName, Kind: "Infrastructure"}, scheduler.InfrastructureRef.Resource, false, blank[configv1.Infrastructure]},
	{schema.GroupKind{Group: configv1.GroupName, Kind: "Scheduler"}, scheduler.SchedulerRef.Resource, false, blank[configv1.Scheduler]},
	{schema.GroupKind{Group: configv1.GroupName, Kind: "APIServer"}, scheduler.APIServerRef.Resource, false, blank[configv1.APIServer]},
	{schema.GroupKind{Group: configv1.GroupName, Kind: "FeatureGate"}, scheduler.FeatureGateRef.Resource, false, blank[configv1.FeatureGate]},
	{schema.GroupKind{Group: appsv1.GroupName, Kind: "Deployment"}, scheduler.DeploymentRef.Resource, true, blank[appsv1.Deployment]},
	{schema.GroupKind{Kind: "ConfigMap"}, scheduler.ServerCARef.Resource, true, blank[corev1.ConfigMap]},
	{schema.GroupKind{Kind: "Secret"}, scheduler.ServingCertRef.Resource, true, blank[corev1.Secret]},
}

func blank[T any, P interface {
	*T
	runtime.Object
}]() runtime.Object {
	return P(new(T))
}

// identify returns the object's kind and Ref, if it is of a kind that can feed the scheduler.
// namespace is for an object that names none.
func identify(object Object, namespace string) (k kind, ref lookup.Ref, ok bool) {
	at := slices.IndexFunc(kinds, func(k kind) bool { return k.GroupKind == object.GroupVersionKind().GroupKind() })
	if at < 0 {
		return k, ref, false
	}
	k, ref = kinds[at], lookup.Ref{Group: kinds[at].Group, Resource: kinds[at].resource, Name: object.GetName()}
	if k.builtIn {
		ref.Namespace = cmp.Or(object.GetNamespace(), namespace)
	}
	return k, ref, true
}

// checkSpelling refuses a near miss of one of the kinds, which would otherwise be ignored.
func checkSpelling(object Object) error {
	given := object.GroupVersionKind()
	for _, k := range kinds {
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

package kind

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	kjson "sigs.k8s.io/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Check fails for a value of the wrong type, and for a field that is unknown. A field that the live
// object has is known, though perhaps only to a later release. No error quotes a value.
func (k *Kind) Check(document, live []byte) error {
	unknown, err := kjson.UnmarshalStrict(document, k.Blank(), kjson.DisallowUnknownFields)
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the value of %s has the wrong type", wrongType.Field)
	} else if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return errors.New("a value under data or binaryData is not base64")
	} else if err != nil {
		return errors.New("it has a value that its field cannot hold")
	}
	known, _ := kjson.UnmarshalStrict(live, k.Blank(), kjson.DisallowUnknownFields)
	return errors.Join(slices.DeleteFunc(unknown, func(field error) bool {
		return slices.ContainsFunc(known, func(other error) bool { return other.Error() == field.Error() })
	})...)
}

// CheckChoices stands in for the API server where a wrong word would render as the default, and so
// read as no change.
func CheckChoices(document []byte) error {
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

package kind

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/validation"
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
	unknown = slices.DeleteFunc(unknown, func(field error) bool {
		return slices.ContainsFunc(known, func(other error) bool { return other.Error() == field.Error() })
	})
	for i, field := range unknown {
		// With the space after a colon forgotten, a value becomes a part of its key.
		if !plainField.MatchString(field.Error()) {
			unknown[i] = fmt.Errorf("unknown field %s; is a space missing after a colon?", mask.Masked)
		}
	}
	return errors.Join(append(unknown, checkKeys(document))...)
}

var plainField = regexp.MustCompile(`^unknown field "([A-Za-z]+(\[\d+\])?[._-]?)+"$`)

// checkKeys refuses the keys of a Secret or a ConfigMap that the API server would. They would be shown as differences.
func checkKeys(document []byte) error {
	var object struct{ Data, StringData, BinaryData map[string]*string }
	// Other kinds have other things in these fields.
	_ = json.Unmarshal(document, &object)
	for _, values := range []map[string]*string{object.Data, object.StringData, object.BinaryData} {
		for key := range values {
			if validation.IsConfigMapKey(key) != nil {
				return fmt.Errorf("its key %s is not valid; is a space missing after a colon?", mask.Masked)
			}
		}
	}
	return nil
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

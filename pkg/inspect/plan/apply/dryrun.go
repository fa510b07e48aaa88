package apply

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// ErrNotAllowed says that this user may not write the object, which even a dry run takes.
var ErrNotAllowed = errors.New("you may not write it")

// DryRun returns what the API server would store, after its defaults and its admission.
func DryRun(ctx context.Context, server dynamic.Interface, ref lookup.Ref, live, wanted []byte) ([]byte, error) {
	client, onlyPretend := ref.Client(server), []string{metav1.DryRunAll}
	stored := &unstructured.Unstructured{}
	var err error
	if live == nil {
		if stored.UnmarshalJSON(wanted) != nil {
			return nil, errMerge
		}
		stored, err = client.Create(ctx, stored, metav1.CreateOptions{DryRun: onlyPretend, FieldValidation: metav1.FieldValidationStrict})
	} else {
		patch, patchErr := patchBetween(live, wanted)
		if patchErr != nil {
			return nil, errMerge
		}
		stored, err = client.Patch(ctx, ref.Name, types.MergePatchType, patch, metav1.PatchOptions{DryRun: onlyPretend, FieldValidation: metav1.FieldValidationStrict})
	}
	if err != nil {
		return nil, refusal(ref, err)
	}
	return stored.MarshalJSON()
}

// patchBetween leaves the owners of the fields to the API server.
func patchBetween(live, wanted []byte) ([]byte, error) {
	encoded, err := jsonpatch.CreateMergePatch(live, wanted)
	if err != nil {
		return nil, err
	}
	patch, err := decode(encoded)
	if err != nil {
		return nil, err
	}
	unstructured.RemoveNestedField(patch.Object, "metadata", "managedFields")
	return json.Marshal(patch.Object)
}

var (
	notAllowed   = regexp.MustCompile(`cannot (patch|create) resource`)
	unknownField = regexp.MustCompile(`unknown field "[^"]*"`)
)

// refusal words the server's answer. That can quote the whole object, and a webhook can say anything.
func refusal(ref lookup.Ref, err error) error {
	answer, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok {
		return err
	}
	status := answer.Status()
	if status.Code == http.StatusForbidden && notAllowed.MatchString(status.Message) {
		return ErrNotAllowed
	}
	if fields := unknownField.FindAllString(status.Message, -1); fields != nil {
		return errors.New(strings.Join(fields, ", "))
	}
	why := mask.Line(status.Message, 500)
	if ref.Group == "" || strings.Contains(status.Message, `Invalid value: "{`) {
		why = fmt.Sprintf("%s (%d)", status.Reason, status.Code)
		for _, cause := range ptr.Deref(status.Details, metav1.StatusDetails{}).Causes {
			why += fmt.Sprintf(", %s %s", cause.Field, cause.Type)
		}
		why += "; its message may hold a secret, so run `oc apply --dry-run=server` to see it"
	}
	return fmt.Errorf("the API server would refuse it: %s", why)
}

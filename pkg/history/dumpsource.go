package history

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
)

// stem returns where a dump keeps the objects of ref's kind and namespace: in <stem>.yaml, in
// <stem>/<name>.yaml, or in both.
func stem(ref inputs.Ref) string {
	scope := "cluster-scoped-resources"
	if ref.Namespace != "" {
		scope = "namespaces/" + ref.Namespace
	}
	return path.Join(scope, cmp.Or(ref.Group, "core"), ref.Resource)
}

// dumpSource is an inputs.Source on one dump.
type dumpSource struct {
	files dumpFiles
	// byStem holds the names of the dump's files.
	byStem map[string][]string
}

func (s dumpSource) Get(ctx context.Context, ref inputs.Ref, blank runtime.Object) (runtime.Object, error) {
	if ref == inputs.RecoveryAccount {
		return s.recoveryAccount(ctx)
	}
	names := s.byStem[stem(ref)]
	if len(names) == 0 {
		return nil, fmt.Errorf("the dump has no %s", stem(ref))
	}
	var damage error
	if s.files.cutShort {
		damage = fmt.Errorf("the dump is cut short")
	}
	for _, name := range names {
		found := false
		// Parsing is nearly all of the cost, and most of a list is of no interest.
		err := eachObject(s.files.content[name], func(entry []byte) bool { return bytes.Contains(entry, []byte(ref.Name)) }, func(document []byte) error {
			var object metav1.PartialObjectMetadata
			if kjson.Unmarshal(document, &object) != nil || object.Name == ref.Name && !found && kjson.Unmarshal(document, blank) != nil {
				return errNotWhole("object")
			}
			found = found || object.Name == ref.Name
			return nil
		})
		if found {
			return blank, nil
		} else if err != nil {
			damage = fmt.Errorf("%s is damaged (%w)", name, err)
		}
	}
	if damage != nil {
		return nil, damage
	}
	return nil, apierrors.NewNotFound(schema.GroupResource{Group: ref.Group, Resource: ref.Resource}, ref.Name)
}

// recoveryAccount stands in for a kind that no dump has. It takes the token to be the account's.
func (s dumpSource) recoveryAccount(ctx context.Context) (runtime.Object, error) {
	token, err := inputs.Get[corev1.Secret](ctx, s, inputs.RecoveryToken)
	account := &corev1.ServiceAccount{}
	if token != nil {
		account.UID = types.UID(token.Annotations[corev1.ServiceAccountUIDKey])
	}
	return account, err
}

package lab

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
)

const (
	// fieldManager is the one that makes most of these objects on OpenShift.
	fieldManager     = "cluster-version-operator"
	establishTimeout = time.Minute
)

func decodeObjects(text string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(text))
	for {
		var content map[string]any
		switch err := decoder.Decode(&content); {
		case errors.Is(err, io.EOF):
			return objects, nil
		case err != nil:
			return nil, fmt.Errorf("decoding document %d: %w", len(objects)+1, err)
		case len(content) > 0:
			objects = append(objects, &unstructured.Unstructured{Object: content})
		}
	}
}

// resourceOf needs no discovery, which lags behind new CRDs: every seeded kind has a regular plural.
func resourceOf(client dynamic.Interface, object *unstructured.Unstructured) dynamic.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return client.Resource(resource).Namespace(object.GetNamespace())
}

func create(ctx context.Context, client dynamic.Interface, object *unstructured.Unstructured) error {
	if _, err := resourceOf(client, object).Create(ctx, object, metav1.CreateOptions{FieldManager: fieldManager}); err != nil {
		return fmt.Errorf("creating %s %s: %w", object.GetKind(), object.GetName(), err)
	}
	return nil
}

// apply waits for the object's CRD to be served. It does not create, because the API server
// sleeps two seconds in each create of a kind whose CRD is under five seconds old.
func apply(ctx context.Context, client dynamic.Interface, object *unstructured.Unstructured) error {
	deadline := time.Now().Add(establishTimeout)
	for {
		_, err := resourceOf(client, object).Apply(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: fieldManager})
		if err == nil {
			return nil
		}
		if !apierrors.IsNotFound(err) || time.Now().After(deadline) {
			return fmt.Errorf("applying %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func applyWithStatus(ctx context.Context, client dynamic.Interface, object *unstructured.Unstructured) error {
	if err := apply(ctx, client, object); err != nil {
		return err
	}
	if _, ok := object.Object["status"]; !ok {
		return nil
	}
	if _, err := resourceOf(client, object).ApplyStatus(ctx, object.GetName(), object, metav1.ApplyOptions{FieldManager: fieldManager}); err != nil {
		return fmt.Errorf("applying the status of %s %s: %w", object.GetKind(), object.GetName(), err)
	}
	return nil
}

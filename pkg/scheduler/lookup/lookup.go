// Package lookup finds single objects by name. The operator's caches, the API server and a dump can each be the source.
package lookup

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
)

// Ref names one object. Every kind that we read has the version v1.
type Ref struct {
	// Group is empty for the core group, and Namespace for an object of the cluster.
	Group, Resource, Namespace, Name string
}

func (r Ref) String() string {
	return fmt.Sprintf("%s %s", r.Resource, path.Join(r.Namespace, r.Name))
}

// Short returns the kind and the name, as kubectl takes them: "scheduler/cluster".
func (r Ref) Short() string { return strings.TrimSuffix(r.Resource, "s") + "/" + r.Name }

// IsSecret reports whether the object is a Secret.
func (r Ref) IsSecret() bool { return r.Group == "" && r.Resource == "secrets" }

// GroupVersionResource returns the resource that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: r.Group, Version: "v1", Resource: r.Resource}
}

// Client returns the client for the objects of the Ref's kind and namespace.
func (r Ref) Client(client dynamic.Interface) dynamic.ResourceInterface {
	return client.Resource(r.GroupVersionResource()).Namespace(r.Namespace)
}

// Source finds objects.
type Source interface {
	// Get returns the object, which must not be modified. It may decode into blank, which is a new
	// object of the right type. The error is NotFound only if the object is known not to exist.
	Get(ctx context.Context, ref Ref, blank runtime.Object) (runtime.Object, error)
}

// Object is a pointer to an API type.
type Object[T any] interface {
	*T
	runtime.Object
}

// Get reads one object. It returns nil if that does not exist.
func Get[T any, P Object[T]](ctx context.Context, source Source, ref Ref) (*T, error) {
	object, err := source.Get(ctx, ref, P(new(T)))
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading %s: %w", ref, err)
	}
	typed, ok := object.(P)
	if !ok {
		return nil, fmt.Errorf("reading %s: got a %T", ref, object)
	}
	return typed, nil
}

// API reads from the API server.
func API(client dynamic.Interface) Source { return api{client} }

type api struct{ client dynamic.Interface }

func (a api) Get(ctx context.Context, ref Ref, blank runtime.Object) (runtime.Object, error) {
	object, err := ref.Client(a.client).Get(ctx, ref.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	// Unlike apimachinery's converter, this also fills a runtime.Unknown.
	encoded, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return blank, json.Unmarshal(encoded, blank)
}

// Remembering reads each object of the API once, so that everything a command says rests on one state.
func Remembering(source Source) Source { return remembering{source, map[Ref]answer{}} }

type remembering struct {
	source  Source
	answers map[Ref]answer
}

type answer struct {
	object runtime.Unknown
	err    error
}

func (r remembering) Get(ctx context.Context, ref Ref, blank runtime.Object) (runtime.Object, error) {
	a, known := r.answers[ref]
	if !known {
		_, a.err = r.source.Get(ctx, ref, &a.object)
		r.answers[ref] = a
	}
	if a.err != nil {
		return nil, a.err
	}
	return blank, json.Unmarshal(a.object.Raw, blank)
}

// Package inputs collects what a decision about the scheduler rests on: the objects that it is
// rendered from, and what its nodes run. The operator's caches, the API and a dump can each be the source.
package inputs

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
)

// Ref names one object. Every kind that we read has the version v1.
type Ref struct {
	// Group is empty for the core group, and Namespace for an object of the cluster.
	Group, Resource, Namespace, Name string
}

func (r Ref) String() string {
	return fmt.Sprintf("%s %s", r.Resource, path.Join(r.Namespace, r.Name))
}

// Source finds objects.
type Source interface {
	// Get returns the object, which must not be modified. It may decode into blank, which is a new
	// object of the right type. The error is NotFound only if the object is known not to exist.
	Get(ctx context.Context, ref Ref, blank runtime.Object) (runtime.Object, error)
}

// Get reads one object. It returns nil if that does not exist.
func Get[T any, P interface {
	*T
	runtime.Object
}](ctx context.Context, source Source, ref Ref) (*T, error) {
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

// API reads from the API server. Any group's client will do.
func API(client rest.Interface) Source { return api{client} }

type api struct{ client rest.Interface }

func (a api) Get(ctx context.Context, ref Ref, blank runtime.Object) (runtime.Object, error) {
	// client-go's fakes have a nil client.
	if client, ok := a.client.(*rest.RESTClient); a.client == nil || ok && client == nil {
		return nil, errors.New("the client cannot make requests")
	}
	root := "/api/v1"
	if ref.Group != "" {
		root = "/apis/" + ref.Group + "/v1"
	}
	result := a.client.Get().AbsPath(root).NamespaceIfScoped(ref.Namespace, ref.Namespace != "").Resource(ref.Resource).Name(ref.Name).
		SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx)
	if err := result.Error(); err != nil {
		return nil, err
	}
	body, _ := result.Raw()
	return blank, json.Unmarshal(body, blank)
}

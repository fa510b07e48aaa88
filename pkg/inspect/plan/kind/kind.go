// Package kind knows the kinds of object that can feed the scheduler, and checks a file's object against its kind.
package kind

import (
	"errors"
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

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// Kind is a kind of object that can feed the scheduler.
type Kind struct {
	schema.GroupVersionKind
	// Refs are its objects that may matter. One without a name stands for any in its namespace.
	Refs   []lookup.Ref
	goType reflect.Type
}

var types = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(errors.Join(corev1.AddToScheme(scheme), appsv1.AddToScheme(scheme), configv1.Install(scheme), operatorv1.Install(scheme)))
	return scheme
})

// All returns the kinds of the inputs, of what feeds those, and of a revision's objects.
var All = sync.OnceValue(func() (kinds []*Kind) {
	served := map[schema.GroupVersionResource]schema.GroupVersionKind{}
	for gvk := range types().AllKnownTypes() {
		resource, _ := meta.UnsafeGuessKindToResource(gvk)
		served[resource] = gvk
	}
	for _, ref := range append(scheduler.Refs(),
		scheduler.PolicyRef(""), scheduler.IngressControllerRef, scheduler.IngressSecretRef(""),
		lookup.Ref{Resource: "configmaps", Namespace: scheduler.Namespace}, lookup.Ref{Resource: "secrets", Namespace: scheduler.Namespace},
	) {
		gvk := served[ref.GroupVersionResource()]
		at := slices.IndexFunc(kinds, func(k *Kind) bool { return k.GroupVersionKind == gvk })
		if at < 0 {
			at = len(kinds)
			kinds = append(kinds, &Kind{GroupVersionKind: gvk, goType: types().AllKnownTypes()[gvk]})
		}
		kinds[at].Refs = append(kinds[at].Refs, ref)
	}
	return kinds
})

// Named returns the kind of that name, whatever its group, or nil.
func Named(name string) *Kind {
	for _, k := range All() {
		if k.Kind == name {
			return k
		}
	}
	return nil
}

// Of returns the kind, or nil if it cannot feed the scheduler.
func Of(gk schema.GroupKind) *Kind {
	if k := Named(gk.Kind); k != nil && k.Group == gk.Group {
		return k
	}
	return nil
}

// Blank returns a pointer to a new object of the kind.
func (k *Kind) Blank() runtime.Object { return reflect.New(k.goType).Interface().(runtime.Object) }

// Scheme returns a scheme that knows the kind.
func (k *Kind) Scheme() *runtime.Scheme { return types() }

// IsBuiltIn is false for a custom resource.
func (k *Kind) IsBuiltIn() bool { return !isOpenShifts(k.Group) }

func isOpenShifts(group string) bool { return strings.HasSuffix(group, "openshift.io") }

// IsSingleton reports whether a cluster has one object of the kind, outside any namespace.
func (k *Kind) IsSingleton() bool { return k.Refs[0].Namespace == "" }

// Ref returns the Ref of one of the kind's objects.
func (k *Kind) Ref(namespace, name string) lookup.Ref {
	if k.IsSingleton() {
		namespace = ""
	}
	return lookup.Ref{Group: k.Group, Resource: k.Refs[0].Resource, Namespace: namespace, Name: name}
}

// MayMatter reports whether an object may feed the scheduler. An empty namespace or name is unknown.
func (k *Kind) MayMatter(namespace, name string) bool {
	return slices.ContainsFunc(k.Refs, func(ref lookup.Ref) bool {
		return mayEqual(ref.Namespace, namespace) && mayEqual(ref.Name, name)
	})
}

func mayEqual(a, b string) bool { return a == b || a == "" || b == "" }

// Package gitops reads where the objects of Argo CD and Flux point, and how they render what is there.
package gitops

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
)

// Origin is a repository at a revision.
type Origin struct{ URL, Revision string }

func (o Origin) String() string {
	if o.Revision == "" {
		return o.URL
	}
	return o.URL + " at " + o.Revision
}

// Target is one place that an object points to.
type Target struct {
	// Origin is empty if Source names a Flux source, which has it.
	Origin
	Source SourceName
	// Path is a folder of the repository. It is empty for a ChartName.
	Path, ChartName string
	// Patterns stand for a Path that a generator fills in.
	Patterns []string
	// Recurse says that the subfolders of a plain folder count too.
	Recurse bool
	// Filters says that the names of its files decide whether they are applied.
	Filters bool
	// Namespace is for the objects that name none, and Way for those that ask for none.
	Namespace string
	Way       apply.Way
	// Overlay is laid over the folder, if it is set. Its components are relative to the Path.
	Overlay *types.Kustomization
	// Chart is for a folder with a Helm chart. Its ValueFiles are relative to the Path, or start with "/" for the repository's top.
	Chart builder.Chart
	// Context is all else that decides what becomes of the objects, as JSON.
	Context string
	// Doubt says why following it may not show everything.
	Doubt error
}

var readers = map[schema.GroupKind]func(*unstructured.Unstructured) ([]Target, error){
	{Group: "argoproj.io", Kind: "Application"}:                   ofApplication,
	{Group: "argoproj.io", Kind: "ApplicationSet"}:                ofApplicationSet,
	{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}: ofKustomization,
	{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}:        ofHelmRelease,
}

// IsPointer reports whether objects of a kind deploy what lies somewhere else.
func IsPointer(gk schema.GroupKind) bool { return readers[gk] != nil }

// MayBePointer is IsPointer for a template, of which only the words are known.
func MayBePointer(kind, text string) bool {
	for gk := range readers {
		if gk.Kind == kind && strings.Contains(text, gk.Group+"/") {
			return true
		}
	}
	return false
}

// TargetsOf returns nothing for an object that is no pointer.
func TargetsOf(object *unstructured.Unstructured) ([]Target, error) {
	read := readers[object.GroupVersionKind().GroupKind()]
	if read == nil {
		return nil, nil
	}
	targets, err := read(object)
	if err != nil {
		// The decoder's error may quote a value.
		return nil, fmt.Errorf("the spec of this %s has a field of the wrong type", object.GetKind())
	}
	return targets, nil
}

var errUnrendered = errors.New("it has settings that plan cannot apply, such as a plugin or values from elsewhere; plan what it renders")

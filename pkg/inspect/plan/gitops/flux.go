package gitops

import (
	"cmp"
	"encoding/json"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// SourceName names a Flux source. Its namespace is left out, since an overlay often sets that later.
type SourceName struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

func (n SourceName) String() string { return n.Kind + " " + n.Name }

// Bootstrap is the source that `flux bootstrap` makes for the repository that it runs from.
var Bootstrap = SourceName{Kind: "GitRepository", Name: "flux-system"}

// OriginOf returns where a Flux source fetches from, or nil for any other object.
func OriginOf(object *unstructured.Unstructured) *Origin {
	if !strings.HasPrefix(object.GetAPIVersion(), "source.toolkit.fluxcd.io/") {
		return nil
	}
	spec := parse.Object(object.Object["spec"]).Object
	ref := parse.Object(spec["ref"]).Object
	origin := &Origin{URL: scalar(spec["url"])}
	// The first one that is set counts.
	for _, key := range []string{"commit", "digest", "name", "semver", "tag", "branch"} {
		origin.Revision = cmp.Or(origin.Revision, scalar(ref[key]))
	}
	return origin
}

func ofKustomization(object *unstructured.Unstructured) ([]Target, error) {
	spec, err := parse.As[struct {
		SourceRef       SourceName      `json:"sourceRef"`
		Path            string          `json:"path"`
		TargetNamespace string          `json:"targetNamespace"`
		NamePrefix      string          `json:"namePrefix"`
		NameSuffix      string          `json:"nameSuffix"`
		Components      []string        `json:"components"`
		Patches         []types.Patch   `json:"patches"`
		Images          []types.Image   `json:"images"`
		KubeConfig      json.RawMessage `json:"kubeConfig"`
		Suspend         bool            `json:"suspend"`
		CommonMetadata  struct {
			Annotations map[string]string `json:"annotations"`
		} `json:"commonMetadata"`
		PostBuild struct {
			SubstituteFrom json.RawMessage `json:"substituteFrom"`
		} `json:"postBuild"`
	}](object.Object["spec"])
	t := Target{
		Source:  spec.SourceRef,
		Path:    spec.Path,
		Recurse: true,
		Way:     apply.OfFlux,
		Context: contextOf(spec.KubeConfig, spec.Suspend, spec.PostBuild),
	}
	overlay := &types.Kustomization{
		Namespace: spec.TargetNamespace, NamePrefix: spec.NamePrefix, NameSuffix: spec.NameSuffix,
		CommonAnnotations: spec.CommonMetadata.Annotations, Components: spec.Components, Patches: spec.Patches, Images: spec.Images,
	}
	if overlay.CheckEmpty() == nil {
		t.Overlay = overlay
	}
	return []Target{t}, err
}

func ofHelmRelease(object *unstructured.Unstructured) ([]Target, error) {
	spec, err := parse.As[struct {
		Chart struct {
			Spec struct {
				Chart       string     `json:"chart"`
				SourceRef   SourceName `json:"sourceRef"`
				ValuesFiles []string   `json:"valuesFiles"`
			} `json:"spec"`
		} `json:"chart"`
		ChartRef        SourceName      `json:"chartRef"`
		ReleaseName     string          `json:"releaseName"`
		TargetNamespace string          `json:"targetNamespace"`
		Values          json.RawMessage `json:"values"`
		ValuesFrom      json.RawMessage `json:"valuesFrom"`
		PostRenderers   json.RawMessage `json:"postRenderers"`
		KubeConfig      json.RawMessage `json:"kubeConfig"`
	}](object.Object["spec"])
	chart, namespace := spec.Chart.Spec, cmp.Or(spec.TargetNamespace, object.GetNamespace())
	t := Target{
		Source:    cmp.Or(chart.SourceRef, spec.ChartRef),
		Namespace: namespace,
		Chart: builder.Chart{
			Release: cmp.Or(spec.ReleaseName, object.GetName()), Namespace: cmp.Or(namespace, "default"), Values: spec.Values,
		},
		Context: contextOf(namespace, spec.KubeConfig, spec.ValuesFrom, spec.PostRenderers),
	}
	if t.Source.Kind == Bootstrap.Kind {
		t.Path = chart.Chart
	} else {
		t.ChartName = cmp.Or(chart.Chart, t.Source.Name)
	}
	for _, path := range chart.ValuesFiles {
		t.Chart.ValueFiles = append(t.Chart.ValueFiles, "/"+path)
	}
	if spec.ValuesFrom != nil || spec.PostRenderers != nil {
		t.Doubt = errUnrendered
	}
	return []Target{t}, err
}

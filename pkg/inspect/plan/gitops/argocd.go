package gitops

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

type application struct {
	Source      *source  `json:"source"`
	Sources     []source `json:"sources"`
	Destination struct {
		Server    string `json:"server"`
		Name      string `json:"name"`
		Namespace string `json:"namespace"`
	} `json:"destination"`
	SyncPolicy struct {
		SyncOptions []string `json:"syncOptions"`
	} `json:"syncPolicy"`
	SourceHydrator struct {
		DrySource *source `json:"drySource"`
	} `json:"sourceHydrator"`
}

type source struct {
	RepoURL        string `json:"repoURL"`
	TargetRevision any    `json:"targetRevision"`
	Path           string `json:"path"`
	Chart          string `json:"chart"`
	Ref            string `json:"ref"`
	Directory      struct {
		Recurse bool            `json:"recurse"`
		Include string          `json:"include"`
		Exclude string          `json:"exclude"`
		Jsonnet json.RawMessage `json:"jsonnet"`
	} `json:"directory"`
	Kustomize *kustomizeOptions `json:"kustomize"`
	Helm      helmOptions       `json:"helm"`
	Plugin    json.RawMessage   `json:"plugin"`
}

type kustomizeOptions struct {
	Namespace         string            `json:"namespace"`
	NamePrefix        string            `json:"namePrefix"`
	NameSuffix        string            `json:"nameSuffix"`
	CommonAnnotations map[string]string `json:"commonAnnotations"`
	Components        []string          `json:"components"`
	Patches           []types.Patch     `json:"patches"`
	Images            []string          `json:"images"`
}

type helmOptions struct {
	ReleaseName  string          `json:"releaseName"`
	ValueFiles   []string        `json:"valueFiles"`
	Values       string          `json:"values"`
	ValuesObject json.RawMessage `json:"valuesObject"`
	Parameters   []struct {
		Name        string `json:"name"`
		Value       string `json:"value"`
		ForceString bool   `json:"forceString"`
	} `json:"parameters"`
	FileParameters []struct {
		Path string `json:"path"`
	} `json:"fileParameters"`
}

func ofApplication(object *unstructured.Unstructured) (targets []Target, err error) {
	app, err := parse.As[application](object.Object["spec"])
	for _, single := range []*source{app.Source, app.SourceHydrator.DrySource} {
		if single != nil {
			app.Sources = append(app.Sources, *single)
		}
	}
	way := apply.OfSyncOptions(strings.Join(app.SyncPolicy.SyncOptions, ","))
	for _, s := range app.Sources {
		t := Target{
			Origin:    Origin{s.RepoURL, scalar(s.TargetRevision)},
			Path:      s.Path,
			ChartName: s.Chart,
			Recurse:   s.Directory.Recurse,
			Filters:   s.Directory.Include+s.Directory.Exclude != "",
			Namespace: app.Destination.Namespace,
			Way:       way,
			Overlay:   s.Kustomize.overlay(),
			Chart:     s.Helm.chart(object.GetName(), app.Destination.Namespace),
		}
		t.Context = contextOf(app.Destination, way, s.TargetRevision, s.Directory, s.Plugin)
		if s.Plugin != nil || s.Helm.FileParameters != nil || app.takesValuesFromElsewhere(s) {
			t.Doubt = errUnrendered
		}
		// A source with only a ref lends its files to the others.
		if s.Ref == "" || s.Path+s.Chart != "" {
			targets = append(targets, t)
		}
	}
	return targets, err
}

// takesValuesFromElsewhere reports whether a source names a file of values that is not simply one of its own repository.
func (app application) takesValuesFromElsewhere(s source) bool {
	return slices.ContainsFunc(s.Helm.ValueFiles, func(path string) bool {
		return strings.ContainsAny(path, ":*") || slices.ContainsFunc(app.Sources, func(other source) bool {
			return strings.HasPrefix(path, "$"+other.Ref+"/") && other.RepoURL != s.RepoURL
		})
	})
}

// scalar takes a version that YAML has read as a number.
func scalar(value any) string {
	if text, isText := value.(string); isText || value == nil {
		return text
	}
	return contextOf(value)
}

func contextOf(values ...any) string {
	encoded, _ := json.Marshal(values)
	return strings.Trim(string(encoded), "[]")
}

// image matches [NAME=]IMAGE[:TAG][@DIGEST].
var image = regexp.MustCompile(`^(?:(.*)=)?([^@]*?)(?::([^:/@]*))?(?:@(.*))?$`)

func (o *kustomizeOptions) overlay() *types.Kustomization {
	if o == nil {
		return nil
	}
	k := &types.Kustomization{
		Namespace: o.Namespace, NamePrefix: o.NamePrefix, NameSuffix: o.NameSuffix,
		CommonAnnotations: o.CommonAnnotations, Components: o.Components, Patches: o.Patches,
	}
	for _, text := range o.Images {
		if m := image.FindStringSubmatch(text); m != nil {
			k.Images = append(k.Images, types.Image{Name: cmp.Or(m[1], m[2]), NewName: m[2], NewTag: m[3], Digest: m[4]})
		}
	}
	return k
}

// otherSource starts the path of a file in another of the Application's sources.
var otherSource = regexp.MustCompile(`^\$\w[\w-]*/`)

func (o helmOptions) chart(name, namespace string) builder.Chart {
	c := builder.Chart{Release: cmp.Or(o.ReleaseName, name), Namespace: cmp.Or(namespace, "default"), Values: []byte(o.Values)}
	if o.ValuesObject != nil {
		c.Values = o.ValuesObject
	}
	for _, path := range o.ValueFiles {
		c.ValueFiles = append(c.ValueFiles, otherSource.ReplaceAllString(path, "/"))
	}
	for _, p := range o.Parameters {
		// As in Argo CD, a comma is a part of the value, unless that is a list.
		if !strings.HasPrefix(p.Value, "{") {
			p.Value = strings.ReplaceAll(p.Value, ",", `\,`)
		}
		if p.ForceString {
			c.SetString = append(c.SetString, p.Name+"="+p.Value)
		} else {
			c.Set = append(c.Set, p.Name+"="+p.Value)
		}
	}
	return c
}

var (
	errGenerated = errors.New("its generators run on the cluster, so the Applications that it makes are not known; plan those")
	parameter    = regexp.MustCompile(`\{\{.*?\}\}`)
	// generatedPath is the parameter that a git generator sets to each of its folders.
	generatedPath = regexp.MustCompile(`\{\{\s*\.?path(\.path)?\s*\}\}`)
)

// ofApplicationSet takes each parameter of a path for any name, or for the folders of the git generators.
func ofApplicationSet(object *unstructured.Unstructured) ([]Target, error) {
	spec := parse.Object(object.Object["spec"]).Object
	targets, err := ofApplication(parse.Object(spec["template"]))
	var folders []string
	parse.EachField(spec["generators"], func(key string, value any) {
		entries, _ := parse.As[[]struct {
			Path string `json:"path"`
		}](value)
		for _, entry := range entries {
			switch key {
			case "directories":
				folders = append(folders, entry.Path)
			case "files":
				folders = append(folders, entry.Path+"/..")
			}
		}
	})
	slices.Sort(folders)
	for i := range targets {
		t := &targets[i]
		t.Doubt, t.Context = errGenerated, t.Context+contextOf(spec["generators"])
		if parameter.MatchString(t.Namespace) {
			t.Namespace = ""
		}
		paths := []string{t.Path}
		if generatedPath.MatchString(t.Path) {
			paths = nil
			for _, folder := range folders {
				paths = append(paths, generatedPath.ReplaceAllLiteralString(t.Path, folder))
			}
		}
		for _, path := range paths {
			t.Patterns = append(t.Patterns, parameter.ReplaceAllString(path, "*"))
		}
	}
	if len(targets) == 0 {
		targets = []Target{{Doubt: errGenerated}}
	}
	return targets, err
}

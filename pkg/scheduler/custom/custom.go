// Package custom reads the administrator's own KubeSchedulerConfiguration, and refuses what a trial could not see.
// docs/custom-configuration.md describes it. No error or note holds a secret.
package custom

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	kjson "sigs.k8s.io/json"
)

const kind = "KubeSchedulerConfiguration"

// document is a configuration as it was written. The Go type would add fields that another release may refuse.
type document = map[string]any

// Part is what the administrator adds to our configuration. The zero value adds nothing.
type Part struct {
	// JSON is a configuration with only those fields. It is the same for any layout of the file.
	JSON string
	// HasDefault says that it has the profile default-scheduler.
	HasDefault bool
}

// The fields that an administrator may set: at the top, and in clientConnection. All others are ours.
var (
	taken           = strings.Fields("profiles extenders percentageOfNodesToScore parallelism podInitialBackoffSeconds podMaxBackoffSeconds")
	takenConnection = strings.Fields("qps burst")
)

const connection = "clientConnection"

// Rendered parses a configuration that an operator has rendered. It is empty for one that does not parse.
func Rendered(text string) (config map[string]any) {
	// JSON may hold characters that YAML refuses, so it is not read as that.
	encoded, _ := utilyaml.ToJSON([]byte(text))
	_ = kjson.UnmarshalCaseSensitivePreserveInts(encoded, &config)
	return config
}

// PartOf returns the administrator's part of any configuration. withDefault says whether default-scheduler belongs to that.
func PartOf(config document, withDefault bool) Part {
	own := only(config, taken)
	own[connection] = only(config[connection], takenConnection)
	// Their order means nothing.
	profiles := slices.DeleteFunc(slices.Clone(profilesOf(own)), func(p any) bool { return !withDefault && isDefault(p) })
	slices.SortStableFunc(profiles, byName)
	own["profiles"] = profiles
	dropEmpty(own)
	if len(own) == 0 {
		return Part{}
	}
	own["apiVersion"], own["kind"] = schedulerv1.SchemeGroupVersion.String(), kind
	// What was decoded can be encoded.
	encoded, _ := json.Marshal(own)
	return Part{JSON: string(encoded), HasDefault: slices.ContainsFunc(profiles, isDefault)}
}

// Text is the JSON, or a configuration that sets nothing.
func (p Part) Text() string {
	if p.JSON == "" {
		return `{"apiVersion":"` + schedulerv1.SchemeGroupVersion.String() + `","kind":"` + kind + `"}`
	}
	return p.JSON
}

// AddTo adds the part to our configuration. Its default-scheduler replaces ours whole.
func (p Part) AddTo(config document) {
	own := Rendered(p.Text())
	profiles := profilesOf(own)
	if !p.HasDefault && profiles != nil {
		profiles = append(profiles, DefaultProfile(config))
		slices.SortStableFunc(profiles, byName)
		own["profiles"] = profiles
	}
	// Without profiles, the scheduler has just that one.
	if len(profiles) == 1 && len(profiles[0].(document)) == 1 {
		delete(own, "profiles")
		delete(config, "profiles")
	}
	maps.Copy(config, only(own, taken))
	maps.Copy(config[connection].(document), only(own[connection], takenConnection))
}

// DefaultProfile returns a configuration's default-scheduler, or one that sets nothing.
func DefaultProfile(config document) document {
	profiles := profilesOf(config)
	if at := slices.IndexFunc(profiles, isDefault); at >= 0 {
		return only(profiles[at], nil)
	}
	return document{"schedulerName": corev1.DefaultSchedulerName}
}

// only returns some fields of an object, or all of them for nil.
func only(object any, keys []string) document {
	all, _ := object.(document)
	fields := document{}
	for key, value := range all {
		if keys == nil || slices.Contains(keys, key) {
			fields[key] = value
		}
	}
	return fields
}

func isEmpty(value any) bool {
	object, isObject := value.(document)
	list, isList := value.([]any)
	return isObject && len(object) == 0 || isList && len(list) == 0
}

func profilesOf(config document) []any {
	profiles, _ := config["profiles"].([]any)
	return profiles
}

// NameOf takes a profile without a name as the scheduler does.
func NameOf(profile any) string {
	fields, _ := profile.(document)
	if name, isNamed := fields["schedulerName"].(string); isNamed {
		return name
	}
	return corev1.DefaultSchedulerName
}

func isDefault(profile any) bool { return NameOf(profile) == corev1.DefaultSchedulerName }

func byName(a, b any) int { return strings.Compare(NameOf(a), NameOf(b)) }

package custom

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	kjson "sigs.k8s.io/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

const (
	// Key is that of the file in its ConfigMap.
	Key = "config.yaml"
	// maxBytes bounds the file, and what its aliases expand to. A real one has a hundredth of that.
	maxBytes = 128 << 10
	// maxFaults is how many one message names.
	maxFaults = 5
)

var errTooLarge = fmt.Errorf("it is over the limit of %d KiB", maxBytes>>10)

// File is what a text asks for.
type File struct {
	Part
	// Ignored names the fields that are ours to set.
	Ignored []string
	// Err has a line for each fault, with its field and what to write instead. The rest is then empty.
	Err error
}

// TextOf returns a ConfigMap's file. oc stores one in UTF-16 as binary data.
func TextOf(cm *corev1.ConfigMap) (string, error) {
	if text, has := cm.Data[Key]; has {
		return text, nil
	} else if data, has := cm.BinaryData[Key]; has {
		return string(data), nil
	}
	keys := OtherKeys(cm)
	if keys == "" {
		return "", fmt.Errorf("it has no key %s; add the configuration under that key, or delete the ConfigMap", Key)
	}
	return "", fmt.Errorf("it has no key %s, only %s; rename the key, as with --from-file=%[1]s=FILE", Key, keys)
}

// OtherKeys names those that are not read.
func OtherKeys(cm *corev1.ConfigMap) string {
	return mask.Line(strings.Join(sets.List(sets.KeySet(cm.Data).Union(sets.KeySet(cm.BinaryData)).Delete(Key)), ", "), 200)
}

// Read takes YAML or JSON.
func Read(text string) File {
	config, err := parse(text)
	if err != nil {
		return File{Err: err}
	}
	typed, faults := decode(config)
	if len(faults) == 0 {
		faults = typed.refusals()
	}
	if len(faults) > maxFaults {
		faults = append(faults[:maxFaults], fmt.Errorf("there are %d more faults", len(faults)-maxFaults))
	}
	if len(faults) > 0 {
		return File{Err: errors.Join(faults...)}
	}
	// Not before: with a space forgotten, {weight:5} is an unknown field whose value is null.
	dropNulls(config)
	tidy(config)
	return File{Part: PartOf(config, true), Ignored: ignored(config)}
}

func parse(text string) (config document, err error) {
	encoded, err := io.ReadAll(io.LimitReader(yamltext.ToUTF8(strings.NewReader(text)), maxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(encoded) > maxBytes:
		return nil, errTooLarge
	case len(bytes.TrimSpace(encoded)) == 0:
		return nil, errors.New("it is empty; to go back to the defaults, delete the ConfigMap")
	case !json.Valid(encoded):
		if encoded, err = yamltext.ToJSON(encoded); err != nil {
			return nil, fmt.Errorf("it cannot be read (%w); write one %s, in YAML or JSON", err, kind)
		}
	}
	if len(encoded) > maxBytes {
		return nil, errTooLarge
	}
	if repeats, err := kjson.UnmarshalStrict(encoded, &config, kjson.DisallowDuplicateFields); err != nil {
		return nil, fmt.Errorf("it is no object; write one %s", kind)
	} else if len(repeats) > 0 {
		return nil, fmt.Errorf("it has %w; keep one", yamltext.ErrDuplicateKey)
	}
	return config, checkHeader(config)
}

// dropNulls changes a value in place. The scheduler takes a null as it takes a field that is left out.
func dropNulls(value any) any {
	switch value := value.(type) {
	case document:
		maps.DeleteFunc(value, func(_ string, field any) bool { return field == nil })
		for key, field := range value {
			value[key] = dropNulls(field)
		}
	case []any:
		for i, item := range value {
			value[i] = dropNulls(item)
		}
		return slices.DeleteFunc(value, func(item any) bool { return item == nil })
	}
	return value
}

// tidy takes a sound configuration, and drops more that means nothing. Inside a plugin's arguments, an empty value can differ from none.
func tidy(config document) {
	for _, profile := range profilesOf(config) {
		profile := profile.(document)
		for _, set := range only(profile["plugins"], nil) {
			dropEmpty(set)
		}
		dropEmpty(profile["plugins"])
		dropEmpty(profile)
		arguments, _ := profile["pluginConfig"].([]any)
		for _, plugin := range arguments {
			dropEmpty(plugin)
		}
		slices.SortStableFunc(arguments, func(a, b any) int {
			return strings.Compare(a.(document)["name"].(string), b.(document)["name"].(string))
		})
	}
	extenders, _ := config["extenders"].([]any)
	for _, extender := range extenders {
		dropEmpty(extender)
	}
}

func dropEmpty(object any) {
	fields, _ := object.(document)
	maps.DeleteFunc(fields, func(_ string, value any) bool { return isEmpty(value) })
}

func checkHeader(config document) error {
	wanted := schedulerv1.SchemeGroupVersion.String()
	switch version, _ := config["apiVersion"].(string); {
	case config["kind"] != kind:
		return fmt.Errorf("kind: write %s, and apiVersion %s", kind, wanted)
	case slices.Contains([]string{"alpha1", "alpha2", "beta1", "beta2", "beta3"}, strings.TrimPrefix(version, wanted)) && strings.HasPrefix(version, wanted):
		return fmt.Errorf("apiVersion: kube-scheduler no longer reads %s; write %s", version, wanted)
	case version != wanted:
		return fmt.Errorf("apiVersion: write %s", wanted)
	}
	return nil
}

// ignored takes a configuration that has no unknown field.
func ignored(config document) (fields []string) {
	for _, key := range slices.Sorted(maps.Keys(config)) {
		if !slices.Contains(taken, key) && !slices.Contains([]string{"apiVersion", "kind", connection}, key) {
			fields = append(fields, key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(only(config[connection], nil))) {
		if !slices.Contains(takenConnection, key) {
			fields = append(fields, connection+"."+key)
		}
	}
	return fields
}

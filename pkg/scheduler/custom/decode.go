package custom

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	kjson "sigs.k8s.io/json"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// configuration has each plugin's arguments decoded, in their Object.
type configuration schedulerv1.KubeSchedulerConfiguration

// argumentTypes has the type of each plugin's arguments, by the plugin's name.
var argumentTypes = sync.OnceValue(func() map[string]reflect.Type {
	scheme, types := runtime.NewScheme(), map[string]reflect.Type{}
	utilruntime.Must(schedulerv1.AddToScheme(scheme))
	for name, t := range scheme.KnownTypes(schedulerv1.SchemeGroupVersion) {
		if plugin, isArguments := strings.CutSuffix(name, "Args"); isArguments {
			types[plugin] = t
		}
	}
	return types
})

// decode is as strict as the scheduler. It also refuses arguments for a plugin that takes none, which the scheduler passes over.
func decode(config document) (c configuration, faults []error) {
	// What was decoded can be encoded.
	encoded, _ := json.Marshal(config)
	if faults = decodeInto("", encoded, &c); faults != nil {
		return c, faults
	}
	for i, profile := range c.Profiles {
		for j := range profile.PluginConfig {
			faults = append(faults, decodeArguments(fmt.Sprintf("profiles[%d].pluginConfig[%d]", i, j), &profile.PluginConfig[j])...)
		}
	}
	return c, faults
}

func decodeArguments(field string, plugin *schedulerv1.PluginConfig) []error {
	t, isKnown := argumentTypes()[plugin.Name]
	if !isKnown {
		return []error{fmt.Errorf("%s.name: no plugin %q takes arguments, so the scheduler would ignore them; write one of %s",
			field, mask.Line(plugin.Name, 60), strings.Join(slices.Sorted(maps.Keys(argumentTypes())), ", "))}
	}
	plugin.Args.Object = reflect.New(t).Interface().(runtime.Object)
	if plugin.Args.Raw == nil {
		return nil
	} else if faults := decodeInto(field+".args", plugin.Args.Raw, plugin.Args.Object); faults != nil {
		return faults
	}
	given := plugin.Args.Object.GetObjectKind().GroupVersionKind()
	if cmp.Or(given.Kind, t.Name()) != t.Name() || !given.GroupVersion().Empty() && given.GroupVersion() != schedulerv1.SchemeGroupVersion {
		return []error{fmt.Errorf("%s.args: it has another apiVersion or kind than the file and its plugin; leave both out", field)}
	}
	return nil
}

// decodeInto takes the field that holds the value, if any.
func decodeInto(field string, encoded []byte, typed any) (faults []error) {
	below := func(path string) string { return cmp.Or(strings.Trim(field+"."+path, "."), "the file") }
	unknown, err := kjson.UnmarshalStrict(encoded, typed, kjson.DisallowUnknownFields)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return []error{fmt.Errorf("%s: its value has the wrong type; write %s", below(wrong.Field), describe(wrong.Type))}
	} else if _, is := errors.AsType[base64.CorruptInputError](err); is {
		return []error{errors.New("extenders.tlsConfig: a value is not base64; write the output of `base64 -w0 FILE`")}
	} else if err != nil {
		// Nothing else here decodes itself.
		return []error{fmt.Errorf("%s: a timeout or a duration cannot be read; write it with its unit, as in 5s", below(""))}
	}
	for _, fault := range unknown {
		path := fault.(kjson.FieldError).FieldPath()
		known, rest := walk(reflect.TypeOf(typed), path)
		advice := "write one of " + strings.Join(slices.Sorted(maps.Keys(known)), ", ")
		if !fieldName.MatchString(rest) {
			// With the space after a colon forgotten, a value becomes a part of its key.
			path, advice = strings.TrimSuffix(path, rest)+mask.Masked, "is a space missing after a colon?"
		}
		faults = append(faults, fmt.Errorf("%s: there is no such field; %s", below(path), advice))
	}
	return faults
}

var (
	fieldName = regexp.MustCompile(`^[A-Za-z_-]{1,60}$`)
	firstStep = regexp.MustCompile(`^(\w+)(\[\d+\])*\.`)
)

// walk follows a path as far as its fields exist. It returns the fields that are known there, and the rest of the path.
func walk(t reflect.Type, path string) (known map[string]reflect.Type, rest string) {
	known = fieldsOf(t)
	if step := firstStep.FindStringSubmatch(path); step != nil && known[step[1]] != nil {
		return walk(known[step[1]], path[len(step[0]):])
	}
	return known, path
}

func fieldsOf(t reflect.Type) map[string]reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	fields := map[string]reflect.Type{}
	if t.Kind() != reflect.Struct {
		return fields
	}
	for field := range t.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			fields[name] = field.Type
		} else if field.Anonymous {
			maps.Copy(fields, fieldsOf(field.Type))
		}
	}
	return fields
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Slice:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "fields and their values"
	case reflect.String:
		return `a text, such as "a" or "5s"`
	case reflect.Bool:
		return "true or false"
	case reflect.Float32:
		return "a number"
	default:
		return "a whole number of a usual size, without quotes"
	}
}

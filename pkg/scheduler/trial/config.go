package trial

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
)

// object is a part of a configuration as it was written. The Go type would add the empty fields of a newer scheduler than this one.
type object = map[string]any

// trialConfig is the configuration that a trial runs.
type trialConfig struct {
	text string
	// profiles starts with default-scheduler.
	profiles []profileName
	// inUsersWords turns the scheduler's error about it into one about the administrator's file.
	inUsersWords *strings.Replacer
}

// profileName is what a profile is called outside the trial, and in it.
type profileName struct{ name, inTrial string }

// newTrialConfig renames every profile, so that no real pod is the trial's. It takes preemption away, and keeps every
// extender from being asked. What it takes away stays where no pod reaches it, so that the scheduler still checks it.
func newTrialConfig(text, trial string) (c trialConfig) {
	config := custom.Rendered(text)
	given := objectsIn(config["profiles"])
	if len(given) == 0 {
		given = []object{{}}
	}
	var profiles []object
	var words [][]string
	add := func(profile object, name profileName) {
		field, shown := fmt.Sprintf("profiles[%d]", len(profiles)), mask.Line(name.name, 100)
		for i, plugin := range objectsIn(profile["pluginConfig"]) {
			words = append(words, []string{fmt.Sprintf("%s.pluginConfig[%d]", field, i), fmt.Sprintf("profiles[%s].pluginConfig[%v]", shown, plugin["name"])})
		}
		words = append(words, []string{field, "profiles[" + shown + "]"}, []string{"name " + name.inTrial + ":", "name " + shown + ":"})
		profiles = append(profiles, with(profile, "schedulerName", name.inTrial))
	}
	for i, profile := range given {
		name := profileName{custom.NameOf(profile), trial}
		if name.name == corev1.DefaultSchedulerName {
			c.profiles = slices.Insert(c.profiles, 0, name)
		} else {
			name.inTrial = fmt.Sprint(trial, "-", i)
			c.profiles = append(c.profiles, name)
		}
		plugins, _ := profile["plugins"].(object)
		if plugins["postFilter"] != nil {
			add(profile, profileName{name.name, fmt.Sprint(trial, "-unused-", i)})
		}
		add(with(profile, "plugins", with(plugins, "postFilter", object{"disabled": []object{{"name": "*"}}})), name)
	}
	config["profiles"] = profiles
	for i, extender := range objectsIn(config["extenders"]) {
		// An extender is asked only about pods that want one of its resources, and a canary wants none.
		if len(objectsIn(extender["managedResources"])) == 0 {
			extender["managedResources"] = []object{{"name": fmt.Sprint("scheduler.openshift.io/", trial, "-", i)}}
		}
	}
	// What was decoded can be encoded.
	encoded, _ := json.Marshal(config)
	c.text, c.inUsersWords = string(encoded), strings.NewReplacer(slices.Concat(words...)...)
	return c
}

// objectsIn takes a null in a list as the scheduler does.
func objectsIn(list any) (objects []object) {
	items, _ := list.([]any)
	for _, item := range items {
		fields, isObject := item.(object)
		if !isObject {
			fields = object{}
		}
		objects = append(objects, fields)
	}
	return objects
}

// with returns a copy of an object, which may be nil, with one field set.
func with(fields object, key string, value any) object {
	edited := object{}
	maps.Copy(edited, fields)
	edited[key] = value
	return edited
}

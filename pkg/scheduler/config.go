package scheduler

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// ConfigRule reads a KubeSchedulerConfiguration as kube-scheduler does, which includes decoding the args of
// its own plugins. The scheduler's defaulting is not in a library, so the rule has none.
var ConfigRule = semantic.NewTypedRule[*schedulerv1.KubeSchedulerConfiguration](
	"scheduler-config", schedulerv1.SchemeGroupVersion, schedulerv1.AddToScheme, "schedulerName")

// ownDefaultAnnotation marks a config whose default-scheduler is the administrator's. It names settings and causes, and
// decides no revision.
const ownDefaultAnnotation = options.Prefix + "own-default-profile"

// ConfigInputs is what config.yaml is made from.
type ConfigInputs struct {
	// Profile is the preset. It has no effect if the administrator's part has default-scheduler.
	Profile configv1.SchedulerProfile
	Custom  custom.Part
}

var presets = map[configv1.SchedulerProfile][]string{
	configv1.LowNodeUtilization:  {"config.yaml"},
	configv1.HighNodeUtilization: {"config.yaml", "profile-high-node-utilization.yaml"},
	configv1.NoScoring:           {"config.yaml", "profile-no-scoring.yaml"},
}

// renderConfig keeps what the latest revision has of a bad input, so that this does not hold up the other one. partErr then says why.
func renderConfig(in Inputs) (content revision.Content, partErr, err error) {
	profile, profileErr := presetOf(in.Scheduler)
	file := readCustom(in)
	if file.HasDefault && profileErr == nil && profile != configv1.LowNodeUtilization {
		file.Err = customError(fmt.Errorf("profiles: it has %s, which the Scheduler's spec.profile %s gives too; clear spec.profile, or remove that profile here",
			corev1.DefaultSchedulerName, profile))
	}
	wanted, faults := ConfigInputs{profile, file.Part}, errors.Join(profileErr, file.Err)
	latest, hasLatest := in.Latest[Config]
	if len(in.Latest) == 0 {
		// The first revision has no trial, and nothing to go back to. The second one brings the rest.
		wanted.Custom = custom.Part{}
	}
	if faults != nil {
		// Whoever clears spec.profile may do so to make way for the file that is refused.
		was := ReadConfig(latest)
		mayGiveDefault := hasLatest && (was.Custom.HasDefault || profile == configv1.LowNodeUtilization)
		switch {
		case profileErr == nil && !mayGiveDefault:
			wanted.Custom = was.Custom
		case file.Err == nil && hasLatest && file.Part != was.Custom:
			wanted.Profile = was.Profile
		default:
			return content, nil, faults
		}
	}
	content, err = wanted.content()
	return content, faults, err
}

func presetOf(config *configv1.Scheduler) (configv1.SchedulerProfile, error) {
	const object = "schedulers.config.openshift.io/cluster"
	if config == nil {
		return "", errors.New(object + " does not exist; create it with an empty spec")
	}
	if name := config.Spec.Policy.Name; name != "" {
		return "", fmt.Errorf("%s: spec.policy.name is %s, but kube-scheduler no longer reads policies; clear the field and use spec.profile", object, quote(name))
	}
	profile := cmp.Or(config.Spec.Profile, configv1.LowNodeUtilization)
	if presets[profile] == nil {
		return "", fmt.Errorf("%s: spec.profile %s is unknown; set it to %s, %s or %s", object, quote(string(profile)),
			configv1.LowNodeUtilization, configv1.HighNodeUtilization, configv1.NoScoring)
	}
	return profile, nil
}

var readCustomText = remembering(custom.Read)

func readCustom(in Inputs) (file custom.File) {
	if in.CustomConfig == nil {
		return custom.File{Err: in.CustomConfigErr}
	}
	text, err := custom.TextOf(in.CustomConfig)
	if file.Err = err; err == nil {
		file = readCustomText(text)
	}
	file.Err = customError(file.Err)
	return file
}

// customError names the object in each line.
func customError(err error) error {
	if err == nil {
		return nil
	}
	object := fmt.Sprintf("%s in %s: ", CustomConfigRef.Short(), CustomConfigRef.Namespace)
	return errors.New(object + strings.ReplaceAll(err.Error(), "\n", "\n"+object))
}

// IgnoredInConfig says which of the administrator's fields and keys have no effect. It is empty if there is none.
func IgnoredInConfig(in Inputs) string {
	file := readCustom(in)
	if in.CustomConfig == nil || file.Err != nil {
		return ""
	}
	var notes []string
	if len(file.Ignored) > 0 {
		notes = append(notes, "the operator sets these itself, and ignores them here: "+strings.Join(file.Ignored, ", "))
	}
	if keys := custom.OtherKeys(in.CustomConfig); keys != "" {
		notes = append(notes, fmt.Sprintf("only the key %s is read, and not %s", custom.Key, keys))
	}
	if notes == nil {
		return ""
	}
	return CustomConfigRef.Short() + ": " + strings.Join(notes, "; ")
}

func (c ConfigInputs) content() (content revision.Content, err error) {
	var config document
	for _, asset := range presets[c.Profile] {
		if err := loadAsset(asset, &config); err != nil {
			return content, err
		}
	}
	c.Custom.AddTo(config)
	encoded, err := compactJSON(config)
	content.Data = map[string]string{ConfigKey: hidePlaceholders(encoded)}
	if c.Custom.HasDefault {
		content.Annotations = map[string]string{ownDefaultAnnotation: "true"}
	}
	return content, err
}

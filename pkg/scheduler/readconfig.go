package scheduler

import (
	"fmt"
	"strings"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// ReadConfig is the reverse of rendering config.yaml. It reads the stock operator's too.
func ReadConfig(content revision.Content) ConfigInputs {
	both := readConfigText(content.Data[ConfigKey])
	if content.Annotations[ownDefaultAnnotation] != "" && both.own.Custom.HasDefault {
		return both.own
	}
	return both.preset
}

// AlignConfig returns the earlier config as if its default-scheduler came from the same input as the later one's, if
// the two profiles are equal. Handing a profile from one input to the other makes no revision, so nothing records it.
func AlignConfig(earlier, later revision.Content) revision.Content {
	if readConfigText(earlier.Data[ConfigKey]).defaultProfile == readConfigText(later.Data[ConfigKey]).defaultProfile {
		earlier.Annotations = later.Annotations
	}
	return earlier
}

// readings are those of one text, by who gave its default-scheduler.
type readings struct {
	preset, own    ConfigInputs
	defaultProfile string
}

var readConfigText = remembering(func(text string) readings {
	config := custom.Rendered(text)
	r := readings{
		preset:         ConfigInputs{configv1.LowNodeUtilization, custom.PartOf(config, false)},
		own:            ConfigInputs{configv1.LowNodeUtilization, custom.PartOf(config, true)},
		defaultProfile: fmt.Sprint(custom.DefaultProfile(config)),
	}
	// Each preset is known by what only it sets, since releases differ in the rest.
	if profile := r.defaultProfile; strings.Contains(profile, "MostAllocated") {
		r.preset.Profile = configv1.HighNodeUtilization
	} else if strings.Contains(profile, "preScore") && strings.Contains(profile, "*") {
		r.preset.Profile = configv1.NoScoring
	}
	return r
})

// CustomDifferences compares two of the administrator's parts, field by field.
func CustomDifferences(from, to custom.Part) []semantic.Difference {
	return semantic.Compare(semantic.Subject{Rule: ConfigRule}, []byte(hidePlaceholders(from.Text())), []byte(hidePlaceholders(to.Text())))
}

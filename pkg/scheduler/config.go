package scheduler

import (
	"errors"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// ConfigRule reads a KubeSchedulerConfiguration as kube-scheduler does, which includes decoding the args of
// its own plugins. The scheduler's defaulting is not in a library, so the rule has none.
var ConfigRule = semantic.NewTypedRule[*schedulerv1.KubeSchedulerConfiguration](
	"scheduler-config", schedulerv1.SchemeGroupVersion, schedulerv1.AddToScheme, "schedulerName")

func renderConfig(in Inputs) (revision.Content, error) {
	const object = "schedulers.config.openshift.io/cluster"
	if in.Scheduler == nil {
		return revision.Content{}, errors.New(object + " does not exist; create it with an empty spec")
	}
	if name := in.Scheduler.Spec.Policy.Name; name != "" {
		return revision.Content{}, fmt.Errorf("%s: spec.policy.name is %s, but kube-scheduler no longer reads policies; clear the field and use spec.profile", object, quote(name))
	}

	assets := []string{"config.yaml"}
	switch profile := in.Scheduler.Spec.Profile; profile {
	case "", configv1.LowNodeUtilization:
	case configv1.HighNodeUtilization:
		assets = append(assets, "profile-high-node-utilization.yaml")
	case configv1.NoScoring:
		assets = append(assets, "profile-no-scoring.yaml")
	default:
		return revision.Content{}, fmt.Errorf("%s: spec.profile %s is unknown; set it to %s, %s or %s", object, quote(string(profile)),
			configv1.LowNodeUtilization, configv1.HighNodeUtilization, configv1.NoScoring)
	}

	var config document
	for _, asset := range assets {
		if err := loadAsset(asset, &config); err != nil {
			return revision.Content{}, err
		}
	}
	encoded, err := compactJSON(config)
	return revision.Content{Data: map[string]string{ConfigKey: encoded}}, err
}

package scheduler

import (
	"errors"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// The operator knows these two by itself. A command has to read them.
var (
	DeploymentRef  = lookup.Ref{Group: appsv1.GroupName, Resource: "deployments", Namespace: OperatorNamespace, Name: "openshift-kube-scheduler-operator"}
	FeatureGateRef = lookup.Ref{Group: configv1.GroupName, Resource: "featuregates", Name: Singleton}
)

// ReleaseOf returns the release that an operator started from this Deployment would render, but for
// the binary's own version.
func ReleaseOf(deployment *appsv1.Deployment) (Release, error) {
	if deployment == nil || len(deployment.Spec.Template.Spec.Containers) == 0 {
		return Release{}, errors.New("the operator's Deployment does not exist")
	}
	env := map[string]string{}
	for _, variable := range deployment.Spec.Template.Spec.Containers[0].Env {
		env[variable.Name] = variable.Value
	}
	release := Release{Image: env["IMAGE"], OperatorImage: env["OPERATOR_IMAGE"], Version: env["OPERATOR_IMAGE_VERSION"]}
	if release.Image == "" || release.OperatorImage == "" || release.Version == "" {
		return Release{}, errors.New("the operator's Deployment does not spell out IMAGE, OPERATOR_IMAGE and OPERATOR_IMAGE_VERSION")
	}
	return release, nil
}

// GatesOf returns the feature gates of one release.
func GatesOf(gate *configv1.FeatureGate, version string) (map[string]bool, error) {
	at := -1
	if gate != nil {
		at = slices.IndexFunc(gate.Status.FeatureGates, func(entry configv1.FeatureGateDetails) bool { return entry.Version == version })
	}
	if at < 0 {
		return nil, fmt.Errorf("%s has no entry for release %.60q", FeatureGateRef, version)
	}
	gates := map[string]bool{}
	for _, feature := range gate.Status.FeatureGates[at].Disabled {
		gates[string(feature.Name)] = false
	}
	for _, feature := range gate.Status.FeatureGates[at].Enabled {
		gates[string(feature.Name)] = true
	}
	return gates, nil
}

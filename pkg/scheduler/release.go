package scheduler

import (
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	utilversion "k8s.io/apimachinery/pkg/util/version"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// The variables of the operator's container that describe the release. The sidecars get the last one
// too, so that a pod tells which release rendered it.
const (
	ImageVariable         = "IMAGE"
	OperatorImageVariable = "OPERATOR_IMAGE"
	VersionVariable       = "OPERATOR_IMAGE_VERSION"
)

// DeploymentRef is where a command finds those variables.
var DeploymentRef = lookup.Ref{Group: appsv1.GroupName, Resource: "deployments", Namespace: OperatorNamespace, Name: "openshift-kube-scheduler-operator"}

// OperatorLeaseRef is the Lease that the operator leads on.
var OperatorLeaseRef = lookup.Ref{
	Group: coordinationv1.GroupName, Resource: "leases", Namespace: OperatorNamespace, Name: "openshift-cluster-kube-scheduler-operator-lock",
}

// Release is what the operator's own Deployment and binary say about the release.
type Release struct {
	// Image is the scheduler's image, and OperatorImage the sidecars'.
	Image, OperatorImage string
	// Version is the OpenShift release, and GitVersion this binary's own version.
	Version, GitVersion string
}

// ReleaseFromEnv returns the release that this binary renders in an environment.
func ReleaseFromEnv(getenv func(string) string) Release {
	return Release{
		Image: getenv(ImageVariable), OperatorImage: getenv(OperatorImageVariable), Version: getenv(VersionVariable),
		GitVersion: version.Get().GitVersion,
	}
}

// ReleaseOf returns the release that this binary would render if it were started from the Deployment.
func ReleaseOf(deployment *appsv1.Deployment) (Release, error) {
	if deployment == nil || len(deployment.Spec.Template.Spec.Containers) == 0 {
		return Release{}, errors.New("the operator's Deployment does not exist")
	}
	env := map[string]string{}
	for _, variable := range deployment.Spec.Template.Spec.Containers[0].Env {
		env[variable.Name] = variable.Value
	}
	release := ReleaseFromEnv(func(name string) string { return env[name] })
	if release.Image == "" || release.OperatorImage == "" || release.Version == "" {
		return Release{}, fmt.Errorf("the operator's Deployment does not spell out %s, %s and %s", ImageVariable, OperatorImageVariable, VersionVariable)
	}
	return release, nil
}

// IsKnownBefore reports whether the release has a version, and that is below a minor one such as "4.10".
func (r Release) IsKnownBefore(minor string) bool {
	v, err := utilversion.ParseGeneric(r.Version)
	return err == nil && r.Version != UnreleasedVersion && v.LessThan(utilversion.MustParseGeneric(minor))
}

// MayBeBefore is IsKnownBefore, but true for a release without a version.
func (r Release) MayBeBefore(minor string) bool {
	v, err := utilversion.ParseGeneric(r.Version)
	return err != nil || v.LessThan(utilversion.MustParseGeneric(minor))
}

// fill replaces the asset's variables.
func (r Release) fill(containers []corev1.Container) {
	images := map[string]string{"$IMAGE": r.Image, "$OPERATOR_IMAGE": r.OperatorImage}
	for i := range containers {
		containers[i].Image = images[containers[i].Image]
		for j, env := range containers[i].Env {
			if env.Name == VersionVariable {
				containers[i].Env[j].Value = r.Version
			}
		}
	}
}

// Rendered reports whether a scheduler pod has this release's version and both of its images.
func (r Release) Rendered(pod *corev1.Pod) bool {
	containers := pod.Spec.Containers
	return len(containers) > 0 && containers[0].Image == r.Image && slices.ContainsFunc(containers, func(c corev1.Container) bool {
		return c.Image == r.OperatorImage && slices.Contains(c.Env, corev1.EnvVar{Name: VersionVariable, Value: r.Version})
	})
}

package scheduler

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// releaseVersionEnv tells, in a scheduler pod, which release rendered it.
const releaseVersionEnv = "OPERATOR_IMAGE_VERSION"

// Release is what the operator's own Deployment and binary say about the release.
type Release struct {
	// Image is the scheduler's image, and OperatorImage the sidecars'.
	Image, OperatorImage string
	// Version is the OpenShift release, and GitVersion this binary's own version.
	Version, GitVersion string
}

// fill replaces the asset's variables.
func (r Release) fill(containers []corev1.Container) {
	images := map[string]string{"$IMAGE": r.Image, "$OPERATOR_IMAGE": r.OperatorImage}
	for i := range containers {
		containers[i].Image = images[containers[i].Image]
		for j, env := range containers[i].Env {
			if env.Name == releaseVersionEnv {
				containers[i].Env[j].Value = r.Version
			}
		}
	}
}

// Rendered reports whether a scheduler pod has this release's version and both of its images.
func (r Release) Rendered(pod *corev1.Pod) bool {
	containers := pod.Spec.Containers
	return len(containers) > 0 && containers[0].Image == r.Image && slices.ContainsFunc(containers, func(c corev1.Container) bool {
		return c.Image == r.OperatorImage && slices.Contains(c.Env, corev1.EnvVar{Name: releaseVersionEnv, Value: r.Version})
	})
}

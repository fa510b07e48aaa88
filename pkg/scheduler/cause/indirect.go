package cause

import (
	"cmp"
	"context"
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Three changes reach the operator only by way of another controller: the FeatureGate's spec is turned
// into gates, a new image has to be started, and an upgrade brings one. None shows in what is rendered now.

// Indirect returns those changes between two states of the inputs.
func Indirect(ctx context.Context, from, to lookup.Source) (causes []revision.Cause) {
	add := func(object lookup.Ref, field, before, after string) {
		if before != after {
			causes = append(causes, revision.Cause{Object: object.Short(), Field: field, From: mask.Line(before, maxShown), To: mask.Line(after, maxShown)})
		}
	}
	read := func(source lookup.Source) (spec configv1.FeatureGateSpec, image string) {
		if gate, _ := lookup.Get[configv1.FeatureGate](ctx, source, scheduler.FeatureGateRef); gate != nil {
			spec = gate.Spec
		}
		if deployment, _ := lookup.Get[appsv1.Deployment](ctx, source, scheduler.DeploymentRef); deployment != nil && len(deployment.Spec.Template.Spec.Containers) > 0 {
			image = deployment.Spec.Template.Spec.Containers[0].Image
		}
		return spec, image
	}
	custom := func(spec configv1.FeatureGateSpec) string {
		if spec.CustomNoUpgrade == nil {
			return ""
		}
		return fmt.Sprintf("enabled %v, disabled %v", spec.CustomNoUpgrade.Enabled, spec.CustomNoUpgrade.Disabled)
	}
	oldGates, oldImage := read(from)
	newGates, newImage := read(to)
	add(scheduler.FeatureGateRef, "spec.featureSet", string(oldGates.FeatureSet), string(newGates.FeatureSet))
	add(scheduler.FeatureGateRef, "spec.customNoUpgrade", custom(oldGates), custom(newGates))
	add(scheduler.DeploymentRef, "image", oldImage, newImage)
	if wanted := wantedUpgrade(ctx, to); wanted != "" {
		add(scheduler.ClusterVersionRef, "spec.desiredUpdate", wantedUpgrade(ctx, from), wanted)
	}
	return causes
}

// wantedUpgrade names the release that the ClusterVersion asks for, unless the cluster is already on its way to it.
func wantedUpgrade(ctx context.Context, source lookup.Source) string {
	cluster, _ := lookup.Get[configv1.ClusterVersion](ctx, source, scheduler.ClusterVersionRef)
	if cluster == nil || cluster.Spec.DesiredUpdate == nil {
		return ""
	}
	wanted, current := cluster.Spec.DesiredUpdate, cluster.Status.Desired
	if cmp.Or(wanted.Version, current.Version) == current.Version && cmp.Or(wanted.Image, current.Image) == current.Image {
		return ""
	}
	return cmp.Or(wanted.Version, wanted.Image)
}

// IndirectSince names an object in which such a change may have been made since a time, or returns "".
func IndirectSince(ctx context.Context, source lookup.Source, since time.Time) string {
	for _, f := range []field{dotted(scheduler.FeatureGateRef, "spec.featureSet"), dotted(scheduler.FeatureGateRef, "spec.customNoUpgrade"), operatorVersion} {
		if object, _ := lookup.Get[metav1.PartialObjectMetadata](ctx, source, f.object); object != nil && len(writersSince(object.ObjectMeta, since, f.path...)) > 0 {
			return f.object.Short()
		}
	}
	return ""
}

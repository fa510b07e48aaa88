package evidence

import (
	"cmp"
	"context"
	"errors"
	"strings"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// ReadInputs also reads what the operator knows by itself: its release and its feature gates. running may be
// nil. Otherwise it is the pod that stands in for those two, where no object shows them.
func ReadInputs(ctx context.Context, source lookup.Source, running *scheduler.PodInputs) (*scheduler.Inputs, error) {
	deployment, err := lookup.Get[appsv1.Deployment](ctx, source, scheduler.DeploymentRef)
	if err != nil {
		return nil, err
	}
	in, err := scheduler.Collect(ctx, source)
	if err != nil {
		return nil, err
	}
	// That the operator cannot read an optional input does not follow from the fact that we cannot.
	if err := cmp.Or(in.CustomConfigErr, in.PolicyErr); err != nil {
		return nil, err
	}
	in.Release, err = scheduler.ReleaseOf(deployment)
	if deployment == nil && running != nil {
		in.Release, err = releaseOf(*running), nil
	}
	if err != nil {
		return nil, err
	}
	in.FeatureGates, err = scheduler.FeatureGates(ctx, source, in.Release.Version)
	if errors.Is(err, scheduler.ErrNoGates) && running != nil {
		in.FeatureGates, err = gatesOf(*running), nil
	}
	if err != nil {
		return nil, err
	}
	return &in, nil
}

// releaseOf fills in the images that the pod does not show, since a pod does not render without them.
func releaseOf(pod scheduler.PodInputs) scheduler.Release {
	const unknown = "unknown"
	return scheduler.Release{
		Image: cmp.Or(pod.Release.Image, unknown), OperatorImage: cmp.Or(pod.Release.OperatorImage, unknown),
		Version: pod.Release.Version, GitVersion: version.Get().GitVersion,
	}
}

func gatesOf(pod scheduler.PodInputs) map[string]bool {
	gates := map[string]bool{}
	for _, gate := range pod.FeatureGates {
		name, value, _ := strings.Cut(gate, "=")
		gates[name] = value == "true"
	}
	return gates
}

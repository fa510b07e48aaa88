package scheduler

import (
	"context"
	"errors"
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// UnreleasedVersion is the manifests' placeholder for the release. If it is still there, the ClusterVersion
// says which release's gates apply.
const UnreleasedVersion = "0.0.1-snapshot"

// FeatureGateRef lists the gates of each release.
var FeatureGateRef = lookup.Ref{Group: configv1.GroupName, Resource: "featuregates", Name: Singleton}

// ClusterVersionRef says which release the cluster runs, or is to run.
var ClusterVersionRef = lookup.Ref{Group: configv1.GroupName, Resource: "clusterversions", Name: "version"}

// ErrNoGates says that the FeatureGate lists none for a release.
var ErrNoGates = errors.New("has no entry")

// FeatureGates returns the gates of a release.
func FeatureGates(ctx context.Context, source lookup.Source, release string) (map[string]bool, error) {
	release, err := resolveRelease(ctx, source, release)
	if err != nil {
		return nil, err
	}
	gate, err := lookup.Get[configv1.FeatureGate](ctx, source, FeatureGateRef)
	if err != nil {
		return nil, err
	}
	entries := ptr.Deref(gate, configv1.FeatureGate{}).Status.FeatureGates
	at := slices.IndexFunc(entries, func(entry configv1.FeatureGateDetails) bool { return entry.Version == release })
	if at < 0 {
		return nil, fmt.Errorf("%s %w for release %.60q", FeatureGateRef, ErrNoGates, release)
	}
	gates := map[string]bool{}
	for _, feature := range entries[at].Disabled {
		gates[string(feature.Name)] = false
	}
	for _, feature := range entries[at].Enabled {
		gates[string(feature.Name)] = true
	}
	return gates, nil
}

// resolveRelease replaces UnreleasedVersion as library-go does.
func resolveRelease(ctx context.Context, source lookup.Source, release string) (string, error) {
	if release != UnreleasedVersion {
		return release, nil
	}
	cluster, err := lookup.Get[configv1.ClusterVersion](ctx, source, ClusterVersionRef)
	if cluster == nil {
		return release, err
	}
	if cluster.Status.Desired.Version == "" && len(cluster.Status.History) > 0 {
		return cluster.Status.History[0].Version, nil
	}
	return cluster.Status.Desired.Version, nil
}

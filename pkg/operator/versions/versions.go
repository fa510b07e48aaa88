// Package versions decides when the ClusterOperator may report a new release.
package versions

import (
	"context"
	"fmt"
	"strconv"

	configv1client "github.com/openshift/client-go/config/clientset/versioned/typed/config/v1"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// Current starts from the live ClusterOperator, which must keep its old versions for now. Only
// raw-internal, which names the running operator, moves at once.
func Current(ctx context.Context, client configv1client.ClusterOperatorInterface, release scheduler.Release) (status.VersionGetter, error) {
	versions := status.NewVersionGetter()
	clusterOperator, err := client.Get(ctx, scheduler.Name, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("reading the ClusterOperator's versions: %w", err)
	}
	if err == nil {
		for _, version := range clusterOperator.Status.Versions {
			versions.SetVersion(version.Name, version.Version)
		}
	}
	versions.SetVersion("raw-internal", release.Version)
	return versions, nil
}

// AfterRollout wraps versions for library-go's static pod state controller, which sets the new ones
// as soon as the scheduler's image matches. That is before any rollout when only the operator changed.
// The controller sets them again at each change to a pod or a node's status.
func AfterRollout(versions status.VersionGetter, release scheduler.Release, operator v1helpers.StaticPodOperatorClient, pods corev1listers.PodNamespaceLister) status.VersionGetter {
	return gate{versions, release, operator, pods}
}

type gate struct {
	status.VersionGetter
	release  scheduler.Release
	operator v1helpers.StaticPodOperatorClient
	pods     corev1listers.PodNamespaceLister
}

func (g gate) SetVersion(name, version string) {
	if g.GetVersions()[name] != version && g.rolledOut() {
		g.VersionGetter.SetVersion(name, version)
	}
}

// rolledOut reports whether each node has a pod of this release, which the installer has seen ready.
func (g gate) rolledOut() bool {
	_, operatorStatus, _, err := g.operator.GetStaticPodOperatorState()
	if err != nil {
		return false
	}
	for _, node := range operatorStatus.NodeStatuses {
		pod, err := g.pods.Get(scheduler.Operand().MirrorPodName(node.NodeName))
		if err != nil || pod.Labels[staticpod.RevisionLabel] != strconv.Itoa(int(node.CurrentRevision)) || !g.release.Rendered(pod) {
			return false
		}
	}
	return len(operatorStatus.NodeStatuses) > 0
}

package operator

import (
	"context"
	"fmt"
	"time"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"github.com/openshift/library-go/pkg/operator/configobserver/featuregates"
	"github.com/openshift/library-go/pkg/operator/events"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// awaitFeatureGates returns this release's gates. They hold for the life of the process, so it calls shutDown
// when they change.
func awaitFeatureGates(ctx context.Context, c *clients.Clients, informer configinformers.FeatureGateInformer, version string, recorder events.Recorder, shutDown func()) (map[string]bool, error) {
	clusterVersions := c.NamedConfig("version").Config().V1().ClusterVersions()
	access := featuregates.NewFeatureGateAccess(version, scheduler.UnreleasedVersion, clusterVersions, informer, recorder)
	// The library's own handler exits at once, which leaves the next process waiting minutes for the Lease.
	access.SetChangeHandler(func(change featuregates.FeatureChange) {
		if change.Previous != nil {
			shutDown()
		}
	})
	c.Start(ctx.Done())
	go access.Run(ctx)

	select {
	case <-ctx.Done():
		return nil, nil
	case <-time.After(time.Minute):
		return nil, fmt.Errorf("after one minute, featuregates.config.openshift.io/cluster has no status.featureGates entry for OPERATOR_IMAGE_VERSION %q", version)
	case <-access.InitialFeatureGatesObserved():
	}
	return scheduler.FeatureGates(ctx, c.Live(), version)
}

package targetconfigcontroller

import (
	"context"

	configinformers "github.com/openshift/client-go/config/informers/externalversions/config/v1"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/internal/gather"
)

// Gatherer reads the inputs of rendering. This controller and the revision controller share one.
type Gatherer = gather.Gatherer

// NewGatherer registers its informers with c. Its watch on the policy ends with ctx.
func NewGatherer(ctx context.Context, c *clients.Clients, config configinformers.Interface, release operand.Release, featureGates map[string]bool, clock clock.PassiveClock) *Gatherer {
	return gather.New(ctx, c, config, release, featureGates, clock)
}

package controlplane

import (
	"fmt"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// Each row starts where the one before it ended.
func TestDeepEndpointTransitions(t *testing.T) {
	t.Parallel()
	const single, several, loopback = configv1.SingleReplicaTopologyMode, configv1.HighlyAvailableTopologyMode, scheduler.LoopbackURL
	rows := []struct {
		name      string
		option    options.Value
		topology  configv1.TopologyMode
		url, want string
		degraded  []string
	}{
		{"refused on several nodes", options.Loopback, several, lab.SeedURL, lab.SeedURL, []string{"from internal to loopback is refused", `"HighlyAvailable"`}},
		{"while refused, it follows the URL", options.Loopback, several, lab.MovedURL, lab.MovedURL, []string{"refused"}},
		{"refused on an unknown topology", options.Loopback, "", lab.MovedURL, lab.MovedURL, []string{"refused", `topology is ""`}},
		{"to loopback on one node", "LoopBack", single, lab.MovedURL, loopback, nil},
		{"a new URL changes nothing", options.Loopback, single, lab.SeedURL, loopback, nil},
		{"an unknown value changes nothing", "lookback", single, lab.SeedURL, loopback, []string{`"lookback"`, "[internal loopback]"}},
		{"back to internal", options.Internal, single, lab.SeedURL, lab.SeedURL, nil},
		{"to loopback again", options.Loopback, single, lab.SeedURL, loopback, nil},
		{"the cluster grows", options.Loopback, several, lab.SeedURL, lab.SeedURL, []string{"loopback needs SingleReplica"}},
		{"and shrinks", options.Loopback, single, lab.SeedURL, loopback, nil},
		{"back to internal on several nodes", "", several, lab.SeedURL, lab.SeedURL, nil},
	}
	for name, restart := range map[string]bool{"while running": false, "across a restart": true} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			if !restart {
				// The two edits of a row must settle together.
				c.waits = revisioncontroller.DefaultWaits
			}
			c.install()
			c.loosenCRD("infrastructures.config.openshift.io", "status/properties/controlPlaneTopology/enum")
			latest, server := int32(1), lab.SeedURL
			for _, row := range rows {
				c.step(row.name, func(t *testing.T) {
					if restart {
						c.stop()
					}
					c.setTopologyAndURL(row.topology, row.url)
					c.SetOption(options.APIEndpoint, row.option)
					if restart {
						c.start(lab.OperatorOptions{})
					}
					if row.want != server {
						latest++
						requireContains(t, c.AwaitChange(latest, scheduler.Kubeconfig), server+" -> "+row.want)
						server = row.want
					} else {
						c.RequireQuiet(latest)
					}
					if row.degraded != nil {
						c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, row.degraded...)
					} else {
						c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse)
					}
				})
			}
			c.RequireQuiet(latest)
		})
	}
}

func (c *cluster) setTopologyAndURL(topology configv1.TopologyMode, url string) {
	c.Eventually("the API server to admit the topology", func() error {
		patch := fmt.Appendf(nil, `{"status":{"controlPlaneTopology":%q,"apiServerInternalURI":%q}}`, topology, url)
		_, err := c.Configs.ConfigV1().Infrastructures().Patch(c.Ctx, scheduler.Singleton, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		return err
	})
}

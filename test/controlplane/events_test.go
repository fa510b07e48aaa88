package controlplane

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// OpenShift's CI fails a job in which one event repeats more than 20 times.
func TestDeepAnInstallThatWaitsWarnsOnce(t *testing.T) {
	c := newCluster(t)
	c.lab.HoldToken(true)
	c.start(lab.OperatorOptions{})
	const missing = "[configmaps: config-0"
	c.Eventually("the installer controller to fail several times", func() error {
		if failures := strings.Count(c.operator.Log(), "reconciliation failed: missing required resources: "+missing); failures < 5 {
			return fmt.Errorf("it has failed %d times", failures)
		}
		return nil
	})
	// The log has every event that was recorded, while the API may lag or merge them.
	c.AwaitEvent("RequiredInstallerResourcesMissing", "config-0")
	if warnings := strings.Count(c.operator.Log(), "reason: 'RequiredInstallerResourcesMissing' "+missing[1:]); warnings != 1 {
		t.Errorf("it has warned %d times", warnings)
	}
}

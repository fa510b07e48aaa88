//go:build e2e

package nodes

import (
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestRelocationIsFree(t *testing.T) {
	c := connect(t)
	ours := c.Value(operand.Kubeconfig, 0, operand.KubeconfigKey)
	requireNoRollout := c.WatchForRollout()

	c.stopOperator()
	c.Relocate(lab.MovedURL, c.latest)
	c.startOperator()

	c.AwaitSource(operand.Kubeconfig, operand.KubeconfigKey, strings.Replace(ours, lab.SeedURL, lab.MovedURL, 1))
	c.RequireQuiet(c.latest)
	requireNoRollout()
}

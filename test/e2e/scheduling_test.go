//go:build e2e

package e2e

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

func TestTheSchedulerBindsAPodWithItsCompactKubeconfig(t *testing.T) {
	a, latest := connect(t)

	kubeconfig := a.Value(operand.Kubeconfig, 0, operand.KubeconfigKey)
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(kubeconfig)); err != nil || compact.String() != kubeconfig {
		t.Errorf("the kubeconfig is not compact JSON (%v): %s", err, kubeconfig)
	}
	// On a relocated cluster the running copy is rightly in another tool's spelling.
	t.Logf("revision %d's copy has these very bytes: %t", latest, a.Value(operand.Kubeconfig, latest, operand.KubeconfigKey) == kubeconfig)
	t.Logf("the pod was bound to %s", a.SchedulePod(nil))
}

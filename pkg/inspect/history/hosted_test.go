package history

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

func TestADumpOfAHostedClusterSaysSo(t *testing.T) {
	const infrastructure = "cluster-scoped-resources/config.openshift.io/infrastructures.yaml"
	topology := func(mode string) string {
		return "apiVersion: config.openshift.io/v1\nitems:\n- apiVersion: config.openshift.io/v1\n  kind: Infrastructure\n" +
			"  metadata:\n    name: cluster\n  status:\n    controlPlaneTopology: " + mode + "\nkind: InfrastructureList\n"
	}
	const hosted = "control plane is hosted, so it has no kube-scheduler operator and no revisions. Its kube-scheduler runs on the management cluster"
	for name, test := range map[string]struct {
		files map[string]string
		want  string
	}{
		"nothing of the operator": {map[string]string{infrastructure: topology("External")}, hosted},
		"the resource that the release creates there too": {map[string]string{
			infrastructure: topology("External"),
			"cluster-scoped-resources/operator.openshift.io/kubeschedulers/cluster.yaml": "kind: KubeScheduler\nmetadata:\n  name: cluster\n",
		}, hosted},
		"another operator's dump of an ordinary cluster": {map[string]string{infrastructure: topology("HighlyAvailable")}, "holds no dump"},
	} {
		dir := t.TempDir()
		for file, text := range test.files {
			path := filepath.Join(dir, "inspect.local.1", file)
			if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		_, err := evidence.WithOneDump(dump.Search{}, dir, evidence.Scheduler, func(evidence.Evidence) (bool, error) { return true, nil })
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

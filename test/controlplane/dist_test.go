//go:build long

package controlplane

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// TestInstalledBinariesNeedNoCheckout builds the committed tree, not the working one.
func TestInstalledBinariesNeedNoCheckout(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	shell := func(t *testing.T, script string) {
		t.Helper()
		cmd := exec.Command("bash", "-euc", script)
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "ROOT="+root, "GOBIN="+filepath.Join(dir, "installed"), "MAKEFLAGS=")
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, out)
		}
	}
	shell(t, `git clone --quiet "file://$ROOT" clone; (cd clone; make dist; go install ./cmd/...)
		mkdir unpacked; tar -C unpacked -xzf clone/_output/dist/*.tar.gz; rm -rf clone
		test -f unpacked/manifests/image-references
		installed/oc-scheduler kubeconfig --server https://api-int.example.com:6443 | grep -q api-int.example.com`)

	for _, bin := range []string{"unpacked/usr/bin", "installed"} {
		t.Run(bin, func(t *testing.T) {
			binary := bin + "/cluster-kube-scheduler-operator"
			shell(t, `out=$(mktemp -d -p .); `+binary+` render --asset-input-dir=tls --asset-output-dir=$out --config-output-file=$out/config
				grep -q bootstrap-kube-scheduler $out/bootstrap-manifests/kube-scheduler-pod.yaml`)
			c := newCluster(t)
			c.start(lab.OperatorOptions{Binary: filepath.Join(dir, binary)})
			c.AwaitRevision(1)
			c.AwaitNotDegraded()
		})
	}
}

//go:build e2e

package nodes

import (
	"cmp"
	"debug/elf"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The serial cases run from `go test`, in test/e2e.
func TestTheStagedExtensionRunsItsSuites(t *testing.T) {
	c := connect(t)
	const name = "cluster-kube-scheduler-operator-tests-ext"
	binary := filepath.Join(t.TempDir(), name)
	unpacked, err := c.Run("gzip", "-dc", filepath.Join(cmp.Or(os.Getenv("LAB_STAGE"), "../../_output/stage"), "usr/bin", name+".gz"))
	c.Must(errors.Join(err, os.WriteFile(binary, []byte(unpacked), 0o700)))
	program, err := elf.NewFile(strings.NewReader(unpacked))
	c.Must(err)
	if program.Section(".interp") != nil {
		t.Error("it is linked dynamically, but has to run outside the image")
	}

	requireNoRollout := c.WatchForRollout()
	for suite, want := range map[string]string{"operator/parallel": `"result": "passed"`, "preferred-host/serial": "this is not OpenShift"} {
		if results, err := c.Run(binary, "run-suite", "openshift/cluster-kube-scheduler-operator/"+suite); err != nil || !strings.Contains(results, want) {
			t.Errorf("%s: %v\n%s", suite, err, results)
		}
	}
	requireNoRollout()
}

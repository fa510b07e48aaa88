//go:build promtool

package manifests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"sigs.k8s.io/yaml"
)

func TestAlerts(t *testing.T) {
	if _, err := exec.LookPath("promtool"); err != nil {
		t.Fatal("promtool is not on PATH; on Debian, install prometheus")
	}
	rule, _ := only[*prometheusRule](t)
	dir := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "rules.yaml"), must(yaml.Marshal(rule.Spec)), 0o600), os.CopyFS(dir, os.DirFS("testdata"))); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"check", "rules", "rules.yaml"}, {"test", "rules", "alerts.yaml"}} {
		cmd := exec.Command("promtool", args...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("promtool %v: %v\n%s", args, err, out)
		}
	}
}

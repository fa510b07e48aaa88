package revisions

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func TestAPageHoldsNoFolderOfTheReadersMachine(t *testing.T) {
	home := filepath.Join(t.TempDir(), "private home")
	cases := filepath.Join(home, "private-cases")
	for _, dump := range []string{filepath.Join(cases, "0417", "must-gather"), filepath.Join(home, "today")} {
		if err := mustgather.Write(dump, mustgather.Files("", "")); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(cases, "0430.tar.gz"), []byte("cut"), 0o600); err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	cmd := NewCommand()
	cmd.SetOut(&page)
	cmd.SetArgs([]string{"-o", "html", "--from-dir", cases + "/", "--from-dir", filepath.Join(home, "today"), "--from-dir", filepath.Join(home, "absent")})
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	if cmd.Execute() == nil {
		t.Error("two dumps cannot be read, and that should be an error")
	}
	for text, want := range map[string]bool{"private": false, os.TempDir() + "/": false, "0417/must-gather": true, "0430.tar.gz": true, "today": true, "absent": true} {
		if strings.Contains(page.String(), text) != want {
			t.Errorf("the page should hold %q: %t", text, want)
		}
	}
}

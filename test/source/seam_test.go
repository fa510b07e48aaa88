package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNothingInStaticpodOrSemanticNamesTheScheduler(t *testing.T) {
	const module = "cluster-kube-scheduler-operator/"
	files := 0
	for _, root := range []string{"../../pkg/staticpod", "../../pkg/semantic"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			if strings.Contains(strings.ToLower(strings.ReplaceAll(string(source), module, "")), "scheduler") {
				t.Errorf("%s names the scheduler", path)
			}
			files++
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if files == 0 {
		t.Error("no file was read")
	}
}

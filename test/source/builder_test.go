// Package source holds the tests that read source files as text.
package source

import (
	"os"
	"regexp"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
)

// constructors returns each package.NewX that a source file calls.
func constructors(t *testing.T, path string) sets.Set[string] {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	found := sets.New[string]()
	for _, match := range regexp.MustCompile(`\b([a-z0-9]+\.New\w*)\(`).FindAllSubmatch(source, -1) {
		found.Insert(string(match[1]))
	}
	return found
}

func TestWeStartWhatTheLibrarysBuilderWould(t *testing.T) {
	leftOut := sets.New(
		// Ours replaces it.
		"revisioncontroller.NewRevisionController",
		// Only for operands with a startup monitor, which the scheduler is not.
		"startupmonitorcondition.New", "staticpodfallback.New",
		// No controllers.
		"manager.NewControllerManager", "events.NewLoggingEventRecorder", "errors.NewAggregate",
	)
	builder := constructors(t, "../../vendor/github.com/openshift/library-go/pkg/operator/staticpod/controllers.go")
	ours := constructors(t, "../../pkg/operator/staticpod.go").Union(constructors(t, "../../pkg/staticpod/controllers/controllers.go"))
	if missing := builder.Difference(ours); !missing.Equal(leftOut) {
		t.Errorf("library-go's builder has changed: start %v, and drop %v from this test",
			sets.List(missing.Difference(leftOut)), sets.List(leftOut.Difference(missing)))
	}
}

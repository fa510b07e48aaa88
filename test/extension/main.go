// Command extension is cluster-kube-scheduler-operator-tests-ext. OpenShift's openshift-tests takes it out
// of our image, and runs the cases of test/e2e through it.
package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	extensioncmd "github.com/openshift-eng/openshift-tests-extension/pkg/cmd"
	"github.com/openshift-eng/openshift-tests-extension/pkg/extension"
	"github.com/openshift-eng/openshift-tests-extension/pkg/extension/extensiontests"
	"github.com/openshift-eng/openshift-tests-extension/pkg/util/sets"
	"github.com/spf13/cobra"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/e2e"
)

const component = "cluster-kube-scheduler-operator"

func main() {
	registry := extension.NewRegistry()
	registry.Register(newExtension())
	root := &cobra.Command{Use: component + "-tests-ext", Short: "Run the operator's end-to-end tests against the cluster in KUBECONFIG"}
	root.AddCommand(extensioncmd.DefaultExtensionCommands(registry)...)
	if root.Execute() != nil {
		os.Exit(1)
	}
}

func newExtension() *extension.Extension {
	ext := extension.NewExtension("openshift", "payload", component)
	// The cases use only the release's own images.
	ext.Images = []extension.Image{}
	for _, suite := range []e2e.Suite{e2e.Parallel, e2e.Serial, e2e.PreferredHost} {
		parallelism := 1
		if suite.Parallel {
			parallelism = len(suite.Cases)
		}
		ext.AddSuite(extension.Suite{
			Name:        "openshift/" + component + "/" + suite.Name,
			Qualifiers:  []string{fmt.Sprintf("name.contains(%q)", suite.Tags)},
			Parallelism: parallelism,
			// A case may wait for three rollouts.
			TestTimeout: new(time.Hour),
		})
		for _, c := range suite.Cases {
			ext.AddSpecs(extensiontests.ExtensionTestSpecs{{
				Name:      fmt.Sprintf("[sig-scheduling] %s %s %s", component, c.Name, suite.Tags),
				Labels:    sets.New[string](),
				Lifecycle: extensiontests.LifecycleBlocking,
				Run:       func(ctx context.Context) *extensiontests.ExtensionTestResult { return run(ctx, c.Run) },
			}})
		}
	}
	return ext
}

// test is an e2e.T outside `go test`.
type test struct {
	admin.T
	log     strings.Builder
	skipped bool
}

func (t *test) Logf(format string, args ...any) { fmt.Fprintf(&t.log, format+"\n", args...) }

func (t *test) Skipf(format string, args ...any) {
	t.Logf(format, args...)
	t.skipped = true
	runtime.Goexit()
}

func run(ctx context.Context, testCase func(context.Context, e2e.T)) *extensiontests.ExtensionTestResult {
	var t test
	err := admin.Perform(func(performance admin.T) {
		t.T = performance
		testCase(ctx, &t)
	})
	result := &extensiontests.ExtensionTestResult{Result: extensiontests.ResultPassed, Output: t.log.String()}
	if err != nil {
		result.Result, result.Error = extensiontests.ResultFailed, err.Error()
	} else if t.skipped {
		result.Result = extensiontests.ResultSkipped
	}
	return result
}

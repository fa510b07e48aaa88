// Package operator is the `operator` command.
package operator

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/spf13/cobra"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// NewCommand returns the command.
func NewCommand(waits revisioncontroller.Waits) *cobra.Command {
	ctx, shutDown := context.WithCancel(context.Background())
	run := func(ctx context.Context, cc *controllercmd.ControllerContext) error {
		return operator.Run(ctx, cc, waits, shutDown)
	}
	// The Lease is this name with "-lock". The stock operator uses the same, so only one of us leads.
	cmd := controllercmd.NewControllerCommandConfig("openshift-cluster-kube-scheduler-operator", version.Get(), run, clock.RealClock{}).NewCommandWithContext(ctx)
	cmd.Use = "operator"
	cmd.Short = "Run the operator"
	cmd.PreRun = func(*cobra.Command, []string) { saveMemory() }
	return cmd
}

// saveMemory changes three of Go's defaults, each unless its variable is set.
func saveMemory() {
	// Nearly all of the heap is fixed at start-up, and Go's default headroom would double it.
	// An idle operator allocates little, so collecting more often costs CPU only while it works.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(10)
	}
	// Go keeps a cache of memory for each core that it uses, and a control-plane node has many.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(1)
	}
	// The heap profile grows with each new path through the code, to 2 MB.
	if !strings.Contains(os.Getenv("GODEBUG"), "memprofilerate=") {
		runtime.MemProfileRate = 0
	}
}

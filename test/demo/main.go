// Command demo runs the real operator on the control-plane lab, and shows that a relocation makes
// no revision while a real change makes one, as planned and with its cause. It exits with 1 if that does not hold.
// In the folder that it is given, it leaves the files that the README's examples use.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "Usage: demo FOLDER")
		os.Exit(2)
	}
	// An interrupt ends the story too, since its requests then fail.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := admin.Perform(func(t admin.T) { tell(ctx, t, os.Args[1]) })
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "The story did not hold:", err)
		os.Exit(1)
	}
}

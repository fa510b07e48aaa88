//go:build e2e

package e2e

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"testing"
)

// interrupted ends on Ctrl-C, so that the running case fails and puts back what it has changed.
var interrupted, _ = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)

func TestOperatorParallel(t *testing.T) { run(t, Parallel) }
func TestOperatorSerial(t *testing.T)   { run(t, Serial) }
func TestPreferredHost(t *testing.T)    { run(t, PreferredHost) }

func run(t *testing.T, suite Suite) {
	for _, c := range suite.Cases {
		t.Run(c.Name, func(t *testing.T) {
			if suite.Parallel {
				t.Parallel()
			}
			if interrupted.Err() != nil {
				t.Fatal("interrupted")
			}
			c.Run(interrupted, t)
		})
	}
}

//go:build e2e

package e2e

import "testing"

func TestOperatorParallel(t *testing.T) { run(t, Parallel) }
func TestOperatorSerial(t *testing.T)   { run(t, Serial) }
func TestPreferredHost(t *testing.T)    { run(t, PreferredHost) }

func run(t *testing.T, suite Suite) {
	for _, c := range suite.Cases {
		t.Run(c.Name, func(t *testing.T) {
			if suite.Parallel {
				t.Parallel()
			}
			c.Run(t.Context(), t)
		})
	}
}

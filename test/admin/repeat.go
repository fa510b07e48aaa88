package admin

import (
	"sync"
	"time"
)

// Repeat runs step in the background, at once and again after each pause, until it fails or the test
// ends. end stops it sooner, waits for the last step, and returns that step's error.
func (a *Admin) Repeat(pause time.Duration, step func() error) (end func() error) {
	stopping, done := make(chan struct{}), make(chan error, 1)
	go func() {
		for {
			err := step()
			select {
			case <-stopping:
			case <-time.After(pause):
				if err == nil {
					continue
				}
			}
			done <- err
			return
		}
	}()
	end = sync.OnceValue(func() error {
		close(stopping)
		return <-done
	})
	a.T.Cleanup(func() { _ = end() })
	return end
}

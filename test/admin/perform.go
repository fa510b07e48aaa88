package admin

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
)

// Perform runs script outside `go test`, for the demo, the benchmark and the tests extension. A failure ends the script
// and is returned; clean-ups run in any case.
func Perform(script func(T)) error {
	p := &performance{}
	p.run(func() { script(p) })
	for _, cleanup := range slices.Backward(p.cleanups) {
		p.run(cleanup)
	}
	return p.failure
}

type performance struct {
	cleanups []func()
	failure  error
}

func (p *performance) run(step func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if cause := recover(); cause != nil {
				p.failure = errors.Join(p.failure, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		step()
	}()
	<-done
}

func (*performance) Helper() {}

func (p *performance) Fatalf(format string, args ...any) {
	p.failure = errors.Join(p.failure, fmt.Errorf(format, args...))
	runtime.Goexit()
}

func (p *performance) Cleanup(cleanup func()) { p.cleanups = append(p.cleanups, cleanup) }

// Command demo runs the real operator on the control-plane lab, and shows that a relocation makes
// no revision while a real change makes one. It exits with 1 if that does not hold.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
)

// performance stands in for a test: a failure ends the story, and clean-ups run in any case.
type performance struct {
	cleanups []func()
	over     chan error
}

func (*performance) Helper() {}

func (p *performance) Fatalf(format string, args ...any) {
	p.over <- fmt.Errorf(format, args...)
	runtime.Goexit()
}

func (p *performance) Cleanup(cleanup func()) { p.cleanups = append(p.cleanups, cleanup) }

func main() {
	if err := perform(); err != nil {
		fmt.Fprintln(os.Stderr, "The story did not hold:", err)
		os.Exit(1)
	}
}

func perform() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	p := &performance{over: make(chan error, 1)}
	go func() {
		tell(ctx, p)
		p.over <- nil
	}()
	// An interrupt ends the story too, since its requests then fail.
	err = <-p.over
	for _, cleanup := range slices.Backward(p.cleanups) {
		cleanup()
	}
	return err
}

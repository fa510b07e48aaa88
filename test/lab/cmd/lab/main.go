//go:build linux

// Command lab runs the operator on a throwaway cluster with real nodes. See docs/lab.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/nodes"
)

const usage = `Usage, as root and from inside the checkout:
  lab up  [--nodes N]              start a cluster, and keep it until Ctrl-C
  lab run [--nodes N] -- COMMAND   start one, run COMMAND in it, remove it
  lab exec -- COMMAND              run COMMAND in the running one ($LAB_DIR chooses among several)
`

const instructions = `The operator is now installing the scheduler. In another terminal:

  export %[1]s=%[2]s
  %[3]s exec -- oc get clusteroperator kube-scheduler
  %[3]s exec -- oc get pods -n openshift-kube-scheduler
  %[3]s exec -- bash

Logs and the nodes' files are in that directory. Ctrl-C removes the lab.
`

// exitCode is an error that needs no message.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	err := dispatch(os.Args[1:])
	if code, ok := err.(exitCode); ok {
		os.Exit(int(code))
	}
	if err != nil {
		say("%v", err)
		os.Exit(1)
	}
}

func dispatch(args []string) error {
	if len(args) == 0 {
		return misuse()
	}
	verb := args[0]
	if verb == nodes.RoleCommand {
		return nodes.RunRole(context.Background(), args[1:])
	}
	flags := flag.NewFlagSet(verb, flag.ExitOnError)
	flags.Usage = func() { fmt.Fprint(os.Stderr, usage) }
	count := 1
	if verb != "exec" {
		flags.IntVar(&count, "nodes", count, "")
	}
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch command := flags.Args(); {
	case verb == "up" && len(command) == 0:
		return withLab(count, stayUp)
	case verb == "run" && len(command) > 0:
		return withLab(count, func(ctx context.Context, lab *nodes.Lab) error { return runIn(ctx, lab, command) })
	case verb == "exec" && len(command) > 0:
		return execIn(command)
	case verb == "help" || verb == "-h" || verb == "--help":
		fmt.Print(usage)
		return nil
	}
	return misuse()
}

func misuse() error {
	fmt.Fprint(os.Stderr, usage)
	return exitCode(2)
}

// withLab calls use with a ready lab, and removes the lab whatever happens.
func withLab(count int, use func(context.Context, *nodes.Lab) error) error {
	ctx := untilSignal()
	lab, err := nodes.Start(count)
	if err != nil {
		return err
	}
	began := time.Now()
	say("starting %d node(s) in %s", count, lab.Dir)
	if err = lab.WaitReady(ctx); err == nil {
		say("ready after %s", time.Since(began).Round(time.Second))
		err = use(ctx, lab)
	}
	if err != nil && ctx.Err() == nil {
		lab.PrintLogs(os.Stderr)
	}
	if stopErr := lab.Stop(); stopErr != nil {
		return errors.Join(err, stopErr)
	}
	say("removed")
	return err
}

// untilSignal ends with the exit code that a shell gives for the signal. Later signals
// are swallowed, so that a second Ctrl-C or a closed pipe does not cut the cleaning short.
func untilSignal() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() { cancel(killedBy((<-signals).(syscall.Signal))) }()
	return ctx
}

func killedBy(s syscall.Signal) exitCode { return exitCode(128 + int(s)) }

func stayUp(ctx context.Context, lab *nodes.Lab) error {
	fmt.Printf(instructions, nodes.DirVariable, lab.Dir, os.Args[0])
	select {
	case <-ctx.Done():
		return nil
	case <-lab.Stopped():
		return nodes.ErrStopped
	}
}

// runIn does not wait for an interrupted command: it ends with the lab's PID namespace.
func runIn(ctx context.Context, lab *nodes.Lab, command []string) error {
	cmd, err := lab.Command(command)
	if err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() { done <- cmd.Run() }()
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-done:
		return outcome(err)
	}
}

func outcome(err error) error {
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return err
	}
	if status := exit.Sys().(syscall.WaitStatus); status.Signaled() {
		return killedBy(status.Signal())
	}
	return exitCode(exit.ExitCode())
}

// execIn replaces this process, so that signals and the exit code need no relaying.
func execIn(command []string) error {
	lab, err := nodes.Find(os.Getenv(nodes.DirVariable))
	if err != nil {
		return err
	}
	cmd, err := lab.Command(command)
	if err != nil {
		return err
	}
	return fmt.Errorf("running %s: %w", cmd.Path, syscall.Exec(cmd.Path, cmd.Args, cmd.Environ()))
}

func say(format string, args ...any) { fmt.Fprintf(os.Stderr, "lab: "+format+"\n", args...) }

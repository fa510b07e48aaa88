// Package proc runs the lab's child processes, each with a log file.
package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Process is a started child. Its methods may be called at any time, from any goroutine.
type Process struct {
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
}

// Start runs cmd with its output appended to the file log. The child has a process group of its
// own, so that Ctrl-C reaches only the parent, which decides the order of stopping.
// On Linux the child is killed when the parent dies.
func Start(cmd *exec.Cmd, log string) (*Process, error) {
	out, err := OpenLog(log)
	if err != nil {
		return nil, err
	}
	defer func() { _ = out.Close() }()
	cmd.Stdout, cmd.Stderr = out, out
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = &syscall.SysProcAttr{}
	}
	cmd.SysProcAttr.Setpgid = true
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting %s: %w", filepath.Base(cmd.Path), err)
	}
	p := &Process{cmd: cmd, log: log, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // ExitCode reports the outcome.
		close(p.exited)
	}()
	return p, nil
}

// Pid is the process's id.
func (p *Process) Pid() int { return p.cmd.Process.Pid }

// Exited is closed when the process has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// ExitCode waits for the process to end. The code is -1 if a signal ended it.
func (p *Process) ExitCode() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

// Log is everything that the process has written so far.
func (p *Process) Log() string { return read(p.log) }

// Kill sends SIGKILL and waits. A process that has already ended is no error.
func (p *Process) Kill() error {
	if err := p.signal(syscall.SIGKILL); err != nil {
		return err
	}
	<-p.exited
	return nil
}

// Terminate sends SIGTERM and waits. A process that outlasts grace is killed, and that is an error.
func (p *Process) Terminate(grace time.Duration) error {
	if err := p.signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case <-p.exited:
		return nil
	case <-time.After(grace):
		return errors.Join(fmt.Errorf("%s still ran %s after SIGTERM", filepath.Base(p.cmd.Path), grace), p.Kill())
	}
}

func (p *Process) signal(s os.Signal) error {
	if err := p.cmd.Process.Signal(s); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return fmt.Errorf("signalling %s: %w", filepath.Base(p.cmd.Path), err)
	}
	return nil
}

// OpenLog opens a log file for appending.
func OpenLog(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
}

// Tail is the last n lines of a log file, or the reason why it cannot be read.
func Tail(path string, n int) string {
	lines := strings.Split(strings.TrimRight(read(path), "\n"), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "\n")
}

func read(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Sprintf("(%v)", err)
	}
	return string(data)
}

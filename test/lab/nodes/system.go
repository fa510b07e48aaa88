//go:build linux

package nodes

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
)

const pollInterval = 100 * time.Millisecond

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// await has no deadline of its own: the host gives up on a lab that is not ready in time.
func await(ctx context.Context, done func() bool) error {
	return wait.PollUntilContextCancel(ctx, pollInterval, true, func(context.Context) (bool, error) { return done(), nil })
}

func mount(source, target, fstype string, flags uintptr, options string) error {
	if err := syscall.Mount(source, target, fstype, flags, options); err != nil {
		return fmt.Errorf("mounting %s on %s: %w", source, target, err)
	}
	return nil
}

func bindDir(source, target string) error {
	for _, dir := range []string{source, target} {
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
	}
	return mount(source, target, "", syscall.MS_BIND, "")
}

// bindText covers the file target with a new file, source.
func bindText(source, target, text string) error {
	if err := writeFile(source, text); err != nil {
		return err
	}
	return mount(source, target, "", syscall.MS_BIND, "")
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

func run(cmd *exec.Cmd) error {
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return nil
}

// runDaemon runs a program that the lab cannot do without. It returns only with an error.
func runDaemon(ctx context.Context, cmd *exec.Cmd, log string) error {
	process, err := proc.Start(cmd, log)
	if err != nil {
		return err
	}
	return watch(ctx, process, filepath.Base(cmd.Path))
}

// runDaemonUntil is runDaemon, but kills the program and returns nil once stop says so.
func runDaemonUntil(ctx context.Context, cmd *exec.Cmd, log string, stop func() bool) error {
	process, err := proc.Start(cmd, log)
	if err != nil {
		return err
	}
	running, switchOff := context.WithCancel(ctx)
	defer switchOff()
	go func() {
		_ = await(running, stop)
		switchOff()
	}()
	if err := watch(running, process, filepath.Base(cmd.Path)); ctx.Err() != nil || running.Err() == nil {
		return err
	}
	return process.Kill()
}

func watch(ctx context.Context, process *proc.Process, name string) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-process.Exited():
		return fmt.Errorf("%s exited with code %d", name, process.ExitCode())
	}
}

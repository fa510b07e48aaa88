//go:build linux

package nodes

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/scratch"
)

const (
	// MaxNodes is the size of OpenShift's control plane.
	MaxNodes = 3

	labDirs      scratch.Kind = "kube-scheduler-lab"
	startTimeout              = 5 * time.Minute
	controlLog                = "control.log"

	// A cgroup namespace is rooted where its maker is, so PID 1 waits until it has been moved.
	// It then stays a shell, which reaps the daemonised container shims.
	initScript = `read -r _ && exec unshare --cgroup sh -c '"$@"; exit $?' init "$@"`
)

// ErrStopped says that a part of the lab ended by itself, which ends the rest.
var ErrStopped = errors.New("the lab stopped by itself")

// Lab is the host's handle on a lab that it started.
type Lab struct {
	Running
	dir  *scratch.Dir
	spec *spec
	init *proc.Process
}

// Start launches a lab and returns at once; see WaitReady. The caller must call Stop.
func Start(nodes int) (_ *Lab, err error) {
	if nodes < 1 || nodes > MaxNodes {
		return nil, fmt.Errorf("a lab has 1 to %d nodes, not %d", MaxNodes, nodes)
	}
	if os.Geteuid() != 0 {
		return nil, errors.New("the lab with nodes needs root; `make demo` and `make test` do not")
	}
	s := &spec{Nodes: nodes, Options: strings.Fields(os.Getenv("LAB_OPTIONS"))}
	if err := s.findPrograms(); err != nil {
		return nil, err
	}
	if s.HostNamespaces, err = currentNamespaces(); err != nil {
		return nil, err
	}
	sweep()
	dir, err := labDirs.New()
	if err != nil {
		return nil, err
	}
	s.Dir = dir.Path
	l := &Lab{Running: Running{Dir: dir.Path}, dir: dir, spec: s}
	if err := l.launch(); err != nil {
		return nil, errors.Join(err, l.Stop())
	}
	return l, nil
}

func (l *Lab) launch() error {
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("finding the lab's program: %w", err)
	}
	if l.spec.Cgroups, err = planCgroups(filepath.Base(l.Dir)); err != nil {
		return err
	}
	if err := l.spec.save(); err != nil {
		return err
	}
	cmd := exec.Command("sh", "-c", initScript, "init", self, RoleCommand, roleControl, l.Dir)
	// No KUBECONFIG, proxy or CONTAINERD_ADDRESS of the user's gets in.
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + l.Dir, "KUBEBUILDER_ASSETS=" + os.Getenv("KUBEBUILDER_ASSETS")}
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS | syscall.CLONE_NEWPID | syscall.CLONE_NEWUTS | syscall.CLONE_NEWIPC,
	}
	release, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if l.init, err = proc.Start(cmd, l.spec.path(controlLog)); err != nil {
		return fmt.Errorf("making the lab's namespaces: %w", err)
	}
	l.pid = l.init.Pid()
	for _, group := range l.spec.Cgroups {
		if err := group.create(l.pid); err != nil {
			return err
		}
	}
	if err := os.WriteFile(l.spec.path(pidFile), []byte(strconv.Itoa(l.pid)), 0o600); err != nil {
		return err
	}
	if _, err := fmt.Fprintln(release); err != nil {
		return fmt.Errorf("releasing the lab's first process: %w", err)
	}
	return release.Close()
}

// WaitReady returns when every node is Ready and the operator's pod runs.
// The operator has not installed a scheduler by then.
func (l *Lab) WaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, startTimeout, fmt.Errorf("the lab was not ready after %s", startTimeout))
	defer cancel()
	for !exists(l.spec.path(readyFile)) {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-l.Stopped():
			return ErrStopped
		case <-time.After(pollInterval):
		}
	}
	return nil
}

// Stopped is closed when no process of the lab is left.
func (l *Lab) Stopped() <-chan struct{} { return l.init.Exited() }

// Stop removes the lab. The kernel takes the processes, mounts and links along with PID 1.
func (l *Lab) Stop() error {
	var killErr error
	if l.init != nil {
		killErr = l.init.Kill()
	}
	return errors.Join(killErr, removeCgroups(l.spec.Cgroups), l.dir.Remove())
}

// sweep removes what is left of labs whose owner got SIGKILL. What fails is tried again next time.
func sweep() {
	_, abandoned := labDirs.List()
	for _, dir := range abandoned {
		if s, err := loadSpec(dir); err != nil || removeCgroups(s.Cgroups) == nil {
			_ = os.RemoveAll(dir)
		}
	}
}

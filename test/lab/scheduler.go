package lab

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
)

// kubeconfigOnANode is the path that a rendered configuration has.
const kubeconfigOnANode = "/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig"

// SchedulerExit is the log of a kube-scheduler that did not start.
type SchedulerExit string

func (e SchedulerExit) Error() string { return string(e) }

// StartScheduler runs the real kube-scheduler with a rendered configuration, as the administrator and without a Lease or a port.
// It returns once the scheduler has accepted the configuration.
func (c *ControlPlane) StartScheduler(ctx context.Context, config string) (stop func() error, err error) {
	binary, err := tools.Find("kube-scheduler", "tools-nodes")
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(c.Dir, "scheduler-")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(dir, "config.yaml")
	if err := os.WriteFile(file, []byte(strings.Replace(config, kubeconfigOnANode, c.Kubeconfig, 1)), 0o600); err != nil {
		return nil, err
	}
	p, err := proc.Start(exec.Command(binary, "--config", file, "--secure-port=0", "--leader-elect=false"), filepath.Join(dir, "log"))
	if err != nil {
		return nil, err
	}
	for !strings.Contains(p.Log(), "Starting Kubernetes Scheduler") {
		select {
		case <-p.Exited():
			return nil, SchedulerExit(p.Log())
		case <-ctx.Done():
			return nil, errors.Join(ctx.Err(), p.Kill())
		case <-time.After(20 * time.Millisecond):
		}
	}
	return p.Kill, nil
}

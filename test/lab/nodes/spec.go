//go:build linux

// Package nodes is the lab with nodes: the control plane of package lab, kube-controller-manager,
// and for each node a containerd and a kubelet. It needs root.
//
// It is a tree of processes of one program, which must hand RoleCommand to RunRole:
//
//	Start               on the host: owns the directory and the cgroups
//	└ sh                PID 1 of the lab's namespaces: reaps orphans; its death ends all below
//	  └ role "control"  the bridge, etcd, kube-apiserver, kube-controller-manager
//	    └ role "node"   in network, mount and UTS namespaces of its own: containerd, kubelet
package nodes

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
)

// RoleCommand is the first argument with which the lab starts its own program again.
const RoleCommand = "internal-role"

const (
	roleControl = "control"
	roleNode    = "node"

	specFile  = "spec.json"
	pidFile   = "pid"
	readyFile = "ready"
)

// spec is what the host's process tells the roles, and whoever cleans up if it is killed.
type spec struct {
	Dir   string
	Nodes int
	// Stage is the tree that the Dockerfile copies into the image.
	Stage string
	// ReleasedStage, if set, is the same tree of the last release.
	ReleasedStage string
	// Programs are the paths of further programs for the image.
	Programs []string
	// Options are the operator's, as name=value, set before it first starts.
	Options []string
	// Paths of programs, found on the host so that a missing one is reported before anything starts.
	ControllerManager, Scheduler, Kubelet, CNIPlugins string
	Cgroups                                           []cgroup
	// HostNamespaces identifies the namespaces in which no role may run.
	HostNamespaces map[string]string
}

func (s *spec) path(elem ...string) string {
	return filepath.Join(append([]string{s.Dir}, elem...)...)
}

func (s *spec) save() error {
	data, err := json.Marshal(s)
	if err != nil {
		return fmt.Errorf("encoding the lab's description: %w", err)
	}
	return os.WriteFile(s.path(specFile), data, 0o600)
}

func loadSpec(dir string) (*spec, error) {
	data, err := os.ReadFile(filepath.Join(dir, specFile))
	if err != nil {
		return nil, fmt.Errorf("reading the lab's description: %w", err)
	}
	s := &spec{}
	if err := json.Unmarshal(data, s); err != nil {
		return nil, fmt.Errorf("decoding the lab's description: %w", err)
	}
	return s, nil
}

// findPrograms reports all that are missing at once.
func (s *spec) findPrograms() error {
	var errs []error
	find := func(name string) string {
		path, err := tools.Find(name, "tools-nodes")
		errs = append(errs, err)
		return path
	}
	find("etcd")
	find("kube-apiserver")
	s.ControllerManager, s.Scheduler, s.Kubelet = find("kube-controller-manager"), find("kube-scheduler"), find("kubelet")

	missing := func(what string) {
		errs = append(errs, fmt.Errorf("the lab needs %s: on Debian, install containerd, runc, containernetworking-plugins, iproute2 and util-linux", what))
	}
	for _, name := range append([]string{"containerd", "ctr", "runc", "ip", "nsenter", "unshare", "ldd"}, imageTools...) {
		if _, err := exec.LookPath(name); err != nil {
			missing(name)
		}
	}
	for _, dir := range []string{"/opt/cni/bin", "/usr/libexec/cni", "/usr/lib/cni"} {
		if _, err := exec.LookPath(filepath.Join(dir, "ptp")); err == nil {
			s.CNIPlugins = dir
		}
	}
	if s.CNIPlugins == "" {
		missing("the CNI plugins")
	}
	root, err := tools.Root()
	s.Stage = cmp.Or(os.Getenv("LAB_STAGE"), filepath.Join(root, "_output", "stage"))
	s.ReleasedStage, s.Programs = os.Getenv("LAB_RELEASED_STAGE"), filepath.SplitList(os.Getenv("LAB_PROGRAMS"))
	if !exists(filepath.Join(s.Stage, operatorPath)) {
		err = errors.Join(err, fmt.Errorf("%s holds no operator: run `make stage`", s.Stage))
	}
	return errors.Join(append(errs, err)...)
}

// RunRole runs one of the lab's inner processes, given the arguments after RoleCommand.
// It returns only on failure: the lab is ended by killing its PID 1.
func RunRole(ctx context.Context, args []string) error {
	if len(args) < 2 {
		return errors.New("only the lab itself runs this command")
	}
	s, err := loadSpec(args[1])
	if err != nil {
		return err
	}
	current, err := currentNamespaces()
	if err != nil {
		return err
	}
	if err := checkIsolated(s.HostNamespaces, current); err != nil {
		return err
	}
	switch {
	case args[0] == roleControl:
		return runControl(ctx, s)
	case args[0] == roleNode && len(args) == 3:
		index, err := strconv.Atoi(args[2])
		if err != nil {
			return fmt.Errorf("reading the node's number: %w", err)
		}
		return runNode(ctx, s, node(index))
	}
	return fmt.Errorf("unknown role %q", args)
}

var privateNamespaces = []string{"net", "mnt", "pid", "cgroup", "uts"}

func currentNamespaces() (map[string]string, error) {
	ids := map[string]string{}
	for _, kind := range privateNamespaces {
		id, err := os.Readlink("/proc/self/ns/" + kind)
		if err != nil {
			return nil, fmt.Errorf("identifying the %s namespace: %w", kind, err)
		}
		ids[kind] = id
	}
	return ids, nil
}

// checkIsolated guards the host: a role mounts over /etc, and a kubelet kills containers it does not know.
func checkIsolated(host, current map[string]string) error {
	for _, kind := range privateNamespaces {
		if host[kind] == "" || host[kind] == current[kind] {
			return fmt.Errorf("refusing to run without a private %s namespace", kind)
		}
	}
	return nil
}

//go:build linux

package nodes

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
)

// DirVariable holds the lab's directory in the environment of a command that runs in it.
const DirVariable = "LAB_DIR"

// Running is a lab that this process or another has started.
type Running struct {
	Dir string
	pid int
}

// Find returns the ready lab whose directory is dir or, if dir is empty, the only one.
func Find(dir string) (Running, error) {
	parent := os.TempDir()
	if dir != "" {
		parent = filepath.Dir(filepath.Clean(dir))
	}
	dirs, _ := labDirs.ListIn(parent)
	dirs = slices.DeleteFunc(dirs, func(d string) bool {
		return !exists(filepath.Join(d, readyFile)) || dir != "" && d != filepath.Clean(dir)
	})
	switch {
	case len(dirs) == 0 && dir != "":
		return Running{}, fmt.Errorf("no lab of this user is running in %s", dir)
	case len(dirs) == 0:
		return Running{}, errors.New("no lab of this user is running: start one with `make lab`")
	case len(dirs) > 1:
		return Running{}, fmt.Errorf("several labs are running: set %s to one of %s", DirVariable, strings.Join(dirs, ", "))
	}
	text, err := os.ReadFile(filepath.Join(dirs[0], pidFile))
	if err != nil {
		return Running{}, fmt.Errorf("finding the lab's first process: %w", err)
	}
	pid, err := strconv.Atoi(string(text))
	if err != nil {
		return Running{}, fmt.Errorf("finding the lab's first process: %w", err)
	}
	return Running{Dir: dirs[0], pid: pid}, nil
}

// Command prepares argv to run on the lab's network, as its administrator, in the current directory.
// It joins the PID namespace too, so that nothing it starts outlives the lab, and the mount
// namespace, for the /proc that goes with it.
func (r Running) Command(argv []string) (*exec.Cmd, error) {
	cwd, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("finding the working directory: %w", err)
	}
	// nsenter's own --wd would leave the command in a directory of the host's mount namespace.
	cmd := exec.Command("nsenter", append([]string{"--target", strconv.Itoa(r.pid), "--net", "--pid", "--mount", "--",
		"sh", "-c", `cd "$1" && shift && exec "$@"`, "lab", cwd}, argv...)...)
	path := os.Getenv("PATH")
	if links, err := tools.Links(); err == nil {
		path += string(os.PathListSeparator) + links
	}
	cmd.Env = append(os.Environ(),
		"KUBECONFIG="+filepath.Join(r.Dir, lab.AdminKubeconfigFile), DirVariable+"="+r.Dir, "PATH="+path,
		"KUBECACHEDIR="+filepath.Join(r.Dir, "kube-cache"), "NO_PROXY=*", "no_proxy=*")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	return cmd, nil
}

// usefulLogs go from the least telling to the most, which ends up next to the nudge.
var usefulLogs = []struct {
	pattern      string
	files, lines int
}{
	{"kube-apiserver.log", 1, 5},
	{"kube-controller-manager.log", 1, 5},
	{"master-*/containerd.log", MaxNodes, 5},
	{"master-*/kubelet.log", MaxNodes, 15},
	{"master-*/var/log/pods/openshift-*/*/*.log", 8, 10},
	{"master-*/var/log/pods/" + lab.OperatorNamespace + "_*/*/*.log", 2, 40},
	{"master-*/node.log", MaxNodes, 10},
	{controlLog, 1, 25},
}

// PrintLogs writes the ends of the logs that usually explain a failure.
func (r Running) PrintLogs(w io.Writer) {
	for _, kind := range usefulLogs {
		for _, path := range newest(filepath.Join(r.Dir, kind.pattern), kind.files) {
			if tail := proc.Tail(path, kind.lines); tail != "" {
				_, _ = fmt.Fprintf(w, "==> %s <==\n%s\n\n", strings.TrimPrefix(path, r.Dir+"/"), tail)
			}
		}
	}
}

// newest is the n files that were written last, oldest first.
func newest(pattern string, n int) []string {
	paths, _ := filepath.Glob(pattern)
	written := map[string]int64{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			written[path] = info.ModTime().UnixNano()
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Compare(written[a], written[b]) })
	return paths[max(0, len(paths)-n):]
}

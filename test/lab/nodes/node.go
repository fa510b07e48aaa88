//go:build linux

package nodes

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"text/template"

	"golang.org/x/sync/errgroup"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// containerdSocket is under the node's private /run.
const containerdSocket = "/run/containerd/containerd.sock"

//go:embed config
var configFiles embed.FS

// kubeletSysctls are what a kubelet sets for the whole machine unless it finds them so.
var kubeletSysctls = map[string]string{
	"kernel/keys/root_maxbytes": "25000000",
	"kernel/keys/root_maxkeys":  "1000000",
	"kernel/panic":              "10",
	"kernel/panic_on_oops":      "1",
	"vm/overcommit_memory":      "1",
	"vm/panic_on_oom":           "0",
}

// runNode returns when containerd or the kubelet fails.
func runNode(ctx context.Context, s *spec, n node) error {
	dir := s.path(n.name())
	if err := mountNode(dir); err != nil {
		return err
	}
	if err := writeNodeConfig(s, n); err != nil {
		return err
	}
	if err := n.joinNetwork(ctx); err != nil {
		return err
	}
	parts, ctx := errgroup.WithContext(ctx)
	// On OpenShift every control-plane node has an API server, which the sidecars reach on localhost.
	parts.Go(func() error { return forwardToAPI(ctx, "127.0.0.1:"+apiPort) })
	parts.Go(func() error {
		return runDaemon(ctx, exec.Command("containerd", "--config", filepath.Join(dir, "containerd.toml")), filepath.Join(dir, "containerd.log"))
	})
	parts.Go(func() error {
		if err := await(ctx, func() bool { return exists(containerdSocket) }); err != nil {
			return err
		}
		if err := importImage(ctx, s); err != nil {
			return err
		}
		if err := await(ctx, func() bool { return exists(s.path(servingFile)) }); err != nil {
			return err
		}
		for {
			if err := runKubelet(ctx, s, n); err != nil {
				return err
			}
		}
	})
	return parts.Wait()
}

// mountNode puts all that a node writes under dir, at the same relative path,
// where it can be read and edited from outside.
func mountNode(dir string) error {
	// containerd and the kubelet need shared mounts. These are copies of private ones, so they have no peer outside.
	if err := mount("none", "/", "", syscall.MS_REC|syscall.MS_SHARED, ""); err != nil {
		return err
	}
	// The overlay is there so that the mount point /etc/kubernetes is not created on the host.
	upper, work := filepath.Join(dir, "overlay", "upper"), filepath.Join(dir, "overlay", "work")
	for _, path := range []string{upper, work, filepath.Join(dir, "etc/kubernetes/manifests"), filepath.Join(dir, "run/lock")} {
		if err := os.MkdirAll(path, 0o755); err != nil {
			return err
		}
	}
	if err := mount("overlay", "/etc", "overlay", 0, "lowerdir=/etc,upperdir="+upper+",workdir="+work); err != nil {
		return err
	}
	hosts := fmt.Sprintf("127.0.0.1 localhost\n%s %s %s\n", gatewayIP, lab.SeedHost, lab.MovedHost)
	if err := bindText(filepath.Join(dir, "etc/hosts"), "/etc/hosts", hosts); err != nil {
		return err
	}
	for _, path := range []string{"/etc/kubernetes", "/run", "/var/lib", "/var/log"} {
		if err := bindDir(filepath.Join(dir, path), path); err != nil {
			return err
		}
	}
	for name, value := range kubeletSysctls {
		if err := bindText(filepath.Join(dir, "proc/sys", name), "/proc/sys/"+name, value+"\n"); err != nil {
			return err
		}
	}
	return nil
}

func writeNodeConfig(s *spec, n node) error {
	templates, err := template.ParseFS(configFiles, "config/*")
	if err != nil {
		return err
	}
	values := struct{ Dir, Socket, CNIPlugins, PodRange, PauseImage, CA, BaseSpec string }{
		Dir: s.path(n.name()), Socket: containerdSocket, CNIPlugins: s.CNIPlugins,
		PodRange: n.podRange(), PauseImage: pauseImage, CA: s.path(lab.CACertFile), BaseSpec: baseSpecFile,
	}
	for _, path := range []string{"containerd.toml", "kubelet.yaml", "cni/pods.conflist"} {
		var text strings.Builder
		if err := templates.ExecuteTemplate(&text, filepath.Base(path), values); err != nil {
			return err
		}
		if err := writeFile(s.path(n.name(), path), text.String()); err != nil {
			return err
		}
	}
	return writeBaseSpec(s.path(n.name()))
}

const baseSpecFile = "base-spec.json"

// writeBaseSpec gives every container the folder of the node's hook. A trial mounts nothing of its node.
func writeBaseSpec(dir string) error {
	encoded, err := exec.Command("ctr", "oci", "spec").Output()
	if err != nil {
		return fmt.Errorf("asking ctr for the default spec: %w", err)
	}
	var spec, process map[string]json.RawMessage
	var mounts []json.RawMessage
	if err := errors.Join(json.Unmarshal(encoded, &spec), json.Unmarshal(spec["process"], &process), json.Unmarshal(spec["mounts"], &mounts)); err != nil {
		return fmt.Errorf("reading the default spec: %w", err)
	}
	// A kubelet's containers have neither.
	delete(process, "rlimits")
	delete(process, "noNewPrivileges")
	hooks := filepath.Dir(lab.SchedulerHookFile)
	mounts = append(mounts, fmt.Appendf(nil, `{"destination":%q,"type":"bind","source":%q,"options":["rbind"]}`, "/"+hooks, filepath.Join(dir, hooks)))
	// What was just decoded also encodes.
	spec["process"], _ = json.Marshal(process)
	spec["mounts"], _ = json.Marshal(mounts)
	return errors.Join(os.MkdirAll(filepath.Join(dir, hooks), 0o755), writeJSON(filepath.Join(dir, baseSpecFile), spec))
}

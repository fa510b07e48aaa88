//go:build linux

package nodes

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"

	configv1 "github.com/openshift/api/config/v1"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
)

// servingFile tells the kubelets that the API server is up and seeded.
const servingFile = "serving"

// runControl brings up the cluster, and returns when any part of it fails. It stops
// nothing: its exit ends the PID namespace.
func runControl(ctx context.Context, s *spec) error {
	if err := isolateMounts(s); err != nil {
		return err
	}
	if err := makeBridge(); err != nil {
		return err
	}
	parts, ctx := errgroup.WithContext(ctx)
	// Installer pods reach the API at its service address, and there is no kube-proxy.
	parts.Go(func() error { return forwardToAPI(ctx, lab.ServiceIP+":443") })
	// The nodes import the image while the API server starts.
	parts.Go(func() error {
		if err := buildImage(s); err != nil {
			return fmt.Errorf("building the image: %w", err)
		}
		log.Print("the image is built")
		for n := range node(s.Nodes) {
			parts.Go(func() error { return superviseNode(ctx, s, n) })
		}
		return nil
	})
	parts.Go(func() error {
		servers, err := lab.StartServers(ctx, serverOptions(s))
		if err != nil {
			return err
		}
		log.Print("the API server is up and seeded")
		parts.Go(func() error { return superviseControlPlane(ctx, s, servers) })
		if err := admitNodes(ctx, s, servers.Cluster); err != nil {
			return err
		}
		log.Print("the nodes are Ready")
		if err := bootstrap(ctx, s, servers.Cluster); err != nil {
			return err
		}
		return writeFile(s.path(readyFile), "")
	})
	return parts.Wait()
}

func isolateMounts(s *spec) error {
	// The new namespace's mounts are still peers of the host's, and would propagate to it.
	if err := mount("none", "/", "", syscall.MS_REC|syscall.MS_PRIVATE, ""); err != nil {
		return err
	}
	if err := mount("proc", "/proc", "proc", syscall.MS_NOSUID|syscall.MS_NODEV|syscall.MS_NOEXEC, ""); err != nil {
		return err
	}
	return mountCgroups(s.Cgroups)
}

func serverOptions(s *spec) lab.ServerOptions {
	opts := lab.ServerOptions{
		Dir: s.Dir, Address: gatewayIP, Port: apiPort,
		Flags: map[string]string{
			// envtest turns off ServiceAccount admission, which gives pods their tokens.
			"disable-admission-plugins":       "",
			"kubelet-client-certificate":      s.path(lab.ServingCertFile),
			"kubelet-client-key":              s.path(lab.ServingKeyFile),
			"kubelet-preferred-address-types": "InternalIP",
			// Without the gate the server drops hostUsers: false, which containerd 1.6 refuses.
			"feature-gates": "UserNamespacesSupport=false",
		},
	}
	if s.Nodes > 1 {
		opts.Topology = configv1.HighlyAvailableTopologyMode
	}
	return opts
}

func controllerManager(s *spec) *exec.Cmd {
	return exec.Command(s.ControllerManager,
		"--kubeconfig="+s.path(lab.AdminKubeconfigFile),
		"--leader-elect=false",
		"--secure-port=0",
		"--root-ca-file="+s.path(lab.RootCAFile),
		"--cluster-signing-cert-file="+s.path(lab.CACertFile),
		"--cluster-signing-key-file="+s.path(lab.CAKeyFile),
		"--service-account-private-key-file="+s.path(lab.AccountKeyFile),
		// The default would be created on the host.
		"--flex-volume-plugin-dir="+s.path("volume-plugins"),
	)
}

func superviseNode(ctx context.Context, s *spec, n node) error {
	if err := os.Mkdir(s.path(n.name()), 0o755); err != nil {
		return err
	}
	if err := (lab.Identity{Hostname: n.name(), Address: n.ip()}).Save(s.path(n.name())); err != nil {
		return err
	}
	cmd := exec.Command("/proc/self/exe", RoleCommand, roleNode, s.Dir, strconv.Itoa(int(n)))
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS | syscall.CLONE_NEWUTS}
	process, err := proc.Start(cmd, s.path(n.name(), "node.log"))
	if err != nil {
		return err
	}
	if err := n.plugIn(process.Pid()); err != nil {
		return err
	}
	return watch(ctx, process, n.name())
}

// admitNodes starts the kubelets, and returns when pods can be created and run.
func admitNodes(ctx context.Context, s *spec, cluster *lab.Cluster) error {
	core := cluster.Kube.CoreV1()
	if err := writeFile(s.path(servingFile), ""); err != nil {
		return err
	}
	return await(ctx, func() bool {
		nodes, err := core.Nodes().List(ctx, metav1.ListOptions{})
		if err != nil || len(nodes.Items) < s.Nodes || slices.ContainsFunc(nodes.Items, notReady) {
			return false
		}
		_, err = core.ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err == nil
	})
}

func notReady(n corev1.Node) bool {
	return len(n.Spec.Taints) > 0 || !slices.ContainsFunc(n.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
	})
}

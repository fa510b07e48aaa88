//go:build linux

package nodes

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// uninitializedTaint is on a Node that has registered with --cloud-provider=external.
const uninitializedTaint = "node.cloudprovider.kubernetes.io/uninitialized"

// runKubelet returns nil when a test has switched the kubelet off.
func runKubelet(ctx context.Context, s *spec, n node) error {
	off, on := s.path(n.name(), lab.KubeletOffFile), s.path(n.name(), lab.KubeletOnFile)
	if err := await(ctx, func() bool { return !exists(off) }); err != nil {
		return err
	}
	identity, err := assumeIdentity(s.path(n.name()))
	if err != nil {
		return err
	}
	admin, err := s.adminClient()
	if err != nil {
		return err
	}
	kubeconfig := s.path(n.name(), lab.KubeletKubeconfigFile)
	if err := writeKubeletKubeconfig(s, kubeconfig, identity.Hostname); err != nil {
		return err
	}
	kubelet := exec.Command(s.Kubelet, "--config="+s.path(n.name(), "kubelet.yaml"), "--kubeconfig="+kubeconfig, "--node-ip="+identity.Address,
		// The kubelet then leaves the Node's addresses alone once it has set them, so that a test can add one.
		"--cloud-provider=external")
	if err := writeFile(on, ""); err != nil {
		return err
	}
	running, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		_ = await(running, func() bool { return initializeNode(running, admin, identity.Hostname) == nil })
	}()
	if err := runDaemonUntil(ctx, kubelet, s.path(n.name(), "kubelet.log"), func() bool { return exists(off) }); err != nil {
		return err
	}
	return os.Remove(on)
}

// assumeIdentity gives the node the host name and the address that its directory asks for.
func assumeIdentity(dir string) (lab.Identity, error) {
	identity, err := lab.LoadIdentity(dir)
	if err != nil {
		return identity, err
	}
	if err := syscall.Sethostname([]byte(identity.Hostname)); err != nil {
		return identity, fmt.Errorf("setting the host name: %w", err)
	}
	return identity, setAddress(identity.Address)
}

func (s *spec) adminClient() (kubernetes.Interface, error) {
	config, err := clientcmd.BuildConfigFromFlags("", s.path(lab.AdminKubeconfigFile))
	if err != nil {
		return nil, err
	}
	config.QPS = -1
	return kubernetes.NewForConfig(config)
}

// writeKubeletKubeconfig issues the certificate that a kubelet on OpenShift gets through a CertificateSigningRequest.
func writeKubeletKubeconfig(s *spec, path, name string) error {
	ca, err := lab.LoadCA(s.Dir)
	if err != nil {
		return err
	}
	cert, key, err := ca.Issue(pki.CertOptions{CommonName: "system:node:" + name, Organization: []string{"system:nodes"}})
	if err != nil {
		return err
	}
	return lab.WriteKubeconfig(path, &rest.Config{
		Host:            "https://" + apiAddress,
		TLSClientConfig: rest.TLSClientConfig{CAData: ca.PEM(), CertData: cert, KeyData: key},
	})
}

// initializeNode gives a Node that has just registered its roles, which only OpenShift's kubelet may give itself.
// It also takes off the taint, as a cloud controller would. It fails until the Node exists.
func initializeNode(ctx context.Context, admin kubernetes.Interface, name string) error {
	registered, err := admin.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	metav1.SetMetaDataLabel(&registered.ObjectMeta, "node-role.kubernetes.io/master", "")
	metav1.SetMetaDataLabel(&registered.ObjectMeta, "node-role.kubernetes.io/control-plane", "")
	registered.Spec.Taints = slices.DeleteFunc(registered.Spec.Taints, func(t corev1.Taint) bool { return t.Key == uninitializedTaint })
	_, err = admin.CoreV1().Nodes().Update(ctx, registered, metav1.UpdateOptions{})
	return err
}

// Package lab runs the real operator on throwaway clusters.
//
// StartControlPlane gives the small size: etcd and kube-apiserver, with no Nodes and no need for
// root. Package nodes adds kube-controller-manager and kubelets. Both hold the same seeded objects.
package lab

import (
	"context"
	"fmt"
	"path/filepath"
	"sync"

	configclientset "github.com/openshift/client-go/config/clientset/versioned"
	operatorclientset "github.com/openshift/client-go/operator/clientset/versioned"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const (
	// ReleaseVersion is the OpenShift release that the lab claims to be.
	ReleaseVersion = "4.23.0"
	// KubernetesVersion is the operand version that the operator is told.
	KubernetesVersion = "1.34.3"

	// SeedHost names the API server at first, and MovedHost after a relocation.
	// Both resolve on the lab's nodes, and nowhere else.
	SeedHost  = "api-int.seed.test"
	MovedHost = "api-int.moved.test"
	SeedURL   = "https://" + SeedHost + ":6443"
	MovedURL  = "https://" + MovedHost + ":6443"

	// Image and OperatorImage are the operator's default IMAGE and OPERATOR_IMAGE.
	Image         = "localhost/hyperkube:lab"
	OperatorImage = "localhost/cluster-kube-scheduler-operator:lab"
	// NextOperatorImage is another name for OperatorImage on the nodes, to stage an upgrade.
	NextOperatorImage = OperatorImage + "-next"
	// ReleasedOperatorImage holds the last release. The nodes have it if LAB_RELEASED_STAGE is set.
	ReleasedOperatorImage = OperatorImage + "-released"
	// StockInstaller is library-go's installer. The image has that program if LAB_PROGRAMS lists it.
	StockInstaller = "stock-installer"

	// OperatorNamespace holds the operator, and OperandNamespace the scheduler.
	OperatorNamespace = "openshift-kube-scheduler-operator"
	OperandNamespace  = "openshift-kube-scheduler"

	adminUser    = "admin"
	operatorUser = "operator"
)

// Files in Cluster.Dir.
const (
	AdminKubeconfigFile = adminUser + ".kubeconfig"
	CACertFile          = "ca.crt"
	CAKeyFile           = "ca.key"
	RootCAFile          = "root-ca.crt"
	AccountKeyFile      = "service-account.key"
	// envtest makes certificates of its own unless it finds a file of this name.
	ServingCertFile = "apiserver.crt"
	ServingKeyFile  = "apiserver.key"
)

// Files in the directory of a lab with nodes, by which a test stops the cluster.
const (
	// ControlPlaneOffFile kills kube-apiserver and kube-controller-manager, and keeps them off for as long as it exists.
	ControlPlaneOffFile = "control-plane.off"
	// ControlPlaneOnFile exists while the API server runs.
	ControlPlaneOnFile = "control-plane.on"
	// EtcdURLFile holds the URL of etcd, which goes on running.
	EtcdURLFile = "etcd.url"
)

// Files below a node's directory, by which a test steers that node.
const (
	// KubeletOffFile kills the kubelet, and keeps it off for as long as the file exists.
	KubeletOffFile = "kubelet.off"
	// KubeletOnFile exists while the kubelet runs.
	KubeletOnFile = "kubelet.on"
	// KubeletKubeconfigFile logs in as the node.
	KubeletKubeconfigFile = "kubelet.kubeconfig"
	// SchedulerHookFile, if it exists, is shell code that each scheduler's container runs first, with
	// the scheduler's command as its arguments. $where is "trial" or "place", and $hook is the file itself.
	SchedulerHookFile = "lab/hook"
)

// Fault is a value of the override FaultFlag, with which the lab's scheduler misbehaves as no real flag makes it.
type Fault = string

// FaultFlag is one that kube-scheduler accepts with any name in it.
const FaultFlag = "vmodule"

// The faults. All but the first pass the trial.
const (
	// NeverBinds is ready, but fails to bind every pod.
	NeverBinds Fault = "never-binds=1"
	// ExitsInPlace exits at once, with the error "a staged fault".
	ExitsInPlace Fault = "exits-in-place=1"
	// NeverReadyInPlace runs, but cannot reach the API server.
	NeverReadyInPlace Fault = "never-ready-in-place=1"
	// CrashesInPlace is killed about 20 s after it is ready.
	CrashesInPlace Fault = "crashes-in-place=1"
)

// Cluster is a running, seeded API server, and an administrator's clients for it.
type Cluster struct {
	// Dir holds the credentials and logs, and goes when the lab stops.
	Dir string
	// Kubeconfig is the path of the administrator's kubeconfig.
	Kubeconfig string
	// Config is the administrator's, with no client-side throttle.
	Config    *rest.Config
	Kube      kubernetes.Interface
	Operators operatorclientset.Interface
	Configs   configclientset.Interface
	// CA signed the certificate for the API server's addresses, and the API server trusts its clients.
	CA *pki.CA
	// ServerCA and IngressCA are what kube-apiserver-server-ca and default-ingress-cert hold at first.
	ServerCA, IngressCA string

	operatorConfig     *rest.Config
	operatorKubeconfig string

	mu      sync.Mutex
	started []*Operator
}

// connect makes credentials for the server at host, and the clients.
func connect(dir, host string, ca *pki.CA, b bundles) (*Cluster, error) {
	c := &Cluster{Dir: dir, CA: ca, ServerCA: b.server, IngressCA: b.ingress}
	var err error
	if c.Config, c.Kubeconfig, err = c.addSuperuser(host, adminUser); err != nil {
		return nil, err
	}
	if c.operatorConfig, c.operatorKubeconfig, err = c.addSuperuser(host, operatorUser); err != nil {
		return nil, err
	}
	if c.Kube, err = kubernetes.NewForConfig(c.Config); err != nil {
		return nil, fmt.Errorf("making the Kubernetes client: %w", err)
	}
	if c.Operators, err = operatorclientset.NewForConfig(c.Config); err != nil {
		return nil, fmt.Errorf("making the operator.openshift.io client: %w", err)
	}
	if c.Configs, err = configclientset.NewForConfig(c.Config); err != nil {
		return nil, fmt.Errorf("making the config.openshift.io client: %w", err)
	}
	return c, nil
}

func (c *Cluster) addSuperuser(host, name string) (config *rest.Config, kubeconfig string, err error) {
	cert, key, err := c.CA.Issue(pki.CertOptions{CommonName: name, Organization: []string{"system:masters"}})
	if err != nil {
		return nil, "", err
	}
	config = &rest.Config{
		Host:            host,
		TLSClientConfig: rest.TLSClientConfig{CAData: c.CA.PEM(), CertData: cert, KeyData: key},
		QPS:             -1,
		WarningHandler:  rest.NoWarnings{},
	}
	kubeconfig = filepath.Join(c.Dir, name+".kubeconfig")
	return config, kubeconfig, WriteKubeconfig(kubeconfig, config)
}

// WriteKubeconfig saves config's server, CA and client certificate as a self-contained file.
func WriteKubeconfig(path string, config *rest.Config) error {
	const name = "lab"
	err := clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {ClientCertificateData: config.CertData, ClientKeyData: config.KeyData}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, path)
	if err != nil {
		return fmt.Errorf("writing kubeconfig %s: %w", path, err)
	}
	return nil
}

// OperatorConfig is a copy of the configuration of user "operator", whose requests are audited.
func (c *Cluster) OperatorConfig() *rest.Config { return rest.CopyConfig(c.operatorConfig) }

// DeleteLeases deletes the Leases of both namespaces, so that the successor of a killed
// process need not wait for them to expire.
func (c *Cluster) DeleteLeases(ctx context.Context) error {
	for _, namespace := range []string{OperatorNamespace, OperandNamespace} {
		if err := c.Kube.CoordinationV1().Leases(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}); err != nil {
			return fmt.Errorf("deleting the Leases of %s: %w", namespace, err)
		}
	}
	return nil
}

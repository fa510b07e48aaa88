package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const (
	// ServiceIP is the address of the Service default/kubernetes.
	ServiceIP    = "172.30.0.1"
	serviceRange = "172.30.0.0/24"

	frontProxyCAFile = "front-proxy-ca.crt"

	startTimeout = 2 * time.Minute
	// A port that envtest found free can be taken before the server binds it.
	startAttempts = 3
)

// ServerOptions is what the two sizes of lab set differently.
type ServerOptions struct {
	// Dir exists, and is the caller's to remove.
	Dir string
	// Address and Port are where the API server listens: by default, a free loopback port.
	Address, Port string
	// Topology defaults to SingleReplica.
	Topology configv1.TopologyMode
	// Flags add to kube-apiserver's, or replace them. Names have no dashes in front.
	Flags map[string]string
}

// Servers is etcd and kube-apiserver, the part that both sizes share. Tests want StartControlPlane.
type Servers struct {
	*Cluster
	plane envtest.ControlPlane
	logs  []*os.File
}

// StartServers starts etcd and kube-apiserver, and seeds them. After an error nothing is left running.
func StartServers(ctx context.Context, opts ServerOptions) (_ *Servers, err error) {
	s := &Servers{}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.Stop())
		}
	}()
	opts.Address = cmp.Or(opts.Address, "127.0.0.1")
	ca, err := pki.NewCA("lab")
	if err != nil {
		return nil, err
	}
	if err := writeServerFiles(opts, ca); err != nil {
		return nil, err
	}
	bundles, err := makeSigners(opts.Dir, ca)
	if err != nil {
		return nil, err
	}
	if err := s.start(ctx, opts); err != nil {
		return nil, err
	}
	if s.Cluster, err = connect(opts.Dir, "https://"+s.plane.APIServer.HostPort(), ca, bundles); err != nil {
		return nil, err
	}
	if err := s.seed(ctx, cmp.Or(opts.Topology, configv1.SingleReplicaTopologyMode)); err != nil {
		return nil, fmt.Errorf("seeding the lab: %w", err)
	}
	return s, nil
}

// Stop kills the operators that still run, and the servers.
func (s *Servers) Stop() error {
	var errs []error
	if s.Cluster != nil {
		errs = append(errs, s.killOperators())
	}
	s.stopPlane()
	for _, log := range s.logs {
		errs = append(errs, log.Close())
	}
	s.logs = nil
	return errors.Join(errs...)
}

// EtcdURL is where etcd takes clients, without credentials.
func (s *Servers) EtcdURL() string { return s.plane.Etcd.URL.String() }

// KillAPIServer leaves etcd running. It drops envtest's error, as stopPlane does.
func (s *Servers) KillAPIServer() { _ = s.plane.APIServer.Stop() }

// RestartAPIServer returns once the server that was killed is healthy again. It has then read its files anew.
func (s *Servers) RestartAPIServer() error { return s.plane.APIServer.Start() }

// stopPlane drops envtest's error, which says that it had to kill a server. That is the
// intention: a graceful kube-apiserver waits a minute for open watches.
func (s *Servers) stopPlane() {
	_ = s.plane.Stop()
	s.plane = envtest.ControlPlane{}
}

// start drives envtest's servers without its Environment, which USE_EXISTING_CLUSTER
// would point at the user's own cluster.
func (s *Servers) start(ctx context.Context, opts ServerOptions) error {
	etcd, err := s.prepare(opts.Dir, "etcd")
	if err != nil {
		return err
	}
	apiServer, err := s.prepare(opts.Dir, "kube-apiserver")
	if err != nil {
		return err
	}
	for attempt := 1; ; attempt++ {
		s.plane = envtest.ControlPlane{Etcd: newEtcd(etcd, opts), APIServer: newAPIServer(apiServer, opts)}
		last, err := etcd, s.plane.Etcd.Start()
		if err == nil {
			s.plane.APIServer.EtcdURL = s.plane.Etcd.URL
			last, err = apiServer, s.plane.APIServer.Start()
		}
		if err == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		tail := proc.Tail(last.log.Name(), 15)
		if attempt == startAttempts || !strings.Contains(tail, "address already in use") {
			return fmt.Errorf("%w; its log ends:\n%s", err, tail)
		}
		s.stopPlane()
	}
}

// server is a program that envtest can run.
type server struct {
	launcher string
	log      *os.File
}

// prepare puts a script in front of a program, because envtest can set neither a child's
// environment nor its parent-death signal, and a test that panics would leave the servers behind.
func (s *Servers) prepare(dir, name string) (server, error) {
	path, err := tools.Find(name, "tools")
	if err != nil {
		return server{}, err
	}
	// Less garbage collection, and no idle thread that looks for work, save a good part of the CPU time.
	script := "#!/bin/sh\nexport GOGC=400 GOMAXPROCS=1\nexec "
	if runtime.GOOS == "linux" && exec.Command("setpriv", "--pdeathsig", "KILL", "true").Run() == nil {
		script += "setpriv --pdeathsig KILL "
	}
	script += "'" + strings.ReplaceAll(path, "'", `'\''`) + `' "$@"` + "\n"
	launcher := filepath.Join(dir, name)
	if err := writeExecutable(launcher, script); err != nil {
		return server{}, fmt.Errorf("writing the launcher of %s: %w", name, err)
	}
	log, err := proc.OpenLog(launcher + ".log")
	if err != nil {
		return server{}, err
	}
	s.logs = append(s.logs, log)
	return server{launcher: launcher, log: log}, nil
}

// writeExecutable holds off forks: a child that inherited the open file would make
// running it fail with "text file busy".
func writeExecutable(path, content string) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, []byte(content), 0o755)
}

func newEtcd(program server, opts ServerOptions) *envtest.Etcd {
	etcd := &envtest.Etcd{
		Path: program.launcher, Out: program.log, Err: program.log,
		DataDir:      filepath.Join(opts.Dir, "etcd-data"),
		StartTimeout: startTimeout,
		StopTimeout:  5 * time.Second,
	}
	// A lone member still waits out an election before it serves.
	etcd.Configure().Set("unsafe-no-fsync", "true").Set("heartbeat-interval", "50").Set("election-timeout", "250")
	return etcd
}

func newAPIServer(program server, opts ServerOptions) *envtest.APIServer {
	api := &envtest.APIServer{
		Path: program.launcher, Out: program.log, Err: program.log,
		CertDir:      opts.Dir,
		StartTimeout: startTimeout,
		StopTimeout:  time.Millisecond,
	}
	api.Address, api.Port, api.Authn = opts.Address, opts.Port, labAuthn{}
	in := func(name string) string { return filepath.Join(opts.Dir, name) }
	flags := map[string]string{
		"advertise-address":                opts.Address,
		"service-cluster-ip-range":         serviceRange,
		"tls-cert-file":                    in(ServingCertFile),
		"tls-private-key-file":             in(ServingKeyFile),
		"client-ca-file":                   in(CACertFile),
		"service-account-issuer":           "https://kubernetes.default.svc",
		"service-account-key-file":         in(AccountKeyFile),
		"service-account-signing-key-file": in(AccountKeyFile),
		"audit-policy-file":                in(auditPolicyFile),
		"audit-log-path":                   in(auditLogFile),
		"audit-log-maxsize":                "0",
		"authorization-mode":               "Node,RBAC",
		"enable-admission-plugins":         "NodeRestriction",
		"admission-control-config-file":    in(admissionConfigFile),
		// Delegated authentication, in the operator and the scheduler, expects a front proxy's CA.
		"requestheader-client-ca-file":   in(frontProxyCAFile),
		"requestheader-allowed-names":    "front-proxy",
		"requestheader-username-headers": "X-Remote-User",
		// The reconciler refuses a loopback address, and nothing reads the endpoints.
		"endpoint-reconciler-type":     "none",
		"enable-priority-and-fairness": "false",
	}
	maps.Copy(flags, opts.Flags)
	for name, value := range flags {
		api.Configure().Set(name, value)
	}
	for _, signer := range ServerSigners {
		file := signer.servingFile(opts.Dir)
		api.Configure().Append("tls-sni-cert-key", file+","+file)
	}
	return api
}

func writeServerFiles(opts ServerOptions, ca *pki.CA) error {
	// The certificate is the API server's client certificate for kubelets too.
	cert, key, err := ca.Issue(pki.CertOptions{
		CommonName: "kube-apiserver",
		Hosts:      []string{"127.0.0.1", ServiceIP, opts.Address},
	})
	if err != nil {
		return err
	}
	_, accountKey, err := pki.NewKey()
	if err != nil {
		return err
	}
	// With the lab's CA in its place, the server would verify each client's certificate twice.
	frontProxyCA, err := pki.NewCA("front-proxy")
	if err != nil {
		return err
	}
	operatorConfig := fmt.Appendf(nil, `{"apiVersion":"operator.openshift.io/v1alpha1","kind":"GenericOperatorConfig","servingInfo":{"certFile":%q,"keyFile":%q}}`,
		filepath.Join(opts.Dir, ServingCertFile), filepath.Join(opts.Dir, ServingKeyFile))
	for name, data := range map[string][]byte{
		operatorConfigFile:  operatorConfig,
		CACertFile:          ca.PEM(),
		frontProxyCAFile:    frontProxyCA.PEM(),
		CAKeyFile:           ca.KeyPEM(),
		ServingCertFile:     cert,
		ServingKeyFile:      key,
		AccountKeyFile:      accountKey,
		admissionConfigFile: []byte(admissionConfig),
		auditPolicyFile:     []byte(auditPolicy),
	} {
		if err := os.WriteFile(filepath.Join(opts.Dir, name), data, 0o600); err != nil {
			return fmt.Errorf("writing the API server's files: %w", err)
		}
	}
	return nil
}

// labAuthn keeps envtest from replacing the lab's client CA with one of its own.
type labAuthn struct{}

func (labAuthn) Configure(string, *envtest.Arguments) error { return nil }
func (labAuthn) Start() error                               { return nil }
func (labAuthn) Stop() error                                { return nil }
func (labAuthn) AddUser(envtest.User, *rest.Config) (*rest.Config, error) {
	return nil, errors.New("the lab's users come from Cluster.CA")
}

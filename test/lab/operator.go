package lab

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/proc"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
)

const (
	operatorName = "cluster-kube-scheduler-operator"
	// operatorConfigFile names a serving certificate. Making its own would be half of the CPU time of a start.
	operatorConfigFile = "operator-config.json"
	operatorStopGrace  = 30 * time.Second
	metricsTimeout     = 30 * time.Second
)

// OperatorOptions varies one run of the operator.
type OperatorOptions struct {
	// Env adds to the Deployment's variables (IMAGE and the like), or replaces them.
	Env map[string]string
	// Kubeconfig is a path. The default connects as user "operator".
	Kubeconfig string
	// Sidecar runs cert-recovery-controller in place of the operator.
	Sidecar bool
	// Binary defaults to OperatorBinary().
	Binary string
}

// Operator is the real binary, running as a child process.
type Operator struct {
	process *proc.Process
	address string
	admin   *rest.Config
}

// OperatorBinary is $LAB_OPERATOR_BINARY, or else a binary that the first call builds.
func OperatorBinary() (string, error) { return operatorBinary() }

// TestOperatorBinary is the same for test/lab/cmd/test-operator, and $LAB_TEST_OPERATOR_BINARY.
func TestOperatorBinary() (string, error) { return testOperatorBinary() }

// PluginBinary is the same for oc-scheduler, and $LAB_PLUGIN_BINARY.
func PluginBinary() (string, error) { return pluginBinary() }

var (
	pluginBinary       = givenOrBuilt("LAB_PLUGIN_BINARY", "./cmd/oc-scheduler")
	operatorBinary     = givenOrBuilt("LAB_OPERATOR_BINARY", "./cmd/"+operatorName)
	testOperatorBinary = givenOrBuilt("LAB_TEST_OPERATOR_BINARY", "./test/lab/cmd/test-operator")
)

func givenOrBuilt(variable, mainPackage string) func() (string, error) {
	return sync.OnceValues(func() (string, error) {
		if path := os.Getenv(variable); path != "" {
			return filepath.Abs(path)
		}
		root, err := tools.Root()
		if err != nil {
			return "", err
		}
		path := filepath.Join(root, "_output", "lab", filepath.Base(mainPackage))
		build := exec.Command("go", "build", "-trimpath", "-o", path, mainPackage)
		build.Dir = root
		if out, err := build.CombinedOutput(); err != nil {
			return "", fmt.Errorf("building %s: %w\n%s", mainPackage, err, out)
		}
		return path, nil
	})
}

// StartOperator returns as soon as the process exists. It runs until it is stopped or the lab is,
// whatever becomes of ctx. Several may run at once; they compete for the lease.
func (c *Cluster) StartOperator(ctx context.Context, opts OperatorOptions) (*Operator, error) {
	var err error
	if opts.Binary == "" {
		if opts.Binary, err = OperatorBinary(); err != nil {
			return nil, err
		}
	}
	address, err := freeAddress()
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	command, namespace := "operator", OperatorNamespace
	if opts.Sidecar {
		command, namespace = "cert-recovery-controller", OperandNamespace
	}
	cmd := exec.Command(opts.Binary, command, "-v=2", "--listen="+address,
		"--namespace="+namespace, "--kubeconfig="+cmp.Or(opts.Kubeconfig, c.operatorKubeconfig))
	if !opts.Sidecar {
		cmd.Args = append(cmd.Args, "--config="+filepath.Join(c.Dir, operatorConfigFile))
	}
	cmd.Env = c.operatorEnv(opts.Env)

	c.mu.Lock()
	defer c.mu.Unlock()
	process, err := proc.Start(cmd, filepath.Join(c.Dir, fmt.Sprintf("operator-%d.log", len(c.started)+1)))
	if err != nil {
		return nil, err
	}
	operator := &Operator{process: process, address: address, admin: c.Config}
	c.started = append(c.started, operator)
	return operator, nil
}

// operatorEnv inherits nothing that could lead to another cluster: no KUBECONFIG, no
// ~/.kube, no KUBERNETES_SERVICE_HOST and no proxy.
func (c *Cluster) operatorEnv(overrides map[string]string) []string {
	values := map[string]string{
		"IMAGE":                  Image,
		"OPERATOR_IMAGE":         OperatorImage,
		"OPERATOR_IMAGE_VERSION": ReleaseVersion,
		"OPERAND_IMAGE_VERSION":  KubernetesVersion,
		"POD_NAME":               "openshift-kube-scheduler-operator",
		"HOME":                   c.Dir,
		"TMPDIR":                 c.Dir,
		// In a binary built with -race, a race then fails the test instead of passing unread in a log.
		"GORACE": "halt_on_error=1",
		// The operator's own setting saves memory, but doubles the CPU time of a test. In a pod it keeps that setting.
		"GOGC":       "400",
		"GOMAXPROCS": "1",
	}
	maps.Copy(values, overrides)
	var env []string
	for name, value := range values {
		env = append(env, name+"="+value)
	}
	return env
}

func (c *Cluster) killOperators() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	var errs []error
	for _, operator := range c.started {
		errs = append(errs, operator.Kill())
	}
	return errors.Join(errs...)
}

// freeAddress picks below the ephemeral range, where an outgoing connection could take
// the port before the operator binds it.
func freeAddress() (string, error) {
	var err error
	for range 100 {
		var listener net.Listener
		if listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 12000+rand.IntN(18000))); err == nil {
			return listener.Addr().String(), listener.Close()
		}
	}
	return "", fmt.Errorf("finding a free port: %w", err)
}

// Stop sends SIGTERM and waits. It fails only if the operator had to be killed.
func (o *Operator) Stop() error { return o.process.Terminate(operatorStopGrace) }

// Kill sends SIGKILL and waits. The lease stays held: see Cluster.DeleteLeases.
func (o *Operator) Kill() error { return o.process.Kill() }

// Log is the operator's output so far. It can be read until the lab stops.
func (o *Operator) Log() string { return o.process.Log() }

// Pid is the process's id.
func (o *Operator) Pid() int { return o.process.Pid() }

// Exited is closed when the process has ended.
func (o *Operator) Exited() <-chan struct{} { return o.process.Exited() }

// ExitCode waits for the process to end. The code is -1 if a signal ended it.
func (o *Operator) ExitCode() int { return o.process.ExitCode() }

// Metrics scrapes /metrics as the administrator, waiting for a new operator to serve it.
func (o *Operator) Metrics(ctx context.Context) (string, error) {
	config := rest.CopyConfig(o.admin)
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		return "", fmt.Errorf("making the metrics client: %w", err)
	}
	// The operator listens before it has loaded the client CA. A connection made in between
	// presents no certificate and stays anonymous, so none is used twice.
	deadline := time.Now().Add(metricsTimeout)
	for {
		body, err := get(ctx, client, "https://"+o.address+"/metrics")
		if err == nil || ctx.Err() != nil || time.Now().After(deadline) {
			return body, err
		}
		select {
		case <-o.Exited():
			return "", fmt.Errorf("the operator has exited: %w", err)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func get(ctx context.Context, client *http.Client, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	request.Close = true
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", url, err)
	}
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answered %s: %s", url, response.Status, body)
	}
	return string(body), nil
}

// Package admin does to a cluster, through its API alone, what an administrator or an outside tool
// would, and reads back what the operator made of it. Any failure is fatal to the test.
package admin

import (
	"context"
	"time"

	configclient "github.com/openshift/client-go/config/clientset/versioned"
	operatorclient "github.com/openshift/client-go/operator/clientset/versioned"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// T is the part of testing.TB that is used, so that the demo can stand in for a test.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Admin acts on one cluster for one test.
type Admin struct {
	T T
	// Ctx does not end with the test, so that clean-ups can use it.
	Ctx       context.Context
	Config    *rest.Config
	Kube      kubernetes.Interface
	Operators operatorclient.Interface
	Configs   configclient.Interface
	// Patience bounds each wait. It only decides when to give up, and measures nothing.
	Patience time.Duration
}

// New connects.
func New(t T, config *rest.Config) *Admin {
	t.Helper()
	config = rest.CopyConfig(config)
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	a := &Admin{T: t, Ctx: context.Background(), Config: config, Patience: 90 * time.Second}
	var err error
	a.Kube, err = kubernetes.NewForConfig(config)
	a.Must(err)
	a.Operators, err = operatorclient.NewForConfig(config)
	a.Must(err)
	a.Configs, err = configclient.NewForConfig(config)
	a.Must(err)
	return a
}

// For returns the same connection for a subtest.
func (a Admin) For(t T) *Admin {
	a.T = t
	return &a
}

// Must fails on an error.
func (a *Admin) Must(err error) {
	a.T.Helper()
	if err != nil {
		a.T.Fatalf("%v", err)
	}
}

// Eventually waits until check returns nil, and otherwise fails with its last error.
func (a *Admin) Eventually(what string, check func() error) {
	a.T.Helper()
	deadline := time.Now().Add(a.Patience)
	for pause := 50 * time.Millisecond; ; pause = min(pause*3/2, 500*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) || a.Ctx.Err() != nil {
			a.T.Fatalf("waited %s for %s: %v", a.Patience, what, err)
		}
		time.Sleep(pause)
	}
}

// ConfigMaps returns the client for the operand's namespace.
func (a *Admin) ConfigMaps() corev1client.ConfigMapInterface {
	return a.Kube.CoreV1().ConfigMaps(scheduler.Namespace)
}

// Secrets returns the client for the operand's namespace.
func (a *Admin) Secrets() corev1client.SecretInterface {
	return a.Kube.CoreV1().Secrets(scheduler.Namespace)
}

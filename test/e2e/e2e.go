// Package e2e holds the end-to-end cases. They need only KUBECONFIG, and use the API alone. Each is
// written once: `go test -tags e2e` runs them, and so does the tests extension in test/extension.
package e2e

import (
	"context"
	"net/http"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/e2e/retry"
)

// T is the part of testing.TB that a case may use.
type T interface {
	admin.T
	Logf(format string, args ...any)
	Skipf(format string, args ...any)
}

// Suite is a group of cases that OpenShift's jobs ask for by name.
type Suite struct {
	// Name follows "openshift/cluster-kube-scheduler-operator/", and Tags end each case's name.
	Name, Tags string
	// Parallel says that its cases change nothing that another test could notice. The others put back
	// what they change, also when they fail.
	Parallel bool
	Cases    []Case
}

// Case is one test. OpenShift keeps its history by its name, so do not rename it.
type Case struct {
	Name string
	run  func(*cluster)
}

// The suites.
var (
	Parallel = Suite{"operator/parallel", "[Operator][Parallel]", true, []Case{
		{"runs a ready scheduler on every control-plane node", everyNodeRunsAReadyScheduler},
		{"binds a restricted pod", bindsAPod},
		{"renders the kubeconfig as compact JSON", kubeconfigIsCompact},
		{"has the reason for the latest revision on record", latestRevisionHasARecord},
	}}
	Serial = Suite{"operator/serial", "[Operator][Serial]", false, []Case{
		{"makes no revision for formatting, and one for a real change", respellingIsFree},
		{"makes no revision for a renewed ingress certificate", ingressRenewalIsFree},
		{"makes no revision for a reformatted scheduler configuration, and one for a new weight", customLayoutIsFree},
		{"copies the legacy policy while it is set", policyIsCopied},
		{"restores its network policies", networkPoliciesAreRestored},
	}}
	PreferredHost = Suite{"preferred-host/serial", "[PreferredHost][Serial]", false, []Case{
		{"schedules over localhost when the API host does not answer", schedulesOverLocalhost},
	}}
)

// cluster is the one in KUBECONFIG, as one case sees it.
type cluster struct {
	*admin.Admin
	t T
}

// Run runs the case on the cluster in KUBECONFIG. If ctx ends, the case fails, but its clean-ups still run.
func (c Case) Run(ctx context.Context, t T) {
	t.Helper()
	// No default: some cases restart the scheduler, so the cluster must be named on purpose.
	if os.Getenv(clientcmd.RecommendedConfigPathEnvVar) == "" {
		t.Fatalf("set KUBECONFIG to the cluster to test, or run `make test-e2e-lab`")
	}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		t.Fatalf("%v", err)
	}
	c.RunOn(ctx, t, config)
}

// RunOn is Run for a given cluster.
func (c Case) RunOn(ctx context.Context, t T, config *rest.Config) {
	t.Helper()
	config = rest.CopyConfig(config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return retry.For(2*time.Minute, next) })
	a := admin.New(t, config)
	a.Ctx = ctx
	// Deferred calls run before the clean-ups, also after Fatalf.
	defer func() { a.Ctx = context.WithoutCancel(ctx) }()
	cluster := &cluster{a, t}
	cluster.skipIfUnfit()
	// A rollout takes each node in turn.
	a.Patience = time.Duration(1+max(1, len(a.Operator().Status.NodeStatuses))) * 3 * time.Minute
	c.run(cluster)
}

// skipIfUnfit skips where the cluster's own settings keep the operator from ever being at rest.
func (c *cluster) skipIfUnfit() {
	c.t.Helper()
	_, err := c.Operators.OperatorV1().KubeSchedulers().Get(c.Ctx, scheduler.Singleton, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		c.t.Skipf("this cluster has no kubescheduler/cluster, so no operator runs its scheduler")
	}
	c.Must(err)
	config, err := c.Configs.ConfigV1().Schedulers().Get(c.Ctx, scheduler.Singleton, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return
	}
	c.Must(err)
	if config.Spec.Policy.Name != "" {
		c.t.Skipf("scheduler/cluster sets the legacy policy, which keeps the operator Degraded")
	}
}

// takeOver starts a serial case. It waits for a quiet operator, and returns the revision that every
// node runs. When the case ends it waits again, so that the cluster is left at rest.
func (c *cluster) takeOver() (latest int32) {
	c.t.Helper()
	latest = c.AwaitRollout()
	c.RequireQuiet(latest)
	c.t.Cleanup(func() {
		c.AwaitComparison()
		c.AwaitRollout()
	})
	return latest
}

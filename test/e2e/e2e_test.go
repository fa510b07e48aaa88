//go:build e2e

// Package e2e tests the operator on the cluster in KUBECONFIG, through the API alone. It puts back
// what it changes, after a failure too. It costs two rollouts.
package e2e

import (
	"os"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// connect waits for a quiet operator, and returns the revision that every node runs. When the test
// ends it waits again, so that the cluster is left at rest.
func connect(t *testing.T) (*admin.Admin, int32) {
	t.Helper()
	// No default: these tests restart the scheduler, so the cluster must be named on purpose.
	if os.Getenv(clientcmd.RecommendedConfigPathEnvVar) == "" {
		t.Fatal("set KUBECONFIG to the cluster to test, or run `make test-e2e-lab`")
	}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(clientcmd.NewDefaultClientConfigLoadingRules(), nil).ClientConfig()
	if err != nil {
		t.Fatal(err)
	}
	a := admin.New(t, config)
	// A rollout takes each node in turn.
	a.Patience = time.Duration(1+max(1, len(a.Operator().Status.NodeStatuses))) * 3 * time.Minute
	latest := a.AwaitRollout()
	a.RequireQuiet(latest)
	t.Cleanup(func() { a.AwaitRollout() })
	return a, latest
}

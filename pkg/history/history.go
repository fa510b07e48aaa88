// Package history explains a static-pod operator's revisions and their rollouts, from a live cluster or from
// an `oc adm inspect` dump. It reads what the stock operator stores as well as what we do.
package history

import (
	"context"
	"os"
	"time"

	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Evidence is the objects that a report is made from. FromCluster and FromDump collect it.
type Evidence = evidence.Evidence

// FromCluster only reads. What it may not read becomes a gap in the report, as long as something is left.
func FromCluster(ctx context.Context, core corev1client.CoreV1Interface, operators operatorclient.KubeSchedulerInterface, now time.Time) (Evidence, error) {
	e, err := evidence.FromCluster(ctx, core, staticpod.Scheduler, operators.Get, now)
	if err == nil {
		e.ReadEvents(ctx, core)
	}
	return e, err
}

// FromDump reads an `oc adm inspect` or must-gather folder, or an archive of one. The dump may lie under
// wrapper folders. To choose among several, location may go on into an archive. progress, if not nil,
// hears how many of an archive's bytes have been passed.
func FromDump(location string, progress func(done, total int64)) (Evidence, error) {
	return evidence.WithOneDump(dump.Search{Stdin: os.Stdin, Progress: progress}, location, staticpod.Scheduler, func(e Evidence) (Evidence, error) { return e, nil })
}

// Comparison is how two contents of a resource relate, when some values may be redacted.
type Comparison = evidence.Comparison

// Compare is the operator's comparison, but for values that a dump has redacted.
func Compare(resource revision.Resource, from, to revision.Content) Comparison {
	return evidence.Compare(resource, from, to)
}

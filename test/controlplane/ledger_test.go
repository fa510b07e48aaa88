package controlplane

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// ledger holds the operator to its invariants: a published revision is complete, has no bad setting, never
// changes its meaning, and equals the inputs once they are still; numbers never go back.
type ledger struct {
	c  *cluster
	mu sync.Mutex
	// published is each revision as it was at the very moment of its publication.
	published map[int32]revision.Objects
	last      int32
	breach    error
}

// keepLedger follows every publication from now on.
func (c *cluster) keepLedger() *ledger {
	c.t.Helper()
	l := &ledger{c: c, published: map[int32]revision.Objects{}}
	reader, operator := c.For(c.t), c.Operator()
	note := func(o *operatorv1.KubeScheduler) {
		l.mu.Lock()
		defer l.mu.Unlock()
		n := o.Status.LatestAvailableRevision
		if n == l.last {
			return
		}
		// All objects share etcd's one counter, so this lists the namespace as it was at that write.
		set, err := reader.ListRevisions(metav1.ListOptions{ResourceVersion: o.ResourceVersion, ResourceVersionMatch: metav1.ResourceVersionMatchExact})
		if missing := scheduler.Resources().Missing(set[n].Copies); err != nil || n < l.last || !set[n].Ready() || len(missing) > 0 {
			l.breach = errors.Join(l.breach, fmt.Errorf("revision %d was published after %d, ready: %t, without %v (%v)", n, l.last, set[n].Ready(), missing, err))
		}
		if text := fmt.Sprint(set[n].Copies); strings.Contains(text, "no-such-flag") || strings.Contains(text, admin.DeadURL) {
			l.breach = errors.Join(l.breach, fmt.Errorf("revision %d was published with a bad setting", n))
		}
		l.last, l.published[n] = n, set[n].Copies
	}
	note(operator)
	watch, err := watchtools.NewRetryWatcherWithContext(c.t.Context(), operator.ResourceVersion,
		&cache.ListWatch{WatchFuncWithContext: c.Operators.OperatorV1().KubeSchedulers().Watch})
	c.Must(err)
	go func() {
		for event := range watch.ResultChan() {
			if o, ok := event.Object.(*operatorv1.KubeScheduler); ok {
				note(o)
			}
		}
	}()
	return l
}

// check fails if a publication so far has broken an invariant.
func (l *ledger) check() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.c.Must(l.breach)
}

// converge waits until the latest revision holds the KubeScheduler's redeployment reason and the
// operator is at rest, checks the invariants, and returns that revision.
func (l *ledger) converge() int32 {
	c := l.c
	c.t.Helper()
	c.AwaitComparison()
	c.AwaitNotDegraded()
	latest := c.Latest()
	c.Eventually("the ledger to catch up", func() error {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.last != latest {
			return fmt.Errorf("it is at %d of %d", l.last, latest)
		}
		return nil
	})

	l.mu.Lock()
	defer l.mu.Unlock()
	c.Must(l.breach)
	set := c.Revisions()
	for n, then := range l.published {
		for _, resource := range scheduler.Resources() {
			now, kept := set[n].Copies[resource.ID]
			if differences := resource.Diff(then[resource.ID], now); kept && len(differences) > 0 {
				c.t.Fatalf("published revision %d has changed: %v", n, differences)
			}
		}
	}
	if numbers := set.Numbers(); numbers[len(numbers)-1] != latest && set[numbers[len(numbers)-1]].Status != nil {
		c.t.Fatalf("revisions %v exist, and the latest is %d", numbers, latest)
	}
	if got, want := c.Value(scheduler.Pod, latest, "forceRedeploymentReason"), c.Operator().Spec.ForceRedeploymentReason; got != want {
		c.t.Fatalf("revision %d is for %.80q, and the input is %.80q", latest, got, want)
	}
	if pending := c.Report("--kubeconfig", c.lab.Kubeconfig).Pending; len(pending) > 0 {
		c.t.Fatalf("still pending: %q", pending)
	}
	return latest
}

// Package lease frees the scheduler's Lease when its holder is known to have exited. A scheduler that
// crashes cannot give it up, and the next one would wait up to three minutes.
package lease

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
)

type controller struct {
	clients *operatorclient.Clients
	pods    corev1listers.PodLister
	// checked is what the last look at the Lease went by. An idle operator reads no Lease.
	checked gaps
}

// gaps has, for each node, the last time at which no scheduler ran there. Any that ran before then has exited.
type gaps map[string]time.Time

// New returns the controller.
func New(c *operatorclient.Clients, recorder events.Recorder) factory.Controller {
	pods := c.Namespaces.InformersFor(scheduler.Namespace).Core().V1().Pods()
	return factory.New().WithInformers(pods.Informer()).WithBareInformers(c.Operator.Informer()).
		WithSync((&controller{clients: c, pods: pods.Lister()}).sync).ToController("SchedulerLeaseController", recorder)
}

func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	// A lister does not fail.
	pods, _ := c.pods.List(labels.Set{"app": scheduler.StaticPodName}.AsSelector())
	current := gaps{}
	for _, pod := range pods {
		current[pod.Spec.NodeName] = lastGap(pod)
	}
	if maps.EqualFunc(current, c.checked, time.Time.Equal) {
		return nil
	}
	if spec, _, _, err := c.clients.Operator.GetOperatorState(); err != nil || !management.IsOperatorManaged(spec.ManagementState) {
		return err
	}
	leases := c.clients.Kube.CoordinationV1().Leases(scheduler.Namespace)
	lease, err := staticpod.NilIfNotFound(leases.Get(ctx, scheduler.Name, metav1.GetOptions{}))
	if err != nil {
		return fmt.Errorf("reading the scheduler's Lease: %w", err)
	}
	if node, exited := current.holderHasExited(lease); exited {
		// This is how a leader gives it up. The update fails if anyone has renewed it since the read.
		lease.Spec.HolderIdentity, lease.Spec.LeaseDurationSeconds = new(""), new(int32(1))
		if _, err := leases.Update(ctx, lease, metav1.UpdateOptions{}); err != nil {
			return fmt.Errorf("freeing the scheduler's Lease: %w", err)
		}
		syncCtx.Recorder().Eventf("SchedulerLeaseFreed", "Freed the Lease of a scheduler on %s that had exited by %s", node, current[node].UTC().Format(time.RFC3339))
	}
	c.checked = current
	return nil
}

// lastGap goes by the node's clock, as the Lease does. Its times are cut to whole seconds, which errs on the safe side.
func lastGap(pod *corev1.Pod) time.Time {
	container := scheduler.Operand().ContainerStatus(pod)
	if running := container.State.Running; running != nil {
		return running.StartedAt.Time
	} else if exit := staticpod.LastExit(container); exit != nil {
		return exit.FinishedAt.Time
	} else if container.State.Waiting != nil && pod.Status.StartTime != nil {
		// A kubelet starts a static pod only once its predecessor is gone.
		return pod.Status.StartTime.Time
	}
	return time.Time{}
}

// holderHasExited needs exactly one node with the holder's host name, which may lack the Node's domain.
func (g gaps) holderHasExited(lease *coordinationv1.Lease) (node string, exited bool) {
	if lease == nil || lease.Spec.RenewTime == nil {
		return "", false
	}
	host, _, _ := strings.Cut(ptr.Deref(lease.Spec.HolderIdentity, ""), "_")
	matches := 0
	for name := range g {
		if name == host || strings.HasPrefix(name, host+".") {
			node = name
			matches++
		}
	}
	return node, matches == 1 && lease.Spec.RenewTime.Time.Before(g[node])
}

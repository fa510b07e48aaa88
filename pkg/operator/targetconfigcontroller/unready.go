package targetconfigcontroller

import (
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

const readyWithin = 5 * time.Minute

// unreadySchedulers returns an error for each scheduler that runs, but has not been ready for five minutes.
// library-go never reports those. It calls recheckAfter with the time that each other one has left.
func unreadySchedulers(nodes []operatorv1.NodeStatus, pods corev1listers.PodNamespaceLister, now time.Time, recheckAfter func(time.Duration)) error {
	var errs []error
	for _, node := range nodes {
		pod, err := pods.Get(scheduler.Operand().MirrorPodName(node.NodeName))
		if err != nil {
			continue
		}
		since, unready := unreadySince(pod)
		if !unready {
			continue
		}
		if left := since.Add(readyWithin).Sub(now); left > 0 {
			recheckAfter(left)
			continue
		}
		errs = append(errs, fmt.Errorf("the scheduler of revision %s on node %s runs, but has not been ready for over five minutes; "+
			"check that the node reaches the API server at the server of configmap/%s, and read `oc -n %s logs %s`",
			pod.Labels[staticpod.RevisionLabel], node.NodeName, scheduler.Kubeconfig.Name, scheduler.Namespace, pod.Name))
	}
	return errors.Join(errs...)
}

// unreadySince goes by the container's status, which only a living kubelet changes: a node that
// reboots is the node controller's to report, with its longer patience.
func unreadySince(pod *corev1.Pod) (since time.Time, unready bool) {
	sidecarsReady := true
	for _, container := range pod.Status.ContainerStatuses {
		if container.Name != scheduler.Name {
			sidecarsReady = sidecarsReady && container.Ready
		} else if container.State.Running != nil && !container.Ready {
			since, unready = container.State.Running.StartedAt.Time, true
		}
	}
	for _, condition := range pod.Status.Conditions {
		// This outlasts a restart of the container, and is later than the start of one that was ready
		// once. It covers the sidecars too, so while one is down it cannot date the scheduler's fault.
		someAreUnready := condition.Type == corev1.ContainersReady && condition.Status == corev1.ConditionFalse
		if someAreUnready && (sidecarsReady || condition.LastTransitionTime.After(since)) {
			since = condition.LastTransitionTime.Time
		}
	}
	return since, unready
}

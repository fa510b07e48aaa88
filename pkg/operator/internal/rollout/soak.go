package rollout

import (
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
)

// soak is how long the first node's new scheduler must be ready before a second one is replaced.
const soak = 30 * time.Second

// soakLeft returns how long the rollout must still pause. It pauses only after its first node, and
// only while another node has a ready scheduler to lose.
//
// library-go's own soak would follow every node, and ends at once if the new scheduler crashes.
func soakLeft(status *operatorv1.StaticPodOperatorStatus, mirrorPod func(node string) *corev1.Pod, now time.Time) time.Duration {
	var updated []*corev1.Pod
	atRisk := false
	for _, node := range status.NodeStatuses {
		switch pod := mirrorPod(node.NodeName); {
		case node.TargetRevision != 0:
			return 0
		case node.CurrentRevision == status.LatestAvailableRevision:
			updated = append(updated, pod)
		case podstatus.Scheduler(pod).Ready:
			atRisk = true
		}
	}
	if len(updated) != 1 || !atRisk {
		return 0
	}
	first := updated[0]
	if podstatus.Revision(first) != status.LatestAvailableRevision || !podstatus.Scheduler(first).Ready {
		return soak
	}
	return max(0, podstatus.ReadinessChanged(first).Add(soak).Sub(now))
}

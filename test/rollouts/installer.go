package rollouts

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

type installer struct {
	corev1.Pod
	revision int32
	retry    int
	// over says that the operator may go on: it has ended, and any back-off has too.
	over, deleted bool
}

// roll takes the node one step towards the latest revision.
func (n *node) roll() {
	var last *installer
	if len(n.installers) > 0 {
		last = n.installers[len(n.installers)-1]
	}
	switch status := n.status; {
	case n.ticks < n.busyUntil:
	case status.TargetRevision != n.latest && (last == nil || last.over || n.chance(0.01)):
		if last != nil && last.Status.Phase == corev1.PodRunning {
			last.deleted = true
		}
		if status.TargetRevision == 0 || n.Old {
			n.recorder.ofOperator(evidence.TargetChanged, "Updating node %q from revision %d to %d because node %[1]s with revision %[2]d is the oldest",
				n.name, status.CurrentRevision, n.latest)
		}
		status.TargetRevision = n.latest
		n.install(n.latest, 0)
	case !last.over:
	case last.Status.Phase == corev1.PodFailed:
		n.install(last.revision, last.retry+1)
	case n.pod != nil && n.pod.revision == status.TargetRevision && n.pod.isReady && n.chance(0.1):
		n.recorder.ofOperator(evidence.CurrentChanged, "Updated node %q from revision %d to %d because static pod is ready",
			n.name, status.CurrentRevision, status.TargetRevision)
		status.CurrentRevision, status.TargetRevision = status.TargetRevision, 0
		for _, other := range n.nodes {
			other.busyUntil = n.ticks + 10
		}
	}
}

func (n *node) install(revision int32, retry int) {
	i := &installer{revision: revision, retry: retry}
	i.Name = fmt.Sprintf("installer-%d-%s", revision, n.name)
	if retry > 0 {
		i.Name = fmt.Sprintf("installer-%d-retry-%d-%s", revision, retry, n.name)
	}
	i.Labels, i.CreationTimestamp = map[string]string{"app": "installer"}, metav1.NewTime(n.now())
	i.Spec.NodeName, i.Status.Phase = n.name, corev1.PodRunning
	n.installers = append(n.installers, i)
	n.recorder.ofOperator(evidence.PodCreated, "Created Pod/%s -n %s because it was missing", i.Name, n.Of.Namespace)

	end := func(phase corev1.PodPhase, code int32, message string) {
		exit := &corev1.ContainerStateTerminated{ExitCode: code, Message: message, StartedAt: i.CreationTimestamp, FinishedAt: metav1.NewTime(n.now())}
		i.Status = corev1.PodStatus{Phase: phase, ContainerStatuses: []corev1.ContainerStatus{{Name: "installer", State: corev1.ContainerState{Terminated: exit}}}}
	}
	takes := n.between(6, 18)
	if !n.Old {
		// It first sleeps, to let earlier installers end.
		takes += 30
	}
	n.after(takes, func() {
		switch {
		case i.deleted:
		case n.chance(0.15):
			const why = "timed out waiting for the condition"
			n.recorder.ofInstaller(i.Name, evidence.InstallerFailed, "Installing revision %d: %s", revision, why)
			end(corev1.PodFailed, 1, "F0304 05:00:00.000000       1 cmd.go:106] "+why+"\n")
			n.FailedInstallers = append(n.FailedInstallers, i.Name)
			n.after(n.between(10, 40), func() { i.over = true })
		default:
			n.write(revision)
			i.Status.Phase = corev1.PodSucceeded
			n.after(n.between(0, 0.6), func() {
				n.recorder.ofInstaller(i.Name, evidence.InstallerCompleted, "Successfully installed revision %d", revision)
				n.after(n.between(0, 1.5), func() {
					end(corev1.PodSucceeded, 0, "")
					i.over = true
				})
			})
		}
	})
}

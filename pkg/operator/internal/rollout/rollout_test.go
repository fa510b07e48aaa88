package rollout

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

func TestSoak(t *testing.T) {
	now := time.Now()
	scheduler := func(revision int, ready bool, since time.Duration) *corev1.Pod {
		return &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"revision": fmt.Sprint(revision)}},
			Status: corev1.PodStatus{
				Conditions:        []corev1.PodCondition{{Type: corev1.ContainersReady, LastTransitionTime: metav1.NewTime(now.Add(-since))}},
				ContainerStatuses: []corev1.ContainerStatus{{Name: "kube-scheduler", Ready: ready}},
			},
		}
	}
	type node struct {
		current, target int32
		pod             *corev1.Pod
	}
	old, fresh := node{1, 0, scheduler(1, true, time.Second)}, node{2, 0, scheduler(2, true, 10*time.Second)}
	for name, test := range map[string]struct {
		nodes []node
		want  time.Duration
	}{
		"before the first node":        {[]node{old, old, old}, 0},
		"after the first":              {[]node{old, fresh, old}, 20 * time.Second},
		"when the soak is over":        {[]node{{2, 0, scheduler(2, true, 31*time.Second)}, old, old}, 0},
		"during the second":            {[]node{fresh, {1, 2, old.pod}, old}, 0},
		"after the second":             {[]node{fresh, fresh, old}, 0},
		"one node":                     {[]node{fresh}, 0},
		"a first install":              {[]node{fresh, {}, {}}, 0},
		"the others are broken":        {[]node{fresh, {1, 0, scheduler(1, false, time.Hour)}}, 0},
		"the first has since crashed":  {[]node{{2, 0, scheduler(2, false, time.Hour)}, old, old}, soak},
		"the cache shows its last pod": {[]node{{2, 0, scheduler(1, true, time.Hour)}, old, old}, soak},
	} {
		status, pods := &operatorv1.StaticPodOperatorStatus{}, map[string]*corev1.Pod{}
		status.LatestAvailableRevision = 2
		for i, n := range test.nodes {
			status.NodeStatuses = append(status.NodeStatuses, operatorv1.NodeStatus{NodeName: fmt.Sprint(i), CurrentRevision: n.current, TargetRevision: n.target})
			pods[fmt.Sprint(i)] = n.pod
		}
		if got := soakLeft(status, func(node string) *corev1.Pod { return pods[node] }, now); got != test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestWhichPodsAreCleanedUp(t *testing.T) {
	var pods []*corev1.Pod
	add := func(name string, phase corev1.PodPhase, owner string) {
		app := "installer"
		if owner != "" {
			app = "scheduler-trial"
		}
		pods = append(pods, &corev1.Pod{Status: corev1.PodStatus{Phase: phase}, ObjectMeta: metav1.ObjectMeta{
			Name: name, UID: types.UID(name), Labels: map[string]string{"app": app}, OwnerReferences: []metav1.OwnerReference{{UID: types.UID(owner)}},
		}})
	}
	add("installer-1-a", corev1.PodSucceeded, "")
	add("installer-2-a", corev1.PodFailed, "")
	add("installer-2-retry-9-a", corev1.PodFailed, "")
	add("installer-2-retry-10-a", corev1.PodFailed, "")
	add("installer-2-retry-11-a", corev1.PodRunning, "")
	add("installer-2-b", corev1.PodFailed, "")
	add("installer-3-b", corev1.PodSucceeded, "")
	add("installer-3-retry-1-b", corev1.PodSucceeded, "")
	add("trial-2-retry-10-a", corev1.PodRunning, "installer-2-retry-10-a")
	add("trial-2-retry-11-a", corev1.PodRunning, "installer-2-retry-11-a")
	add("trial-1-c", corev1.PodRunning, "gone")
	nodes := []operatorv1.NodeStatus{
		{NodeName: "a", LastFailedRevision: 2, LastFailedCount: 11},
		{NodeName: "b", LastFailedRevision: 3, LastFallbackCount: 1, LastFailedReason: fallbackReason},
	}

	var deleted []string
	for _, pod := range pods {
		if isOrphanedTrial(pod, pods) || isSpentInstaller(pod, pods, nodes) {
			deleted = append(deleted, pod.Name)
		}
	}
	if !slices.Equal(deleted, strings.Fields("installer-2-a installer-2-retry-9-a installer-3-b trial-2-retry-10-a trial-1-c")) {
		t.Errorf("it would delete %v", deleted)
	}
}

func TestOnlyATrialsOrAWatchsBackOffIsWaived(t *testing.T) {
	failed := func(reason, message string) operatorv1.NodeStatus {
		return operatorv1.NodeStatus{TargetRevision: 2, LastFailedRevision: 2, LastFailedTime: new(metav1.Now()), LastFailedReason: reason, LastFailedRevisionErrors: []string{message}}
	}
	nodes := []operatorv1.NodeStatus{
		failed(fallbackReason, ""), failed("InstallerFailed", "installer: x. The running scheduler was left alone."), failed("InstallerFailed", "no space left"),
	}
	if waiveBackOff(nodes); nodes[0].LastFailedTime != nil || nodes[1].LastFailedTime != nil || nodes[2].LastFailedTime == nil ||
		!strings.Contains(nodes[1].LastFailedRevisionErrors[0], "revision-trial is disabled") {
		t.Errorf("got %+v", nodes)
	}
}

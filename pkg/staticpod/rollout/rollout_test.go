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
)

func TestCurrentRevisionKeepsUpOnlyWithWhatHasProvedItself(t *testing.T) {
	now := time.Now()
	scheduler := func(revision int, ready corev1.ConditionStatus, since time.Duration) *corev1.Pod {
		return &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"revision": fmt.Sprint(revision)}},
			Status: corev1.PodStatus{Conditions: []corev1.PodCondition{
				{Type: corev1.ContainersReady, LastTransitionTime: metav1.NewTime(now.Add(-since))}, {Type: corev1.PodReady, Status: ready},
			}},
		}
	}
	for name, test := range map[string]struct {
		pod  *corev1.Pod
		want int32
	}{
		"past its soak":     {scheduler(11, corev1.ConditionTrue, time.Minute), 11},
		"in its soak":       {scheduler(11, corev1.ConditionTrue, 10*time.Second), 10},
		"not ready":         {scheduler(11, corev1.ConditionFalse, time.Minute), 10},
		"the target itself": {scheduler(12, corev1.ConditionTrue, time.Minute), 10},
		"an older one":      {scheduler(9, corev1.ConditionTrue, time.Minute), 10},
		"no pod":            {nil, 10},
	} {
		node := new(nodeWrite).WithCurrentRevision(10).WithTargetRevision(12)
		keepUp(node, test.pod, now)
		if *node.CurrentRevision != test.want {
			t.Errorf("%s: got %d", name, *node.CurrentRevision)
		}
	}
}

func TestWhichPodsAreCleanedUp(t *testing.T) {
	var pods []*corev1.Pod
	add := func(name string, phase corev1.PodPhase) {
		pods = append(pods, &corev1.Pod{Status: corev1.PodStatus{Phase: phase}, ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"app": "installer"}}})
	}
	add("installer-1-a", corev1.PodSucceeded)
	add("installer-2-a", corev1.PodFailed)
	add("installer-2-retry-9-a", corev1.PodFailed)
	add("installer-2-retry-10-a", corev1.PodFailed)
	add("installer-2-retry-11-a", corev1.PodRunning)
	add("installer-2-b", corev1.PodFailed)
	add("installer-3-b", corev1.PodSucceeded)
	add("installer-3-retry-1-b", corev1.PodSucceeded)
	nodes := []operatorv1.NodeStatus{
		{NodeName: "a", LastFailedRevision: 2, LastFailedCount: 11},
		{NodeName: "b", LastFailedRevision: 3, LastFallbackCount: 1, LastFailedReason: fallbackReason},
	}

	var deleted []string
	for _, pod := range pods {
		if isSpentInstaller(pod, pods, nodes) {
			deleted = append(deleted, pod.Name)
		}
	}
	if !slices.Equal(deleted, strings.Fields("installer-2-a installer-2-retry-9-a installer-3-b")) {
		t.Errorf("it would delete %v", deleted)
	}
}

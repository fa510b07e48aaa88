package staticpod

import (
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWhenAPodsReportCanBeTrusted(t *testing.T) {
	started := time.Date(2020, 2, 3, 4, 0, 0, 0, time.UTC)
	exit := func(after time.Duration, message string) corev1.ContainerState {
		return corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{FinishedAt: metav1.NewTime(started.Add(after)), Message: message}}
	}
	for name, test := range map[string]struct {
		message            string
		lastExit           time.Duration
		reported, reloaded bool
	}{
		"the scheduler last exited before a reboot": {"{}", -time.Hour, true, false},
		"it exited while the API server started":    {"{}", 3 * time.Minute, true, false},
		"it exited much later":                      {"{}", time.Hour, true, true},
		"the report was withheld":                   {"", -time.Hour, false, false},
		"the report was cut short":                  {strings.Repeat("#", 3072), -time.Hour, false, false},
	} {
		node := operand.DescribeNode(operatorv1.NodeStatus{}, false, &corev1.Pod{Spec: corev1.PodSpec{InitContainers: make([]corev1.Container, 1), Containers: make([]corev1.Container, 3)}, Status: corev1.PodStatus{
			InitContainerStatuses: []corev1.ContainerStatus{{State: exit(0, test.message)}},
			ContainerStatuses:     []corev1.ContainerStatus{{Name: "kube-scheduler", LastTerminationState: exit(test.lastExit, "")}},
		}})
		if node.Reports == nil || (len(node.Reports) > 0) != test.reported || node.Reloaded != test.reloaded {
			t.Errorf("%s: got %+v", name, node)
		}
	}
}

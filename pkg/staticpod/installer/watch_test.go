//go:build linux

package installer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// swapped returns when revision 2 has replaced revision 1.
func (n *node) swapped(ctx context.Context, readyWithin time.Duration) (wait func() (string, error)) {
	n.publish(2)
	in := n.installer(2)
	in.limits.untried = readyWithin
	wait = n.start(ctx, in)
	n.awaitManifest(2)
	return wait
}

// requireTakenBack plays the kubelet for the manifest that is put back.
func (n *node) requireTakenBack(number int32, cause string, wait func() (string, error)) {
	n.t.Helper()
	n.awaitManifest(1)
	n.showManifest(ready)
	report, err := wait()
	if err != nil || !strings.Contains(report, "was taken back on "+n.name+": "+cause) {
		n.t.Fatalf("the installer ended with %q and %v", report, err)
	}
	if got := n.manifest().Annotations; got[annotations.FallbackForRevision] != fmt.Sprint(number) || got[annotations.FallbackMessage] != report {
		n.t.Errorf("the manifest has the annotations %v", got)
	}
	if failure := n.recordedFailure(number); failure == nil || failure.Kind != revision.TakenBack {
		n.t.Errorf("on record is %v", failure)
	}
	if _, err := os.Stat(filepath.Join(n.root, "resources", "pod-last-good.yaml")); err == nil {
		n.t.Error("the last good manifest is still saved")
	}
	n.requireNewestFolder(1)
}

func TestAPodThatKeepsExitingIsTakenBack(t *testing.T) {
	n := runningNode(t)
	wait := n.swapped(t.Context(), time.Minute)
	n.showManifest(exited(maxExits, "Error: no way"))
	n.requireTakenBack(2, "no way", wait)

	t.Log("If the controller has not heard of it, the next installer only says so again.")
	n.requireTakenBack(2, "no way", n.start(t.Context(), n.installer(2)))

	t.Log("Once it has, the next installer is the retry. That has a watch, although the good scheduler is not ready just then.")
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1, TargetRevision: 2, LastFailedRevision: 2, LastFallbackCount: 1})
	n.showManifest(exited(9, ""))
	wait = n.start(t.Context(), n.installer(2))
	n.awaitManifest(2)
	n.showManifest(exited(maxExits, "Error: still no way"))
	n.requireTakenBack(2, "still no way", wait)

	t.Log("The controller has not heard of the second take-back either.")
	n.requireTakenBack(2, "still no way", n.start(t.Context(), n.installer(2)))

	t.Log("A retry that works clears the record, even if the controller has counted no failure.")
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1, TargetRevision: 2})
	n.Must(os.Rename(filepath.Join(n.root, "resources", "pod-1", "pod.yaml"), filepath.Join(n.root, "manifests", "pod.yaml")))
	wait = n.start(t.Context(), n.installer(2))
	n.awaitManifest(2)
	n.showManifest(ready)
	n.requireSuccess(wait)
	n.requireNewestFolder(2)
	if n.recordedFailure(2) != nil {
		t.Error("the failure is still on record")
	}
}

func TestNothingIsPutBackWithoutItsFiles(t *testing.T) {
	n := runningNode(t)
	wait := n.swapped(t.Context(), time.Minute)
	n.Must(os.RemoveAll(filepath.Join(n.root, "resources", "pod-1")))
	n.showManifest(exited(maxExits, "Error: no way"))
	if report, err := wait(); err == nil || !strings.Contains(report, "no way. There is nothing to go back to") {
		t.Errorf("the installer ended with %q and %v", report, err)
	}
	n.awaitManifest(2)

	t.Log("The retry finds the revision in place, and does not take it back to itself.")
	status := exited(maxExits, "Error: no way")
	status.ContainerStatuses[0].Name = "sidecar"
	status.ContainerStatuses = append(status.ContainerStatuses, ready.ContainerStatuses...)
	n.showManifest(status)
	n.requireSuccess(n.start(t.Context(), n.installer(2)))
	if events := n.events(); !strings.Contains(events, "it is in place already, and there is nothing to go back to") || n.manifest().Annotations[annotations.FallbackForRevision] != "" {
		t.Errorf("the events are:\n%s", events)
	}
}

func TestAPodThatExitsTwiceAndIsThenReadyStays(t *testing.T) {
	n := runningNode(t)
	wait := n.swapped(t.Context(), time.Minute)
	n.showManifest(exited(maxExits-1, "Error: not yet"))
	time.Sleep(500 * time.Millisecond)
	n.report(scheduler.Operand().MirrorPodName(n.name), ready)
	n.requireSuccess(wait)
	n.awaitManifest(2)
}

func TestAPodThatNeverAppearsIsTakenBack(t *testing.T) {
	n := runningNode(t)
	n.requireTakenBack(2, "not ready after 3 s: the kubelet has not started the pod", n.swapped(t.Context(), 3*time.Second))
}

func TestTheNextInstallerTakesBackWhatAStoppedOneSwappedIn(t *testing.T) {
	for _, next := range []int32{2, 3} {
		n := runningNode(t)
		ctx, stop := context.WithCancel(t.Context())
		wait := n.swapped(ctx, time.Minute)
		n.showManifest(starting)
		stop()
		if _, err := wait(); err == nil {
			t.Fatal("the stopped installer succeeded")
		}
		if next == 3 {
			n.publish(3)
		}
		wait = n.start(t.Context(), n.installer(next))
		n.awaitManifest(next)
		n.showManifest(exited(maxExits, "Error: no way"))
		n.requireTakenBack(next, "no way", wait)
	}
}

func TestAPodWhoseSidecarIsBrokenNeverBecomesTheLastGoodOne(t *testing.T) {
	n := runningNode(t)
	ctx, stop := context.WithCancel(t.Context())
	wait := n.swapped(ctx, time.Minute)
	stop()
	if _, err := wait(); err == nil {
		t.Fatal("the stopped installer succeeded")
	}
	status := exited(maxExits, "Error: no way")
	status.ContainerStatuses[0].Name = "sidecar"
	status.ContainerStatuses = append(status.ContainerStatuses, ready.ContainerStatuses...)
	n.showManifest(status)
	n.requireTakenBack(2, "container sidecar: no way", n.start(t.Context(), n.installer(2)))
}

func TestANodeWithoutAReadySchedulerGetsTheRevisionAtOnce(t *testing.T) {
	for name, spoil := range map[string]func(*node){
		"crashing":       func(n *node) { n.showManifest(exited(9, "")) },
		"no mirror pod":  func(n *node) { n.removePod(scheduler.Operand().MirrorPodName(n.name)) },
		"empty manifest": func(n *node) { n.Must(os.WriteFile(filepath.Join(n.root, "manifests", "pod.yaml"), nil, 0o600)) },
		"a saved manifest that the node has moved past": func(n *node) {
			n.Must(os.Link(filepath.Join(n.root, "manifests", "pod.yaml"), filepath.Join(n.root, "resources", "pod-last-good.yaml")))
			n.setStatus(operatorv1.NodeStatus{CurrentRevision: 2})
			n.showManifest(exited(9, ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := runningNode(t)
			spoil(n)
			n.publish(3)
			// Nobody shows the new pod, so a watch would not end.
			n.requireSuccess(n.start(t.Context(), n.installer(3)))
			n.awaitManifest(3)
			if !strings.Contains(n.events(), "RevisionWatchSkipped: Revision 3 goes in") {
				t.Errorf("the events are:\n%s", n.events())
			}
		})
	}
}

func TestASchedulerThatIsStillStartingIsProtected(t *testing.T) {
	n := runningNode(t)
	status := starting
	status.Conditions = []corev1.PodCondition{{Type: corev1.ContainersReady, Status: corev1.ConditionFalse, LastTransitionTime: metav1.Now()}}
	n.showManifest(status)
	n.publish(2)
	in := n.installer(2)
	in.limits.starting = time.Minute
	wait := n.start(t.Context(), in)
	time.Sleep(500 * time.Millisecond)
	n.report(scheduler.Operand().MirrorPodName(n.name), ready)
	n.awaitManifest(2)
	n.showManifest(exited(maxExits, "Error: no way"))
	n.requireTakenBack(2, "no way", wait)
}

func TestANudgeLandsOnlyOnThePodThatWasSeen(t *testing.T) {
	n := newNode(t)
	kubelet, old := podwatch.Nudger{Watcher: podwatch.Watcher{Pods: n.Kube.CoreV1().Pods(n.namespace), Clock: clock.RealClock{}}}, n.createPod("mirror", nil, nil)
	annotated := func() bool {
		pod, err := n.Kube.CoreV1().Pods(n.namespace).Get(n.Ctx, old.Name, metav1.GetOptions{})
		n.Must(err)
		return pod.Annotations[podwatch.NudgeAnnotation] != ""
	}
	if !kubelet.Nudge(t.Context(), old) || !annotated() {
		t.Error("the pod was not nudged")
	}
	n.removePod(old.Name)
	n.createPod(old.Name, nil, nil)
	// Only a 409 gives false.
	if kubelet.Nudge(t.Context(), old) || annotated() {
		t.Error("the nudge did not conflict with the later pod")
	}
}

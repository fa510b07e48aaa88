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

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// swapped returns when revision 2 has passed its trial and replaced revision 1.
func (n *node) swapped(ctx context.Context, readyWithin time.Duration) (wait func() (string, error)) {
	n.publish(2)
	in := n.installer(2)
	in.limits.ready = readyWithin
	wait = n.start(ctx, in)
	n.passTrial()
	n.awaitManifest(2)
	return wait
}

// requireTakenBack plays the kubelet for the manifest that is put back.
func (n *node) requireTakenBack(number int32, cause string, wait func() (string, error)) {
	n.t.Helper()
	n.awaitManifest(1)
	n.showManifest(ready)
	report, err := wait()
	if err != nil || !strings.Contains(report, "was taken back on "+n.name+": "+cause) || IsRejection(report) {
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
}

func TestAPodThatKeepsExitingIsTakenBack(t *testing.T) {
	n := runningNode(t)
	wait := n.swapped(t.Context(), time.Minute)
	n.showManifest(exited(maxExits, "Error: no way"))
	n.requireTakenBack(2, "no way", wait)

	t.Log("If the controller has not heard of it, the next installer only says so again.")
	n.requireTakenBack(2, "no way", n.start(t.Context(), n.installer(2)))

	t.Log("Once it has, the next installer is the retry after the back-off.")
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1, TargetRevision: 2, LastFailedRevision: 2, LastFallbackCount: 1})
	n.removePod("trial-2-" + n.name)
	wait = n.start(t.Context(), n.installer(2))
	n.passTrial()
	n.awaitManifest(2)
	n.showManifest(ready)
	n.requireSuccess(wait)
}

func TestAPodThatExitsTwiceAndIsThenReadyStays(t *testing.T) {
	n := runningNode(t)
	wait := n.swapped(t.Context(), time.Minute)
	n.showManifest(exited(maxExits-1, "Error: not yet"))
	time.Sleep(500 * time.Millisecond)
	n.report(operand.MirrorPodName(n.name), ready)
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
		"no mirror pod":  func(n *node) { n.removePod(operand.MirrorPodName(n.name)) },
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
			// Nobody answers a trial or shows the new pod, so either step would not end.
			n.requireSuccess(n.start(t.Context(), n.installer(3)))
			n.awaitManifest(3)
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
	n.report(operand.MirrorPodName(n.name), ready)
	n.report(n.awaitTrial().Name, exited(1, unknownFlag))
	if report, _ := wait(); !IsRejection(report) {
		t.Error(report)
	}
}

func TestAPromptLandsOnlyOnThePodThatWasSeen(t *testing.T) {
	n := newNode(t)
	n.publish(1)
	kubelet, old := prompter{in: n.installer(1)}, n.createPod("mirror", nil, nil)
	annotated := func() bool {
		pod, err := n.Kube.CoreV1().Pods(n.namespace).Get(n.Ctx, old.Name, metav1.GetOptions{})
		n.Must(err)
		return pod.Annotations[promptAnnotation] != ""
	}
	if !kubelet.prompt(t.Context(), old) || !annotated() {
		t.Error("the pod was not prompted")
	}
	n.removePod(old.Name)
	n.createPod(old.Name, nil, nil)
	// Only a 409 gives false.
	if kubelet.prompt(t.Context(), old) || annotated() {
		t.Error("the prompt did not conflict with the later pod")
	}
}

func TestAnOutageStopsTheClockButDoesNotResetIt(t *testing.T) {
	start := time.Now()
	clock := newFairClock(start)
	for _, step := range []struct {
		at, waited       int
		away, recovering bool
	}{
		{at: 100, waited: 100},
		{at: 102, waited: 98, away: true, recovering: true},
		{at: 110, waited: 106},
		{at: 410, waited: 46, away: true, recovering: true},
		{at: 470, waited: 106},
	} {
		clock.away = step.away
		clock.answered(start.Add(time.Duration(step.at) * time.Second))
		if s := clock.sighting(nil); s.waited != time.Duration(step.waited)*time.Second || s.recovering != step.recovering || s.afterOutage != (step.at > 100) {
			t.Errorf("at %d s: %+v", step.at, s)
		}
	}
}

package admin

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const trialObjects = "app in (scheduler-trial,scheduler-canary)"

// Play is what the scheduler of a trial does, on a lab with no kubelet.
type Play struct {
	// Status is what its kubelet reports. The zero value leaves the pod pending.
	Status corev1.PodStatus
	// Binds says that it binds its canaries, and FindsNoRoom that it marks them unschedulable.
	Binds, FindsNoRoom bool
}

func running(ready bool) corev1.PodStatus {
	return corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{{
		Name: scheduler.Name, Ready: ready, ContainerID: "lab://1", State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{}},
	}}}
}

// The plays of a scheduler that runs.
var (
	Works       = Play{Status: running(true), Binds: true}
	FindsNoRoom = Play{Status: running(true), FindsNoRoom: true}
	NeverBinds  = Play{Status: running(true)}
	NeverReady  = Play{Status: running(false)}
)

// Exits is the play of a scheduler whose log ends in this error.
func Exits(message string) Play { return Logs("Error: " + message + "\n") }

// Logs is Exits with a whole log.
func Logs(log string) Play {
	return Play{Status: corev1.PodStatus{Phase: corev1.PodFailed, ContainerStatuses: []corev1.ContainerStatus{{
		Name: scheduler.Name, ContainerID: "lab://1",
		State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", Message: log}},
	}}}}
}

// Evicted is the play of a scheduler on a node that is short of memory.
func Evicted() Play {
	play := Exits("")
	play.Status.Reason, play.Status.Message = "Evicted", "The node was low on resource: memory."
	return play
}

// Trial is a trial's pod, and all of its arguments and files as one text.
type Trial struct {
	Pod  corev1.Pod
	Text string
	// Config is the file that its scheduler reads.
	Config string
}

// DeadURL is an API URL with which a scheduler exits, in UsualPlay.
const DeadURL = "https://dead.test:6443"

// UsualPlay works, unless there is a flag whose name starts with no-such-, or a DeadURL.
func UsualPlay(t Trial) Play {
	for _, arg := range t.Pod.Spec.Containers[0].Args {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "--no-such-") {
			return Exits("unknown flag: " + name)
		}
	}
	if strings.Contains(t.Text, DeadURL) {
		return Exits("dead.test does not answer")
	}
	return Works
}

// Trials plays the kubelet's and the scheduler's part in every trial.
type Trials struct {
	admin *Admin
	mu    sync.Mutex
	play  func(Trial) Play
	seen  []Trial
}

// PlayTrials starts with UsualPlay, and goes on until the test ends.
func (a *Admin) PlayTrials() *Trials {
	ctx, stop := context.WithCancel(a.Ctx)
	a.T.Cleanup(stop)
	t := &Trials{admin: a.For(a.T), play: UsualPlay}
	t.admin.Ctx = ctx
	go wait.UntilWithContext(ctx, func(ctx context.Context) {
		if events, err := a.Kube.CoreV1().Pods(scheduler.Namespace).Watch(ctx, metav1.ListOptions{LabelSelector: trialObjects, ResourceVersion: "0"}); err == nil {
			for range events.ResultChan() {
				t.step()
			}
		}
	}, 100*time.Millisecond)
	return t
}

// Set changes the play, also that of a trial under way.
func (t *Trials) Set(play func(Trial) Play) {
	t.mu.Lock()
	t.play = play
	t.mu.Unlock()
	t.step()
}

// Seen returns every trial so far.
func (t *Trials) Seen() []Trial {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.seen)
}

// step ignores errors: a pod that has changed meanwhile brings another event.
func (t *Trials) step() {
	t.mu.Lock()
	defer t.mu.Unlock()
	ctx, pods := t.admin.Ctx, t.admin.Kube.CoreV1().Pods(scheduler.Namespace)
	list, err := pods.List(ctx, metav1.ListOptions{LabelSelector: trialObjects})
	if err != nil {
		return
	}
	for _, pod := range list.Items {
		if pod.DeletionTimestamp != nil {
			_ = pods.Delete(ctx, pod.Name, *metav1.NewDeleteOptions(0))
			continue
		}
		secret, err := t.admin.Secrets().Get(ctx, pod.Name, metav1.GetOptions{})
		if err != nil {
			continue
		}
		trial := Trial{pod, fmt.Sprint(pod.Spec.Containers[0].Args, revision.FromSecret(secret).Data), configOf(pod, secret)}
		if !slices.ContainsFunc(t.seen, func(seen Trial) bool { return seen.Pod.UID == pod.UID }) {
			t.seen = append(t.seen, trial)
		}
		play := t.play(trial)
		if status := play.Status; status.Phase != "" {
			status.QOSClass = pod.Status.QOSClass
			pod.Status = status
			_, _ = pods.UpdateStatus(ctx, &pod, metav1.UpdateOptions{})
		}
		for _, canary := range list.Items {
			switch {
			case !strings.HasPrefix(canary.Spec.SchedulerName, pod.Name) || canary.Spec.NodeName != "":
			case play.Binds:
				_ = pods.Bind(ctx, &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: canary.Name}, Target: corev1.ObjectReference{Name: pod.Spec.NodeName}}, metav1.CreateOptions{})
			case play.FindsNoRoom:
				canary.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable, Message: "no room"}}
				_, _ = pods.UpdateStatus(ctx, &canary, metav1.UpdateOptions{})
			}
		}
	}
}

// configOf finds the file that the last argument names.
func configOf(pod corev1.Pod, secret *corev1.Secret) string {
	args := pod.Spec.Containers[0].Args
	for _, volume := range pod.Spec.Volumes {
		for _, item := range ptr.Deref(volume.Secret, corev1.SecretVolumeSource{}).Items {
			if args[len(args)-1] == "--config="+scheduler.ResourceDir+"/"+item.Path {
				return string(secret.Data[item.Key])
			}
		}
	}
	return ""
}

// AwaitNoTrial waits until no trial has a pod, a canary, a Secret or a Lease.
func (a *Admin) AwaitNoTrial() {
	a.T.Helper()
	a.Eventually("the trial's objects to go", func() error {
		if pods := a.Pods(trialObjects); len(pods) > 0 {
			return fmt.Errorf("pod %s is %s", pods[0].Name, pods[0].Status.Phase)
		}
		if secrets, err := a.Secrets().List(a.Ctx, metav1.ListOptions{LabelSelector: trialObjects}); err != nil || len(secrets.Items) > 0 {
			return errors.Join(errors.New("a Secret is left"), err)
		}
		if _, err := a.Kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Get(a.Ctx, "kube-scheduler", metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			return errors.Join(errors.New("the Lease is left"), err)
		}
		return nil
	})
}

// AwaitRejection waits until the condition reports a rejection with all of these parts, and returns its message.
func (a *Admin) AwaitRejection(parts ...string) string {
	a.T.Helper()
	condition := a.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionTrue, append(parts, "rejected by its trial", "Correct or undo")...)
	if condition.Reason != "RevisionRejected" {
		a.T.Fatalf("the reason is %s", condition.Reason)
	}
	return condition.Message
}

// AwaitNoRejection waits until the condition and the record of rejections are both gone.
func (a *Admin) AwaitNoRejection() {
	a.T.Helper()
	a.AwaitCondition("RevisionControllerDegraded", operatorv1.ConditionFalse)
	a.Eventually("configmap/"+revision.HoldsName+" to go", func() error {
		if _, err := a.ConfigMaps().Get(a.Ctx, revision.HoldsName, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			return errors.Join(errors.New("it is there"), err)
		}
		return nil
	})
}

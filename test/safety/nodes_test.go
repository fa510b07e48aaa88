package safety

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// node plays a kubelet, its installers, and library-go's status of it.
type node struct {
	name            string
	down            bool
	current, target int32
	// runs is its pod's revision since a time, and fate what becomes of that pod.
	runs  int32
	since time.Time
	fate  staticpod.Result
	ready bool
	// lastGood is the revision to go back to, or 0 without a watch. takeBacks counts the target's.
	lastGood  int32
	limit     time.Duration
	takeBacks int
	retryAt   time.Time
	// ran has every revision that was swapped in, and failed each one that failed here.
	ran, failed []int32
}

func (w *world) addNode(name string) {
	n := &node{name: name}
	w.nodes = append(w.nodes, n)
	w.must(w.kube.Tracker().Add(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}}))
	w.must(w.kube.Tracker().Add(&corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: scheduler.Namespace, Name: w.operand.MirrorPodName(name)}}))
	w.report(n)
}

func (w *world) setDown(n *node, down bool) {
	n.down = down
	w.report(n)
}

// report writes a node's Node and mirror pod.
func (w *world) report(n *node) {
	status := map[bool]corev1.ConditionStatus{true: corev1.ConditionTrue, false: corev1.ConditionFalse}
	must(w.kube.CoreV1().Nodes().Update(w.t.Context(), &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: n.name},
		Status:     corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: status[!n.down]}}},
	}, metav1.UpdateOptions{}))
	must(w.kube.CoreV1().Pods(scheduler.Namespace).Update(w.t.Context(), &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: scheduler.Namespace, Name: w.operand.MirrorPodName(n.name), Labels: map[string]string{staticpod.RevisionLabel: fmt.Sprint(n.runs)}},
		Status: corev1.PodStatus{
			Conditions:        []corev1.PodCondition{{Type: corev1.PodReady, Status: status[n.ready]}},
			ContainerStatuses: []corev1.ContainerStatus{{Name: scheduler.Name, Ready: n.ready}},
		},
	}, metav1.UpdateOptions{}))
}

func (w *world) startPod(n *node, number int32) {
	n.runs, n.since, n.ready, n.fate = number, time.Now(), false, w.start(w.contents[number])
	if n.fate.Outcome == staticpod.Passed && (w.contents[number][failsInPlace] != "" || w.contents[number][failsOnB] != "" && n.name == "b") {
		n.fate = staticpod.Result{Outcome: staticpod.Failed, Why: "it fails in place"}
	}
	w.report(n)
}

func (w *world) stepNodes() {
	for _, n := range w.nodes {
		if !n.down && n.runs != 0 {
			w.stepPod(n)
		}
	}
	standing := w.controller.Standing()
	if standing == nil || w.latest == 0 {
		return
	}
	// One node at a time, and first the one that has begun.
	n := slices.MinFunc(w.nodes, func(a, b *node) int {
		return cmp.Or(cmp.Compare(b.target, a.target), cmp.Compare(a.current, b.current))
	})
	if n.current == w.latest || standing.Condemned == w.latest && n.runs != n.target {
		return
	}
	if n.target != w.latest && standing.Condemned != w.latest {
		n.target, n.takeBacks, n.retryAt, w.changed = w.latest, 0, time.Time{}, true
	}
	if !n.down {
		w.stepInstaller(n)
	}
}

func (w *world) stepPod(n *node) {
	age := time.Since(n.since)
	switch {
	case w.contents[n.runs][crashesLater] != "" && n.ready && age > n.fate.Took+5*time.Minute:
		n.ready, n.fate, n.since = false, staticpod.Result{Outcome: staticpod.Failed, Why: "it crashes"}, time.Now()
		w.report(n)
	case n.fate.Outcome == staticpod.Passed && !n.ready && age >= n.fate.Took:
		n.ready = true
		w.report(n)
	case n.fate.Outcome == staticpod.Failed && n.lastGood == 0 && age == 15*time.Second:
		w.fail(n, revision.Crashed)
	case n.fate.Why == "nothing can start" && !w.broken:
		w.startPod(n, n.runs)
	}
}

func (w *world) stepInstaller(n *node) {
	age := time.Since(n.since)
	switch {
	case n.runs != n.target && time.Now().Before(n.retryAt):
	case n.runs != n.target:
		if n.ready && (n.lastGood == 0 || age > n.fate.Took+staticpod.Soak) || n.lastGood == 0 && n.fate.Outcome == staticpod.Passed {
			n.lastGood = n.runs
		}
		record, least := revision.Revision{Status: w.configMap(revision.StatusName(n.target))}.Record(), staticpod.ReadyUntried
		if record.Tried {
			least = staticpod.ReadyAfterTrial
		}
		n.limit, n.ran = staticpod.WatchLimit(record, least, n.takeBacks), append(n.ran, n.target)
		w.startPod(n, n.target)
	case n.ready:
		isFirst := !slices.ContainsFunc(w.nodes, func(other *node) bool { return other.current == n.target })
		if n.lastGood == 0 || !isFirst || age >= n.fate.Took+staticpod.Soak {
			w.annotate(n.target, func(f *revision.Failure) bool { return f != nil && f.Node == n.name }, nil)
			n.current, n.target, n.lastGood, w.changed = n.target, 0, 0, true
		}
	case n.lastGood != 0 && (age > n.limit || n.fate.Outcome == staticpod.Failed && age > 15*time.Second):
		w.fail(n, revision.TakenBack)
		n.retryAt = time.Now().Add(min(20*time.Minute<<min(n.takeBacks, 3), 2*time.Hour))
		n.takeBacks++
		w.startPod(n, n.lastGood)
		n.lastGood = 0
	}
}

func (w *world) fail(n *node, kind revision.FailureKind) {
	status := w.configMap(revision.StatusName(n.runs))
	if kind == revision.Crashed && n.runs <= n.current && time.Since(status.CreationTimestamp.Time) > revision.Probation {
		return
	}
	n.failed = append(n.failed, n.runs)
	w.annotate(n.runs, func(f *revision.Failure) bool { return f == nil || kind == revision.TakenBack },
		&revision.Failure{Kind: kind, Node: n.name, Cause: cmp.Or(n.fate.Why, "not ready in time"), Time: time.Now().UTC().Truncate(time.Second)})
}

// annotate sets a revision's failure, or removes it, if the one on record passes the test.
func (w *world) annotate(number int32, test func(*revision.Failure) bool, failure *revision.Failure) {
	status := w.configMap(revision.StatusName(number))
	if !test(revision.Revision{Status: status}.Failure()) {
		return
	}
	delete(status.Annotations, w.operand.FailureAnnotation())
	if failure != nil {
		status.Annotations[w.operand.FailureAnnotation()] = failure.Encode()
	}
	w.update(status)
}

func (w *world) requireRunning(number int32) {
	w.t.Helper()
	for _, n := range w.nodes {
		if w.latest != number || n.current != number || n.runs != number || !n.ready {
			w.t.Fatalf("the latest revision is %d, want %d on every node, but there is %+v; held: %q; %v", w.latest, number, *n, w.held().Lines(), w.fault)
		}
	}
}

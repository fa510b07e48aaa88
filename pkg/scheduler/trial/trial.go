// Package trial runs a candidate scheduler beside the real one, before the candidate becomes a
// revision. The trial is a scheduler of its own: it has another name, Lease and port, sees no real pod
// as its own, and writes nothing on the node. docs/trial.md describes it.
package trial

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// limits are a trial's waits. Only tests shorten them.
type limits struct {
	// start is how long a node has to start the container, if another node could be asked, or to be Ready again.
	start time.Duration
	// ready counts from the container's start, and bind from its being ready.
	ready, bind time.Duration
	// refusal is how long the API server must keep refusing an object, and fault how long it must keep
	// failing on one. A server or a webhook that has only just started does either.
	refusal, fault time.Duration
	// end is how long a pod has to go, and again the pause before a node is asked a second time.
	end, again time.Duration
}

var defaultLimits = limits{
	start: 3 * time.Minute, ready: time.Minute, bind: 20 * time.Second,
	refusal: 2 * time.Second, fault: 30 * time.Second, end: 20 * time.Second, again: 2 * time.Second,
}

// Runner runs one trial at a time.
type Runner struct {
	kube    kubernetes.Interface
	pods    corev1client.PodInterface
	watcher podwatch.Watcher
	nodes   corev1listers.NodeLister
	limits  limits
	// busy is held during a trial, and during the clean-up after one. ended starts that clean-up.
	busy  sync.Mutex
	ended func()
}

// New returns a Runner for the control-plane nodes. Run its Janitor too.
func New(kube kubernetes.Interface, nodes corev1listers.NodeLister, clock clock.PassiveClock) *Runner {
	pods := kube.CoreV1().Pods(scheduler.Namespace)
	watcher := podwatch.Watcher{Operand: scheduler.Operand(), Pods: pods, Clock: clock}
	return &Runner{kube: kube, pods: pods, watcher: watcher, nodes: nodes, limits: defaultLimits, ended: func() {}}
}

func cannotRun(why string) staticpod.Verdict {
	return staticpod.Verdict{Outcome: staticpod.CannotRun, Why: why}
}

// Try returns a verdict, without waiting for the trial to end. It fails only when ctx ends.
func (r *Runner) Try(ctx context.Context, c staticpod.Candidate, waiting func(string)) (staticpod.Verdict, error) {
	r.busy.Lock()
	defer r.ended()
	defer r.busy.Unlock()
	if fault, err := r.newFault(ctx, c); err != nil {
		return staticpod.Verdict{}, err
	} else if fault != "" {
		return reject(c, "", fault), nil
	}

	// refusals holds the nodes on which no trial can run, and why.
	refusals := map[string]string{}
	pause := wait.Backoff{Duration: r.limits.again, Factor: 2, Steps: math.MaxInt, Cap: r.limits.fault}
	for turn := 0; ; turn++ {
		nodes := r.readyNodes()
		if len(nodes) == 0 && turn > 0 {
			nodes = r.awaitReadyNodes(ctx)
		}
		if ctx.Err() != nil {
			return staticpod.Verdict{}, ctx.Err()
		} else if len(nodes) == 0 {
			return cannotRun("no control-plane node is Ready"), nil
		}
		left := slices.DeleteFunc(slices.Clone(nodes), func(node string) bool { return refusals[node] != "" })
		if len(left) == 0 {
			return cannotRun(refusals[nodes[0]]), nil
		}
		at := place{node: left[turn%len(left)], only: len(left) == 1, waiting: waiting}
		v, result, err := r.tryAt(ctx, at, c)
		switch {
		case err != nil || v.Outcome != staticpod.NotTried:
			return v, err
		case result.outcome == refused:
			refusals[at.node] = result.why
			continue
		}
		klog.InfoS("The trial showed nothing, and starts again", "node", at.node, "cause", result.why)
		waiting("a trial that runs to its end; on " + at.node + ", " + result.why)
		select {
		case <-ctx.Done():
			return staticpod.Verdict{}, ctx.Err()
		case <-time.After(pause.Step()):
		}
	}
}

// tryAt runs the candidate on one node. If that fails, the known-good revision runs there in the same way, to
// show whether the fault is outside. Without a verdict, the result says why there is none.
func (r *Runner) tryAt(ctx context.Context, at place, c staticpod.Candidate) (staticpod.Verdict, result, error) {
	candidate, err := r.run(ctx, at, c.Number, c.Objects)
	switch {
	case err != nil || candidate.outcome == refused || candidate.outcome == undecided:
		return staticpod.Verdict{}, candidate, err
	case candidate.outcome == passed:
		return staticpod.Verdict{Outcome: staticpod.Passed}, candidate, nil
	case candidate.outcome == exited && revision.IsFlagError(candidate.why) && changed(c, scheduler.Pod):
		return staticpod.Verdict{Outcome: staticpod.Rejected, Why: candidate.why, Node: at.node, Blamed: []revision.ID{scheduler.Pod}}, candidate, nil
	}
	klog.InfoS("The candidate failed, so the known-good revision is tried for comparison", "cause", candidate.why)
	control, err := r.run(ctx, at, c.Number, c.KnownGood)
	switch {
	case err != nil || control.outcome == undecided:
		return staticpod.Verdict{}, control, err
	case changeIsAtFault(candidate, control):
		return reject(c, at.node, candidate.why), candidate, nil
	default:
		return cannotRun("the trial fails for a reason outside the change: " + candidate.why), candidate, nil
	}
}

// changeIsAtFault compares a candidate that failed with the known-good revision. An exit counts even beside a
// fault outside, or an expired certificate would let every typo through.
func changeIsAtFault(candidate, control result) bool {
	exitedInItsOwnWay := candidate.outcome == exited && control.why != candidate.why
	return control.outcome == passed || exitedInItsOwnWay
}

// suspects are the resources that the scheduler reads, the likeliest causes of a failure first.
var suspects = [][]revision.ID{{scheduler.Pod, scheduler.Config}, {scheduler.Kubeconfig}, {scheduler.CABundle, scheduler.ServingCert}}

// reject blames the first suspects that changed. If the others are at fault too, the trial of what is left shows it.
func reject(c staticpod.Candidate, node, why string) staticpod.Verdict {
	for _, ids := range suspects {
		if blamed := slices.DeleteFunc(slices.Clone(ids), func(id revision.ID) bool { return !changed(c, id) }); len(blamed) > 0 {
			return staticpod.Verdict{Outcome: staticpod.Rejected, Why: why, Node: node, Blamed: blamed}
		}
	}
	return cannotRun("the trial failed, although nothing that the scheduler reads has changed: " + why)
}

func changed(c staticpod.Candidate, id revision.ID) bool {
	return slices.Contains(revision.ResourcesOf(scheduler.Resources().Changes(c.KnownGood, c.Objects)), id.String())
}

// awaitReadyNodes is for a node that was Ready when the trial began. Such a node is seldom gone for good: it
// may only have lost the API server too.
func (r *Runner) awaitReadyNodes(ctx context.Context) (nodes []string) {
	_ = wait.PollUntilContextTimeout(ctx, time.Second, r.limits.start, false, func(context.Context) (bool, error) {
		nodes = r.readyNodes()
		return len(nodes) > 0, nil
	})
	return nodes
}

// readyNodes lists a node that is being drained last.
func (r *Runner) readyNodes() []string {
	// A lister does not fail.
	nodes, _ := r.nodes.List(labels.Everything())
	slices.SortFunc(nodes, func(a, b *corev1.Node) int { return strings.Compare(a.Name, b.Name) })
	var open, cordoned []string
	for _, node := range nodes {
		switch {
		case staticpod.IsDown(node):
		case node.Spec.Unschedulable:
			cordoned = append(cordoned, node.Name)
		default:
			open = append(open, node.Name)
		}
	}
	return append(open, cordoned...)
}

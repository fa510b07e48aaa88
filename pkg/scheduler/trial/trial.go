// Package trial runs a candidate scheduler beside the real one, before the candidate becomes a
// revision. The trial is a scheduler of its own: it has another name, Lease and port, sees no real pod
// as its own, and writes nothing on the node. docs/trial.md describes it.
package trial

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"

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
	// start is how long a node has to start the container if another could be asked, and verdict how long all have together.
	start, verdict time.Duration
	// lead is how long a ready scheduler has to take up its canary, and bind how long it has if it fails at that.
	lead, bind time.Duration
	// refusal is how long the API server must keep refusing an object, and fault how long it must keep
	// failing on one. A server or a webhook that has only just started does either.
	refusal, fault time.Duration
	// end is how long a pod has to go, and again the pause before a node is asked a second time.
	end, again time.Duration
}

// A scheduler whose first try for its Lease fails makes the next after up to 2.2 times its retryPeriod of 26 s.
var defaultLimits = limits{
	start: 3 * time.Minute, verdict: 10 * time.Minute, lead: 65 * time.Second, bind: 20 * time.Second,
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

const (
	// maxAmbiguous is how many of one candidate's exits may be put down to a reboot.
	maxAmbiguous = 2
	// maxDisruptions is how often a node may end a candidate's trial before it counts as having no room for one.
	maxDisruptions = 3
)

// Run returns a result, without waiting for the trial to end. It fails only when ctx ends.
func (r *Runner) Run(ctx context.Context, c staticpod.Candidate, waiting func(string)) (staticpod.Result, error) {
	if nodes, _ := r.nodes.List(labels.Everything()); len(nodes) == 0 {
		return ended(staticpod.Impossible, "there is no control-plane node"), nil
	} else if len(r.readyNodes()) == 0 {
		return ended(staticpod.NoNode, ""), nil
	}
	r.busy.Lock()
	defer r.ended()
	defer r.busy.Unlock()
	if fault, err := r.newFault(ctx, c); fault != "" || err != nil {
		return ended(staticpod.Failed, fault), err
	}
	result, err := r.runOnSomeNode(ctx, c, waiting)
	if result.Outcome != noRoom || err != nil {
		return result, err
	}
	return r.judgeNoRoom(ctx, c, result, waiting)
}

// judgeNoRoom tells full nodes from a candidate that places nothing, by a run of the running revision. Room may have
// come just before that run, so the candidate fails only if it finds none afterwards either.
func (r *Runner) judgeNoRoom(ctx context.Context, c staticpod.Candidate, first staticpod.Result, waiting func(string)) (staticpod.Result, error) {
	c.On, first.Outcome, first.Why = first.Node, staticpod.Passed, ""
	isSame := func(id revision.ID, key string) bool { return c.Objects[id].Data[key] == c.Running[id].Data[key] }
	if isSame(scheduler.Pod, scheduler.PodKey) && isSame(scheduler.Config, scheduler.ConfigKey) {
		return first, nil
	}
	proven := c
	proven.Objects = c.Running
	if control, err := r.runOnSomeNode(ctx, proven, waiting); control.Outcome != staticpod.Passed || err != nil {
		return first, err
	}
	second, err := r.runOnSomeNode(ctx, c, waiting)
	if second.Outcome == noRoom {
		second.Outcome, second.Why = staticpod.Idle, "it found no node for a pod that the running revision binds: "+second.Why
	}
	return second, err
}

// runOnSomeNode asks the nodes in turn, until one run shows something.
func (r *Runner) runOnSomeNode(ctx context.Context, c staticpod.Candidate, waiting func(string)) (result staticpod.Result, err error) {
	var refusing []string
	pause := wait.Backoff{Duration: r.limits.again, Factor: 2, Steps: math.MaxInt, Cap: r.limits.fault}
	left, exits, disruptions := r.limits.verdict, 0, map[string]int{}
	for {
		ready := r.readyNodes()
		nodes := slices.DeleteFunc(slices.Clone(ready), func(node string) bool { return slices.Contains(refusing, node) })
		if len(ready) == 0 {
			return ended(staticpod.NoNode, ""), nil
		} else if len(nodes) == 0 {
			return ended(staticpod.Impossible, result.Why), nil
		}
		at := place{node: r.choose(nodes, c), startWithin: left, waiting: waiting}
		if len(nodes) > 1 {
			at.startWithin = min(left, r.limits.start)
		}
		c.On, c.After = "", at.node

		result, err = r.run(ctx, at, c)
		result.Node = at.node
		if result.Outcome == disrupted {
			disruptions[at.node]++
		}
		switch {
		case err != nil:
			return result, err
		case result.Outcome == staticpod.Impossible, disruptions[at.node] == maxDisruptions:
			refusing = append(refusing, at.node)
			continue
		case result.Outcome == ambiguous && exits == maxAmbiguous:
			result.Outcome = staticpod.Failed
			return result, nil
		case result.Outcome == ambiguous:
			exits++
		case result.Outcome != staticpod.NoVerdict && result.Outcome != disrupted:
			return result, nil
		}

		klog.InfoS("The trial showed nothing, and starts again", "node", at.node, "cause", result.Why)
		waiting("a trial that runs to its end; on " + at.node + ", " + result.Why)
		delay := pause.Step()
		if result.Outcome == staticpod.NoVerdict && result.Took > 0 {
			left -= result.Took + delay
		}
		if left <= 0 {
			result.Outcome = staticpod.NoVerdict
			return result, nil
		}
		select {
		case <-ctx.Done():
			return result, ctx.Err()
		case <-time.After(delay):
		}
	}
}

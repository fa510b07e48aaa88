// Package rollouts plays the rollouts of a stock static-pod operator, and knows what really happened. Revisions
// overtake each other, installers fail, pods shut down gracefully or crash, and events repeat, merge and get lost.
package rollouts

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// Options choose the cluster.
type Options struct {
	Of evidence.Component
	// Old is OpenShift 4.8, and otherwise it is 4.18.
	Old bool
	// Lossy has events expire, the kubelet drop some, and the API server miss all for a while.
	Lossy bool
}

// Outage is one as it really was. It lasts until a pod serves again, or until the node's next outage.
type Outage struct {
	Node string
	// Revision is 0 for a crash and for a failed probe. CameUp is 0 if no container has started since.
	Revision, CameUp int32
	Crash            bool
	// End is zero if it lasts.
	Stopped, End time.Time
}

// Played is what a dump would hold, and the truth.
type Played struct {
	*mustgather.History
	At      time.Time
	Outages []Outage
	// FailedInstallers names the pods.
	FailedInstallers []string
}

// tick is short enough for two things to happen on both sides of a whole second.
const tick = 500 * time.Millisecond

type world struct {
	Options
	Played
	random *rand.Rand
	nodes  []*node
	// due holds what is going to happen, by tick.
	due      map[int][]func()
	ticks    int
	latest   int32
	recorder *recorder
}

// Play gives the same result for the same seed.
func Play(seed uint64, o Options) Played {
	w := &world{Options: o, random: rand.New(rand.NewPCG(seed, 29)), due: map[int][]func(){}}
	names := []string{"ip-10-0-1-10.ec2.internal", "ip-10-0-2-20.ec2.internal", "ip-10-0-3-30.ec2.internal"}
	w.History, w.At = mustgather.NewHistory(o.Of, "", names...), mustgather.Start
	w.recorder = newRecorder(w)
	for i, name := range names {
		w.nodes = append(w.nodes, &node{world: w, name: name, status: &w.Operator.Status.NodeStatuses[i]})
	}

	var last float64
	for range 4 + w.random.IntN(9) {
		w.after(last, w.revise)
		gap := w.between(5, 120)
		if w.chance(0.4) {
			gap = w.between(300, 1800)
		}
		last += gap
	}
	for range w.random.IntN(4) {
		w.after(w.between(0, last), w.nodes[w.random.IntN(len(w.nodes))].fail)
	}
	w.recorder.planLosses(last)
	for end := int(last * float64(time.Second/tick)); w.ticks < end; w.ticks++ {
		w.At = w.At.Add(tick)
		for _, happen := range w.due[w.ticks] {
			happen()
		}
		delete(w.due, w.ticks)
		w.operate()
	}
	w.collect()
	return w.Played
}

func (w *world) between(low, high float64) float64 { return low + (high-low)*w.random.Float64() }

func (w *world) chance(p float64) bool { return w.random.Float64() < p }

// after lets something happen in some seconds, but not within this tick.
func (w *world) after(seconds float64, happen func()) {
	at := w.ticks + 1 + int(seconds*float64(time.Second/tick))
	w.due[at] = append(w.due[at], happen)
}

// now is as the API stores a time.
func (w *world) now() time.Time { return w.At.Truncate(time.Second) }

func (w *world) revise() {
	w.latest++
	reason := fmt.Sprint(w.Of.PodConfigMap(), " has changed")
	w.SetPod(fmt.Sprint("--v=", w.latest), mustgather.Planted)
	w.Revise(w.now(), reason)
	w.recorder.ofOperator(evidence.RevisionTriggered, "new revision %d triggered by %q", w.latest, reason)
}

// operate is library-go's installer controller. It works on one node at a time, and gives that each new revision.
func (w *world) operate() {
	at := slices.IndexFunc(w.nodes, func(n *node) bool { return n.status.TargetRevision != 0 })
	if at < 0 {
		at = slices.IndexFunc(w.nodes, func(n *node) bool { return n.status.CurrentRevision < w.latest })
	}
	if at >= 0 {
		w.nodes[at].roll()
	}
}

// collect prunes, and leaves the objects as a dump has them.
func (w *world) collect() {
	const kept = 5
	for _, n := range w.nodes {
		if n.pod != nil {
			w.Pods = append(w.Pods, n.pod.mirror())
		}
		for _, i := range n.installers {
			if !i.deleted && (i.revision > w.latest-kept || !w.Lossy) {
				w.Pods = append(w.Pods, i.Pod)
			}
		}
	}
	w.ConfigMaps = slices.DeleteFunc(w.ConfigMaps, func(cm corev1.ConfigMap) bool { return isBefore(cm.Name, w.latest-kept) })
	w.Secrets = slices.DeleteFunc(w.Secrets, func(s corev1.Secret) bool { return isBefore(s.Name, w.latest-kept) })
	w.StoreSources()
	w.At = w.now()
	w.recorder.collect()
}

// isBefore reports whether an object belongs to a revision below a number.
func isBefore(name string, limit int32) bool {
	_, n, numbered := revision.SplitName(name)
	return numbered && n < limit
}

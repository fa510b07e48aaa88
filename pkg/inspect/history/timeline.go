package history

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// The words of library-go's events.
var (
	nodeObserved  = regexp.MustCompile(`Observed new master node (\S+)`)
	triggered     = regexp.MustCompile(`(?s)new revision (\d+) triggered by (.*)`)
	sourceUpdated = regexp.MustCompile(`Updated ((?:ConfigMap|Secret)/\S+)`)
)

type step = outage.Step

// trigger is an operator's word on why it made a revision.
type trigger struct {
	at     time.Time
	reason string
}

// timeline is what events and installer pods still tell of the rollouts.
type timeline struct {
	started, finished map[step]time.Time
	// from holds the revision that a node had when it finished a step.
	from map[step]int32
	// announced holds the steps whose start has an event. No later event of theirs can have expired.
	announced sets.Set[step]
	// skipped holds, by node, the revisions that it went from and to with others between them.
	skipped  map[string][][2]int32
	joined   map[string]time.Time
	triggers map[int32]trigger
	// updated holds the times at which the operator wrote a source, by a name such as "configmap/config".
	updated map[string][]time.Time
}

func readTimeline(events []evidence.Said, pods []*corev1.Pod) timeline {
	t := timeline{
		started: map[step]time.Time{}, finished: map[step]time.Time{}, announced: sets.New[step](), skipped: map[string][][2]int32{},
		from: map[step]int32{}, joined: map[string]time.Time{}, triggers: map[int32]trigger{}, updated: map[string][]time.Time{},
	}
	// A later event overrides an earlier one.
	for _, event := range events {
		t.add(event)
	}
	for _, pod := range pods {
		if installer, ok := staticpod.ParseInstallerName(pod.Name); ok {
			t.start(step{Node: installer.Node, Revision: installer.Revision}, pod.CreationTimestamp.UTC())
		}
	}
	return t
}

func (t timeline) add(event evidence.Said) {
	move, isMove := event.Move()
	s := step{Node: move.Node, Revision: move.To}
	switch event.Reason {
	case evidence.TargetChanged, evidence.PodCreated:
		if isMove {
			t.announce(s, event.First)
		}
	case evidence.CurrentChanged:
		if isMove {
			t.finished[s], t.from[s] = event.Last, move.From
			if move.To-move.From > 1 {
				t.skipped[move.Node] = append(t.skipped[move.Node], [2]int32{move.From, move.To})
			}
		}
	case evidence.NodeObserved:
		if m := nodeObserved.FindStringSubmatch(event.Message); m != nil {
			t.joined[m[1]] = event.Last
		}
	case evidence.RevisionTriggered:
		if m := triggered.FindStringSubmatch(event.Message); m != nil {
			reason, _ := strconv.Unquote(m[2])
			t.triggers[evidence.Number(m[1])] = trigger{event.First, cmp.Or(reason, m[2])}
		}
	case evidence.ConfigMapUpdated, evidence.SecretUpdated:
		if m := sourceUpdated.FindStringSubmatch(event.Message); m != nil {
			source := strings.ToLower(m[1])
			t.updated[source] = append(t.updated[source], event.First, event.Last)
		}
	}
}

func (t timeline) announce(s step, at time.Time) {
	t.announced.Insert(s)
	t.start(s, at)
}

func (t timeline) start(s step, at time.Time) {
	if known, ok := t.started[s]; !ok || at.Before(known) {
		t.started[s] = at
	}
}

// wasSkipped reports whether a node went from below revision n straight to above it.
func (t timeline) wasSkipped(node string, n int32) bool {
	return slices.ContainsFunc(t.skipped[node], func(jump [2]int32) bool { return jump[0] < n && n < jump[1] })
}

// revisions returns the numbers that an event tells of.
func (t timeline) revisions() sets.Set[int32] {
	numbers := sets.KeySet(t.triggers)
	for s := range sets.KeySet(t.finished).Union(t.announced) {
		numbers.Insert(s.Revision)
	}
	return numbers.Delete(0)
}

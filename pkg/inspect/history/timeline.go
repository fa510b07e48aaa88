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
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// The words of library-go's events.
var (
	targetChanged  = regexp.MustCompile(`Updating node "([^"]+)" from revision \d+ to (\d+)`)
	currentChanged = regexp.MustCompile(`Updated node "([^"]+)" from revision (\d+) to (\d+)`)
	podCreated     = regexp.MustCompile(`Created Pod/(\S+)`)
	nodeObserved   = regexp.MustCompile(`Observed new master node (\S+)`)
	triggered      = regexp.MustCompile(`(?s)new revision (\d+) triggered by (.*)`)
	sourceUpdated  = regexp.MustCompile(`Updated ((?:ConfigMap|Secret)/\S+)`)
)

// step is one node's move to one revision.
type step struct {
	node     string
	revision int32
}

// trigger is an operator's word on why it made a revision.
type trigger struct {
	at     time.Time
	reason string
}

// timeline is what events and installer pods still tell of the rollouts.
type timeline struct {
	started, finished map[step]time.Time
	// announced holds the steps whose start has an event. No later event of theirs can have expired.
	announced sets.Set[step]
	// skipped holds, by node, the revisions that it went from and to with others between them.
	skipped  map[string][][2]int32
	joined   map[string]time.Time
	triggers map[int32]trigger
	// updated holds the times at which the operator wrote a source, by a name such as "configmap/config".
	updated map[string][]time.Time
}

func readTimeline(events []said, pods []*corev1.Pod) timeline {
	t := timeline{
		started: map[step]time.Time{}, finished: map[step]time.Time{}, announced: sets.New[step](), skipped: map[string][][2]int32{},
		joined: map[string]time.Time{}, triggers: map[int32]trigger{}, updated: map[string][]time.Time{},
	}
	// A later event overrides an earlier one.
	for _, event := range events {
		t.add(event)
	}
	for _, pod := range pods {
		if installer, ok := staticpod.ParseInstallerName(pod.Name); ok {
			t.start(step{installer.Node, installer.Revision}, pod.CreationTimestamp.UTC())
		}
	}
	return t
}

// said is an event with its times.
type said struct {
	evidence.Event
	evidence.Span
}

func inOrder(events map[evidence.Event]evidence.Span) []said {
	all := make([]said, 0, len(events))
	for event, span := range events {
		all = append(all, said{event, span})
	}
	slices.SortFunc(all, func(a, b said) int {
		if order := a.Last.Compare(b.Last); order != 0 {
			return order
		}
		return cmp.Or(strings.Compare(a.Message, b.Message), strings.Compare(a.Object, b.Object), strings.Compare(a.Name, b.Name))
	})
	return all
}

func (t timeline) add(event said) {
	switch event.Reason {
	case evidence.TargetChanged:
		if m := targetChanged.FindStringSubmatch(event.Message); m != nil {
			t.announce(step{m[1], number(m[2])}, event.First)
		}
	case evidence.PodCreated:
		// A node that is retargeted gets no event of its own, only a new installer pod.
		if m := podCreated.FindStringSubmatch(event.Message); m != nil {
			if installer, ok := staticpod.ParseInstallerName(m[1]); ok {
				t.announce(step{installer.Node, installer.Revision}, event.First)
			}
		}
	case evidence.CurrentChanged:
		if m := currentChanged.FindStringSubmatch(event.Message); m != nil {
			node, from, to := m[1], number(m[2]), number(m[3])
			t.finished[step{node, to}] = event.Last
			if to-from > 1 {
				t.skipped[node] = append(t.skipped[node], [2]int32{from, to})
			}
		}
	case evidence.NodeObserved:
		if m := nodeObserved.FindStringSubmatch(event.Message); m != nil {
			t.joined[m[1]] = event.Last
		}
	case evidence.RevisionTriggered:
		if m := triggered.FindStringSubmatch(event.Message); m != nil {
			reason, _ := strconv.Unquote(m[2])
			t.triggers[number(m[1])] = trigger{event.First, cmp.Or(reason, m[2])}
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
		numbers.Insert(s.revision)
	}
	return numbers.Delete(0)
}

// number gives 0, which is no revision, for digits that overflow.
func number(digits string) int32 {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return int32(n)
}

package history

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// The words of library-go's events.
var (
	targetChanged  = regexp.MustCompile(`Updating node "([^"]+)" from revision \d+ to (\d+)`)
	currentChanged = regexp.MustCompile(`Updated node "([^"]+)" from revision (\d+) to (\d+)`)
	podCreated     = regexp.MustCompile(`Created Pod/(\S+)`)
	nodeObserved   = regexp.MustCompile(`Observed new master node (\S+)`)
)

// step is one node's move to one revision.
type step struct {
	node     string
	revision int32
}

// timeline is what events and installer pods still tell of the rollouts.
type timeline struct {
	started, finished map[step]time.Time
	// from is the revision that a finished step replaced.
	from   map[step]int32
	joined map[string]time.Time
}

func readTimeline(events map[evidence.Event]evidence.Span, pods []*corev1.Pod) timeline {
	t := timeline{started: map[step]time.Time{}, finished: map[step]time.Time{}, from: map[step]int32{}, joined: map[string]time.Time{}}
	start := func(s step, at time.Time) {
		if known, ok := t.started[s]; !ok || at.Before(known) {
			t.started[s] = at
		}
	}
	// A node that is retargeted gets no event of its own, only a new installer pod.
	startInstaller := func(name string, at time.Time) {
		if installer, ok := staticpod.ParseInstallerName(name); ok {
			start(step{installer.Node, installer.Revision}, at)
		}
	}
	// A later event overrides an earlier one.
	for _, event := range slices.SortedFunc(maps.Keys(events), func(a, b evidence.Event) int {
		return cmp.Or(events[a].Last.Compare(events[b].Last), strings.Compare(a.Message, b.Message))
	}) {
		first, at := events[event].First, events[event].Last
		switch event.Reason {
		case evidence.TargetChanged:
			if m := targetChanged.FindStringSubmatch(event.Message); m != nil {
				start(step{m[1], number(m[2])}, first)
			}
		case evidence.CurrentChanged:
			if m := currentChanged.FindStringSubmatch(event.Message); m != nil {
				t.finished[step{m[1], number(m[3])}], t.from[step{m[1], number(m[3])}] = at, number(m[2])
			}
		case evidence.PodCreated:
			if m := podCreated.FindStringSubmatch(event.Message); m != nil {
				startInstaller(m[1], first)
			}
		case evidence.NodeObserved:
			if m := nodeObserved.FindStringSubmatch(event.Message); m != nil {
				t.joined[m[1]] = at
			}
		}
	}
	for _, pod := range pods {
		startInstaller(pod.Name, pod.CreationTimestamp.UTC())
	}
	return t
}

// skipped reports whether a node went from below revision n straight to above it.
func (t timeline) skipped(node string, n int32) bool {
	for s, from := range t.from {
		if s.node == node && from < n && n < s.revision {
			return true
		}
	}
	return false
}

// number gives 0, which is no revision, for digits that overflow.
func number(digits string) int32 {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return int32(n)
}

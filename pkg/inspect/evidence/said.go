package evidence

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// Said is an event with its times.
type Said struct {
	Event
	Span
}

// InOrder returns the events, by when each was last said.
func (e Evidence) InOrder() []Said {
	all := make([]Said, 0, len(e.Events))
	for event, span := range e.Events {
		all = append(all, Said{event, span})
	}
	slices.SortFunc(all, func(a, b Said) int {
		if order := a.Last.Compare(b.Last); order != 0 {
			return order
		}
		return cmp.Or(strings.Compare(a.Message, b.Message), strings.Compare(a.Object, b.Object), strings.Compare(a.Name, b.Name))
	})
	return all
}

// The words of library-go's and client-go's events.
var (
	nodeMoves  = regexp.MustCompile(`Updat(?:ing|ed) node "([^"]+)" from revision (\d+) to (\d+)`)
	podCreated = regexp.MustCompile(`Created Pod/(\S+)`)
	leadership = regexp.MustCompile(`([^\s_]+)(?:_\S*)? became leader`)
)

// Move is the operator's word that a node sets out for a revision, or has reached it.
type Move struct {
	Node string
	// From is 0 if the node had none, and for an event that does not say.
	From, To int32
}

// Move reads TargetChanged and CurrentChanged. It also reads PodCreated, since a node that is retargeted gets only a new installer.
func (e Event) Move() (Move, bool) {
	switch e.Reason {
	case TargetChanged, CurrentChanged:
		if m := nodeMoves.FindStringSubmatch(e.Message); m != nil {
			return Move{m[1], Number(m[2]), Number(m[3])}, true
		}
	case PodCreated:
		if m := podCreated.FindStringSubmatch(e.Message); m != nil {
			installer, ok := staticpod.ParseInstallerName(m[1])
			return Move{Node: installer.Node, To: installer.Revision}, ok
		}
	}
	return Move{}, false
}

// Leader returns the host that has taken a component's own lock. Its sidecars have others.
func (e Event) Leader(of Component) (host string, ok bool) {
	if e.Reason == LeaderElection && e.Object == of.Name {
		if m := leadership.FindStringSubmatch(e.Message); m != nil {
			return m[1], true
		}
	}
	return "", false
}

// Number gives 0, which is no revision, for digits that overflow.
func Number(digits string) int32 {
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return 0
	}
	return int32(n)
}

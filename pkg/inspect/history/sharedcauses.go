package history

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Step is one revision in a cluster's timeline.
type Step struct {
	Operator string
	Revision
}

// Timeline returns the revisions of all the cluster's operators, oldest first.
func (c Cluster) Timeline() (steps []Step) {
	for _, entry := range c.Read() {
		for _, r := range entry.Revisions {
			steps = append(steps, Step{entry.Operator, r})
		}
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return a.Created.Compare(b.Created) })
	return steps
}

// Change is the same for two revisions only if they are known to have changed the same values in the same way.
// It is "" if that cannot be known.
func (r Revision) Change() string {
	var lines []string
	for _, d := range r.Differences {
		lines = append(lines, d.String())
		if d.From+d.To == "" {
			return ""
		}
	}
	if change := strings.Join(lines, "\n"); change != "" && r.Omitted == 0 && !strings.Contains(change, mask.Masked) {
		return revision.Digest(change)
	}
	return ""
}

// SharedCause is one change that several operators made a revision for.
type SharedCause struct {
	Source string `json:"source"`
	// What is a resource that changed in each, or a value that each took on.
	What      string    `json:"what"`
	Revisions []Revised `json:"revisions"`
}

// Revised names one revision of one operator.
type Revised struct {
	Operator string `json:"operator"`
	Revision int32  `json:"revision"`
}

// together is how far apart the operators' revisions for one change can be. Each has to notice it first.
const together = 2 * time.Minute

// SharedCauses groups the revisions of different operators that came together and have a change in
// common. A revision is in one group at most. The same content pairs first, and a name alone only what is left.
func (c Cluster) SharedCauses() []SharedCause {
	var candidates []*candidate
	for _, step := range c.Timeline() {
		if !step.Created.IsZero() {
			candidates = append(candidates, newCandidate(step))
		}
	}
	groupBy(candidates, func(c *candidate) []string { return c.values })
	groupBy(candidates, func(c *candidate) []string { return c.resources })
	var shared []SharedCause
	for _, first := range candidates {
		if g := first.group; g != nil && g.members[0] == first {
			shared = append(shared, g.describe(c[0].Source))
		}
	}
	return shared
}

// candidate is a revision, with what another operator's could have in common with it.
type candidate struct {
	Step
	resources, values []string
	group             *group
}

type group struct {
	what    string
	members []*candidate
}

// groupBy gives each revision that has no group yet the largest that one of its changes allows.
func groupBy(candidates []*candidate, changesOf func(*candidate) []string) {
	for i, first := range candidates {
		if first.group != nil {
			continue
		}
		best := &group{}
		for _, change := range changesOf(first) {
			g := &group{what: change}
			for _, other := range candidates[i:] {
				if other.Created.Sub(first.Created) > together {
					break
				}
				if other.group == nil && slices.Contains(changesOf(other), change) && !g.hasOperator(other.Operator) {
					g.members = append(g.members, other)
				}
			}
			if len(g.members) > max(len(best.members), 1) {
				best = g
			}
		}
		for _, member := range best.members {
			member.group = best
		}
	}
}

func (g *group) hasOperator(name string) bool {
	return slices.ContainsFunc(g.members, func(c *candidate) bool { return c.Operator == name })
}

// describe names a resource that changed in each, which says more than a value.
func (g *group) describe(source string) SharedCause {
	shared := SharedCause{Source: source, What: g.what}
	common := slices.Clone(g.members[0].resources)
	for _, member := range g.members {
		shared.Revisions = append(shared.Revisions, Revised{member.Operator, member.Revision.Revision})
		common = slices.DeleteFunc(common, func(name string) bool { return !slices.Contains(member.resources, name) })
	}
	if len(common) > 0 && !slices.Contains(common, g.what) {
		shared.What = common[0]
	}
	return shared
}

var named = regexp.MustCompile(`((?:configmap|secret)/[a-z0-9.-]+) has `)

func newCandidate(step Step) *candidate {
	c := &candidate{Step: step}
	for _, clause := range named.FindAllStringSubmatch(revision.Headline(step.Reason), -1) {
		c.resources = append(c.resources, clause[1])
	}
	for _, d := range step.Differences {
		c.resources = append(c.resources, d.Resource)
		// A short value, such as "true", is shared by chance.
		if len(d.To) > 20 && !strings.Contains(d.To, mask.Masked) {
			c.values = append(c.values, d.To)
		}
	}
	// Every operator has these, with nothing in common but the name.
	c.resources = slices.DeleteFunc(slices.Compact(c.resources), func(name string) bool {
		return name == scheduler.Config.String() || name == scheduler.ServingCert.String() || strings.Contains(name, "/revision-status-") || strings.HasPrefix(name, "node/")
	})
	return c
}

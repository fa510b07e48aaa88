package history

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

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
	for _, entry := range c {
		if entry.Report != nil {
			for _, r := range entry.Revisions {
				steps = append(steps, Step{entry.Operator, r})
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b Step) int { return a.Created.Compare(b.Created) })
	return steps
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
// common. A revision is in one group at most.
func (c Cluster) SharedCauses() (shared []SharedCause) {
	steps, grouped := c.Timeline(), sets.New[Revised]()
	for i, first := range steps {
		var best []Revised
		var what string
		for _, change := range changesOf(first.Revision) {
			var group []Revised
			for _, step := range steps[i:] {
				revised := Revised{step.Operator, step.Revision.Revision}
				if step.Created.Sub(first.Created) <= together && !grouped.Has(revised) && slices.Contains(changesOf(step.Revision), change) &&
					!slices.ContainsFunc(group, func(other Revised) bool { return other.Operator == step.Operator }) {
					group = append(group, revised)
				}
			}
			if len(group) > len(best) {
				best, what = group, change
			}
		}
		if len(best) > 1 && !first.Created.IsZero() && !grouped.Has(Revised{first.Operator, first.Revision.Revision}) {
			grouped.Insert(best...)
			shared = append(shared, SharedCause{c[0].Source, what, best})
		}
	}
	return shared
}

var named = regexp.MustCompile(`((?:configmap|secret)/[a-z0-9.-]+) has `)

// changesOf returns what another operator's revision could have in common with this one.
func changesOf(r Revision) []string {
	var resources, values []string
	for _, clause := range named.FindAllStringSubmatch(revision.Headline(r.Reason), -1) {
		resources = append(resources, clause[1])
	}
	for _, d := range r.Differences {
		// A short value, such as "true", is shared by chance.
		resources = append(resources, d.Resource)
		if len(d.To) > 20 && !strings.Contains(d.To, mask.Masked) {
			values = append(values, d.To)
		}
	}
	// Every operator has these, with nothing in common but the name.
	resources = slices.DeleteFunc(resources, func(name string) bool {
		return name == scheduler.Config.String() || name == scheduler.ServingCert.String() || strings.Contains(name, "/revision-status-") || strings.HasPrefix(name, "node/")
	})
	return append(resources, values...)
}

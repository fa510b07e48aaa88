package page

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	staticpodrevision "github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// revision is a row of the table, a button in the timeline, and the panel that either opens.
type revision struct {
	history.Revision
	ID, Operator string
	Lists        []list
	// LeftOut counts the lines that Lists had no room for.
	LeftOut int
	Groups  []int
	// Shared holds the other operators' revisions for the same change. Repeats counts this operator's others with the same change.
	Shared  []*revision
	Repeats int
	Names   history.NodeNames
}

type list struct {
	Label string
	Lines []string
}

func revisionID(cluster, operator string, n int32) string {
	return fmt.Sprintf("%s-%s-%d", cluster, strings.TrimPrefix(operator, "kube-"), n)
}

// newRevisions returns them oldest first. Each gets about room bytes for its lists.
func newRevisions(clusterID string, c history.Cluster, names history.NodeNames, room int) (revisions []*revision) {
	for _, step := range c.Timeline() {
		r := &revision{Revision: step.Revision, ID: revisionID(clusterID, step.Operator, step.Revision.Revision), Operator: step.Operator, LeftOut: step.Omitted, Names: names}
		r.fill(room,
			list{"Causes", linesOf(r.Causes)}, list{"Differences", linesOf(r.Differences)}, list{"Reason", nonEmpty(staticpodrevision.Headline(r.Reason))},
			list{"Later edits", linesOf(r.LaterEdits)}, list{"Notes", r.Notes},
		)
		revisions = append(revisions, r)
	}
	return revisions
}

func (r *revision) fill(room int, lists ...list) {
	const shortestLine = 200
	for _, full := range lists {
		kept := list{Label: full.Label}
		for _, line := range full.Lines {
			if room <= 0 {
				r.LeftOut++
				continue
			}
			line = mask.Clip(line, max(room, shortestLine))
			kept.Lines, room = append(kept.Lines, line), room-len(template.HTMLEscapeString(line))-len("<dt></dt><dd></dd>")
		}
		if len(kept.Lines) > 0 {
			r.Lists = append(r.Lists, kept)
		}
	}
}

func linesOf[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}

func nonEmpty(line string) []string {
	if line == "" {
		return nil
	}
	return []string{line}
}

// groups holds the numbers given out so far.
type groups []int

func (g *groups) add(members []*revision) {
	*g = append(*g, len(*g))
	for _, member := range members {
		member.Groups = append(member.Groups, len(*g)-1)
	}
}

// assign groups the revisions that several operators made for one change, and those of one operator
// that made the same change. Any other revision is a group of its own.
func (g *groups) assign(c history.Cluster, revisions []*revision) {
	byName := map[history.Revised]*revision{}
	byChange, keys := map[[2]string][]*revision{}, map[*revision][2]string{}
	for _, r := range revisions {
		byName[history.Revised{Operator: r.Operator, Revision: r.Revision.Revision}] = r
		if key := [2]string{r.Operator, r.Change()}; key[1] != "" {
			byChange[key], keys[r] = append(byChange[key], r), key
		}
	}
	for _, shared := range c.SharedCauses() {
		var members []*revision
		for _, name := range shared.Revisions {
			members = append(members, byName[name])
		}
		g.add(members)
		for i, member := range members {
			member.Shared = slices.Concat(members[:i], members[i+1:])
		}
	}
	for _, r := range revisions {
		alike := byChange[keys[r]]
		r.Repeats = max(len(alike)-1, 0)
		if r.Repeats > 0 && alike[0] == r {
			g.add(alike)
		} else if len(r.Groups) == 0 {
			g.add([]*revision{r})
		}
	}
}

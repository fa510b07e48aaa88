package page

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
)

// labelRows is how many rows a component's labels take, before they make way to the right.
const labelRows = 4

// label is a revision's place in its component's band, in pixels. at is where it was made.
type label struct {
	*revision
	text            string
	at, left, width float64
	row             int
}

// placeLabels puts each of an operator's revisions in the first row that is free where it was made. If none
// is, it goes as near as it can. So no label covers another.
func placeLabels(a axis, operator string, revisions []*revision) (labels []label, rows int) {
	for _, r := range revisions {
		at := r.Created
		for _, node := range r.Nodes {
			at = cmp.Or(at, node.Started, node.Stopped, node.Finished)
		}
		if r.Operator != operator || at.IsZero() {
			continue
		}
		l := label{revision: r, text: fmt.Sprint(r.Revision.Revision), at: a.pixel(at)}
		if r.Outcome == history.Failed {
			l.text += "×"
		}
		l.width = float64(12 + 9*utf8.RuneCountInString(l.text))
		labels = append(labels, l)
	}
	slices.SortStableFunc(labels, func(a, b label) int { return cmp.Compare(a.at, b.at) })
	var freeFrom []float64
	for i := range labels {
		l := &labels[i]
		l.row = slices.IndexFunc(freeFrom, func(from float64) bool { return from <= l.at })
		if l.row < 0 && len(freeFrom) < labelRows {
			l.row, freeFrom = len(freeFrom), append(freeFrom, 0)
		} else if l.row < 0 {
			l.row = slices.Index(freeFrom, slices.Min(freeFrom))
		}
		l.left = max(l.at, freeFrom[l.row])
		freeFrom[l.row] = l.left + l.width + 2
	}
	return labels, len(freeFrom)
}

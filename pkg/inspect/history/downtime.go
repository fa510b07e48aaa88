package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// downtime is the outages, sorted for the revisions' rows.
type downtime struct {
	outage.Found
	// caused holds the outage of each step that has one, and cameUp the one that each step's pod followed.
	caused, cameUp map[step]*outage.Outage
}

func (q analysis) readDowntime(events []evidence.Said) downtime {
	in := outage.Input{Evidence: q.Evidence, Said: events, Created: q.created, Watched: q.isOurs}
	for _, n := range q.revisions.Numbers() {
		if f := q.revisions[n].Failure(); f != nil && !f.Stopped.IsZero() && f.Restored.After(f.Stopped) {
			in.TakenBack = append(in.TakenBack, outage.Outage{
				Node: f.Node, Cause: outage.ByRevision, Revision: n, Stopped: f.Stopped, Ready: f.Restored,
				StopSign: outage.Sign{Source: outage.FromRecord}, EndSign: outage.Sign{Source: outage.FromRestoredPod},
			})
		}
	}
	d := downtime{Found: outage.Find(in), caused: map[step]*outage.Outage{}, cameUp: map[step]*outage.Outage{}}
	// Of a revision that was taken back, the later outage is the one that matters.
	for _, o := range d.Outages {
		d.caused[step{Node: o.Node, Revision: o.Revision}], d.cameUp[step{Node: o.Node, Revision: o.CameUp}] = &o, &o
	}
	return d
}

// of returns the fields that are about downtime.
func (d downtime) of(s step) (n NodeRollout) {
	o, isCause := d.caused[s]
	sign := d.Ready[s]
	if before := d.cameUp[s]; before != nil && !before.Ready.IsZero() {
		sign = before.EndSign
	}
	if !isCause {
		return NodeRollout{Ready: sign.At, ReadyEvidence: sign.SeenFrom(s.Revision)}
	}
	n = NodeRollout{Stopped: o.Stopped, Ready: o.Ready, ReadyBy: o.ReadyBy, StillDown: o.StillDown, outage: o}
	if !o.Stopped.IsZero() {
		n.StoppedEvidence = o.StopSign.String()
	}
	if !o.Ready.IsZero() {
		n.ReadyEvidence = o.EndSign.SeenFrom(s.Revision)
	}
	if !o.Stopped.IsZero() && !o.Ready.IsZero() {
		n.DownSeconds = new(int(o.Least().Seconds()))
	}
	return n
}

// isOurs takes a pruned revision to be from the operator that made the oldest kept one.
func (q analysis) isOurs(n int32) bool {
	return cmp.Or(q.revisions[n].Status, q.oldestStatus, &corev1.ConfigMap{}).Data[revision.RecordKey] != ""
}

// unseenStops counts the installs that replaced a pod, although no event tells of its stop.
func (q analysis) unseenStops() (count int) {
	for s, from := range q.timeline.from {
		_, isCause := q.downtime.caused[s]
		_, cameUp := q.downtime.cameUp[s]
		began, finished := q.timeline.started[s], q.timeline.finished[s]
		if from > 0 && !isCause && !cameUp && !slices.ContainsFunc(q.downtime.Outages, func(o outage.Outage) bool {
			return o.Node == s.Node && !o.Start().After(finished) && !o.End().Before(cmp.Or(began, finished.Add(-q.Of.StallLimit)))
		}) {
			count++
		}
	}
	return count
}

// Outage is one node's, with its operator.
type Outage struct {
	Operator string
	outage.Outage
}

// Outages returns those of all the cluster's operators, oldest first.
func (c Cluster) Outages() (outages []Outage) {
	for _, entry := range c.Read() {
		for _, o := range entry.Outages {
			outages = append(outages, Outage{entry.Operator, o})
		}
	}
	slices.SortStableFunc(outages, func(a, b Outage) int { return a.Start().Compare(b.Start()) })
	return outages
}

// When words its start.
func (o Outage) When() string {
	switch {
	case !o.StoppedAfter.IsZero():
		return "after " + When(o.StoppedAfter)
	case !o.StoppedBy.IsZero():
		return "before " + When(o.StoppedBy)
	default:
		return When(o.Stopped)
	}
}

// Blame words its revision, or else its cause.
func (o Outage) Blame() string {
	switch {
	case o.Revision == 0:
		return string(o.Cause)
	case o.CameUp > o.Revision:
		return fmt.Sprintf("%d (%d came up)", o.Revision, o.CameUp)
	default:
		return fmt.Sprint(o.Revision)
	}
}

// Down words the length of the downtime.
func (n NodeRollout) Down() string {
	switch {
	case n.outage != nil:
		return n.outage.Down()
	case n.DownSeconds != nil:
		return fmt.Sprintf("%d s", *n.DownSeconds)
	default:
		return "-"
	}
}

// Evidence says what the downtime's two ends rest on.
func (n NodeRollout) Evidence() string {
	if n.outage != nil {
		return n.outage.Evidence()
	}
	return cmp.Or(strings.Trim(n.StoppedEvidence+"; "+n.ReadyEvidence, "; "), "-")
}

// Took words the length of the whole install.
func (n NodeRollout) Took() string {
	if n.Started.IsZero() || n.Finished.IsZero() {
		return "-"
	}
	return fmt.Sprintf("%.0f s", n.Finished.Sub(n.Started).Seconds())
}

// Times returns the node's times, of which any may be zero.
func (n NodeRollout) Times() []time.Time {
	times := []time.Time{n.Started, n.Ready, n.Finished}
	if n.outage != nil {
		times = append(times, n.outage.Start(), n.outage.End())
	}
	return times
}

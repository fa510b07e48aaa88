package history

import (
	"cmp"
	"time"
)

// Totals counts the kept revisions. Programs read it: add fields, but change none.
type Totals struct {
	Revisions int `json:"revisions"`
	// Pruned counts the other rows, which no figure here includes.
	Pruned         int `json:"pruned,omitempty"`
	FormattingOnly int `json:"formattingOnly"`
	// FormattingOnlySeconds is the time that nodes spent on those. Untimed counts the ones for which no time is known.
	FormattingOnlySeconds int `json:"formattingOnlySeconds"`
	Untimed               int `json:"untimed"`
	// Unjudged counts the revisions whose verdict is unknown. Any of them may be formatting only too.
	Unjudged int `json:"unjudged"`
	// These three are the same figures for the avoidable revisions, without the restarts that also delivered something needed.
	Avoidable        int `json:"avoidable"`
	AvoidableSeconds int `json:"avoidableSeconds"`
	AvoidableUntimed int `json:"avoidableUntimed"`
}

// Add counts more revisions.
func (t *Totals) Add(revisions []Revision) {
	for _, r := range revisions {
		if r.Pruned {
			t.Pruned++
			continue
		}
		t.Revisions++
		if r.Verdict == UnknownVerdict {
			t.Unjudged++
		}
		if r.Verdict == FormattingOnly {
			seconds, untimed := rolloutSeconds(r)
			t.FormattingOnly++
			t.FormattingOnlySeconds += seconds
			t.Untimed += untimed
		}
		if len(r.AlsoDelivered) > 0 {
			r.Nodes, r.DurationSeconds = r.needlessRestarts(), 0
		}
		if r.Avoidable && (len(r.AlsoDelivered) == 0 || len(r.Nodes) > 0) {
			seconds, untimed := rolloutSeconds(r)
			if r.restartedNothing() {
				untimed = 0
			}
			t.Avoidable++
			t.AvoidableSeconds += seconds
			t.AvoidableUntimed += untimed
		}
	}
}

// rolloutSeconds counts, of a rollout that was overtaken, the nodes that it reached. untimed is 1 if no time is known.
func rolloutSeconds(r Revision) (seconds, untimed int) {
	var took time.Duration
	for _, node := range r.Nodes {
		if !node.Started.IsZero() && node.Finished.After(node.Started) {
			took += node.Finished.Sub(node.Started)
		}
	}
	if seconds = cmp.Or(r.DurationSeconds, int(took.Seconds())); seconds == 0 {
		untimed = 1
	}
	return seconds, untimed
}

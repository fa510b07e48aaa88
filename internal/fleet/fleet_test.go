package fleet

import (
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/history"
)

func TestTheTotalsCountWhatIsNotKnownApart(t *testing.T) {
	got := Sum([]Entry{{Error: "damaged"}, {Report: &history.Report{Revisions: []history.Revision{
		{Verdict: history.Changed, DurationSeconds: 5, Avoidable: true},
		{Verdict: history.UnknownVerdict, DurationSeconds: 7},
		{Verdict: history.FormattingOnly, DurationSeconds: 90, Avoidable: true},
		{Verdict: history.FormattingOnly, Avoidable: true},
	}}}})
	if want := (history.Totals{Revisions: 4, FormattingOnly: 2, FormattingOnlySeconds: 90, Untimed: 1, Unjudged: 1, Avoidable: 3, AvoidableSeconds: 95, AvoidableUntimed: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

package history

import "testing"

func TestTheTotalsCountWhatIsNotKnownApart(t *testing.T) {
	got := Sum([]Entry{{Error: "damaged"}, {Report: &Report{Revisions: []Revision{
		{Verdict: Changed, DurationSeconds: 5, Avoidable: true},
		{Verdict: UnknownVerdict, DurationSeconds: 7},
		{Verdict: FormattingOnly, DurationSeconds: 90, Avoidable: true},
		{Verdict: FormattingOnly, Avoidable: true},
	}}}})
	if want := (Totals{Revisions: 4, FormattingOnly: 2, FormattingOnlySeconds: 90, Untimed: 1, Unjudged: 1, Avoidable: 3, AvoidableSeconds: 95, AvoidableUntimed: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

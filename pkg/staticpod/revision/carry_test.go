package revision

import (
	"slices"
	"testing"
)

// rejecting asks for a content, and has it on record as rejected.
func rejecting(s *State, id ID, content Content) {
	s.Snapshot.Objects[id] = content
	names := []string{id.String()}
	s.Rejections = append(s.Rejections, Rejection{Resources: names, Fingerprint: decisionTable.Fingerprint(names, s.Snapshot.Objects)})
}

func failed(s *State, n int32, kind FailureKind) {
	s.Revisions[n].Status.Annotations[FailureAnnotation("test")] = Failure{Kind: kind}.Encode()
	for i := range s.Nodes.Items {
		s.Nodes.Items[i].Current, s.Nodes.Items[i].Runs = n-1, n-1
	}
}

func TestARejectedChangeIsBadInput(t *testing.T) {
	for name, test := range map[string]struct {
		change   func(*State)
		action   Action
		pod      string
		rejected int
	}{
		"it is held back":         {func(*State) {}, None, "new", 1},
		"another change rolls":    {func(s *State) { s.Snapshot.Objects[extra] = holding("x") }, Revise, "new", 1},
		"a repair rolls":          {func(s *State) { delete(s.Revisions[2].Copies, kubeconfig) }, Revise, "new", 1},
		"it is undone":            {func(s *State) { s.Snapshot.Objects[pod] = holding("new") }, None, "new", 0},
		"it is corrected":         {func(s *State) { s.Snapshot.Objects[pod] = holding("right") }, Revise, "right", 0},
		"the trial is off":        {func(s *State) { s.Snapshot.NoTrial = true }, Revise, "typo", 0},
		"a new optional resource": {func(s *State) { rejecting(s, extra, holding("x")) }, None, "new", 2},
		"it is respelt": {func(s *State) {
			rejecting(s, kubeconfig, at("dead"))
			s.Snapshot.Objects[kubeconfig] = holding(`{"clusters":[{"name":"c","cluster":{"server":"https://dead"}}]}`)
		}, None, "new", 2},
		"the latest has the typo too": {func(s *State) {
			s.Revisions[2].Copies[pod] = holding("typo")
			failed(s, 2, Rejected)
		}, Revise, "old", 1},
		"the latest was rejected on a node for something else": {func(s *State) {
			s.Revisions[1].Copies[pod] = holding("new")
			failed(s, 2, Rejected)
		}, Revise, "new", 1},
		"the latest passed its trial, and was taken back": {func(s *State) {
			s.Revisions[2].Status.Data = map[string]string{RecordKey: Record{Version: 1, Tried: true}.Encode()}
			failed(s, 2, TakenBack)
		}, None, "new", 1},
	} {
		s := settled()
		rejecting(&s, pod, holding("typo"))
		test.change(&s)
		d := Decide(s)
		if d.Action != test.action || d.Objects[pod].Data["k"] != test.pod || len(d.Rejected) != test.rejected || slices.Contains(d.Carried, pod) != (test.rejected > 0) {
			t.Errorf("%s: %+v", name, d)
		}
	}
}

package scheduler

import "testing"

func TestEachRowOfTheTableIsComplete(t *testing.T) {
	for _, input := range InputTable {
		switch {
		case (input.Copy == nil) == (input.read == nil):
			t.Errorf("%s needs either a Copy or a read", input.Ref)
		case input.Copy == nil && input.Check != nil, input.Awaited && input.Check == nil:
			t.Errorf("%s: Check needs a Copy, and Awaited a Check", input.Ref)
		case input.Copy != nil && input.Ref.IsSecret() && !IsOwnSource(input.Copy.ID):
			t.Errorf("%s must be in the operand's namespace, under its resource's name", input.Ref)
		case input.Copy != nil && !input.Copy.Optional && !input.Awaited:
			t.Errorf("%s must be Optional or Awaited; a cluster without it would otherwise get no revision", input.Ref)
		}
	}
	if IsOwnSource(Kubeconfig) || IsOwnSource(CABundle) {
		t.Error("the operator must write the sources that it renders")
	}
}

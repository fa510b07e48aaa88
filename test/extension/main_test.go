package main

import (
	"context"
	"strings"
	"testing"

	"github.com/openshift-eng/openshift-tests-extension/pkg/extension/extensiontests"

	"github.com/openshift/cluster-kube-scheduler-operator/test/e2e"
)

func TestEachCaseIsInOneOfTheSuitesThatOpenShiftAsksFor(t *testing.T) {
	ext, listed := newExtension(), 0
	for _, name := range []string{"operator/serial", "operator/parallel", "preferred-host/serial"} {
		suite, err := ext.GetSuite("openshift/cluster-kube-scheduler-operator/" + name)
		if err != nil {
			t.Fatal(err)
		}
		specs, err := ext.GetSpecs().Filter(suite.Qualifiers)
		listed += len(specs)
		if err != nil || len(specs) == 0 || (suite.Parallelism == 1) != strings.HasSuffix(name, "/serial") {
			t.Errorf("%s has %d cases, %d at a time: %v", name, len(specs), suite.Parallelism, err)
		}
	}
	if id := ext.Component.Identifier(); listed != len(ext.GetSpecs()) || id != "openshift:payload:cluster-kube-scheduler-operator" {
		t.Errorf("the suites of %s list %d of %d cases", id, listed, len(ext.GetSpecs()))
	}
}

func TestACaseCleansUpHoweverItEnds(t *testing.T) {
	for says, test := range map[string]struct {
		end  func(e2e.T)
		want extensiontests.Result
	}{
		"fine":     {func(t e2e.T) { t.Logf("fine") }, extensiontests.ResultPassed},
		"not here": {func(t e2e.T) { t.Skipf("not here") }, extensiontests.ResultSkipped},
		"wrong":    {func(t e2e.T) { t.Fatalf("wrong") }, extensiontests.ResultFailed},
		"a bug":    {func(e2e.T) { panic("a bug") }, extensiontests.ResultFailed},
	} {
		cleaned := false
		result := run(t.Context(), func(_ context.Context, t e2e.T) {
			t.Cleanup(func() { cleaned = true })
			test.end(t)
		})
		if !cleaned || result.Result != test.want || !strings.Contains(result.Output+result.Error, says) {
			t.Errorf("%s: cleaned up: %t, with %+v", says, cleaned, result)
		}
	}
}

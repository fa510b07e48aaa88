package history

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func morning(t *testing.T) map[string]string {
	server, serverErr := pki.NewCA("server")
	ingress, ingressErr := pki.NewCA(mustgather.IngressCA)
	if err := errors.Join(serverErr, ingressErr); err != nil {
		t.Fatal(err)
	}
	return mustgather.Morning(string(server.PEM()), string(ingress.PEM()))
}

func TestEveryOutageOfTheDemosMorningHasItsCause(t *testing.T) {
	dir := writeFolder(t, t.TempDir(), morning(t))
	for _, of := range evidence.Components {
		report, err := evidence.WithOneDump(dump.Search{}, dir, of, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
		if summary := fmt.Sprint(Cluster{{Report: &report}}.Summary()); err != nil || len(report.Outages) < 3 || strings.Contains(summary, "Not known") {
			t.Errorf("%s: %v: %s", of.Name, err, summary)
		}
	}
}

func TestAFileThatAnAnswerNeedsIsNamedIfItIsAbsent(t *testing.T) {
	if missing := explainFiles(t, morning(t)).Missing; len(missing) > 0 {
		t.Fatalf("the whole dump lacks %q", missing)
	}
	for file, why := range map[string]string{
		coreDir + "events.yaml": "downtime cannot be known", mustgather.APIServerFile: "fewer revisions count as avoidable",
		eventsFile: "no Events", coreDir + "pods.yaml": "no Pods", coreDir + "secrets.yaml": "no Secrets",
	} {
		files := morning(t)
		delete(files, file)
		report := explainFiles(t, files)
		if missing := fmt.Sprint(report.Missing); len(report.Missing) != 1 || !strings.Contains(missing, file) || !strings.Contains(missing, why) {
			t.Errorf("without %s: %s", file, missing)
		}
		if summary := fmt.Sprint(Cluster{{Report: &report}}.Summary()); !strings.Contains(summary, file) {
			t.Errorf("without %s, the summary is %s", file, summary)
		}
	}
}

func TestAFileThatIsCutAtAnyLineIsNamedOrChangesNothing(t *testing.T) {
	files := morning(t)
	answer := func(r Report) string { return fmt.Sprint(r.Totals, r.Rollout, r.Outages) }
	want := answer(explainFiles(t, files))
	for _, file := range []string{mustgather.APIServerFile, operatorFile} {
		whole := files[file]
		for end := range len(whole) {
			if end > 0 && whole[end-1] != '\n' {
				continue
			}
			files[file] = whole[:end]
			if report := explainFiles(t, files); answer(report) != want && !strings.Contains(fmt.Sprint(report.Missing), file) {
				t.Errorf("with %s cut after %q, missing is %q", file, whole[max(end-40, 0):end], report.Missing)
			}
		}
		files[file] = whole
	}
}

func TestADumpWithoutATimeDoesNotStopTheOthersOfAFleet(t *testing.T) {
	dated := newCluster().explain(t)
	fleet := []Cluster{{{Source: "undated", Operator: evidence.Scheduler.Name, Report: &Report{}}}, {{Source: "dated", Report: &dated}}}
	var f Filter
	if err := errors.Join(f.Since.Set("2h"), f.Apply(fleet...)); err != nil {
		t.Fatal(err)
	}
	if fleet[0].Readable() || !strings.HasPrefix(fleet[0][0].Error, "undated: the dump does not say when") || len(fleet[1][0].Revisions) != 1 {
		t.Errorf("got %+v", fleet)
	}
}

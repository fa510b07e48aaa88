package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/rollouts"
)

func optionsOf(seed uint64) rollouts.Options {
	of := []evidence.Component{evidence.APIServer, evidence.Scheduler, evidence.APIServer, evidence.Components[3], evidence.Scheduler}[seed%5]
	return rollouts.Options{Of: of, Old: seed%2 == 0, Lossy: seed%3 != 0}
}

// explainPlayed leaves out the files, and the copies, which are most of the cost.
func explainPlayed(p rollouts.Played) Report {
	e := evidence.Evidence{Of: p.Of, At: p.At, Operator: &p.Operator, Events: map[evidence.Event]evidence.Span{}, Pods: evidence.Collect(p.Pods)}
	e.ConfigMaps = evidence.Collect(slices.DeleteFunc(slices.Clone(p.ConfigMaps), func(cm corev1.ConfigMap) bool { return cm.Data["revision"] == "" }))
	for _, event := range slices.Concat(p.Events, p.PodEvents) {
		e.AddEvent(&event)
	}
	return Explain(e)
}

func explainAsDump(t *testing.T, h *mustgather.History, taken time.Time) Report {
	t.Helper()
	files := mustgather.TakenAt(taken)
	h.AddTo(files)
	reboots := slices.DeleteFunc(slices.Clone(h.PodEvents), func(e corev1.Event) bool { return e.Reason != evidence.Rebooted })
	files["namespaces/default/core/events.yaml"] = mustgather.YAML(corev1.EventList{TypeMeta: metav1.TypeMeta{Kind: "EventList"}, Items: reboots})
	report, err := evidence.WithOneDump(dump.Search{}, writeFolder(t, t.TempDir(), files), h.Of, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestOutagesOfAThousandSimulatedHistories(t *testing.T) {
	tally, failed := map[string]int{}, 0
	for seed := range uint64(1000) {
		options := optionsOf(seed)
		played := rollouts.Play(seed, options)
		report := explainPlayed(played)
		faults := judgeOutages(played, report, tally)
		if !options.Lossy {
			faults = append(faults, findMissing(played, report)...)
		}
		for _, o := range report.Outages {
			if !options.Lossy {
				tally["with every event: "+string(o.Cause)]++
			}
		}
		if seed%97 == 0 {
			direct, _ := json.Marshal(report.Outages)
			if dumped, _ := json.Marshal(explainAsDump(t, played.History, played.At).Outages); string(direct) != string(dumped) {
				faults = append(faults, "a dump gives other outages")
			}
		}
		if len(faults) > 0 {
			t.Errorf("seed %d, %s, old %t, lossy %t: %s", seed, options.Of.Name, options.Old, options.Lossy, faults[0])
			if failed++; failed == 20 {
				t.FailNow()
			}
		}
	}
	t.Log(tally)
	if unknown, known := tally["with every event: unknown"], tally["with every event: revision"]; unknown*200 > known {
		t.Errorf("with no event lost, %d outages have no revision, and %d have one", unknown, known)
	}
	for _, met := range []string{"exact", "bounded", "still down", "overtaken", "revision", "crash", "exit", "failed-probe", "unknown"} {
		if tally[met] < 20 {
			t.Errorf("the histories have only %d outages of the kind %q", tally[met], met)
		}
	}
}

// Events have whole seconds, and a derived time can be off by one more.
const tolerance = 2 * time.Second

// isThe reports whether a reported outage is a true one.
func isThe(o outage.Outage, truth rollouts.Outage) bool {
	if !o.StoppedBy.IsZero() {
		return o.Node == truth.Node && truth.Revision == 0 && !o.StoppedBy.Before(truth.Stopped.Add(-tolerance)) && o.StoppedBy.Sub(truth.Stopped) < 90*time.Second
	} else if o.Stopped.IsZero() {
		wait := truth.Stopped.Sub(o.StoppedAfter)
		return o.Node == truth.Node && wait > 0 && wait < 215*time.Second
	}
	// A kubelet's repeat may be the only event that is left of a stop.
	late := o.Stopped.Sub(truth.Stopped)
	return o.Node == truth.Node && late > -tolerance && late < 9*time.Second
}

func judgeOutages(played rollouts.Played, report Report, tally map[string]int) (faults []string) {
	claimed, lastEnd := map[int]bool{}, map[string]time.Time{}
	for _, o := range report.Outages {
		at := -1
		for i, truth := range played.Outages {
			if isThe(o, truth) && (at < 0 || o.StoppedAfter.IsZero()) {
				at = i
			}
		}
		if at < 0 || claimed[at] {
			faults = append(faults, fmt.Sprintf("invented: %+v", o))
			continue
		}
		truth, end, next := played.Outages[at], cmp.Or(played.Outages[at].End, played.At), played.At
		if i := slices.IndexFunc(played.Outages[at+1:], func(other rollouts.Outage) bool { return other.Node == o.Node }); i >= 0 {
			next = played.Outages[at+1+i].Stopped
		}
		for fault, isSo := range map[string]bool{
			"the wrong revision":      o.Revision != 0 && o.Revision != truth.Revision,
			"the wrong one came up":   o.CameUp != 0 && o.CameUp != truth.CameUp,
			"the wrong cause":         (o.Cause == outage.ByCrash || o.Cause == outage.ByExit) && truth.Revision != 0 || o.Cause == outage.ByFailedProbe && (truth.Revision != 0 || truth.Crash),
			"merged with the next":    o.Ready.After(next.Add(tolerance)),
			"it ends too soon":        !cmp.Or(o.Ready, o.ReadyBy).IsZero() && o.End().Before(end.Add(-tolerance)) && o.EndSign.Source != outage.FromNextStop,
			"its upper bound is low":  o.EndSign.Source == outage.FromNextStop && o.ReadyBy.Before(end.Add(-tolerance)),
			"its lower bound is high": !o.StillDown && o.DownUntil.After(end.Add(tolerance)) || o.DownUntil.After(next.Add(tolerance)),
			"a second counts twice":   o.Start().Before(lastEnd[o.Node]),
		} {
			if isSo {
				faults = append(faults, fmt.Sprintf("%s: %+v, for %+v", fault, o, truth))
			}
		}
		claimed[at], lastEnd[o.Node] = true, o.End()
		for kind, isSo := range map[string]bool{
			string(o.Cause): true, "exact": !o.Ready.IsZero(), "bounded": !o.ReadyBy.IsZero(), "still down": o.StillDown, "overtaken": o.Revision != 0 && o.CameUp > o.Revision,
		} {
			if isSo {
				tally[kind]++
			}
		}
	}
	return faults
}

// findMissing is for a history in which no event was lost. No event has the time of a crash, and a repeat
// overwrites that of the one before it, so those may show only as restarts.
func findMissing(played rollouts.Played, report Report) (faults []string) {
	for _, truth := range played.Outages {
		isListed := slices.ContainsFunc(report.Outages, func(o outage.Outage) bool {
			return isThe(o, truth) && o.Stopped.Sub(truth.Stopped).Abs() < tolerance
		})
		isCounted := truth.Revision == 0 && slices.ContainsFunc(report.Restarts, func(r outage.Restart) bool {
			return r.Node == truth.Node && r.Kind != outage.Stop && (truth.Crash || r.Count > 2) && Window{Since: truth.Stopped.Add(-tolerance)}.Touches(r.Span(played.At)...)
		})
		if !isListed && !isCounted {
			faults = append(faults, fmt.Sprintf("missing: %+v", truth))
		}
	}
	var pods []string
	for _, failed := range report.FailedInstallers {
		pods = append(pods, failed.Pod)
	}
	if !slices.Equal(pods, played.FailedInstallers) {
		faults = append(faults, fmt.Sprintf("the failed installers are %q, and not %q", played.FailedInstallers, pods))
	}
	return faults
}

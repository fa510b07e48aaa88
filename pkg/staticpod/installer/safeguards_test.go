//go:build linux

package installer

import (
	"fmt"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/startupmonitor/annotations"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func manifestOf(number int, annotations map[string]string) *manifest {
	return &manifest{pod: &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"revision": fmt.Sprint(number)}, Annotations: annotations}}}
}

func TestTheSafeguards(t *testing.T) {
	unready := func(f *nodeFacts) { f.operandReady, f.readyFor = false, 0 }
	restoredFor := func(n string) *manifest { return manifestOf(1, map[string]string{annotations.FallbackForRevision: n}) }
	for name, test := range map[string]struct {
		change func(*nodeFacts)
		want   string
	}{
		"as a rule":                        {func(*nodeFacts) {}, "back to 1, 30s, soak 30s"},
		"on a later node":                  {func(f *nodeFacts) { f.first = false }, "back to 1, 30s, soak 0s"},
		"with no trial":                    {func(f *nodeFacts) { f.record.Tried = false }, "back to 1, 2m0s"},
		"after a slow trial":               {func(f *nodeFacts) { f.record.StartSeconds = 40 }, "back to 1, 2m0s"},
		"slow, and with no trial":          {func(f *nodeFacts) { f.record = revision.Record{StartSeconds: 150} }, "back to 1, 7m30s"},
		"after two take-backs":             {func(f *nodeFacts) { f.node.LastFailedRevision, f.node.LastFallbackCount = 3, 2 }, "back to 1, 2m0s"},
		"with the option":                  {func(f *nodeFacts) { f.watchOff = true }, "warning: revision-trial is disabled"},
		"on a new node":                    {func(f *nodeFacts) { f.current, f.node.CurrentRevision = nil, 0 }, "routine: the node has no static pod"},
		"on a broken node":                 {unready, "warning: the node's static pod is not ready"},
		"that, after it failed elsewhere":  {func(f *nodeFacts) { unready(f); f.failure = &revision.Failure{} }, "back to 1"},
		"that, after another was put back": {func(f *nodeFacts) { unready(f); f.current = restoredFor("2") }, "back to 1"},
		"a take-back of the last release":  {func(f *nodeFacts) { f.current = restoredFor("3") }, "unreported"},
		"in the middle of 2's soak":        {func(f *nodeFacts) { f.current, f.saved, f.readyFor = manifestOf(2, nil), f.current, 10*time.Second }, "back to 1"},
		"after 2's soak":                   {func(f *nodeFacts) { f.current, f.saved = manifestOf(2, nil), f.current }, "back to 2"},
		"in place, and ready":              {func(f *nodeFacts) { f.current = manifestOf(3, nil) }, "routine: it is in place already"},
	} {
		f := nodeFacts{revision: 3, node: operatorv1.NodeStatus{CurrentRevision: 1}, first: true, record: revision.Record{Tried: true}, current: manifestOf(1, nil), operandReady: true, readyFor: time.Hour}
		test.change(&f)
		c := chooseSafeguards(f, defaultLimits)
		got := "warning: " + c.unwatched
		if c.routine {
			got = "routine: " + c.unwatched
		}
		if c.unreported != nil {
			got = "unreported"
		} else if c.lastGood != nil {
			got = fmt.Sprintf("back to %d, %s, soak %s", staticpod.RevisionOf(c.lastGood.pod), c.ready, c.soak)
		}
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestTheWatch(t *testing.T) {
	restarted := *ready.DeepCopy()
	restarted.ContainerStatuses[0].RestartCount, restarted.ContainerStatuses[0].LastTerminationState = 1, exited(1, "Error: gone").ContainerStatuses[0].State
	type seen struct {
		at         int
		status     corev1.PodStatus
		recovering bool
	}
	pending, crash := corev1.PodStatus{}, verdict{crash: "it crashed after it was ready: gone"}
	for name, test := range map[string]struct {
		// Only the last observation may give a verdict.
		observations []seen
		want         verdict
	}{
		"ready for the soak":            {[]seen{{0, starting, false}, {2, ready, false}, {31, ready, false}, {32, ready, false}}, verdict{good: true}},
		"a crash in the soak":           {[]seen{{2, ready, false}, {22, exited(1, "Error: gone"), false}}, crash},
		"a restart between two looks":   {[]seen{{2, ready, false}, {22, restarted, false}}, crash},
		"an exit before it was ready":   {[]seen{{1, exited(1, ""), false}, {3, restarted, false}, {33, restarted, false}}, verdict{good: true}},
		"an exit in an outage":          {[]seen{{2, ready, false}, {3, exited(1, ""), true}, {5, restarted, false}, {34, restarted, false}, {35, restarted, false}}, verdict{good: true}},
		"never ready":                   {[]seen{{0, pending, false}, {50, starting, false}, {80, starting, false}, {81, starting, false}}, verdict{late: 30 * time.Second}},
		"never started":                 {[]seen{{120, pending, false}, {121, pending, false}}, verdict{late: 2 * time.Minute}},
		"a lapse starts the soak again": {[]seen{{2, ready, false}, {20, starting, false}, {25, ready, false}, {54, ready, false}, {55, ready, false}}, verdict{good: true}},
	} {
		w := podJudge{operand: scheduler.Operand(), start: defaultLimits.untried, ready: defaultLimits.ready, soak: defaultLimits.soak}
		for i, s := range test.observations {
			got := w.judge(podwatch.Observation{Pod: &corev1.Pod{Status: s.status}, Waited: time.Duration(s.at) * time.Second, Recovering: s.recovering})
			if last := i == len(test.observations)-1; last && got != test.want || !last && got != (verdict{}) {
				t.Errorf("%s: at %d s it finds %+v", name, s.at, got)
			}
		}
	}
}

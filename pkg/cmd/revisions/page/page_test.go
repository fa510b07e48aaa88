package page

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

func morning(t *testing.T) history.Cluster {
	serverCA, serverErr := pki.NewCA("server")
	ingressCA, ingressErr := pki.NewCA(mustgather.IngressCA)
	if err := errors.Join(serverErr, ingressErr); err != nil {
		t.Fatal(err)
	}
	return clusterOf(t, mustgather.Morning(string(serverCA.PEM()), string(ingressCA.PEM())))
}

func clusterOf(t *testing.T, files map[string]string) history.Cluster {
	dir := t.TempDir()
	if err := mustgather.Write(dir, files); err != nil {
		t.Fatal(err)
	}
	return dump.Map(dump.Search{Needs: evidence.Needs(evidence.Components...)}, []string{dir}, func(d dump.Dump) (c history.Cluster) {
		for _, of := range evidence.Components {
			e, err := evidence.FromDump(d, of)
			c = append(c, history.NewEntry("morning", of, e, err))
		}
		return c
	})[0]
}

func written(t *testing.T, clusters ...history.Cluster) string {
	var out strings.Builder
	if err := Write(&out, clusters); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryLinkHasOneTargetAndNoSecretIsShown(t *testing.T) {
	timeless := history.Cluster{{Source: "timeless", Operator: "etcd", Report: &history.Report{Revisions: []history.Revision{{Revision: 1}}, Pending: []string{"x"}}}}
	unread := history.Cluster{history.NewEntry("broken", evidence.Scheduler, evidence.Evidence{}, errors.New("it ends early"))}
	page := written(t, morning(t), timeless, unread, morning(t))
	for _, link := range regexp.MustCompile(`(?:href="#|popovertarget=")([^"]+)"`).FindAllStringSubmatch(page, -1) {
		if count := strings.Count(page, ` id="`+link[1]+`"`); count != 1 {
			t.Errorf("%s has %d targets", link[1], count)
		}
	}
	for _, unwanted := range []string{mustgather.Planted, "ZgotmplZ", "NaN", "<script", "http:", "https:"} {
		if strings.Contains(page, unwanted) {
			t.Errorf("the page holds %s", unwanted)
		}
	}
	if table := strings.Index(page, `aria-label="Clusters"`); table < 0 || table > strings.Index(page, "<section") || !strings.Contains(page, "it ends early") {
		t.Error("a fleet's page should open with its clusters, and say why one was not read")
	}
}

func TestTheAxisCutsOutQuietTimesAndKeepsTheOrder(t *testing.T) {
	start := mustgather.Start
	times := []time.Time{start, start.Add(time.Minute), start.Add(3 * time.Minute), start.AddDate(0, 3, 0)}
	a := newAxis(slices.Clone(times))
	first, second, third, last := a.pixel(times[0]), a.pixel(times[1]), a.pixel(times[2]), a.pixel(times[3])
	if math.Abs(third-second-2*(second-first)) > 0.01 || second-first < 100 || last <= third || last >= a.width {
		t.Errorf("the times lie at %v in a width of %v", []float64{first, second, third, last}, a.width)
	}
	if cuts := a.cuts(); len(cuts) != 1 || cuts[0].Length != "91d" {
		t.Errorf("the cuts are %v", cuts)
	}
}

func TestOnlyTheSameChangeCountsAsTheSameCause(t *testing.T) {
	changed := func(n int32, to string) history.Revision {
		return history.Revision{Revision: n, Cause: "config: 3 differences", Differences: []semantic.Difference{{Resource: "configmap/config", From: "a", To: to}}}
	}
	c := history.Cluster{{Report: &history.Report{Revisions: []history.Revision{changed(1, "b"), changed(2, "c"), changed(3, "b"), changed(4, mask.Masked), changed(5, mask.Masked)}}}}
	var repeats []int
	for _, r := range newDocument([]history.Cluster{c}).Clusters[0].Revisions {
		repeats = append(repeats, r.Repeats)
	}
	if !slices.Equal(repeats, []int{1, 0, 1, 0, 0}) {
		t.Errorf("each has %v others with the same cause", repeats)
	}
}

func TestWhatHasNoRoomIsCounted(t *testing.T) {
	var r revision
	r.fill(300, list{"Differences", slices.Repeat([]string{strings.Repeat("x", 200)}, 10)})
	if len(r.Lists[0].Lines) != 2 || r.LeftOut != 8 {
		t.Errorf("%d lines are shown, and %d left out", len(r.Lists[0].Lines), r.LeftOut)
	}
}

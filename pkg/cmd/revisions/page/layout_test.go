//go:build browser

package page

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/test/browser"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/rollouts"
)

var widths = []int{1280, 400}

const (
	// meet is a function that says whether two elements have a pixel in common.
	meet = `((a, b) => { a = a.getBoundingClientRect(); b = b.getBoundingClientRect();
		return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5 })`
	// inView is one that says whether an element can be seen whole, without scrolling.
	inView = `(e => { const r = e.getBoundingClientRect();
		return r.width > 0 && r.left >= 0 && r.right <= innerWidth && r.top >= 0 && r.bottom <= innerHeight &&
			e.contains(document.elementFromPoint(r.x + r.width/2, r.y + r.height/2)) })`
	labelsThatOverlap = `(all => all.flatMap((a, i) => all.slice(i + 1).filter(b => ` + meet + `(a, b)).map(b => a.textContent + " and " + b.textContent)))
		([...document.querySelectorAll(".plot span")])`
	position = `[scrollX, scrollY, ...[...document.querySelectorAll(".scroll")].map(e => e.scrollLeft)]`
)

// burst has 20 revisions in one minute, in the middle of three hours with others.
func burst(t *testing.T) history.Cluster {
	h := mustgather.NewHistory(evidence.APIServer, "", "ip-10-0-187-218.ec2.internal", "ip-10-0-189-142.ec2.internal", "ip-10-0-195-177.ec2.internal")
	at := mustgather.Start
	for n := range 28 {
		h.SetPod(fmt.Sprint("--v=", n), mustgather.Planted)
		h.Revise(at, "configmap/kube-apiserver-pod has changed")
		if at = at.Add(3 * time.Second); n < 4 || n >= 23 {
			h.RollOut(at, 130*time.Second, 95*time.Second)
			at = at.Add(20 * time.Minute)
		}
	}
	files := mustgather.TakenAt(at)
	h.StoreSources()
	h.AddTo(files)
	return clusterOf(t, files)
}

func TestInABrowserAFleetShowsNameVersionAndStateFirst(t *testing.T) {
	var fleet []history.Cluster
	for i := range 3 {
		c := morning(t)
		c[0].Source = fmt.Sprintf("must-gather.local.%d/quay-io-openshift-release-dev-ocp-v4-0-art-dev-sha256-%s", i, strings.Repeat("0123456789abcdef", 8))
		fleet = append(fleet, c)
	}
	fleet[1][0].Settled, fleet[1][0].Pending = false, []string{strings.Repeat("a long fault ", 20)}
	fleet[2][0].Cluster = history.About{Name: "ci-op-4vh1z2wc-a6d9b-x7k2p", Version: "4.18.0-0.nightly-2024-10-23-112324"}
	tab := browser.Start(t)
	for _, width := range widths {
		open(t, tab, width, fleet...)
		tab.Screenshot(fmt.Sprint("fleet-", width))
		await(t, tab, `[...document.querySelectorAll(".fleet td:nth-child(-n + 3)")].filter(`+inView+`).length`, "9")
		await(t, tab, `[...document.querySelectorAll(".fleet tbody tr:first-child td:nth-child(-n + 3)")].map(e => e.innerText)`, "example-7xk2p,4.8.2,settled")
		await(t, tab, `document.documentElement.scrollWidth <= innerWidth`, "true")
		await(t, tab, labelsThatOverlap, "")
	}
}

func TestInABrowserEachOfTwentyRevisionsInAMinuteCanBeChosen(t *testing.T) {
	tab, c := browser.Start(t), burst(t)
	for _, width := range widths {
		open(t, tab, width, c)
		await(t, tab, labelsThatOverlap, "")
		for n := 5; n <= 24; n++ {
			id := fmt.Sprint("c1-apiserver-", n)
			tab.Click(inChart(id, "span"))
			await(t, tab, shownPanels, id)
			if n == 15 {
				tab.Screenshot(fmt.Sprint("burst-", width))
			}
			tab.Click(":popover-open .close")
		}
	}
}

func TestInABrowserAPanelLeavesTheChoiceInViewAndThePageWhereItWas(t *testing.T) {
	tab, c := browser.Start(t), burst(t)
	for _, width := range widths {
		for _, choice := range []string{inChart("c1-apiserver-24", "span"), inChart("c1-apiserver-2", ".down"), `td [popovertarget="c1-apiserver-12"]`} {
			for _, edge := range []string{"start", "center", "end"} {
				open(t, tab, width, c)
				element := fmt.Sprintf("document.querySelector(%q)", choice)
				tab.Eval(fmt.Sprintf(`%s.scrollIntoView({block: %q, inline: "center"}), scrollBy(0, %d)`, element, edge, map[string]int{"start": -2, "end": 2}[edge]))
				before := tab.Eval(position)
				tab.Click(choice)
				await(t, tab, shownPanels+".length", "1")
				await(t, tab, fmt.Sprintf(`[%s, document.querySelector(":popover-open .close")].map(%s)`, element, inView), "true,true")
				await(t, tab, position, before)
				tab.Click(":popover-open .close")
				await(t, tab, shownPanels, "")
				await(t, tab, position, before)
			}
		}
	}
}

func TestInABrowserASignCoversNoBarAndStandsAtItsTime(t *testing.T) {
	c := morning(t)
	report := c[2].Report
	o := report.Outages[len(report.Outages)-1]
	middle := o.Stopped.Add(o.Least() / 2)
	report.FailedInstallers = []outage.FailedInstaller{{Pod: "staged", Node: o.Node, Time: middle}}
	report.Restarts = []outage.Restart{{Node: o.Node, Kind: outage.Crash, Time: o.Stopped}}
	// Every component has the same order of nodes, whatever its status has.
	c[3].Nodes[0], c[3].Nodes[2] = c[3].Nodes[2], c[3].Nodes[0]
	tab := browser.Start(t)
	open(t, tab, 1280, c)
	await(t, tab, `[...document.querySelectorAll(".plot .sign")].filter(a => [...document.querySelectorAll(".plot .down")].some(b => `+meet+`(a, b))).length`, "0")
	centre := `(e => (r => r.x + r.width/2)(e.getBoundingClientRect()))`
	await(t, tab, fmt.Sprintf(`Math.abs(%[1]s(document.querySelector('[title^="staged"]')) - %[1]s([...document.querySelectorAll(%q)].pop())) < 1`,
		centre, inChart("c1-apiserver-3", ".down")), "true")
	await(t, tab, `[...document.querySelectorAll(".lanes div")].map(e => e.innerText.slice(-1)).join("")`, "012012012012")
}

func TestInABrowserNoLabelsOverlapInSimulatedHistories(t *testing.T) {
	tab := browser.Start(t)
	for seed := range uint64(4) {
		played := rollouts.Play(seed, rollouts.Options{Of: evidence.APIServer, Lossy: true})
		files := mustgather.TakenAt(played.At)
		played.AddTo(files)
		open(t, tab, widths[seed%2], clusterOf(t, files))
		await(t, tab, labelsThatOverlap, "")
	}
}

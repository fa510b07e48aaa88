//go:build browser

package page

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/test/browser"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func open(t *testing.T, tab *browser.Tab, width int, clusters ...history.Cluster) {
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, []byte(written(t, clusters...)), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.Open(file, width)
}

// await allows for a browser that acts a moment after the click.
func await(t *testing.T, tab *browser.Tab, expression, want string) {
	t.Helper()
	var got string
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		got = tab.Eval(expression)
		if got == want {
			return
		}
	}
	t.Fatalf("%s is %q, and not %q", expression, got, want)
}

const (
	shownPanels = `[...document.querySelectorAll("article")].filter(e => e.checkVisibility()).map(e => e.id)`
	highlighted = `[...document.querySelectorAll("button.r")].filter(e => getComputedStyle(e.firstChild).fontWeight == 700).map(e => e.popoverTargetElement.id)`
)

// inChart finds a part of a revision's button in the timeline.
func inChart(id, part string) string { return `.plot [popovertarget="` + id + `"] ` + part }

func TestInABrowserARevisionIsChosenWithoutScripts(t *testing.T) {
	tab := browser.Start(t)
	tab.DisableScripts()
	open(t, tab, 1280, morning(t))
	await(t, tab, shownPanels+"+"+highlighted, "")

	tab.Click(inChart("c1-apiserver-3", ".down"))
	await(t, tab, shownPanels, "c1-apiserver-3")
	await(t, tab, highlighted, "c1-scheduler-3,c1-controller-manager-3,c1-apiserver-3")
	panel := tab.Eval(`document.querySelector(":popover-open").innerText`)
	for _, want := range []string{"serviceaccount-ca: certificates added", "added CN=" + mustgather.IngressCA, "09:35:35\t09:37:10\t95 s"} {
		if !strings.Contains(panel, want) {
			t.Errorf("no %q in:\n%s", want, panel)
		}
	}

	// By keyboard: close it, go on to the next revision in the timeline, and choose that.
	tab.Press(browser.TabKey)
	tab.Press(browser.EnterKey)
	await(t, tab, shownPanels, "")
	tab.Press(browser.TabKey)
	tab.Press(browser.EnterKey)
	await(t, tab, shownPanels, "c1-etcd-1")

	if pdf := tab.Print(); !bytes.HasPrefix(pdf, []byte("%PDF")) {
		t.Errorf("it prints as %.20q", pdf)
	}
	await(t, tab, shownPanels+".length", "12")
	if loaded := slices.DeleteFunc(tab.Requests, func(url string) bool { return url == "data:," }); len(loaded) != 1 {
		t.Errorf("it loads %q", loaded)
	}
}

func TestInABrowserTextStaysTextOnANarrowScreen(t *testing.T) {
	const markup = `"'></script></style></title><img src=x onerror=alert(1)><b>`
	const text = markup + "\u202e"
	c := morning(t)
	report := c[0].Report
	report.Cluster.Name, report.Cluster.Upgrades[1].Version, report.Nodes[0].Name = text, text, text
	r := &report.Revisions[2]
	r.Cause, r.Reason, r.Differences[0].To, r.Nodes[0].Name = text, text, text, text
	report.Restarts = []outage.Restart{{Node: text, Reason: text, Time: r.Created}}

	tab := browser.Start(t)
	open(t, tab, 400, c)
	tab.Click(inChart("c1-scheduler-3", "span"))
	await(t, tab, shownPanels, "c1-scheduler-3")
	await(t, tab, `document.querySelectorAll("img, b, script").length`, "0")
	await(t, tab, `document.documentElement.scrollWidth <= innerWidth`, "true")
	for _, element := range []string{"title", "h1", ".upgrade span", ":popover-open"} {
		if got := tab.Eval(`document.querySelector("` + element + `").textContent`); !strings.Contains(got, markup+`\u202e`) || strings.Contains(got, "\u202e") {
			t.Errorf("%s shows %q", element, got)
		}
	}
}

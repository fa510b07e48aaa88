package semantic

import (
	"fmt"
	"strings"
	"testing"
)

func TestDocumentEquivalences(t *testing.T) {
	const base = "name: app\nsize: 1\nenabled: true\nmode: \"on\"\nlist: [a, b]\nday: \"2020-01-01\"\n"
	testEquivalences(t, Document, base, []equivalence{
		{"JSON", asJSON(base), edit(asJSON(base), ":1", ":1.0")},
		{"JSON's escapes", edit(asJSON(base), "app", `\u0061pp`), edit(asJSON(base), `"name"`, `"Name"`)},
		{"quotes", edit(base, "app", "'app'"), edit(base, `"on"`, "on")},
		{"a date", edit(base, `"2020-01-01"`, "'2020-01-01'"), edit(base, `"2020-01-01"`, "2020-01-01")},
		{"a boolean", base + "# note\n", edit(base, "true", "yes")},
		{"a number", "---\n" + base + "---\n", edit(base, "size: 1", "size: 01")},
		{"order", edit(base, "name: app\n", "") + "name: app\n", edit(base, "a, b", "b, a")},
		{"nothing", strings.ReplaceAll(base, "\n", "\r\n"), base + "other: null\n"},
		{"a tag", "\ufeff" + base, edit(base, "app", "!vault app")},
		{"a bare tag", edit(base, "list: [a, b]", "list:\n- a\n- b"), edit(base, "size: 1", "size: ! 1")},
		{"a second document", base + "...\n", base + "---\n" + base},
	})
	for _, word := range []string{"2001-12-14 21:59:43.10 -5", "0xFFFFFFFFFFFFFFFFFF", "1e999", "12:30"} {
		wantDifferent(t, Document, "a: "+word, "a: '"+word+"'")
	}
	for _, word := range []string{"10.0.0.1", "10.0.0.0/8", "30s", "e1x", "https://a:1"} {
		wantSame(t, Document, "a: "+word, "a: '"+word+"'")
	}
	wantSame(t, JSON, `{"a": 1}`, `{"a":1}`)
	wantDifferent(t, JSON, `{"a": 1}`, "a: 1")
	wantDifferent(t, JSON, `{"a": "\ud800"}`, `{"a": "\ud801"}`)
}

func TestADocumentShowsOnlyNamesSwitchesAndCertificates(t *testing.T) {
	for _, document := range []string{"a: hunter2", "a: [hunter2]", "hunter2: 1", "a: {b: {hunter2: hunter2}}", "a: 1\nhunter2: [true]"} {
		for _, other := range []string{"a: 0", "a: {b: {}}", "a: [x]", strings.ReplaceAll(document, canary, canary+"x")} {
			wantHidden(t, Subject{Rule: Document}, other, document)
		}
	}
	wantLines(t, Subject{Rule: Document}, "a: {b: true, pin: 1234}", "a: {b: false, pin: 4321}", "a.b: true -> false", "a.pin: (masked) -> (masked)")
	if got := wantDifferent(t, Document, "ca: x", fmt.Sprintf("ca: %q", certA)); !strings.Contains(got[0].To, "expires") {
		t.Errorf("got %v", got)
	}
}

func TestANoteNamesTheVersionOrTheFieldThatIsUnknown(t *testing.T) {
	for says, err := range map[string]error{
		"it has kubescheduler.config.k8s.io/v1beta3": Check(SchedulerConfig, []byte(edit(configYAML, "k8s.io/v1", "k8s.io/v1beta3"))),
		"unknown field (timeOutSeconds)":             Check(Pod, []byte("{\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"spec\":{\"containers\":[{\"livenessProbe\":{\"timeOutSeconds\":1}}]}}")),
	} {
		if !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

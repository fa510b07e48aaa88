package history

import (
	"fmt"
	"testing"
	"time"
)

func TestWindows(t *testing.T) {
	now := time.Date(2021, 8, 3, 10, 12, 0, 0, time.UTC)
	for given, want := range map[[2]string]string{
		{"09:35", "09:40:30"}:              "since 2021-08-03 09:35:00 until 2021-08-03 09:40:30",
		{"23:50", "00:10"}:                 "since 2021-08-02 23:50:00 until 2021-08-03 00:10:00",
		{"2021-08-01 09:35", "09:40"}:      "since 2021-08-01 09:35:00 until 2021-08-01 09:40:00",
		{"2021-08-03T11:35:00+02:00", ""}:  "since 2021-08-03 09:35:00",
		{"2021-08-03 09:35:18 UTC", ""}:    "since 2021-08-03 09:35:18",
		{"1d12h", "90m"}:                   "since 2021-08-01 22:12:00 until 2021-08-03 08:42:00",
		{"", "2021-08-02"}:                 "until 2021-08-02 23:59:59",
		{"2021-08-02", "2021-08-02"}:       "since 2021-08-02 00:00:00 until 2021-08-02 23:59:59",
		{"09:40", "09:35"}:                 "--until (2021-08-03 09:35:00) is before --since (2021-08-03 09:40:00)",
		{"2021-08-03 09:40", "2021-08-02"}: "--until (2021-08-02 23:59:59) is before --since (2021-08-03 09:40:00)",
	} {
		var f Filter
		for i, moment := range []*Moment{&f.Since, &f.Until} {
			if given[i] == "" {
				continue
			}
			if err := moment.Set(given[i]); err != nil {
				t.Fatalf("%s: %v", given[i], err)
			}
		}
		window, err := f.window(now)
		got := window.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %s", given, got)
		}
	}
	for _, text := range []string{"", "-5m", "25:00", "9", "03/08/2021"} {
		if new(Moment).Set(text) == nil {
			t.Errorf("%q is taken for a time", text)
		}
	}
}

func TestAWholeNameChoosesOnlyThatNode(t *testing.T) {
	for part, want := range map[string]string{"master-1": "[master-1]", "-1": "[master-1 master-10]"} {
		report := &Report{Nodes: []Node{{Name: "master-0"}, {Name: "master-1"}, {Name: "master-10"}}}
		if err := (Filter{Nodes: []string{part}}).Apply(Cluster{{Report: report}}); err != nil || fmt.Sprint(report.Window.Nodes) != want {
			t.Errorf("%s chooses %v: %v", part, report.Window.Nodes, err)
		}
	}
}

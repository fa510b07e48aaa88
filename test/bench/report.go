package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
)

const (
	toPublished   = "change to published revision (s)"
	toOneNode     = "change until one node runs it (s)"
	toThreeNodes  = "change until three nodes run it (s)"
	outage        = "a node without a running scheduler (s)"
	waitGood      = "a new pod's longest wait, in a good rollout on one node (s)"
	waitRejected  = "the same, while a revision fails its trial (s)"
	waitTakenBack = "the same, while a revision fails in place (s)"
	toPlan        = "`plan -f`, until it has answered (s)"
	memoryEmpty   = "RssAnon on an empty cluster (MiB)"
	memoryLarge   = "RssAnon on a large cluster (MiB)"
	idleRequests  = "idle requests a minute, watches aside"
	idleWrites    = "idle writes a minute, the Lease aside"
	eventsTime    = "`revisions` on a dump with 100,000 events (s)"
	eventsMemory  = "the same, peak RSS (MB)"
	archiveRatio  = "four operators from a gzipped must-gather, against `tar -t` (times)"
	fleetIdle     = "100 dumps: the cores' idle share (%)"
	fleetMemory   = "100 dumps: peak RSS against that of 10 (times)"
	growthTime    = "`diff` and `render` on ten times the input: time (times)"
	growthMemory  = "the same: peak RSS (times)"
)

func (s samples) median(measure string) float64 {
	values := slices.Sorted(slices.Values(s[measure]))
	if len(values) == 0 {
		return 0
	}
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (s samples) summary(measure string) string {
	values := s[measure]
	if len(values) == 0 {
		return "not measured | | 0"
	}
	return fmt.Sprintf("%.1f | %.1f to %.1f | %d", s.median(measure), slices.Min(values), slices.Max(values), len(values))
}

// report prints Markdown, ready for docs/performance.md.
func report(files []string) error {
	all := samples{}
	for _, file := range files {
		var part samples
		content, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(content, &part)
		}
		if err != nil {
			return err
		}
		for measure, values := range part {
			all[measure] = append(all[measure], values...)
		}
	}

	fmt.Println("| Measure | Stock | Target | Median | Range | Samples | Met |\n|---|---|---|---|---|---|---|")
	var missed []error
	for _, row := range []struct {
		measure, stock string
		target         float64
	}{
		{toPublished, "8.3", 2},
		{toOneNode, "149", 15},
		{toThreeNodes, "415", 80},
		{waitGood, "not measured", 4},
		{waitRejected, "until mended", 1},
		{waitTakenBack, "until mended", 60},
		{outage, "not measured", 10},
		{toPlan, "has none", 1},
		{memoryEmpty, "29", 29},
		{memoryLarge, "249", 1.25 * all.median(memoryEmpty)},
		{idleRequests, "23", 23},
		{idleWrites, "not measured", 0},
		{eventsTime, "has none", 5},
		{eventsMemory, "has none", 150},
		{archiveRatio, "has none", 1.5},
		{fleetIdle, "has none", 15},
		{fleetMemory, "has none", 1.25},
		{growthTime, "has none", 12},
		{growthMemory, "has none", 12},
	} {
		// One long outage or wait, or one write, is a miss whatever the median.
		values, met := all[row.measure], "yes"
		if len(values) == 0 || all.median(row.measure) > row.target || slices.Contains([]string{outage, waitGood, waitRejected, waitTakenBack, idleWrites}, row.measure) && slices.Max(values) > row.target {
			met, missed = "NO", append(missed, errors.New("not met: "+row.measure))
		}
		fmt.Printf("| %s | %s | %.3g | %s | %s |\n", row.measure, row.stock, row.target, all.summary(row.measure), met)
	}
	fmt.Println("\n| Seconds on one node, until | Median | Range | Samples |\n|---|---|---|---|")
	for _, phase := range phases {
		fmt.Printf("| %s | %s |\n", phase, all.summary(phase))
	}
	return errors.Join(missed...)
}

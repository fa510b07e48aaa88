package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
)

const (
	toPublished        = "change to published revision (s)"
	toReady            = "change until it is ready on one node (s)"
	toOneNode          = "change until it is done on one node (s)"
	toThreeNodes       = "change until it is done on three nodes (s)"
	toRejected         = "an unknown flag, until it is reported (s)"
	outage             = "a node without a running scheduler (s)"
	waitGood           = "a new pod's longest wait, in a good rollout on one node (s)"
	waitGoodThree      = "the same, on three nodes (s)"
	waitAfterTakeBack  = "the same, on three nodes, from a take-back until a CA has rolled (s)"
	waitRejected       = "the same, while a change fails its trial (s)"
	waitExits          = "the same, while one node's scheduler keeps exiting (s)"
	waitNeverReady     = "the same, while one node's scheduler is never ready (s)"
	toPlan             = "`plan -f`, until it has answered (s)"
	memoryEmpty        = "RssAnon on an empty cluster (MiB)"
	memoryRollingEmpty = "the highest RssAnon in a rollout, on an empty cluster (MiB)"
	memoryLarge        = "RssAnon on a large cluster (MiB)"
	idleRequests       = "idle requests a minute, watches aside"
	idleWrites         = "idle writes a minute, the Lease aside"
	eventsTime         = "`revisions` on a dump with 100,000 events (s)"
	eventsMemory       = "the same, peak RSS (MB)"
	archiveRatio       = "four operators from a gzipped must-gather, against `tar -t` (times)"
	fleetIdle          = "100 dumps: the cores' idle share (%)"
	fleetMemory        = "100 dumps: peak RSS against that of 10 (times)"
	growthTime         = "`diff` and `render` on ten times the input: time (times)"
	growthMemory       = "the same: peak RSS (times)"
	pageTime           = "`-o html` for 100,000 events and 2,000 revisions (s)"
	pageMemory         = "that page: peak RSS (MB)"
	pageSize           = "that page: its size (MB)"
	flatMemory         = "`diff` of two flat 4 MB documents, peak RSS (MB)"
	treeTime           = "`plan -R` on 5,000 manifests (s)"
	treeMemory         = "`plan -R` on 5,000 manifests, peak RSS (MB)"
	treeGrowth         = "`plan -R` on ten times the tree: time (times)"
	baseTime           = "`plan --base` on 5,000 manifests (s)"
	baseMemory         = "`plan --base` on 5,000 manifests, peak RSS (MB)"
	baseGrowth         = "`plan --base` on ten times the tree: time (times)"
	refusalTime        = "an oversized kustomization, until it is refused (s)"
	refusalMemory      = "an oversized kustomization, peak RSS (MB)"
	fileMemory         = "`plan` on a file at the limit, peak RSS (MB)"
)

// These are taken at each size.
const (
	trialTime       = "the trial, until it is ready (s)"
	trialMemory     = "the trial's peak RSS (MiB)"
	sizeReady       = "change until it is ready (s)"
	sizeWait        = "a new pod's longest wait (s)"
	schedulerStart  = "the scheduler's own start (s)"
	waitBeyondStart = "that wait, less that start (s)"
	memoryRolling   = "the operator's highest RssAnon in a rollout (MiB)"
)

// strict are the measures of which one long outage or wait, one peak or one write is a miss, whatever the median.
var strict = []string{
	outage, waitGood, waitGoodThree, waitRejected, waitExits, waitNeverReady, waitAfterTakeBack, memoryRollingEmpty, idleWrites,
}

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

// report prints Markdown, ready for docs/performance.md. Unless it is whole, it leaves out what was not measured.
func report(files []string, isWhole bool) error {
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

	fmt.Println("| Measure | Stock | Last release | Target | Median | Range | Samples | Met |\n|---|---|---|---|---|---|---|---|")
	var missed []error
	for _, row := range []struct {
		measure, stock string
		target         float64
	}{
		{toPublished, "8.3", 6},
		{toReady, "149", 10},
		{toOneNode, "149", 45},
		{toThreeNodes, "415", 60},
		{toRejected, "never", 5},
		{waitGood, "not measured", 4},
		{waitGoodThree, "not measured", 3},
		{waitRejected, "until mended", 1},
		{waitExits, "until mended", 45},
		{waitNeverReady, "until mended", 45},
		{waitAfterTakeBack, "until mended", 3},
		{outage, "not measured", 10},
		{toPlan, "has none", 1},
		{memoryEmpty, "29", 24},
		{memoryLarge, "249", 24},
		{memoryRollingEmpty, "not measured", 24},
		{idleRequests, "23", all.median(ofReleased + idleRequests)},
		{idleWrites, "not measured", 0},
		{eventsTime, "has none", 5},
		{eventsMemory, "has none", 150},
		{archiveRatio, "has none", 1.5},
		{fleetIdle, "has none", 15},
		{fleetMemory, "has none", 1.25},
		{growthTime, "has none", 12},
		{growthMemory, "has none", 12},
		{pageTime, "has none", 5},
		{pageMemory, "has none", 200},
		{pageSize, "has none", 5},
		{flatMemory, "has none", 300},
		{treeTime, "has none", 3},
		{treeMemory, "has none", 150},
		{treeGrowth, "has none", 10},
		{baseTime, "has none", 3},
		{baseMemory, "has none", 200},
		{baseGrowth, "has none", 12},
		{refusalTime, "has none", 2},
		{refusalMemory, "has none", 400},
		{fileMemory, "has none", 400},
	} {
		values, met := all[row.measure], "yes"
		if values == nil && !isWhole {
			continue
		}
		judged := all.median(row.measure)
		if len(values) > 0 && slices.Contains(strict, row.measure) {
			judged = slices.Max(values)
		}
		if len(values) == 0 || judged > row.target {
			met = "NO"
			missed = append(missed, errors.New("not met: "+row.measure))
		}
		released := "not measured"
		if len(all[ofReleased+row.measure]) > 0 {
			released = fmt.Sprintf("%.1f", all.median(ofReleased+row.measure))
		}
		fmt.Printf("| %s | %s | %s | %.3g | %s | %s |\n", row.measure, row.stock, released, row.target, all.summary(row.measure), met)
	}
	if !isWhole {
		return errors.Join(missed...)
	}
	fmt.Println("\n| Seconds on one node, until | Median | Range | Samples |\n|---|---|---|---|")
	for _, phase := range phases {
		fmt.Printf("| %s | %s |\n", phase, all.summary(phase))
	}
	return errors.Join(append(missed, reportSizes(all))...)
}

// reportSizes prints the table of the part size. Every sample must meet its target.
func reportSizes(all samples) error {
	targets := map[string]float64{waitBeyondStart: 3, memoryRolling: 24}
	fmt.Println("\n| Measure | Nodes | Pods | Target | Median | Range | Samples | Met |\n|---|---|---|---|---|---|---|---|")
	var missed []error
	for _, measure := range []string{trialTime, trialMemory, sizeReady, sizeWait, schedulerStart, waitBeyondStart, memoryRolling} {
		for _, s := range sizes {
			values, target, met := all[s.of(measure)], "none", "yes"
			limit, limited := targets[measure]
			if limited {
				target = fmt.Sprint(limit)
			}
			if len(values) == 0 || limited && slices.Max(values) > limit {
				met = "NO"
				missed = append(missed, errors.New("not met: "+s.of(measure)))
			} else if !limited {
				met = ""
			}
			fmt.Printf("| %s | %d | %d | %s | %s | %s |\n", measure, s.nodes, s.pods, target, all.summary(s.of(measure)), met)
		}
	}
	return errors.Join(missed...)
}

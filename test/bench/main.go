// Command bench measures the operator on the lab with nodes; `make bench` runs it.
//
//	bench measure FILE PART...    inside a lab of one or three nodes: saves the samples
//	bench released FILE PART...   the same for the last release, with only what is compared
//	bench files FILE [PART...]    anywhere: saves those of the commands that read files
//	bench report FILE...          prints them as tables
//	bench rows FILE...            the same, with only the rows that they have
//
// The parts in a lab are rollouts, take-backs, footprint and size. The last two need one node, and leave the cluster large, so
// no part should follow them. Those of files are dumps, page and manifests; with none named, all of them run.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const (
	// rest lets the kubelet finish with the pods of one rollout before the next begins.
	rest = 5 * time.Second
	// repeats is the fewest samples whose median one stray value cannot move.
	repeats = 3
)

// samples holds each measure's values.
type samples map[string][]float64

type bench struct {
	*admin.Admin
	dir     string
	samples samples
	// released says that the lab runs the last release.
	released bool
}

// ofReleased starts the name of a measure that was taken of the last release.
const ofReleased = "last release: "

func (b *bench) record(measure string, value float64) {
	if b.released {
		measure = ofReleased + measure
	}
	b.samples.record(measure, value)
}

func (s samples) record(measure string, value float64) {
	s[measure] = append(s[measure], value)
	fmt.Printf("%-90s %.1f\n", measure, value)
}

func (s samples) save(file string) error {
	encoded, err := json.Marshal(s)
	return errors.Join(err, os.WriteFile(file, encoded, 0o644))
}

func main() {
	err := errors.New("usage: bench measure|released FILE PART... | bench report|rows FILE... | bench files FILE [PART...]")
	switch args := os.Args[1:]; {
	case len(args) >= 3 && (args[0] == "measure" || args[0] == "released"):
		err = admin.Perform(func(t admin.T) { measure(t, args[1], args[0] == "released", args[2:]) })
	case len(args) >= 2 && args[0] == "files":
		err = admin.Perform(func(t admin.T) { measureFiles(t, args[1], args[2:]) })
	case len(args) >= 2 && (args[0] == "report" || args[0] == "rows"):
		err = report(args[1:], args[0] == "report")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func measure(t admin.T, file string, released bool, parts []string) {
	dir := os.Getenv("LAB_DIR")
	config, err := clientcmd.BuildConfigFromFlags("", filepath.Join(dir, lab.AdminKubeconfigFile))
	if dir == "" || err != nil {
		t.Fatalf("this runs only inside the lab with nodes; use `make bench` (%v)", err)
	}
	b := &bench{Admin: admin.New(t, config), dir: dir, samples: samples{}, released: released}
	b.Patience = 10 * time.Minute
	// If a part fails, the samples so far are kept.
	t.Cleanup(func() { b.Must(b.samples.save(file)) })
	b.AwaitRollout()
	for _, part := range parts {
		b.run(part)
	}
}

func (b *bench) run(part string) {
	nodes := len(b.Operator().Status.NodeStatuses)
	switch {
	case part == "rollouts" && nodes == 1:
		b.rollouts()
		b.rejections()
		b.plans()
	case part == "rollouts":
		b.rollouts()
	case part == "take-backs" && nodes == 1:
		b.takeBacks()
	case part == "take-backs":
		b.afterTakeBacks()
	case part == "footprint" && nodes == 1:
		b.footprint(memoryEmpty)
		if !b.released {
			b.grow()
			b.footprint(memoryLarge)
		}
	case part == "size" && nodes == 1:
		b.size()
	default:
		b.T.Fatalf("there is no part %q for a lab of %d nodes", part, nodes)
	}
}

func wanted(parts []string, part string) bool { return len(parts) == 0 || slices.Contains(parts, part) }

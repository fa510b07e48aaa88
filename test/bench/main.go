// Command bench measures the operator on the lab with nodes; `make bench` runs it.
//
//	bench measure FILE [PART...]    inside a lab of one or three nodes: saves the samples
//	bench released FILE [PART...]   the same for the last release, with only what is compared
//	bench files FILE [PART...]      anywhere: saves those of the commands that read files
//	bench report FILE...            prints them as a table
//
// The parts are rollouts, take-backs and footprint, and for files dumps and manifests. With none named, all of them run.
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

// rest lets the kubelet finish with the pods of one rollout before the next begins.
const rest = 5 * time.Second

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
	fmt.Printf("%-60s %.1f\n", measure, value)
}

func (s samples) save(file string) error {
	encoded, err := json.Marshal(s)
	return errors.Join(err, os.WriteFile(file, encoded, 0o644))
}

func main() {
	err := errors.New("usage: bench measure FILE [PART ...] | bench released FILE [PART ...] | bench files FILE [PART ...] | bench report FILE [FILE ...]")
	switch args := os.Args[1:]; {
	case len(args) >= 2 && (args[0] == "measure" || args[0] == "released"):
		err = admin.Perform(func(t admin.T) { measure(t, args[1], args[0] == "released", args[2:]) })
	case len(args) >= 2 && args[0] == "files":
		err = admin.Perform(func(t admin.T) { measureFiles(t, args[1], args[2:]) })
	case len(args) >= 2 && args[0] == "report":
		err = report(args[1:])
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
	b.AwaitRollout()

	oneNode := len(b.Operator().Status.NodeStatuses) == 1
	if wanted(parts, "rollouts") && oneNode {
		b.rollouts(5)
		b.goodWaits(waitGood)
		b.rejections()
		b.plans()
	} else if wanted(parts, "rollouts") {
		b.rollouts(3)
		b.goodWaits(waitGoodThree)
	}
	if wanted(parts, "take-backs") && oneNode && !released {
		b.takeBacks()
	} else if wanted(parts, "take-backs") && !released {
		b.afterTakeBacks()
	}
	if wanted(parts, "footprint") && oneNode {
		b.footprint(memoryEmpty)
		if !released {
			b.grow()
			b.footprint(memoryLarge)
		}
	}
	b.Must(b.samples.save(file))
}

func wanted(parts []string, part string) bool { return len(parts) == 0 || slices.Contains(parts, part) }

package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// files measures the commands that read files. It needs no lab, but tar and its compressors.
type files struct {
	t       admin.T
	dir     string
	binary  string
	dump    map[string]string
	samples samples
}

func (f *files) must(err error) {
	if err != nil {
		f.t.Fatalf("%v", err)
	}
}

// cost is what one run of a program took.
type cost struct{ seconds, cpuSeconds, peakMB, outputMB float64 }

// run fails unless the program prints these words.
func (f *files) run(says, program string, args ...string) cost {
	// Linux starts a child's peak RSS at its parent's, so this process first shrinks and forgets its own.
	debug.FreeOSMemory()
	f.must(os.WriteFile("/proc/self/clear_refs", []byte("5"), 0))
	cmd := exec.Command(program, args...)
	cmd.Dir = f.dir
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || !bytes.Contains(out, []byte(says)) || says == "" && err != nil {
		f.t.Fatalf("%s %q: %v: %.500s", program, args, err, out)
	}
	usage := cmd.ProcessState.SysUsage().(*syscall.Rusage)
	return cost{
		seconds:    time.Since(start).Seconds(),
		cpuSeconds: (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(),
		peakMB:     float64(usage.Maxrss) * 1024 / 1e6,
		outputMB:   float64(len(out)) / 1e6,
	}
}

func measureFiles(t admin.T, result string, parts []string) {
	f := &files{t: t, samples: samples{}}
	var err error
	f.binary, err = lab.OperatorBinary()
	f.must(err)
	f.dir, err = os.MkdirTemp("", "bench-")
	f.must(err)
	t.Cleanup(func() { _ = os.RemoveAll(f.dir) })
	oldCA, oldErr := pki.NewCA("old")
	newCA, newErr := pki.NewCA("new")
	f.must(errors.Join(oldErr, newErr))
	// A real cluster's bundles make its dump about this large.
	bundle := strings.Repeat(string(oldCA.PEM()), 200)
	f.dump = mustgather.Files(bundle, string(newCA.PEM()))

	if wanted(parts, "dumps") {
		f.events(bundle)
		f.compressed()
		f.fleet()
		f.growth()
	}
	if wanted(parts, "page") {
		f.page(string(newCA.PEM()))
		f.flatDocuments()
	}
	if wanted(parts, "manifests") {
		f.manifests(string(newCA.PEM()))
	}
	f.must(f.samples.save(result))
}

// statusChanged is the commonest message among an operator's events.
const statusChanged = `Status for clusteroperator/kube-scheduler changed: ` +
	`Progressing message changed from "1 nodes are at revision 3" to "2 nodes are at revision 3"`

// events makes one in four of them an event of a rollout, as in a real dump.
func (f *files) events(ca string) {
	h, dump := mustgather.Of(evidence.Scheduler, ca, ca), mustgather.TakenAt(mustgather.Start)
	for i := len(h.Events); i < 100_000; i++ {
		event := mustgather.Event(i, "OperatorStatusChanged", statusChanged, mustgather.Start)
		if i%4 == 0 {
			event.Reason, event.Message = "PodCreated", "Created Pod/installer-3-a -n openshift-kube-scheduler because it was missing"
		}
		h.Events = append(h.Events, event)
	}
	h.AddTo(dump)
	f.must(mustgather.Write(filepath.Join(f.dir, "events"), dump))
	for range 3 {
		c := f.run("every node runs revision 5", f.binary, "revisions", "--from-dir", "events")
		f.samples.record(eventsTime, c.seconds)
		f.samples.record(eventsMemory, c.peakMB)
	}
}

// compressed adds 1 GB of logs in 2,000 files, which compress about as real ones do.
func (f *files) compressed() {
	f.must(mustgather.Write(filepath.Join(f.dir, "mg"), f.dump))
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		var log strings.Builder
		for log.Len() < 500_000 {
			fmt.Fprintf(&log, "2021-03-04T05:%02d:%02d.%09dZ I0304 1 reflector.go:%d] "+
				"k8s.io/client-go/informers/factory.go: Watch close - *v1.Pod total %d items received\n",
				log.Len()/10_000, random.IntN(60), random.IntN(1e9), 500+random.IntN(9), random.IntN(20))
		}
		name := fmt.Sprintf("namespaces/app-%d/pods/p-%d/c/c/logs/current.log", i/50, i)
		f.must(mustgather.Write(filepath.Join(f.dir, "mg"), map[string]string{name: log.String()}))
	}
	f.run("", "tar", "-czf", "mg.tar.gz", "mg")
	for range 3 {
		listed := f.run("timestamp", "tar", "-tf", "mg.tar.gz")
		explained := f.run("4 of 20 revisions", f.binary, "revisions", "--operator", "all", "--from-dir", "mg.tar.gz")
		f.samples.record(archiveRatio, explained.seconds/listed.seconds)
	}
	f.must(os.RemoveAll(filepath.Join(f.dir, "mg")))
}

func (f *files) fleet() {
	f.must(mustgather.Write(filepath.Join(f.dir, "one"), f.dump))
	f.run("", "tar", "-czf", "one.tar.gz", "one")
	for _, count := range []int{10, 100} {
		f.must(os.Mkdir(filepath.Join(f.dir, fmt.Sprint("fleet-", count)), 0o755))
		for i := range count {
			f.run("", "cp", "one.tar.gz", fmt.Sprintf("fleet-%d/%d.tar.gz", count, i))
		}
	}
	for range 3 {
		few := f.run("Total of 10 ", f.binary, "revisions", "--from-dir", "fleet-10")
		many := f.run("Total of 100 ", f.binary, "revisions", "--from-dir", "fleet-100")
		f.samples.record(fleetIdle, 100*(1-many.cpuSeconds/many.seconds/float64(runtime.NumCPU())))
		f.samples.record(fleetMemory, many.peakMB/few.peakMB)
	}
}

// growth uses sizes at which the program's start is a small part of the cost.
func (f *files) growth() {
	costs := func(lines int) []cost {
		text := strings.Repeat("a: 1\n", lines)
		f.must(mustgather.Write(f.dir, map[string]string{"rendered/a.yaml": text, "b.yaml": "kind: Pod\n" + text}))
		return []cost{
			f.run("different", f.binary, "diff", "rendered/a.yaml", "b.yaml"),
			f.run("Wrote", f.binary, "render", "--asset-input-dir=tls", "--asset-output-dir=out",
				"--config-output-file=out/config", "--rendered-manifest-dir=rendered"),
		}
	}
	for range 3 {
		small, large := costs(50_000), costs(500_000)
		f.samples.record(growthTime, max(large[0].seconds/small[0].seconds, large[1].seconds/small[1].seconds))
		f.samples.record(growthMemory, max(large[0].peakMB/small[0].peakMB, large[1].peakMB/small[1].peakMB))
	}
}

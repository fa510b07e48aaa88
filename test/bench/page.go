package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// page measures -o html on one operator with 2,000 revisions on three nodes, and 100,000 events.
func (f *files) page(ca string) {
	const revisions, events = 2000, 100_000
	h := mustgather.NewHistory(evidence.APIServer, ca,
		"ip-10-0-187-218.ec2.internal", "ip-10-0-189-142.ec2.internal", "ip-10-0-195-177.ec2.internal")
	h.Enlarge(ca)
	at := mustgather.Start
	for n := range revisions {
		h.SetPod(fmt.Sprintf("--audit-policy-file=/etc/kubernetes/static-pod-resources/configmaps/audit-%d/policy.yaml", n),
			fmt.Sprint(mustgather.Planted, n))
		h.Revise(at, "configmap/kube-apiserver-pod has changed")
		h.RollOut(at, 130*time.Second, 95*time.Second)
		at = at.Add(3 * time.Hour)
	}
	for len(h.Events)+len(h.PodEvents) < events {
		h.Events = append(h.Events, mustgather.Event(len(h.Events), "OperatorStatusChanged", statusChanged, at))
	}
	h.StoreSources()
	dump := mustgather.TakenAt(at)
	h.AddTo(dump)
	f.must(mustgather.Write(filepath.Join(f.dir, "long"), dump))
	for range 3 {
		c := f.run(`id="c1-apiserver-2000"`, f.binary,
			"revisions", "--operator", evidence.APIServer.Name, "--from-dir", "long", "-o", "html")
		f.samples.record(pageTime, c.seconds)
		f.samples.record(pageMemory, c.peakMB)
		f.samples.record(pageSize, c.outputMB)
	}
}

// flatDocuments compares two at the size limit, which differ in their last line.
func (f *files) flatDocuments() {
	var text strings.Builder
	for i := 0; text.Len() < 4_000_000; i++ {
		fmt.Fprintf(&text, "k%x: v\n", i)
	}
	f.must(mustgather.Write(f.dir, map[string]string{
		"flat-a.yaml": text.String() + "last: a\n",
		"flat-b.yaml": text.String() + "last: b\n",
	}))
	for range 3 {
		c := f.run("different (as document)\n  last:", f.binary, "diff", "--as", "document", "flat-a.yaml", "flat-b.yaml")
		f.samples.record(flatMemory, c.peakMB)
	}
}

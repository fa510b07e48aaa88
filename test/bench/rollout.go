package main

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// phases are the steps of a rollout on one node, each named for the moment that ends it.
var phases = []string{trialCreated, trialReady, published, installerCreated, oldStopped, newServes, newReady, counted}

const (
	trialCreated     = "inputs settled, and trial pod created"
	trialReady       = "kubelet reports the trial Ready"
	published        = "canary bound, and revision published"
	installerCreated = "installer pod created"
	oldStopped       = "files staged, and old scheduler stopped"
	newServes        = "new scheduler serving"
	newReady         = "kubelet reports the pod Ready"
	counted          = "soak over, and node counted as updated"
)

// These moments end no phase.
const (
	answersUnready = "old scheduler fails readyz"
	answersReady   = "new scheduler passes readyz"
)

// timeline is what was seen of one good rollout.
type timeline struct {
	t     admin.T
	clock *stopwatch
	nodes []string
	// total and longestWait are in seconds.
	total, longestWait float64
	// trialPeak and operatorPeak are in MiB.
	trialPeak, operatorPeak float64
}

// at returns the seconds from the change until a moment on a node, and fails if that never came.
func (r timeline) at(node, moment string) float64 {
	seconds, ok := r.clock.seen[[2]string{node, moment}]
	if !ok {
		r.t.Fatalf("on %s, never saw: %s", node, moment)
	}
	return seconds
}

// rollouts records the measures of good rollouts on an empty cluster.
func (b *bench) rollouts() {
	for range repeats {
		r := b.rollout()
		first := r.nodes[0]
		for _, node := range r.nodes {
			b.record(outage, r.at(node, newServes)-r.at(node, oldStopped))
		}
		b.record(toPublished, r.at(first, published))
		if len(r.nodes) > 1 {
			b.record(toThreeNodes, r.total)
			b.record(waitGoodThree, r.longestWait)
			continue
		}
		b.record(toOneNode, r.total)
		b.record(toReady, r.at(first, newReady))
		b.record(waitGood, r.longestWait)
		b.record(memoryRollingEmpty, r.operatorPeak)
		if b.released {
			continue
		}
		var previous float64
		for _, phase := range phases {
			b.record(phase, r.at(first, phase)-previous)
			previous = r.at(first, phase)
		}
	}
}

// rollout changes the log level, and times that and new pods until every node runs it. It fails if anything is held back.
func (b *bench) rollout() timeline {
	time.Sleep(rest)
	status := b.Operator().Status
	n := status.LatestAvailableRevision + 1
	ctx, cancel := context.WithTimeout(b.Ctx, b.Patience)
	defer cancel()
	cached := metav1.ListOptions{ResourceVersion: "0"}
	operators, err := b.Operators.OperatorV1().KubeSchedulers().Watch(ctx, cached)
	b.Must(err)
	pods, err := b.Kube.CoreV1().Pods(scheduler.Namespace).Watch(ctx, cached)
	b.Must(err)
	holds, err := b.ConfigMaps().Watch(ctx, metav1.SingleObject(metav1.ObjectMeta{Name: revision.HoldsName, ResourceVersion: "0"}))
	b.Must(err)
	ca, err := lab.LoadCA(b.dir)
	b.Must(err)
	stopPods := b.StreamPods()

	r := timeline{t: b.T, clock: &stopwatch{start: time.Now(), seen: map[[2]string]float64{}}}
	var observers sync.WaitGroup
	var held error
	observers.Go(func() {
		if held = firstHold(holds); held != nil {
			cancel()
		}
	})
	observers.Go(func() { followPods(pods, n, r.clock) })
	for _, node := range status.NodeStatuses {
		name, address := node.NodeName, b.SchedulerAddress(node.NodeName)
		r.nodes = append(r.nodes, name)
		for _, e := range endpoints {
			probe := admin.Probe(address, e.path, string(ca.PEM()), admin.ServiceName)
			observers.Go(func() { e.follow(ctx, probe, name, r.clock) })
		}
	}
	observers.Go(func() { r.trialPeak = highest(ctx, theTrial, peakRSS) })
	observers.Go(func() { r.operatorPeak = highest(ctx, theOperator, rssAnon) })
	b.toggleLogLevel()
	err = followStatus(operators, n, r.clock)
	r.total = time.Since(r.clock.start).Seconds()
	cancel()
	observers.Wait()
	b.Must(errors.Join(held, err))
	if r.operatorPeak == 0 {
		b.T.Fatalf("never saw the operator's process")
	}
	r.longestWait = slices.Max(stopPods()).Seconds()
	return r
}

func (b *bench) toggleLogLevel() {
	level := operatorv1.Debug
	if b.Operator().Spec.LogLevel == level {
		level = operatorv1.Normal
	}
	b.SetLogLevel(level)
}

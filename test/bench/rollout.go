package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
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

// stopwatch notes when each thing was first seen on each node.
type stopwatch struct {
	mu    sync.Mutex
	start time.Time
	seen  map[[2]string]float64
}

func (s *stopwatch) mark(node, phase string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := s.seen[[2]string{node, phase}]; !ok {
		s.seen[[2]string{node, phase}] = time.Since(s.start).Seconds()
	}
}

func (b *bench) rollouts(count int) {
	for range count {
		time.Sleep(rest)
		b.rollout()
	}
}

// rollout changes the log level, and times that until every node runs it.
func (b *bench) rollout() {
	operator := b.Operator()
	n, nodes := operator.Status.LatestAvailableRevision+1, operator.Status.NodeStatuses
	ctx, cancel := context.WithTimeout(b.Ctx, b.Patience)
	defer cancel()
	operators, err := b.Operators.OperatorV1().KubeSchedulers().Watch(ctx, metav1.ListOptions{ResourceVersion: "0"})
	b.Must(err)
	pods, err := b.Kube.CoreV1().Pods(scheduler.Namespace).Watch(ctx, metav1.ListOptions{ResourceVersion: "0"})
	b.Must(err)
	ca, err := lab.LoadCA(b.dir)
	b.Must(err)

	clock := &stopwatch{start: time.Now(), seen: map[[2]string]float64{}}
	var observers sync.WaitGroup
	observers.Go(func() { followPods(pods, n, clock) })
	for _, node := range nodes {
		probe := admin.Probe(b.SchedulerAddress(node.NodeName), "healthz", string(ca.PEM()), admin.ServiceName)
		observers.Go(func() { followPort(ctx, probe, node.NodeName, clock) })
	}
	b.toggleLogLevel()
	b.Must(followStatus(operators, n, clock))
	total := time.Since(clock.start).Seconds()
	cancel()
	observers.Wait()

	for _, node := range nodes {
		// Only one node has the trial.
		for _, phase := range phases[slices.Index(phases, published):] {
			if _, ok := clock.seen[[2]string{node.NodeName, phase}]; !ok {
				b.T.Fatalf("on %s, never saw: %s", node.NodeName, phase)
			}
		}
		b.record(outage, clock.seen[[2]string{node.NodeName, newServes}]-clock.seen[[2]string{node.NodeName, oldStopped}])
	}
	b.record(toPublished, clock.seen[[2]string{nodes[0].NodeName, published}])
	if len(nodes) > 1 {
		b.record(toThreeNodes, total)
		return
	}
	b.record(toOneNode, total)
	b.record(toReady, clock.seen[[2]string{nodes[0].NodeName, newReady}])
	if b.released {
		return
	}
	var previous float64
	for _, phase := range phases {
		at, ok := clock.seen[[2]string{nodes[0].NodeName, phase}]
		if !ok {
			b.T.Fatalf("never saw: %s", phase)
		}
		b.record(phase, at-previous)
		previous = at
	}
}

func (b *bench) toggleLogLevel() {
	level := operatorv1.Debug
	if b.Operator().Spec.LogLevel == level {
		level = operatorv1.Normal
	}
	b.SetLogLevel(level)
}

func followStatus(operators watch.Interface, n int32, clock *stopwatch) error {
	for event := range operators.ResultChan() {
		operator, ok := event.Object.(*operatorv1.KubeScheduler)
		if !ok || operator.Status.LatestAvailableRevision != n {
			continue
		}
		done := true
		for _, node := range operator.Status.NodeStatuses {
			clock.mark(node.NodeName, published)
			if node.CurrentRevision == n {
				clock.mark(node.NodeName, counted)
			} else {
				done = false
			}
		}
		if done {
			return nil
		}
	}
	return fmt.Errorf("revision %d did not reach every node", n)
}

func followPods(pods watch.Interface, n int32, clock *stopwatch) {
	for event := range pods.ResultChan() {
		pod, ok := event.Object.(*corev1.Pod)
		switch {
		case !ok:
		case strings.HasPrefix(pod.Name, fmt.Sprintf("installer-%d-", n)):
			clock.mark(pod.Spec.NodeName, installerCreated)
		case pod.Labels["app"] == "scheduler-trial":
			clock.mark(pod.Spec.NodeName, trialCreated)
			if staticpod.IsReady(pod) {
				clock.mark(pod.Spec.NodeName, trialReady)
			}
		case staticpod.RevisionOf(pod) == n && staticpod.IsReady(pod):
			clock.mark(pod.Spec.NodeName, newReady)
		}
	}
}

func followPort(ctx context.Context, probe func() error, node string, clock *stopwatch) {
	for down := false; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		if err := probe(); err != nil {
			down = true
			clock.mark(node, oldStopped)
		} else if down {
			clock.mark(node, newServes)
			return
		}
	}
}

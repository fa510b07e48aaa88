package main

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// This file follows a rollout, and notes when each of its moments comes.

const probePause = 100 * time.Millisecond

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

// firstHold returns the first list of held settings as an error, or nil if the watch ends without one.
func firstHold(holds watch.Interface) error {
	for event := range holds.ResultChan() {
		if list, ok := event.Object.(*corev1.ConfigMap); ok && event.Type != watch.Deleted {
			return fmt.Errorf("a good change was held back: %v", list.Data)
		}
	}
	return nil
}

// endpoint is a path on a scheduler's port, with the moments at which it first fails and then passes again.
type endpoint struct{ path, fails, passes string }

var endpoints = []endpoint{{"healthz", oldStopped, newServes}, {"readyz", answersUnready, answersReady}}

func (e endpoint) follow(ctx context.Context, probe func() error, node string, clock *stopwatch) {
	for down := false; ctx.Err() == nil; time.Sleep(probePause) {
		if err := probe(); err != nil {
			down = true
			clock.mark(node, e.fails)
		} else if down {
			clock.mark(node, e.passes)
			return
		}
	}
}

// highest follows a field of a program's memory until ctx ends. It is 0 if the program never ran.
func highest(ctx context.Context, of program, field string) (peak float64) {
	for ; ctx.Err() == nil; time.Sleep(probePause) {
		if now, err := of.memory(field); err == nil {
			peak = max(peak, now)
		}
	}
	return peak
}

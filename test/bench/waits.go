package main

import (
	"errors"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// This file measures how long new pods go without a node.

func (b *bench) goodWaits(measure string) {
	for range 3 {
		b.longestWait(measure, func() {
			next := b.Latest() + 1
			b.toggleLogLevel()
			b.AwaitRevision(next)
			b.AwaitRollout()
		})
	}
}

// rejections also times the report.
func (b *bench) rejections() {
	for range 3 {
		b.longestWait(waitRejected, func() {
			start := time.Now()
			b.SetOverride("no-such-flag", "1")
			b.Eventually("the rejection", func() error {
				if !slices.ContainsFunc(b.Operator().Status.Conditions, func(c operatorv1.OperatorCondition) bool { return strings.Contains(c.Message, "rejected by its trial") }) {
					return errors.New("no condition reports it")
				}
				return nil
			})
			b.record(toRejected, time.Since(start).Seconds())
		})
		b.undo()
	}
}

func (b *bench) takeBacks() {
	for measure, fault := range map[string]lab.Fault{waitExits: lab.ExitsInPlace, waitNeverReady: lab.NeverReadyInPlace} {
		for range 3 {
			b.longestWait(measure, func() {
				b.SetOverride(lab.FaultFlag, fault)
				b.AwaitCondition("NodeInstallerDegraded", operatorv1.ConditionTrue, "taken back")
				b.awaitNodes()
			})
			b.undo()
		}
	}
}

// afterTakeBacks has the first node's scheduler crash, and times the revisions that follow.
func (b *bench) afterTakeBacks() {
	for range 2 {
		b.SetOverride(lab.FaultFlag, lab.CrashesInPlace)
		b.AwaitCondition("NodeInstallerDegraded", operatorv1.ConditionTrue, "taken back")
		stop := b.StreamPods()
		b.awaitNodes()
		b.SetBundle(scheduler.ServerCAName, b.Bundle(scheduler.ServerCAName)+string(b.NewCA("another-signer").PEM()))
		b.awaitNodes()
		b.record(waitAfterTakeBack, slices.Max(stop()).Seconds())
		b.undo()
	}
}

// awaitNodes is AwaitRollout for an operator that is Degraded.
func (b *bench) awaitNodes() {
	b.AwaitComparison()
	b.AwaitNodes(b.Latest())
}

func (b *bench) undo() {
	b.SetOverride("", "")
	b.AwaitComparison()
	b.AwaitRollout()
}

func (b *bench) longestWait(measure string, during func()) {
	time.Sleep(rest)
	stop := b.StreamPods()
	during()
	b.record(measure, slices.Max(stop()).Seconds())
}

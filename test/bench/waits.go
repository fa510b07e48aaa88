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

// This file measures how long new pods go without a node when a change is bad.

// faultRepeats is enough for a wait that the installer's own limits set. Every sample must meet the target, so no median is needed.
const faultRepeats = 2

// rejections also times the report.
func (b *bench) rejections() {
	for range repeats {
		b.longestWait(waitRejected, func() {
			start := time.Now()
			b.SetOverride("no-such-flag", "1")
			b.Eventually("the rejection", func() error {
				if !slices.ContainsFunc(b.Operator().Status.Conditions, reportsRejection) {
					return errors.New("no condition reports it")
				}
				return nil
			})
			b.record(toRejected, time.Since(start).Seconds())
		})
		b.undo()
	}
}

func reportsRejection(c operatorv1.OperatorCondition) bool {
	return strings.Contains(c.Message, "rejected by its trial")
}

func (b *bench) takeBacks() {
	for measure, fault := range map[string]lab.Fault{waitExits: lab.ExitsInPlace, waitNeverReady: lab.NeverReadyInPlace} {
		for range faultRepeats {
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
	for range faultRepeats {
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

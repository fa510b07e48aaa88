package main

import (
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
)

// waits measures how long new pods go without a node, during a good rollout and two bad ones.
func (b *bench) waits() {
	for range 5 {
		b.longestWait(waitGood, func() {
			next := b.Latest() + 1
			b.toggleLogLevel()
			b.AwaitRevision(next)
			b.AwaitRollout()
		})
	}
	// The trial serves on an address of its own, so only the scheduler in place gets this one.
	for _, fault := range []struct{ measure, flag, value, says string }{
		{waitRejected, "no-such-flag", "1", "rejected by its trial"},
		{waitTakenBack, "bind-address", "192.0.2.1", "taken back"},
	} {
		for range 3 {
			b.longestWait(fault.measure, func() {
				b.SetOverride(fault.flag, fault.value)
				b.AwaitCondition("NodeInstallerDegraded", operatorv1.ConditionTrue, fault.says)
			})
			next := b.Latest() + 1
			b.SetOverride("", "")
			b.AwaitRevision(next)
			b.AwaitRollout()
		}
	}
}

func (b *bench) longestWait(measure string, during func()) {
	time.Sleep(rest)
	stop := b.StreamPods()
	during()
	b.record(measure, slices.Max(stop()).Seconds())
}

package main

import (
	"fmt"
)

// size is how many worker Nodes and pods a cluster has.
type size struct{ nodes, pods int }

// sizes ascend, since one cluster grows from each to the next.
var sizes = []size{{50, 1_500}, {500, 15_000}}

func (s size) String() string { return fmt.Sprintf("%d Nodes and %d pods", s.nodes, s.pods) }

// of names a measure that was taken at this size.
func (s size) of(measure string) string { return fmt.Sprintf("%s: %s", s, measure) }

// size measures what grows with the cluster: a trial and a new scheduler each list every pod and Node.
func (b *bench) size() {
	workers := b.newWorkers()
	for _, s := range sizes {
		workers.growTo(s)
		for range repeats {
			b.rolloutAt(s)
		}
		workers.requireIntact()
	}
}

func (b *bench) rolloutAt(s size) {
	r := b.rollout()
	if r.trialPeak == 0 {
		b.T.Fatalf("never saw the trial's process")
	}
	scheduler, err := program(theScheduler).find()
	b.Must(err)
	started, err := scheduler.started()
	b.Must(err)
	node := r.nodes[0]
	ownStart := r.at(node, answersReady) - started.Sub(r.clock.start).Seconds()
	if ownStart <= 0 {
		b.T.Fatalf("the old scheduler failed a probe before it was stopped, so the new one's start is not known")
	}

	b.record(s.of(trialTime), r.at(node, trialReady)-r.at(node, trialCreated))
	b.record(s.of(trialMemory), r.trialPeak)
	b.record(s.of(sizeReady), r.at(node, newReady))
	b.record(s.of(sizeWait), r.longestWait)
	b.record(s.of(schedulerStart), ownStart)
	b.record(s.of(waitBeyondStart), r.longestWait-ownStart)
	b.record(s.of(memoryRolling), r.operatorPeak)
}

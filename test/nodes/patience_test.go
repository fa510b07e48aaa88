//go:build e2e && long

package nodes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-patience` runs the tests named TestPatience, on one node. Each has to let minutes pass.

func TestPatienceWithASlowSchedulerLetsItGetEveryChange(t *testing.T) {
	for _, seconds := range []int{40, 150} {
		t.Run(fmt.Sprint(seconds), func(t *testing.T) {
			c := connect(t)
			c.Patience += 5 * time.Minute
			c.hook(fmt.Sprintf("sleep %d & wait", seconds))
			for _, change := range []func(){c.toggleLogLevel, func() { c.addCA() }} {
				began := time.Now()
				_, record := c.Why(c.rolls(change))
				t.Logf("It was done after %s; the trial took %d s.", time.Since(began).Round(time.Second), record.StartSeconds)
				if !record.Tried || record.StartSeconds < seconds {
					t.Errorf("the record is %+v", record)
				}
			}
			c.requireNothingHeld()
			c.SchedulePod(nil)
		})
	}
}

func TestPatienceEndsWithASchedulerThatCrashesFiveMinutesAfterItsRollout(t *testing.T) {
	const fault = "crashes-later=1"
	c := connect(t)
	c.Patience += 5 * time.Minute
	t.Cleanup(func() { c.SetOverride("", "") })
	c.hook(`case "$where $*" in place*` + fault + `*)
	[ -e /tmp/ran ] && { echo 'Error: a late fault' >&2; exit 1; }
	: >/tmp/ran; exec timeout --foreground --signal=KILL 335 "$@";;
esac`)
	bad := c.rolls(func() { c.SetOverride(lab.FaultFlag, fault) })
	rolled, stopPods := time.Now(), c.StreamPods()
	c.AwaitNodes(bad + 1)
	longest := slices.Max(stopPods())
	t.Logf("It was replaced %s after its rollout, and the longest wait of a pod was %s.", time.Since(rolled).Round(time.Second), longest)
	if time.Since(rolled) < 5*time.Minute || longest > 90*time.Second {
		t.Error("it should run for five minutes, and its successor should not wait for its Lease")
	}
	t.Log(c.AwaitCondition(installerDegraded, operatorv1.ConditionTrue, "Overrides[vmodule]", "crashed", "a late fault").Message)
	c.requireOnNodes(fault, false)
	c.undoOverrides()
}

func TestPatienceWithAnAPIServerThatIsAwayForFiveMinutesHoldsNothing(t *testing.T) {
	c := connect(t)
	c.latest = c.rolls(c.toggleLogLevel)
	// This scheduler also exits when it starts without an API server, and so has a crash loop to show afterwards.
	c.hook(`[ -e $hook.away ] && { echo 'Error: no API server' >&2; exit 1; }`)
	restore, back := c.cutOffAPI(), c.touch(lab.SchedulerHookFile+".away")
	time.Sleep(5 * time.Minute)
	back()
	restore()
	c.Patience += 5 * time.Minute
	c.Eventually("the scheduler to be back after a crash loop", func() error {
		if container := c.schedulerContainers()[onlyNode]; container.RestartCount < 3 || !container.Ready {
			return fmt.Errorf("it is %+v", container)
		}
		return nil
	})
	c.RequireQuiet(c.latest)
	c.requireNothingHeld()
	c.SchedulePod(nil)
}

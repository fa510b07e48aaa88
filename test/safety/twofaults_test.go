package safety

import (
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// In this file two failures meet.

func TestARetryThatPassesWhileItsRevisionIsStillTheLatestIsPublished(t *testing.T) {
	inWorld(t, 3, func(w *world) {
		w.onPublish = func(n int32) { w.broken = w.broken || n == 2 }
		w.set(logLevel, "Debug")
		w.addCA()
		w.pass(40 * time.Minute)
		w.broken = false
		w.pass(30 * time.Minute)
		if w.requireHeld(); len(w.runs) > 40 || w.countEvents(revision.TakenBackReason) != 1 {
			t.Errorf("there were %d trials and %d events", len(w.runs), w.countEvents(revision.TakenBackReason))
		}
	})
}

func TestASettingThatFailsOnALaterNodeIsHeldAlthoughACAHasOvertakenIt(t *testing.T) {
	inWorld(t, 3, func(w *world) {
		w.setDown(w.nodes[1], true)
		w.set(failsOnB, "1")
		w.pass(time.Hour)
		w.addCA()
		w.pass(time.Minute)
		w.setDown(w.nodes[1], false)
		w.pass(10 * time.Minute)
		w.requireHeld(failsOnB)
	})
}

func TestAChangeThatIsKnownToFailIsNotPublishedOnceTrialsAreRefused(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.broken = true
		w.set(logLevel, "Debug")
		w.pass(time.Minute)
		w.refusesTrial = true
		w.pass(time.Hour)
		w.requireRunning(1)
		w.broken, w.refusesTrial = false, false
		w.pass(6 * time.Minute)
		w.requireRunning(2)
	})
}

func TestAControlThatCannotRunHoldsUpNoCA(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(hostFile, "1")
		w.pass(time.Minute)
		w.set(hostFile, "")
		w.set(exits, "1")
		added := w.addCA()
		w.pass(10 * time.Minute)
		if w.requireRunning(w.latest); w.contents[w.latest][added] == "" || w.contents[w.latest][exits] != "" {
			t.Errorf("revision %d has %s", w.latest, w.contents[w.latest])
		}
	})
}

func TestACrashLoopIsMendedBeforeAnotherChangeIsTried(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(crashesLater, "1")
		w.pass(4 * time.Minute)
		w.set(release, missingRelease)
		w.pass(2 * time.Minute)
		w.requireRunning(3)
		w.pass(11 * time.Minute)
		w.requireHeld(crashesLater, release)
	})
}

func TestACureIsFoundBesideABadSettingWhileTheCanaryIsRefused(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.retiredURL, w.refusesCanary = w.wanted[apiURL], true
		w.set(apiURL, "https://other.test")
		w.set(exits, "1")
		w.pass(15 * time.Minute)
		w.requireHeld(exits)
	})
}

func TestUndoingOneOfTheSettingsThatFailedTogetherReleasesTheOthers(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(release, "2")
		w.set(failsInPlace, "1")
		w.pass(2 * time.Hour)
		w.requireHeld(release, failsInPlace)
		w.set(failsInPlace, "")
		w.pass(time.Minute)
		w.requireHeld()
	})
}

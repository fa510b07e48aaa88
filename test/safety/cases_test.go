package safety

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// requireHeld checks which settings are held, and that every node runs all else that the inputs ask for.
func (w *world) requireHeld(keys ...string) {
	w.t.Helper()
	w.requireRunning(w.latest)
	var held, differing []string
	for _, h := range w.held() {
		held = append(held, keyOf(h))
	}
	for _, c := range []content{w.wanted, w.contents[w.latest]} {
		for key := range c {
			if key != trialOff && w.wanted[key] != w.contents[w.latest][key] && !slices.Contains(differing, key) {
				differing = append(differing, key)
			}
		}
	}
	sorted := func(keys []string) []string { return slices.Sorted(slices.Values(keys)) }
	if !slices.Equal(sorted(held), sorted(keys)) || !slices.Equal(sorted(differing), sorted(keys)) {
		w.t.Fatalf("want %q held, but %q are, and the nodes lack %q: %q; %v", keys, held, differing, w.held().Lines(), w.fault)
	}
}

func (w *world) countEvents(reason string) (count int) {
	for _, event := range w.events.Events() {
		if event.Reason == reason {
			count++
		}
	}
	return count
}

func TestABadSettingHoldsBackOnlyItself(t *testing.T) {
	for key, value := range map[string]string{
		typo: "1", exits: "1", neverBinds: "1", failsInPlace: "1", crashesLater: "1", apiURL: deadURL, release: missingRelease, ca + "0": "",
	} {
		t.Run(key, func(t *testing.T) {
			inWorld(t, 3, func(w *world) {
				w.addCA()
				w.pass(2 * time.Minute)
				w.set(key, value)
				w.pass(time.Hour)
				changes := []func(){
					func() { w.addCA() }, func() { w.set(token, "2") }, func() { w.set(tlsProfile, "Modern") },
					func() { w.set(logLevel, "Debug") }, func() { w.set(profile, "NoScoring") },
				}
				if key != release {
					changes = append(changes, func() { w.set(release, "2"); w.restartOperator() })
				}
				for _, change := range changes {
					next := w.latest + 1
					change()
					w.pass(4 * time.Minute)
					w.requireRunning(next)
					w.requireHeld(key)
				}
				w.set(forced, "now")
				w.pass(10 * time.Minute)
				w.requireHeld(key)
			})
		})
	}
}

func TestTwoBadSettingsAndAGoodOneInOneEdit(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(exits, "1")
		w.set(apiURL, deadURL)
		w.set(logLevel, "Debug")
		w.pass(3 * time.Minute)
		w.requireRunning(2)
		w.requireHeld(exits, apiURL)
		for _, h := range w.held() {
			if want := map[string]string{exits: "it exits", apiURL: "connection refused"}[keyOf(h)]; h.Error != want {
				t.Errorf("%s", h)
			}
		}
		w.set(exits, "")
		w.set(apiURL, "https://api.test")
		w.pass(time.Minute)
		w.requireRunning(2)
		if w.configMap(revision.HoldsName) != nil {
			t.Error("the record is left")
		}
	})
}

func TestARejectedSettingIsTriedAgainWithABackOffThatOutlivesARestart(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(typo, "1")
		w.pass(5 * time.Minute)
		w.restartOperator()
		for range 15 * 60 {
			if w.pass(time.Second); w.controller.Standing().OnTrial > w.latest {
				t.Fatal("a mere retry makes the operator Progressing")
			}
		}
		var waits []time.Duration
		for i, r := range w.runs[1:] {
			waits = append(waits, r.began.Sub(w.runs[i].began).Round(10*time.Second))
		}
		if got := fmt.Sprint(waits); got != "[30s 1m0s 2m0s 4m0s 5m0s 5m0s]" || w.countEvents(revision.RejectedReason) != 1 {
			t.Errorf("it waited %s, with %d events", got, w.countEvents(revision.RejectedReason))
		}
	})
}

func TestWhatFailedInPlaceIsTriedOnceMoreAndThenOnlyByForce(t *testing.T) {
	for _, key := range []string{failsInPlace, crashesLater} {
		t.Run(key, func(t *testing.T) {
			inWorld(t, 1, func(w *world) {
				for _, step := range []struct {
					do       func()
					wait     time.Duration
					failures int
				}{
					{func() { w.set(key, "1") }, 19 * time.Minute, 1},
					{w.restartOperator, 15 * time.Minute, 2},
					{func() { w.addCA() }, 24 * time.Hour, 2},
					{func() { w.set(forced, "again") }, 24 * time.Hour, 3},
					{func() { w.set(key, "2") }, 10 * time.Minute, 4},
				} {
					step.do()
					w.pass(step.wait)
					if w.requireHeld(key); len(w.nodes[0].failed) != step.failures {
						t.Fatalf("revisions %v have failed, want %d", w.nodes[0].failed, step.failures)
					}
				}
			})
		})
	}
}

func TestACrashIsPutDownToASettingThatACAHasOvertaken(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.pass(time.Hour)
		w.set(crashesLater, "1")
		w.pass(2 * time.Minute)
		w.addCA()
		w.pass(10 * time.Minute)
		w.requireHeld(crashesLater)
	})
}

func TestASlowSchedulerGetsEveryChange(t *testing.T) {
	for _, start := range []time.Duration{40 * time.Second, 150 * time.Second, 9 * time.Minute} {
		t.Run(start.String(), func(t *testing.T) {
			inWorld(t, 1, func(w *world) {
				w.startsIn = start
				w.set(logLevel, "Debug")
				w.pass(2*time.Minute + 3*start)
				w.requireRunning(2)
				// The time is remembered, so the next change needs one trial.
				w.restartOperator()
				before := len(w.runs)
				w.set(logLevel, "Trace")
				w.pass(time.Minute + 2*start)
				if w.requireRunning(3); len(w.runs) != before+1 || len(w.nodes[0].failed)+w.countEvents(revision.RejectedReason) > 0 {
					t.Errorf("the trials were %v, and the node is %+v", w.runs, w.nodes[0])
				}
			})
		})
	}
}

func TestARevisionWithNoSettingGetsTwiceTheTimeAfterATakeBack(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.onPublish = func(int32) { w.startsIn = 50 * time.Second }
		w.addCA()
		w.pass(25 * time.Minute)
		if w.requireRunning(2); len(w.nodes[0].failed) != 1 {
			t.Errorf("the node is %+v", w.nodes[0])
		}
	})
}

func TestNothingIsPublishedWhileNoNewSchedulerCanStart(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.broken = true
		w.set(logLevel, "Debug")
		w.addCA()
		w.pass(9 * time.Minute)
		if w.fault != nil || w.controller.Standing().OnTrial != 2 {
			t.Errorf("early on: %v, %+v", w.fault, w.controller.Standing())
		}
		w.pass(time.Hour)
		if w.requireRunning(1); !strings.Contains(fmt.Sprint(w.fault), "nothing can start") || len(w.runs) > 40 || len(w.held()) > 0 {
			t.Errorf("after %d trials: %v, %+v", len(w.runs), w.fault, w.controller.Standing())
		}
		w.broken = false
		w.pass(6 * time.Minute)
		w.requireRunning(2)
	})
}

func TestAChangeIsPublishedIfNoSchedulerWorksButWhatWasHeldStaysHeld(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.pass(time.Hour)
		w.set(exits, "1")
		w.pass(10 * time.Second)
		w.broken = true
		w.startPod(w.nodes[0], 1)
		w.set(logLevel, "Debug")
		w.pass(14 * time.Second)
		if c := w.contents[2]; c[logLevel] != "Debug" || c[exits] != "" {
			t.Errorf("revision 2 has %s", c)
		}
	})
}

func TestNothingIsPublishedWhileNoNodeIsReady(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.setDown(w.nodes[0], true)
		w.set(typo, "1")
		w.set(logLevel, "Debug")
		if w.pass(time.Hour); w.latest != 1 || len(w.held()) > 0 {
			t.Fatalf("the latest revision is %d; held: %v", w.latest, w.held())
		}
		w.setDown(w.nodes[0], false)
		w.pass(time.Minute)
		w.requireRunning(2)
		w.requireHeld(typo)
	})
}

func TestOnlyAFullTrialReleasesASetting(t *testing.T) {
	for name, refuse := range map[string]func(*world){"canary": func(w *world) { w.refusesCanary = true }, "trial": func(w *world) { w.refusesTrial = true }} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, 1, func(w *world) {
				w.set(neverBinds, "1")
				w.set(typo, "1")
				w.pass(time.Minute)
				refuse(w)
				w.set(typo, "2")
				w.set(logLevel, "Debug")
				w.pass(time.Hour)
				w.requireRunning(2)
				w.requireHeld(neverBinds, typo)

				w.set(trialOff, "disabled")
				if w.pass(5 * time.Second); w.contents[3][neverBinds] == "" || len(w.held()) > 0 {
					t.Errorf("with the trial off, revision 3 has %s", w.contents[3])
				}
			})
		})
	}
}

func TestATypoCostsNoRevisionWhileAnotherValueIsOnItsWay(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.pass(time.Minute)
		w.set(apiURL, "https://other.test")
		w.pass(6 * time.Second)
		w.set(apiURL, deadURL)
		w.pass(time.Hour)
		w.requireRunning(2)
	})
}

func TestInputsThatNeverRestDoNotStarveACA(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.startsIn = 40 * time.Second
		added := w.addCA()
		for i := range 30 {
			w.set(neverBinds, fmt.Sprint(i))
			w.pass(10 * time.Second)
		}
		if c := w.contents[w.latest]; c[added] == "" || c[neverBinds] != "" {
			t.Errorf("revision %d has %s", w.latest, c)
		}
	})
}

func TestATokenThatIsNotFilledInHoldsOnlyItself(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.set(token, "")
		added := w.addCA()
		w.pass(time.Minute)
		if w.requireRunning(2); w.contents[2][added] == "" || w.contents[2][token] != "1" || !strings.Contains(fmt.Sprint(w.fault), "not filled in") {
			t.Errorf("revision 2 has %s; %v", w.contents[2], w.fault)
		}
	})
}

func TestARevisionThatCannotBeWrittenNeedsNoFurtherTrial(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.refusesTrial = true
		w.refuse = func(name string) error {
			if name == "config-2" {
				return errors.New("over the quota")
			}
			return nil
		}
		w.set(logLevel, "Debug")
		if w.pass(time.Hour); len(w.runs) != 1 || !strings.Contains(fmt.Sprint(w.fault), "over the quota") {
			t.Errorf("after %d trials: %v", len(w.runs), w.fault)
		}
		w.refuse = nil
		w.pass(2 * time.Minute)
		w.requireRunning(2)
	})
}

func TestARecordThatCannotBeWrittenIsReportedAndHoldsUpNothing(t *testing.T) {
	inWorld(t, 1, func(w *world) {
		w.refuse = func(name string) error {
			if name == revision.HoldsName {
				return errors.New("over the quota")
			}
			return nil
		}
		w.set(failsInPlace, "1")
		w.pass(5 * time.Minute)
		w.addCA()
		w.pass(5 * time.Minute)
		if w.requireHeld(failsInPlace); !strings.Contains(fmt.Sprint(w.fault), "rejected-changes: over the quota") || w.countEvents(revision.TakenBackReason) != 1 {
			t.Errorf("with %d events: %v", w.countEvents(revision.TakenBackReason), w.fault)
		}
	})
}

func TestADriftIsRepairedWhileASettingIsHeld(t *testing.T) {
	for _, key := range []string{typo, failsInPlace} {
		t.Run(key, func(t *testing.T) {
			inWorld(t, 3, func(w *world) {
				w.set(logLevel, "Debug")
				w.pass(2 * time.Minute)
				w.set(key, "1")
				w.pass(5 * time.Minute)
				next := w.latest + 1
				w.startPod(w.nodes[1], 1)
				w.pass(5 * time.Minute)
				w.requireRunning(next)
				w.requireHeld(key)
			})
		})
	}
}

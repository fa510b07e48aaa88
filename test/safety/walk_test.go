package safety

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// walk takes random steps, and judges the controller by what the scripted cluster knows.
type walk struct {
	*world
	random *rand.Rand
	story  []string
	// known has the values that have been held, for as long as the inputs have kept them.
	known content
	// released counts how often each known value has gone out again, and mayRelease how often it may.
	released, mayRelease map[string]int
	// owed says since when each CA, token and forced redeployment has had a clear way to the latest revision.
	owed map[string]time.Time
	// count makes new values, and mends counts the tries by hand in a row.
	count, mends int
	tally        map[string]int
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func TestDeepASeededWalkKeepsTheThreeRules(t *testing.T) {
	const seeds, steps = 20, 500
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			inWorld(t, 1+2*int(seed%2), func(world *world) {
				w := &walk{
					world: world, random: rand.New(rand.NewPCG(seed, 27)),
					known: content{}, released: map[string]int{}, mayRelease: map[string]int{}, owed: map[string]time.Time{}, tally: map[string]int{},
				}
				w.onPublish = w.checkNothingKnownBadIsPublished
				for step := 1; step <= steps; step++ {
					w.step()
					w.pass(pick(w.random, time.Second, 2*time.Second, 5*time.Second, 20*time.Second, time.Minute, 3*time.Minute))
					w.checkOnlyTheBadIsHeld()
					w.checkCertificatesGetThrough()
					if step%100 == 0 {
						w.checkAtRest()
					}
				}
				t.Logf("%d revisions; %v", w.latest, w.tally)
				if w.tally[string(revision.Rejected)] == 0 || w.tally[string(revision.TakenBack)] == 0 || w.tally["rotation"] == 0 {
					t.Errorf("the walk met too little: %v", w.tally)
				}
			})
		})
	}
}

func (w *walk) fatalf(format string, args ...any) {
	w.t.Helper()
	w.t.Fatalf("%s\nwanted: %s\nrevision %d: %s\nheld: %q\nfault: %v\nthe last steps:\n%s", fmt.Sprintf(format, args...),
		w.wanted, w.latest, w.contents[w.latest], w.held().Lines(), w.fault, strings.Join(w.story[max(0, len(w.story)-30):], "\n"))
}

func (w *walk) tell(format string, args ...any) {
	w.story = append(w.story, time.Now().Format("01-02 15:04:05 ")+fmt.Sprintf(format, args...))
}

func (w *walk) edit(key, value string) {
	if w.wanted[key] == value {
		return
	}
	w.tell("%s = %q", key, value)
	w.set(key, value)
	if _, wasHeld := w.known[key]; wasHeld || key == forced {
		// What failed along with it gets another try.
		for other := range w.known {
			w.mayRelease[other]++
		}
	}
	delete(w.known, key)
	delete(w.owed, key)
	if key == release {
		w.restart()
	}
}

func (w *walk) restart() {
	w.tell("the operator restarts")
	w.restartOperator()
	clear(w.owed)
}

func (w *walk) step() {
	w.count++
	fresh, rarely := fmt.Sprint(w.count), w.random.IntN(4) == 0
	switch w.random.IntN(20) {
	case 0, 1:
		w.edit(logLevel, pick(w.random, "Normal", "Debug", "Trace"))
	case 2:
		w.edit(tlsProfile, pick(w.random, "Intermediate", "Modern", "Old"))
	case 3:
		w.edit(profile, pick(w.random, "LowNodeUtilization", "HighNodeUtilization", "NoScoring"))
	case 4:
		w.edit(apiURL, pick(w.random, "https://api.test", "https://other.test", deadURL))
	case 5:
		w.edit(release, pick(w.random, fresh, fresh, fresh, missingRelease))
	case 6, 7, 8:
		w.edit(pick(w.random, typo, otherTypo, exits, neverBinds, failsInPlace, failsInPlace, failsOnB, crashesLater, "harmless"), fresh)
	case 9, 10, 11:
		if flags := w.overrides(); len(flags) > 0 {
			w.edit(pick(w.random, flags...), "")
		}
	case 12, 13:
		w.rotate()
	case 14:
		w.edit(token, fresh)
	case 15:
		w.force()
	case 16:
		w.restart()
	case 17:
		n := pick(w.random, w.nodes...)
		w.tell("node %s is down: %t", n.name, rarely)
		w.setDown(n, rarely)
	default:
		w.conditions = conditions{startsIn: w.startsIn}
		if obstacle := pick(w.random, &w.refusesCanary, &w.refusesCanary, &w.refusesTrial, &w.broken, nil, nil, nil, nil); obstacle != nil {
			*obstacle = true
		}
		w.tell("%+v", w.conditions)
	}
}

// rotate takes the signer one step on. The API server turns to the new one once every revision in use trusts it.
func (w *walk) rotate() {
	cas := slices.DeleteFunc(slices.Sorted(maps.Keys(w.wanted)), func(key string) bool { return !strings.HasPrefix(key, ca) || key == w.signer })
	newest := fmt.Sprint(ca, len(w.pems)-1)
	switch {
	case newest != w.signer:
		if !slices.ContainsFunc(w.nodes, func(n *node) bool { return w.contents[n.current][newest] == "" }) {
			w.signer = newest
			w.tell("the signer is %s", newest)
			w.tally["rotation"]++
		}
	case len(cas) > 0:
		w.edit(cas[0], "")
	default:
		w.tell("%s is added", w.addCA())
	}
}

func isBad(key, value string) bool {
	return value != "" && slices.Contains([]string{typo, otherTypo, exits, neverBinds, failsInPlace, failsOnB, crashesLater}, key) || value == deadURL || value == missingRelease
}

// checkNothingKnownBadIsPublished is rule 1.
func (w *walk) checkNothingKnownBadIsPublished(n int32) {
	c := w.contents[n]
	w.tell("revision %d has %s", n, c)
	outcome := staticpod.Outcome("")
	for _, r := range w.runs {
		if maps.Equal(r.content, c) {
			outcome = r.Outcome
		}
	}
	isRepeat := false
	for earlier, other := range w.contents {
		isRepeat = isRepeat || earlier < n && maps.Equal(other, c)
	}
	works := slices.ContainsFunc(w.nodes, func(n *node) bool { return n.ready && !n.down })
	mayGoOut := slices.Contains([]staticpod.Outcome{staticpod.Passed, staticpod.OnlyReady, staticpod.Impossible}, outcome)
	if !mayGoOut && !isRepeat && (works || w.runs[len(w.runs)-1].Outcome == staticpod.NoNode) {
		w.fatalf("rule 1: revision %d was published, and its trial's outcome was %q", n, outcome)
	}
	for key, value := range w.known {
		if c[key] != value || !isBad(key, value) || w.contents[n-1][key] == value {
			continue
		}
		if w.released[key]++; outcome != staticpod.Passed || w.released[key] > w.mayRelease[key] {
			w.fatalf("rule 1: revision %d has %s again, for the %d. time, and its trial's outcome was %q", n, key, w.released[key], outcome)
		}
	}
	w.runs = w.runs[max(0, len(w.runs)-100):]
}

// checkOnlyTheBadIsHeld is rule 2. A good setting is held only for a failure of its own, which the cluster caused.
func (w *walk) checkOnlyTheBadIsHeld() {
	for _, h := range w.held() {
		key := keyOf(h)
		// A trial that runs to its end can hold a value that the inputs have left behind.
		isOld := strings.TrimPrefix(h.Wanted, "--"+key+"=") != w.wanted[key]
		if _, isKnown := w.known[key]; isKnown || isOld {
			continue
		}
		w.known[key], w.released[key], w.mayRelease[key] = w.wanted[key], 0, 1
		if !h.InPlace() {
			// It may pass its next trial, and then fail in place.
			w.mayRelease[key]++
		}
		w.tally[string(h.Reason)]++
		w.tell("%s", h)
		if h.InPlace() || isBad(key, w.wanted[key]) {
			continue
		}
		if h.Error != "nothing can start" && !w.hadNoCanary(h) {
			w.fatalf("rule 2: %s is held for no fault of its own", key)
		}
	}
}

// hadNoCanary finds a search for what binds nothing, in the middle of which admission began to refuse.
func (w *walk) hadNoCanary(h revision.Hold) bool {
	return slices.ContainsFunc(w.runs, func(r run) bool {
		return (r.Outcome == staticpod.OnlyReady || r.Outcome == staticpod.Impossible) && h.Time.Sub(r.began).Abs() < 15*time.Minute
	})
}

// checkCertificatesGetThrough is rule 3. The time allows for images that cannot be pulled, and for slow starts.
func (w *walk) checkCertificatesGetThrough() {
	// A stall outlasts its cause while no trial can show that it is over.
	isStalled := (w.refusesTrial || w.refusesCanary) && strings.Contains(fmt.Sprint(w.fault), "so do the settings that run now")
	if w.broken || isStalled || !slices.ContainsFunc(w.nodes, func(n *node) bool { return !n.down }) {
		clear(w.owed)
		return
	}
	for key, value := range w.wanted {
		switch since, isOwed := w.owed[key]; {
		case key != token && key != forced && !strings.HasPrefix(key, ca), w.contents[w.latest][key] == value:
			delete(w.owed, key)
		case !isOwed:
			w.owed[key] = time.Now()
		case time.Since(since) > 45*time.Minute:
			w.fatalf("rule 3: %s has waited since %s", key, since)
		}
	}
}

// checkAtRest takes the obstacles away and leaves the bad settings. It then changes how long a start takes.
func (w *walk) checkAtRest() {
	w.tell("at rest")
	w.conditions = conditions{startsIn: w.startsIn}
	for _, n := range w.nodes {
		w.setDown(n, false)
	}
	// This outlasts a retry in place, and an image that cannot be pulled beside it.
	for range 12 {
		w.pass(10 * time.Minute)
		w.checkOnlyTheBadIsHeld()
	}
	if w.mendWhatHasNoProtection() {
		w.checkAtRest()
		return
	}
	for _, n := range w.nodes {
		if n.current != w.latest || !n.ready {
			w.fatalf("at rest, there is the node %+v", *n)
		}
	}
	held := map[string]revision.Hold{}
	for _, h := range w.held() {
		held[keyOf(h)] = h
	}
	for _, c := range []content{w.wanted, w.contents[w.latest]} {
		for key := range c {
			h, isHeld := held[key]
			switch value := w.wanted[key]; {
			case w.contents[w.latest][key] == value:
			case value != "" && (key == token || key == forced || strings.HasPrefix(key, ca)):
				w.fatalf("rule 3: at rest, the nodes lack %s", key)
			case !isHeld || !isBad(key, value) && !h.InPlace():
				w.fatalf("rule 2: at rest, the nodes lack %s", key)
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(held)) {
		if w.random.IntN(2) == 0 && isOverride(key) {
			w.edit(key, "")
		}
	}
	w.startsIn = pick(w.random, 2*time.Second, 2*time.Second, 40*time.Second, 150*time.Second)
	w.tell("a start takes %s", w.startsIn)
}

// mendWhatHasNoProtection is the administrator's part, for two cases in docs/installer.md: a scheduler that
// binds nothing went out with no canary, or the oldest revision that is left has the setting that crashes.
func (w *walk) mendWhatHasNoProtection() bool {
	for _, key := range []string{neverBinds, crashesLater} {
		oldest := w.contents[slices.Min(slices.Collect(maps.Keys(w.contents)))]
		isProven := slices.ContainsFunc(w.nodes, func(n *node) bool { return w.contents[n.current][key] != "" })
		if key == neverBinds && isProven || w.contents[w.latest][key] != "" && oldest[key] != "" {
			if w.tally["mended by hand"]++; w.mends == 2 {
				w.fatalf("at rest, %s cannot be undone", key)
			}
			w.mends++
			for _, flag := range w.overrides() {
				w.edit(flag, "")
			}
			w.force()
			return true
		}
	}
	w.mends = 0
	return false
}

func (w *walk) overrides() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(w.wanted)), func(key string) bool { return !isOverride(key) })
}

func (w *walk) force() {
	w.count++
	w.edit(forced, fmt.Sprint(w.count))
}

package revisioncontroller

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// schedule fails each retry at once, and lists the waits and what was tried.
func schedule(r *retries, standing revision.Rejections, steps int) (story string) {
	for now := time.Now(); steps > 0; steps-- {
		due, wait := r.due(standing, now)
		now = now.Add(wait)
		if wait > 0 {
			story += fmt.Sprint(wait, " ")
			continue
		}
		for _, rejection := range due {
			story += rejection.Fingerprint
		}
		story += " "
		r.failed(now)
	}
	return story
}

func TestRetriesBackOffAndTryEachAloneAndAllTogether(t *testing.T) {
	var r retries
	if got := schedule(&r, revision.Rejections{{Fingerprint: "a"}}, 12); got != "30s a 1m0s a 2m0s a 4m0s a 5m0s a 5m0s a " {
		t.Error(got)
	}
	if got := schedule(&r, revision.Rejections{{Fingerprint: "a"}, {Fingerprint: "b"}}, 5); got != "a b ab 1m0s a " {
		t.Error(got)
	}
}

func TestATrialWithNoVerdictIsAFaultAfterTenMinutes(t *testing.T) {
	a := attempt{began: time.Now()}
	a.waiting.Store(new("its image"))
	if early, late := a.overdue(a.began.Add(9*time.Minute)), a.overdue(a.began.Add(10*time.Minute)); early != nil || !strings.HasSuffix(fmt.Sprint(late), "waits for its image") {
		t.Errorf("got %v, and then %v", early, late)
	}
}

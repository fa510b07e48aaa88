package controlplane

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// walk takes random steps in bursts, without waiting for the operator within a burst.
type walk struct {
	*cluster
	random *rand.Rand
	// latest is the published revision when the burst began.
	latest int32
	// The inputs as last set.
	url, ca string
	packing bool
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// harmless takes a step that must make no revision.
func (w *walk) harmless() {
	r := pick(w.random, w.Respellings()...)
	switch w.random.IntN(5) {
	case 0:
		w.stop()
		w.start(lab.OperatorOptions{})
	case 1:
		w.deleteIfThere(pick(w.random, scheduler.Config, scheduler.Pod, scheduler.Kubeconfig, scheduler.CABundle), "")
	default:
		if _, kept := w.Revisions()[w.latest].Copies[r.ID]; kept {
			w.Rewrite(r.ID, w.latest, r.Key, r.Rewrite)
		}
	}
}

// harmful takes a step that may need a revision.
func (w *walk) harmful() {
	switch w.random.IntN(6) {
	case 0:
		w.Redeploy(fmt.Sprint(w.random.IntN(3)))
	case 1:
		w.url = pick(w.random, lab.SeedURL, lab.MovedURL, "https://[fd02::1]:6443")
		w.SetURL(w.url)
	case 2:
		w.packing = !w.packing
		w.EditScheduler(func(s *configv1.SchedulerSpec) {
			s.Profile = ""
			if w.packing {
				s.Profile = configv1.HighNodeUtilization
			}
		})
	case 3:
		w.ca = w.newCA("walk")
		w.setServerCA(w.ca)
	case 4:
		w.deleteIfThere(pick(w.random, scheduler.Resources()...).ID, fmt.Sprint("-", w.latest))
	case 5:
		w.deleteIfThere(statusOf(w.latest), "")
	}
}

// spoil makes a setting that cannot work, and returns the way to put it right.
func (w *walk) spoil() (says string, undo func()) {
	if w.random.IntN(2) == 0 {
		w.SetOverride("no-such-flag", fmt.Sprint(w.random.IntN(2)))
		return unknownFlag, func() { w.SetOverride("", "") }
	}
	w.SetURL(admin.DeadURL)
	return "dead.test", func() { w.SetURL(w.url) }
}

func (w *walk) deleteIfThere(id revision.ID, suffix string) {
	remove := w.ConfigMaps().Delete
	if id.Kind == revision.Secret {
		remove = w.Secrets().Delete
	}
	if err := remove(w.Ctx, id.Name+suffix, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		w.Must(err)
	}
}

func TestDeepARandomWalkHoldsTheInvariants(t *testing.T) {
	steps := shortOrLong(40, 1000)
	c := withNodes(t, "a")
	// A rejected resource is carried over from an earlier copy, and the walk deletes copies.
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit = -1 })
	ledger := c.keepLedger()
	w := &walk{cluster: c, random: rand.New(rand.NewPCG(1, 2)), latest: 1, url: lab.SeedURL, ca: c.lab.ServerCA}

	rejections := 0
	for step, burst := 0, 0; step < steps; burst++ {
		harmlessOnly, length := w.random.IntN(4) == 0, 1+w.random.IntN(14)
		// In every other burst, one step makes a bad setting. It is put right at the end.
		says, undo, spoilAt := "", func() {}, w.random.IntN(length)
		for i := range length {
			if burst%2 == 0 && i == spoilAt {
				says, undo = w.spoil()
			}
			step++
			if harmlessOnly || w.random.IntN(2) == 0 {
				w.harmless()
			} else {
				w.harmful()
			}
			// The longest pause lands the next step in the middle of a revision's writes.
			time.Sleep(pick(w.random, 0, 0, 0, 0, 20*time.Millisecond, 100*time.Millisecond, c.waits.Settle+50*time.Millisecond))
		}

		c.Eventually("a latest revision with a status object", func() error {
			_, err := c.ConfigMaps().Get(c.Ctx, revision.StatusName(c.Latest()), metav1.GetOptions{})
			return err
		})
		c.AwaitComparison()
		if typo, url := c.Operator().Spec.UnsupportedConfigOverrides.Raw, c.Value(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey); len(typo) > 4 || strings.Contains(url, admin.DeadURL) {
			c.AwaitRejection(says)
			rejections++
		}
		ledger.check()
		undo()
		c.AwaitNoRejection()
		latest := ledger.converge()
		if harmlessOnly && latest != w.latest {
			t.Fatalf("by step %d, harmless steps alone had made revision %d", step, latest)
		}
		w.latest = latest
		if !strings.Contains(c.Value(scheduler.Kubeconfig, latest, scheduler.KubeconfigKey), w.url) ||
			strings.Contains(c.Value(scheduler.Config, latest, scheduler.ConfigKey), "MostAllocated") != w.packing ||
			strings.TrimSpace(c.Value(scheduler.CABundle, latest, scheduler.CABundleKey)) != strings.TrimSpace(w.ca) {
			t.Fatalf("after step %d, revision %d does not equal the inputs", step, latest)
		}
	}
	if w.latest == 1 || rejections == 0 {
		t.Error("the walk made no revision, or met no rejection")
	}
	t.Logf("%d steps made %d revisions and met %d rejections", steps, w.latest-1, rejections)
}

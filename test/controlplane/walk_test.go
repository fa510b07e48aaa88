package controlplane

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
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
		w.deleteIfThere(pick(w.random, operand.Config, operand.Pod, operand.Kubeconfig, operand.CABundle), "")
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
			s.Profile = map[bool]configv1.SchedulerProfile{true: configv1.HighNodeUtilization}[w.packing]
		})
	case 3:
		w.ca = w.newCA("walk")
		w.setServerCA(w.ca)
	case 4:
		w.deleteIfThere(pick(w.random, operand.Resources()...).ID, fmt.Sprint("-", w.latest))
	case 5:
		w.deleteIfThere(statusOf(w.latest), "")
	}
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

func TestARandomWalkHoldsTheInvariants(t *testing.T) {
	steps := map[bool]int{false: 40, true: 1000}[long]
	c := installed(t)
	ledger := c.keepLedger()
	w := &walk{cluster: c, random: rand.New(rand.NewPCG(1, 2)), latest: 1, url: lab.SeedURL, ca: c.lab.ServerCA}

	for step := 0; step < steps; {
		harmlessOnly := w.random.IntN(4) == 0
		for range 1 + w.random.IntN(14) {
			if step++; harmlessOnly || w.random.IntN(2) == 0 {
				w.harmless()
			} else {
				w.harmful()
			}
			// The longest pause lands the next step in the middle of a revision's writes.
			time.Sleep(pick[time.Duration](w.random, 0, 0, 0, 0, 20, 100, 1050) * time.Millisecond)
		}

		c.Eventually("a latest revision with a status object", func() error {
			_, err := c.ConfigMaps().Get(c.Ctx, revision.StatusName(c.Latest()), metav1.GetOptions{})
			return err
		})
		latest := ledger.converge()
		if harmlessOnly && latest != w.latest {
			t.Fatalf("by step %d, harmless steps alone had made revision %d", step, latest)
		}
		w.latest = latest
		if !strings.Contains(c.Value(operand.Kubeconfig, latest, operand.KubeconfigKey), w.url) ||
			strings.Contains(c.Value(operand.Config, latest, operand.ConfigKey), "MostAllocated") != w.packing ||
			strings.TrimSpace(c.Value(operand.CABundle, latest, operand.CABundleKey)) != strings.TrimSpace(w.ca) {
			t.Fatalf("after step %d, revision %d does not equal the inputs", step, latest)
		}
	}
	if w.latest == 1 {
		t.Error("the walk made no revision")
	}
	t.Logf("%d steps made %d revisions", steps, w.latest-1)
}

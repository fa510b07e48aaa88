package controlplane

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/faultproxy"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// A revision is these writes in turn: its status object, seven copies, the ready mark, and publishing.
const (
	writesPerRevision = 10
	readyWrite        = 9
)

// proxied returns a lab whose operator has published revision 1, through a proxy.
func proxied(t *testing.T) (*cluster, *faultproxy.Proxy, *ledger) {
	t.Helper()
	c := newCluster(t)
	proxy := faultproxy.Start(t, c.lab.OperatorConfig())
	c.start(lab.OperatorOptions{Kubeconfig: proxy.Kubeconfig})
	c.AwaitRevision(1)
	return c, proxy, c.keepLedger()
}

func isRevisionWrite(r *http.Request) bool {
	switch r.Method {
	case http.MethodPost:
		return strings.HasSuffix(r.URL.Path, scheduler.Namespace+"/configmaps") || strings.HasSuffix(r.URL.Path, scheduler.Namespace+"/secrets")
	case http.MethodPut:
		return strings.Contains(r.URL.Path, "/revision-status-")
	default:
		return r.URL.Query().Get("fieldManager") == "kube-scheduler-RevisionController"
	}
}

// strike makes a change, and returns once the fault has hit the nth write of its revision.
func (c *cluster) strike(proxy *faultproxy.Proxy, nth int, fault faultproxy.Fault, reason string) {
	c.t.Helper()
	// The garbage collector's job. Replacing what an abandoned try left would add to the writes.
	next := c.Latest() + 1
	for id := range c.Revisions()[next].Copies {
		c.Delete(id, next)
	}
	var struck atomic.Bool
	writes, then := 0, fault.Then
	fault.Then = func() {
		if then != nil {
			then()
		}
		struck.Store(true)
	}
	proxy.Intercept(func(r *http.Request, _ []byte) *faultproxy.Fault {
		if !isRevisionWrite(r) {
			return nil
		}
		writes++
		if writes != nth {
			return nil
		}
		return &fault
	})
	c.Redeploy(reason)
	c.Eventually("the fault to strike", func() error {
		if !struck.Load() {
			return errors.New("it has not")
		}
		return nil
	})
	proxy.Intercept(nil)
}

func TestDeepTheProcessDiesAtEachWrite(t *testing.T) {
	t.Parallel()
	for i, meanwhile := range []string{"the input stays", "the input changes again", "the input changes back"} {
		t.Run(meanwhile, func(t *testing.T) {
			c, proxy, ledger := proxied(t)
			latest := int32(1)
			for nth := 1; nth <= writesPerRevision; nth++ {
				// The short run gives each copy's write one of the three cases, and the other writes all.
				if !long && nth > 1 && nth < readyWrite && nth%3 != i {
					continue
				}
				c.step(fmt.Sprint("write ", nth), func(t *testing.T) {
					before, operator := c.Operator().Spec.ForceRedeploymentReason, c.operator
					c.strike(proxy, nth, faultproxy.Fault{TakesEffect: true, Then: func() { _ = operator.Kill() }}, t.Name())
					c.stop()

					// A ready revision stands, whatever the input has done since.
					made := []int32{1, 1, 0}[i]
					if nth >= readyWrite {
						made = []int32{1, 2, 2}[i]
					}
					c.Redeploy([]string{t.Name(), t.Name() + " again", before}[i])
					c.start(lab.OperatorOptions{Kubeconfig: proxy.Kubeconfig})
					latest += made
					c.AwaitRevision(latest)
					if got := ledger.converge(); got != latest {
						t.Errorf("the latest revision is %d, want %d", got, latest)
					}
				})
			}
		})
	}
}

func TestEachWriteFailsOnce(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]faultproxy.Fault{
		"it is refused":                    {Status: http.StatusInternalServerError},
		"it times out after taking effect": {TakesEffect: true, Status: http.StatusGatewayTimeout},
	} {
		t.Run(name, func(t *testing.T) {
			c, proxy, ledger := proxied(t)
			for nth := 1; nth <= writesPerRevision; nth++ {
				c.strike(proxy, nth, fault, fmt.Sprint("write ", nth))
				c.AwaitChange(int32(1+nth), scheduler.Pod)
			}
			if latest := ledger.converge(); latest != 1+writesPerRevision {
				t.Errorf("ten changes ended at revision %d", latest)
			}
		})
	}
}

func TestDeepACopyThatIsAlwaysRefusedIsReportedWithoutAStorm(t *testing.T) {
	c, proxy, ledger := proxied(t)
	tries := make(chan time.Time, 1000)
	proxy.Intercept(func(r *http.Request, body []byte) *faultproxy.Fault {
		if r.Method != http.MethodPost || !isRevisionWrite(r) || !bytes.Contains(body, []byte("serving-cert-2")) {
			return nil
		}
		tries <- time.Now()
		return &faultproxy.Fault{Status: http.StatusForbidden}
	})
	c.Redeploy("refused")
	next := func() (at time.Time) {
		select {
		case at = <-tries:
		case <-time.After(c.Patience):
			t.Fatal("the operator stopped trying")
		}
		return at
	}
	start := next()
	for range 3 {
		next()
	}
	// Not sooner: until its cache shows the condition, library-go stamps it anew.
	first := c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "writing secret/serving-cert-2")
	// A lower bound, which a slow machine cannot break.
	if took := next().Sub(start); took < 3*time.Second {
		t.Errorf("five tries took only %s", took)
	}
	if later := c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue); !later.LastTransitionTime.Equal(&first.LastTransitionTime) {
		t.Error("the condition flapped between the tries")
	}

	proxy.Intercept(nil)
	c.AwaitChange(2, scheduler.Pod)
	ledger.converge()
}

func TestDeepALeftoverCopyThatIsNoLongerWantedIsRemoved(t *testing.T) {
	c, proxy, ledger := proxied(t)
	operator := c.operator
	c.strike(proxy, readyWrite-1, faultproxy.Fault{TakesEffect: true, Then: func() { _ = operator.Kill() }}, "interrupted")
	c.stop()
	c.Value(scheduler.ServingCert, 2, "tls.crt")
	c.Delete(scheduler.ServingCert, 0)
	c.start(lab.OperatorOptions{})
	c.AwaitChange(2, scheduler.Pod, scheduler.ServingCert)
	ledger.converge()
	if _, left := c.Revisions()[2].Copies[scheduler.ServingCert]; left {
		t.Error("revision 2 holds the deleted Secret")
	}
}

func TestDeepTheAPIServerIsAwayInTheMiddleOfAChange(t *testing.T) {
	c, proxy, ledger := proxied(t)
	c.Patience = 3 * time.Minute
	var away atomic.Bool
	proxy.Intercept(func(r *http.Request, body []byte) *faultproxy.Fault {
		if !isRevisionWrite(r) || !bytes.Contains(body, []byte("serviceaccount-ca-2")) {
			return nil
		}
		return &faultproxy.Fault{Then: func() { proxy.GoAway(); away.Store(true) }}
	})
	c.Redeploy("before")
	c.Eventually("the outage", func() error {
		if !away.Load() {
			return errors.New("it has not begun")
		}
		return nil
	})
	c.Redeploy("meanwhile")
	time.Sleep(shortOrLong(3*time.Second, time.Minute))
	proxy.Intercept(nil)

	requireContains(t, c.AwaitChange(2, scheduler.Pod), "meanwhile")
	if latest := ledger.converge(); latest != 2 {
		t.Errorf("the latest revision is %d", latest)
	}
}

func TestEveryWatchLags(t *testing.T) {
	c, proxy, ledger := proxied(t)
	// Only the operator's own resource gets through, so it sees one change and not the other.
	proxy.Lag("/api/v1/")
	c.setServerCA(c.newCA("unseen"))
	c.Redeploy("seen")
	c.AwaitChange(2, scheduler.Pod, scheduler.CABundle)

	proxy.Lag("/")
	c.Redeploy("late")
	time.Sleep(3 * c.waits.Settle)
	proxy.CatchUp()
	c.AwaitChange(3, scheduler.Pod)
	if latest := ledger.converge(); latest != 3 {
		t.Errorf("the latest revision is %d", latest)
	}
}

func TestDeepTwoOperatorsOverlap(t *testing.T) {
	c := installedWithRealWaits(t)
	ledger, outgoing := c.keepLedger(), c.operator
	// The first goes on leading until it has failed to renew for minutes.
	c.Must(c.lab.DeleteLeases(c.Ctx))
	c.start(lab.OperatorOptions{})
	c.awaitMetrics(`kube_scheduler_operator_revision_latency_seconds_count 0`)

	for n := int32(2); n <= 8; n++ {
		c.Redeploy(fmt.Sprint(n))
		c.AwaitChange(n, scheduler.Pod)
	}
	if latest := ledger.converge(); latest != 8 {
		t.Errorf("seven changes ended at revision %d", latest)
	}
	select {
	case <-outgoing.Exited():
		t.Error("the first operator did not stay for the overlap")
	default:
	}
}

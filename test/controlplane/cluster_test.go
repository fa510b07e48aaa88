// Package controlplane tests the real operator against a real API server, without nodes.
package controlplane

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const (
	targetConfigDegraded = "TargetConfigControllerDegraded"
	revisionDegraded     = "RevisionControllerDegraded"
)

var noise = regexp.MustCompile(`.*(nothing to prune|Unexpected EOF|clusteroperator/kube-scheduler diff).*\n`)

// cluster is a lab of one test's own, and its administrator.
type cluster struct {
	*admin.Admin
	t        *testing.T
	lab      *lab.ControlPlane
	operator *lab.Operator
	trials   *admin.Trials
	// waits are those of the next operator that starts. With the defaults, that is the real binary.
	waits revisioncontroller.Waits
	// env is added to the environment of the operator and of its commands, which then are test-operator's.
	env map[string]string
}

// newCluster returns a lab on which no operator runs yet. It makes the test parallel.
func newCluster(t *testing.T) *cluster {
	t.Helper()
	t.Parallel()
	controlPlane := borrowLab(t)
	c := &cluster{Admin: admin.New(t, controlPlane.Config), t: t, lab: controlPlane, waits: revisioncontroller.DefaultWaits}
	c.waits.Settle = shortOrLong(250*time.Millisecond, c.waits.Settle)
	if long {
		// The race detector slows the operator down tenfold, and other labs share the cores.
		c.Patience *= 3
	}
	t.Cleanup(func() {
		if t.Failed() && c.operator != nil {
			log := noise.ReplaceAllString(c.operator.Log(), "")
			t.Logf("the end of the operator's log:\n%s", log[max(0, len(log)-4000):])
		}
	})
	c.trials = c.PlayTrials()
	return c
}

// installed returns a lab whose operator has published revision 1.
func installed(t *testing.T) *cluster {
	t.Helper()
	return newCluster(t).install()
}

// installedWithRealWaits is installed for the real binary.
func installedWithRealWaits(t *testing.T) *cluster {
	t.Helper()
	c := newCluster(t)
	c.waits = revisioncontroller.DefaultWaits
	return c.install()
}

func (c *cluster) install() *cluster {
	c.t.Helper()
	c.start(lab.OperatorOptions{})
	c.AwaitRevision(1)
	return c
}

func (c *cluster) start(options lab.OperatorOptions) {
	c.t.Helper()
	waits, err := json.Marshal(c.waits)
	c.Must(err)
	env := map[string]string{"LAB_WAITS": string(waits)}
	maps.Copy(env, c.env)
	maps.Copy(env, options.Env)
	options.Env = env
	if options.Binary == "" && (c.waits != revisioncontroller.DefaultWaits || c.env != nil) {
		options.Binary, err = lab.TestOperatorBinary()
		c.Must(err)
	}
	c.operator, err = c.lab.StartOperator(c.Ctx, options)
	c.Must(err)
}

// stop kills the operator and frees its Lease.
func (c *cluster) stop() {
	c.t.Helper()
	c.Must(c.operator.Kill())
	c.Must(c.lab.DeleteLeases(c.Ctx))
}

// step runs a subtest on the same lab. The steps of a test build on each other, so a failure ends it.
func (c *cluster) step(name string, run func(t *testing.T)) {
	c.t.Helper()
	parent, parentAdmin := c.t, c.Admin
	passed := parent.Run(name, func(t *testing.T) {
		c.t, c.Admin = t, parentAdmin.For(t)
		run(t)
	})
	c.t, c.Admin = parent, parentAdmin
	if !passed {
		parent.FailNow()
	}
}

// requests returns the operator's requests that match, from the API server's audit log.
func (c *cluster) requests(match func(lab.Request) bool) []lab.Request {
	c.t.Helper()
	all, err := c.lab.OperatorRequests()
	c.Must(err)
	return slices.DeleteFunc(all, func(r lab.Request) bool { return !match(r) })
}

func isWrite(r lab.Request) bool { return !slices.Contains([]string{"get", "list", "watch"}, r.Verb) }

// newCA returns the certificate of a CA that has signed nothing.
func (c *cluster) newCA(name string) string {
	c.t.Helper()
	return string(c.NewCA(name).PEM())
}

func requireContains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q is missing from: %s", part, text)
		}
	}
}

// shortOrLong chooses the size of a test.
func shortOrLong[T any](short, full T) T {
	if long {
		return full
	}
	return short
}

//go:build e2e

package nodes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/recert"
)

// This file stops the lab, runs recert's two passes on it, and boots it at another site.

// site is where a cluster is installed.
type site struct {
	domain string
	// Node N has the host name hostPrefix-N, and the address 10.77.0.(firstAddress+N).
	hostPrefix   string
	firstAddress int
}

// The lab starts at home. Most helpers know the nodes by their names there.
var (
	home = site{domain: "seed.test", hostPrefix: "master", firstAddress: 10}
	away = site{domain: "moved.test", hostPrefix: "relocated", firstAddress: 20}
)

func (s site) apiHost() string { return "api-int." + s.domain }
func (s site) apiURL() string  { return "https://" + s.apiHost() + ":6443" }

func (s site) identity(n int) lab.Identity {
	return lab.Identity{Hostname: fmt.Sprint(s.hostPrefix, "-", n), Address: fmt.Sprint("10.77.0.", s.firstAddress+n)}
}

// relocation is one move. With only to, it is as recert makes it.
type relocation struct {
	to site
	// skip names the places that the second pass misses. The old API name then still resolves.
	skip func(place string) bool
	// beforeKubelets runs when the API server is back.
	beforeKubelets func()
}

// movable is a cluster that goes home again when the test ends.
type movable struct {
	*cluster
	at site
}

func (c *cluster) movable() *movable {
	m := &movable{cluster: c, at: home}
	c.T.Cleanup(func() {
		if m.at != home {
			m.relocate(relocation{to: home, beforeKubelets: m.deleteNodes})
			m.AwaitComparison()
			m.awaitCheck()
			m.awaitMended()
		}
		m.resolveOnly(lab.SeedHost, lab.MovedHost)
	})
	return m
}

// relocate returns when the kubelets are starting, with the time at which the boot began.
func (m *movable) relocate(r relocation) (booted time.Time) {
	m.T.Helper()
	var kubelets []func()
	for _, node := range m.nodes() {
		kubelets = append(kubelets, m.cutPower(node))
	}
	startControlPlane := m.stopControlPlane()

	stopped := m.stoppedCluster()
	m.Must(recert.Expire(m.Ctx, stopped))
	move := recert.Move{Domain: recert.Change{From: m.at.domain, To: r.to.domain}}
	for n, node := range m.nodes() {
		from, to := m.at.identity(n), r.to.identity(n)
		move.Hostnames = append(move.Hostnames, recert.Change{From: from.Hostname, To: to.Hostname})
		move.Addresses = append(move.Addresses, recert.Change{From: from.Address, To: to.Address})
		m.Must(to.Save(m.path(node, "")))
	}
	stopped.Skip = r.skip
	m.Must(recert.Install(m.Ctx, stopped, move))
	m.at = r.to
	m.resolveOnly(r.to.apiHost())
	if r.skip != nil {
		m.resolveOnly(lab.SeedHost, lab.MovedHost)
	}

	booted = time.Now()
	startControlPlane()
	if r.beforeKubelets != nil {
		r.beforeKubelets()
	}
	for _, start := range kubelets {
		start()
	}
	return booted
}

// awaitMended waits until the latest revision's copy has the site's URL, which the check does not wait for.
func (m *movable) awaitMended() {
	m.T.Helper()
	m.Eventually("the latest copy to have the new URL", func() error {
		if copied := m.Value(scheduler.Kubeconfig, m.Latest(), scheduler.KubeconfigKey); !strings.Contains(copied, m.at.apiURL()) {
			return fmt.Errorf("it is %s", copied)
		}
		return nil
	})
}

// stoppedCluster has recert scan the control plane's credentials, and the same folders of each node as on OpenShift.
func (c *cluster) stoppedCluster() recert.Cluster {
	c.T.Helper()
	url, err := os.ReadFile(filepath.Join(c.dir, lab.EtcdURLFile))
	c.Must(err)
	paths := slices.Concat(c.glob("etc/kubernetes"), c.glob("var/lib/kubelet/pki"))
	for _, pattern := range []string{"*.crt", "*.key", "*.pem", "*.kubeconfig"} {
		files, err := filepath.Glob(filepath.Join(c.dir, pattern))
		c.Must(err)
		paths = append(paths, files...)
	}
	return recert.Cluster{EtcdURL: string(url), Paths: paths}
}

// stopControlPlane leaves only etcd running. start logs in again, since the credentials may be new.
func (c *cluster) stopControlPlane() (start func()) {
	c.T.Helper()
	off := filepath.Join(c.dir, lab.ControlPlaneOffFile)
	awaitRunning := func(want bool) {
		c.Eventually("the control plane to stop or start", func() error {
			if _, err := os.Stat(filepath.Join(c.dir, lab.ControlPlaneOnFile)); (err == nil) != want {
				return errors.New("it has not")
			}
			return nil
		})
	}
	start = func() {
		c.Must(os.RemoveAll(off))
		awaitRunning(true)
		config, err := clientcmd.BuildConfigFromFlags("", filepath.Join(c.dir, lab.AdminKubeconfigFile))
		c.Must(err)
		again := admin.New(c.T, config)
		again.Patience = c.Patience
		*c.Admin = *again
	}
	c.Must(os.WriteFile(off, nil, 0o644))
	c.T.Cleanup(start)
	awaitRunning(false)
	return start
}

func (c *cluster) deleteNodes() {
	c.T.Helper()
	c.Must(c.Kube.CoreV1().Nodes().DeleteCollection(c.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
}

// resolveOnly makes these the only names of the API server on every node.
func (c *cluster) resolveOnly(hosts ...string) {
	for _, path := range c.glob("etc/hosts") {
		c.Must(os.WriteFile(path, []byte("127.0.0.1 localhost\n10.77.0.1 "+strings.Join(hosts, " ")+"\n"), 0o644))
	}
}

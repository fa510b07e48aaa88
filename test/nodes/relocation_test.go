//go:build e2e

package nodes

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const nodeKubeconfig = "configmaps/scheduler-kubeconfig/kubeconfig"

func TestRelocationOfEverythingAtOnceIsFree(t *testing.T) {
	m := connect(t).movable()
	m.requireFreeMove(t, away)
	m.AwaitEvent("RevisionCopyMended", away.apiURL())

	t.Log("The control: on the way back, the last node's kubeconfig is missed.")
	missed := m.path(m.nodes()[len(m.nodes())-1], resourcesDir)
	m.relocate(relocation{to: home, skip: func(place string) bool {
		return strings.HasPrefix(place, missed) && strings.HasSuffix(place, nodeKubeconfig)
	}})
	reason := m.AwaitChange(m.latest+1, scheduler.Kubeconfig)
	t.Log(reason)
	if !strings.Contains(reason, "cluster.server") {
		t.Error("the reason does not name the field")
	}
	m.awaitCheck()
	m.RequireQuiet(m.latest + 1)
	m.requireFitForOpenShiftCI()
}

// requireFreeMove makes an image as soon as the check passes, installs it at a site, and checks that this costs nothing.
func (m *movable) requireFreeMove(t *testing.T, to site) {
	t.Helper()
	m.awaitCheck()
	latest, before, requireOneStart := m.Latest(), m.credentials(), m.countSchedulerStarts()
	booted := m.relocate(relocation{to: to})

	// The check would not wait for the operator, whose revision could then come too late to be seen.
	m.RequireQuiet(latest)
	m.awaitCheck()
	took := time.Since(booted).Round(time.Second)
	t.Logf("The check passed %s after the boot.", took)
	if took > 2*time.Minute {
		t.Error("that is more than two minutes")
	}

	m.requireArrived()
	m.requireRenewed(before)
	m.SchedulePod(nil)
	m.AwaitRollout()
	m.RequireQuiet(latest)
	// recert has deleted the earlier ones.
	if installers := m.Pods("app=installer"); len(installers) > 0 {
		t.Errorf("%s was created", installers[0].Name)
	}
	requireOneStart()
}

// countSchedulerStarts returns a check that each node has started exactly one scheduler since, and no trial.
func (c *cluster) countSchedulerStarts() (requireOne func()) {
	const starts = lab.SchedulerHookFile + ".starts"
	c.touch(starts)
	c.hook("echo $where >>$hook.starts")
	return func() {
		c.T.Helper()
		for _, path := range c.glob(starts) {
			if started, err := os.ReadFile(path); err != nil || string(started) != "place\n" {
				c.T.Fatalf("%s lists the schedulers %q (%v)", path, started, err)
			}
		}
	}
}

// requireArrived checks that the cluster has the site's names and addresses, and no others.
func (m *movable) requireArrived() {
	m.T.Helper()
	nodes, err := m.Kube.CoreV1().Nodes().List(m.Ctx, metav1.ListOptions{})
	m.Must(err)
	statuses := m.Operator().Status.NodeStatuses
	if len(nodes.Items) != len(m.nodes()) || len(statuses) != len(m.nodes()) {
		m.T.Fatalf("there are %d Nodes, and the statuses %+v", len(nodes.Items), statuses)
	}
	for n := range m.nodes() {
		identity := m.at.identity(n)
		m.Must(admin.Probe(identity.Address+":10259", "readyz", string(m.ca().PEM()), admin.ServiceName)())
		if address := m.SchedulerAddress(identity.Hostname); address != identity.Address+":10259" {
			m.T.Fatalf("the scheduler of %s is at %s", identity.Hostname, address)
		}
		if !slices.ContainsFunc(statuses, func(s operatorv1.NodeStatus) bool { return s.NodeName == identity.Hostname }) {
			m.T.Fatalf("%s is not among %+v", identity.Hostname, statuses)
		}
	}
	m.awaitMended()
	// The kubelet gave the new containers a new copy of the node's hosts file.
	for _, pod := range m.Pods("app=" + scheduler.StaticPodName) {
		hosts, err := os.ReadFile(m.glob("var/lib/kubelet/pods/" + pod.Annotations[corev1.MirrorPodAnnotationKey] + "/etc-hosts")[0])
		if err != nil || strings.Count(string(hosts), "api-int") != 1 || !strings.Contains(string(hosts), m.at.apiHost()) {
			m.T.Fatalf("%s should resolve %s alone (%v):\n%s", pod.Name, m.at.apiHost(), err, hosts)
		}
	}
}

// credentials returns the certificates, keys and tokens that the scheduler and its sidecars use.
func (c *cluster) credentials() map[string]string {
	c.T.Helper()
	n := c.Latest()
	clientCert, err := os.ReadFile(c.path(onlyNode, clientCertFile))
	c.Must(err)
	return map[string]string{
		"CA bundle":           c.Value(scheduler.CABundle, n, scheduler.CABundleKey),
		"serving certificate": c.Value(scheduler.ServingCert, n, corev1.TLSCertKey),
		"serving key":         c.Value(scheduler.ServingCert, n, corev1.TLSPrivateKeyKey),
		"token":               c.Value(scheduler.RecoveryToken, n, corev1.ServiceAccountTokenKey),
		"client certificate":  string(clientCert),
	}
}

// requireRenewed checks that no credential is left of those before, and that the API server takes only the new token.
func (c *cluster) requireRenewed(before map[string]string) {
	c.T.Helper()
	after := c.credentials()
	for name, value := range before {
		for old := range strings.SplitAfterSeq(strings.TrimSpace(value), "-----END CERTIFICATE-----") {
			if old != "" && strings.Contains(after[name], strings.TrimSpace(old)) {
				c.T.Fatalf("the %s was not renewed", name)
			}
		}
	}
	for token, want := range map[string]bool{before["token"]: false, after["token"]: true} {
		review := &authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}
		review, err := c.Kube.AuthenticationV1().TokenReviews().Create(c.Ctx, review, metav1.CreateOptions{})
		c.Must(err)
		if review.Status.Authenticated != want {
			c.T.Fatalf("a token should log in: %t; its review is %+v", want, review.Status)
		}
	}
}

// check runs `revisions --check`. Its error holds what the command printed.
func (c *cluster) check() error {
	c.T.Helper()
	binary, err := lab.OperatorBinary()
	c.Must(err)
	text, err := c.Run(binary, "revisions", "--check")
	if err != nil {
		return fmt.Errorf("%w\n%s", err, text)
	}
	return nil
}

// awaitCheck waits until `revisions --check` passes.
func (c *cluster) awaitCheck() {
	c.T.Helper()
	c.Eventually("the check to pass", c.check)
}

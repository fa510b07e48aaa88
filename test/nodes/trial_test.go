//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// `make test-trial` runs the tests named TestTrial, on one node. This file has the verdicts.

func (c *cluster) setCiphers(ciphers ...string) {
	apiServers := c.Configs.ConfigV1().APIServers()
	admin.Edit(c.Admin, scheduler.Singleton, apiServers.Get, apiServers.Update, func(a *configv1.APIServer) {
		a.Spec.TLSSecurityProfile = nil
		if ciphers != nil {
			a.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileCustomType, Custom: &configv1.CustomTLSProfile{
				TLSProfileSpec: configv1.TLSProfileSpec{Ciphers: ciphers, MinTLSVersion: configv1.VersionTLS12},
			}}
		}
	})
}

func (c *cluster) awaitSkip(n int32, why string) {
	c.T.Helper()
	if event := c.AwaitEvent("RevisionTrialSkipped", fmt.Sprintf("Revision %d goes", n)); event.Type != corev1.EventTypeWarning || !strings.Contains(event.Message, why) {
		c.T.Fatalf("the event is %s: %s", event.Type, event.Message)
	}
}

func TestTrialRejectsAChangeThatCannotWork(t *testing.T) {
	override := func(name, value string) func(*cluster) { return func(c *cluster) { c.SetOverride(name, value) } }
	noOverride := override("", "")
	for _, test := range []struct {
		name        string
		spoil, undo func(*cluster)
		says        string
	}{
		{"a bad bind-address", override("bind-address", "192.0.2.1"), noOverride, "cannot assign requested address"},
		{"a wrong secure-port", override("secure-port", "10260"), noOverride, "secure-port is 10260"},
		{"a short Lease", override("leader-elect-lease-duration", "15s"), noOverride, "must be greater than `RenewDeadline`"},
		{"a scheduler that cannot bind", override(lab.FaultFlag, lab.NeverBinds), noOverride, "did not bind a pod"},
		{"a secret in the error", override("v", "https://user:s3cret@host"), noOverride, "https://(masked)@host"},
		{"a Lease that it may not read", override("leader-elect-resource-name", "other"), noOverride, "may not get Lease openshift-kube-scheduler/other"},
		{"a refused cipher list", func(c *cluster) { c.setCiphers("ECDHE-RSA-AES256-GCM-SHA384") }, func(c *cluster) { c.setCiphers() }, "HTTP/2-required AES_128_GCM_SHA256 cipher"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := connect(t)
			c.requireRejectedAndUndone(t, func() { test.spoil(c) }, func() { test.undo(c) }, test.says, nil)
		})
	}
}

// With WatchListClient, a scheduler logs some failures to connect as information, and not as errors.
func TestTrialWithWatchListClientGivesTheConnectionsError(t *testing.T) {
	connect(t).requireOnNodes("WatchListClient=true", true)
	t.Run("a dead URL", func(t *testing.T) {
		c := connect(t)
		c.requireRejectedAndUndone(t, func() { c.SetURL("https://" + lab.SeedHost + ":1234") }, func() { c.SetURL(lab.SeedURL) },
			"10.77.0.1:1234: connect: connection refused", nil)
	})
	t.Run("a wrong CA", func(t *testing.T) {
		c := connect(t)
		// What is left signs for the API server's other names. Any other change to the bundle would roll by itself.
		right := c.Bundle(scheduler.ServerCAName)
		wrong := strings.Replace(right, string(c.signer(lab.LoadBalancerSigner).PEM()), "", 1)
		set := func(bundle string) func() { return func() { c.SetBundle(scheduler.ServerCAName, bundle) } }
		c.requireRejectedAndUndone(t, set(wrong), set(right), "x509: certificate signed by unknown authority", nil)
	})
}

// fill takes all of a node's CPU but this much, with a pod of no priority.
func (c *cluster) fill(name, leave string) {
	c.T.Helper()
	node, err := c.Kube.CoreV1().Nodes().Get(c.Ctx, name, metav1.GetOptions{})
	c.Must(err)
	pods, err := c.Kube.CoreV1().Pods("").List(c.Ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + name + ",status.phase=Running"})
	c.Must(err)
	free := node.Status.Allocatable.Cpu()
	free.Sub(resource.MustParse(leave))
	for _, pod := range pods.Items {
		for _, container := range pod.Spec.Containers {
			free.Sub(*container.Resources.Requests.Cpu())
		}
	}
	filler := sleeper("filler-"+name, map[string]string{"app": "filler", "node": name})
	filler.Spec.NodeName = name
	filler.Spec.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: *free}
	c.createPod(filler)
	c.Eventually("the filler to run", func() error {
		if status := c.Pods("app=filler,node=" + name)[0].Status; status.Phase != corev1.PodRunning {
			return fmt.Errorf("it is %s: %s", status.Phase, status.Message)
		}
		return nil
	})
}

// awaitFullNodes shows that a canary had no room. Otherwise that none is evicted would show nothing.
func (c *cluster) awaitFullNodes() {
	c.T.Helper()
	c.Eventually("the canary's event", func() error {
		events, err := c.Kube.EventsV1().Events(scheduler.Namespace).List(c.Ctx, metav1.ListOptions{FieldSelector: "reason=FailedScheduling"})
		if err == nil && !strings.Contains(fmt.Sprint(events.Items), "Insufficient cpu") {
			err = errors.New("the canary had room")
		}
		return err
	})
}

// requireFillers checks that so many outlast the trial.
func (c *cluster) requireFillers(count int) {
	c.T.Helper()
	c.AwaitNoTrial()
	hasEnded := func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp != nil || pod.Status.Phase != corev1.PodRunning
	}
	if fillers := c.Pods("app=filler"); len(fillers) != count || slices.ContainsFunc(fillers, hasEnded) {
		c.T.Fatalf("a filler was evicted: %+v", fillers)
	}
}

func TestTrialOnAFullNodeRejectsNothingAndEvictsNothing(t *testing.T) {
	for name, leave := range map[string]string{"no room for the canary": "15m", "no room for the trial": "0"} {
		t.Run(name, func(t *testing.T) {
			c := connect(t)
			c.awaitPruners()
			c.fill(onlyNode, leave)
			// The kubelet would evict the filler for the installer, which is another matter.
			allow := c.refusePods("installer-", "revision-pruner-")
			n := c.change(func() { c.Redeploy(t.Name()) })
			if leave == "0" {
				c.awaitSkip(n, "OutOfcpu")
			} else {
				c.requireTried(n)
				c.awaitFullNodes()
			}
			c.requireFillers(1)
			c.Must(c.Kube.CoreV1().Pods(scheduler.Namespace).Delete(c.Ctx, "filler-"+onlyNode, metav1.DeleteOptions{}))
			allow()
			c.AwaitRollout()
		})
	}
}

func TestTrialWithAnExpiredClientCertificateRejectsNoGoodChange(t *testing.T) {
	c := connect(t)
	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Now().Add(-time.Minute)))
	c.awaitTrials(1, func() { c.SetOverride("v", "3") })
	c.AwaitRevision(c.latest)
	c.awaitFile(clientCertFile, c.SetClientCert(c.ca(), scheduler.ManagedConfigNamespace, time.Time{}))
	c.AwaitRevision(c.latest + 1)
	c.requireTried(c.latest + 1)
	c.AwaitNoRejection()
	c.mend()
	c.restartSchedulers()
	c.SchedulePod(nil)
}

func TestTrialBindsNoOrdinaryPod(t *testing.T) {
	const count = 500
	c := connect(t)
	release := c.hold(inPlace)
	c.killSchedulers()

	// The node has room for each, and is full for those that could only preempt.
	room := corev1.ResourceList{"pods": *resource.NewQuantity(2*count, resource.DecimalSI), "cpu": resource.MustParse("1")}
	nodes, pods := c.Kube.CoreV1().Nodes(), c.Kube.CoreV1().Pods(metav1.NamespaceDefault)
	label := map[string]string{"pool": "roomy"}
	_, err := nodes.Create(c.Ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "roomy", Labels: label}, Status: corev1.NodeStatus{Capacity: room, Allocatable: room}}, metav1.CreateOptions{})
	c.Must(err)
	ours := metav1.ListOptions{LabelSelector: "pool=roomy"}
	t.Cleanup(func() {
		c.Must(errors.Join(pods.DeleteCollection(c.Ctx, *metav1.NewDeleteOptions(0), ours), nodes.Delete(c.Ctx, "roomy", metav1.DeleteOptions{})))
	})
	var creators errgroup.Group
	creators.SetLimit(4)
	for i := range count + 1 {
		pod := sleeper(fmt.Sprint("ordinary-", i), label)
		pod.Spec.NodeName, pod.Spec.NodeSelector = "", label
		if i < 2 {
			pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{"cpu": resource.MustParse("1")}
			pod.Spec.NodeName, pod.Spec.PriorityClassName = []string{"roomy", ""}[i], []string{"", "openshift-user-critical"}[i]
		}
		creators.Go(func() error {
			_, err := pods.Create(c.Ctx, pod, metav1.CreateOptions{})
			return err
		})
	}
	c.Must(creators.Wait())
	untouched := func() int {
		list, err := pods.List(c.Ctx, ours)
		c.Must(err)
		return len(slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool {
			return pod.DeletionTimestamp != nil || len(pod.Status.Conditions) > 0 && pod.Name != "ordinary-0" || (pod.Spec.NodeName != "") != (pod.Name == "ordinary-0")
		}))
	}

	c.requireTried(c.change(func() { c.SetOverride("leader-elect", "false") }))
	config := c.path(onlyNode, resourcesDir+"/kube-scheduler-certs/own-config.yaml")
	c.Must(os.WriteFile(config, []byte(c.Value(scheduler.Config, 0, scheduler.ConfigKey)), 0o600))
	c.awaitSkip(c.change(func() { c.SetOverride("config", scheduler.CertDir+"/own-config.yaml") }), "replaces the configuration file")
	c.change(func() { c.SetOverride("", "") })
	c.AwaitNoTrial()
	if got := untouched(); got != count+1 {
		t.Fatalf("only %d pods are as they were", got)
	}

	t.Log("The control: the real scheduler binds them.")
	release()
	c.deleteLeases()
	c.Eventually("the pods to be bound", func() error {
		if got := untouched(); got > 1 {
			return fmt.Errorf("%d are not", got)
		}
		return nil
	})
	c.AwaitRollout()
}

package controlplane

import (
	"fmt"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// The controllers also look once a minute, counted from the operator's start, and after any other
// event. So each edit here is made on an operator that is quiet, and must take effect in its first minute.
func TestEveryInputIsWatched(t *testing.T) {
	c := withNodes(t, "a")
	c.createConfigMap(scheduler.UserConfigNamespace, "policy", "policy.cfg", "first")
	// library-go's writes to the KubeScheduler would make up for a missing watch on the APIServer, the Nodes or the pods.
	const theirs = `.status.conditions.filter(c, c.type in ["ConfigObservationDegraded", "NodeControllerDegraded", "StaticPodsDegraded"])`
	c.refuse("kubeschedulers", `object.spec.observedConfig == oldObject.spec.observedConfig`)
	c.refuse("kubeschedulers/status", "object"+theirs+" == oldObject"+theirs)
	revises := func(edit func()) func() {
		return func() {
			next := c.Latest() + 1
			edit()
			c.AwaitRevision(next)
		}
	}

	var started time.Time
	for _, test := range []struct {
		input string
		run   func()
	}{
		{"Node", func() {
			c.SetNodeReady("a", false)
			c.HideScheduler("a")
			// The pod's event, and the second look that it may cause, must both be over.
			time.Sleep(4 * time.Second)
			c.awaitQuiet()
			c.SetNodeReady("a", true)
			c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "has no pod")
		}},
		{"mirror pod", func() {
			c.ShowScheduler("a", 1, nil)
			c.AwaitCondition(revisionDegraded, operatorv1.ConditionFalse)
			// A degraded controller retries without any event, so only a healthy one shows the watch.
			c.awaitQuiet()
			c.HideScheduler("a")
			c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "has no pod")
			c.ShowScheduler("a", 1, nil)
			c.AwaitCondition(revisionDegraded, operatorv1.ConditionFalse)
		}},
		{"KubeScheduler", revises(func() { c.Redeploy("watched") })},
		{"Infrastructure", revises(func() { c.SetURL(lab.MovedURL) })},
		{"Scheduler", revises(func() { c.setProfile(configv1.NoScoring) })},
		{"the administrator's configuration", revises(func() { c.SetCustomConfig(configs.Weighted(2)) })},
		{"APIServer", revises(func() {
			apiServers := c.Configs.ConfigV1().APIServers()
			admin.Edit(c.Admin, scheduler.Singleton, apiServers.Get, apiServers.Update, func(a *configv1.APIServer) {
				a.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType, Modern: &configv1.ModernTLSProfile{}}
			})
		})},
		{"server CA", revises(func() { c.setServerCA(c.newCA("server")) })},
		{"ingress CA", func() {
			revises(func() { c.SetNamedCertificates(nil) })()
			c.awaitQuiet()
			revises(func() { c.setIngressCA(c.newCA("ingress")) })()
		}},
		{"serving certificate", revises(func() { c.Delete(scheduler.ServingCert, 0) })},
		{"token", revises(func() { c.SetValue(scheduler.RecoveryToken, 0, "token", "watched") })},
		{"account", func() {
			c.lab.HoldToken(true)
			c.Must(c.Kube.CoreV1().ServiceAccounts(scheduler.Namespace).Delete(c.Ctx, scheduler.RecoveryAccountName, metav1.DeleteOptions{}))
			c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "serviceaccount")
			revises(func() { c.lab.HoldToken(false) })()
		}},
		{"policy", func() {
			revises(func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "policy" }) })()
			c.awaitQuiet()
			revises(func() {
				c.EditConfigMap(scheduler.UserConfigNamespace, "policy", func(cm *corev1.ConfigMap) { cm.Data["policy.cfg"] = "second" })
			})()
		}},
	} {
		c.step(test.input, func(t *testing.T) {
			if time.Since(started) > 20*time.Second {
				c.stop()
				started = time.Now()
				c.start(lab.OperatorOptions{})
				c.AwaitComparison()
			}
			c.awaitQuiet()
			test.run()
			if time.Since(started) >= time.Minute {
				t.Error("it took effect only with the resync")
			}
		})
	}
}

// awaitQuiet returns when the operator has changed nothing that it watches for longer than it settles.
func (c *cluster) awaitQuiet() {
	c.t.Helper()
	c.Eventually("the operator to be quiet", func() error {
		recent := c.requests(func(r lab.Request) bool {
			return isWrite(r) && r.Code < 300 && r.Resource != "events" && r.Resource != "leases" && time.Since(r.Time) < c.waits.Settle+500*time.Millisecond
		})
		if len(recent) > 0 {
			return fmt.Errorf("it has just made %+v", recent[0])
		}
		return nil
	})
}

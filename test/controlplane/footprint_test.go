package controlplane

import (
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// unfiltered finds a list or watch of a whole kind. There is only ever one KubeScheduler.
func unfiltered(r lab.Request) bool {
	return (r.Verb == "list" || r.Verb == "watch") && !strings.Contains(r.URI, "Selector=") && r.Resource != "kubeschedulers"
}

func TestDeepTheOperatorWatchesNothingThatGrowsWithTheCluster(t *testing.T) {
	c := installed(t)
	c.RequireQuiet(1)
	wide := c.requests(unfiltered)
	if len(wide) == 0 || slices.ContainsFunc(wide, func(r lab.Request) bool { return r.Namespace != scheduler.Namespace }) {
		t.Errorf("only the operand's namespace may be watched in full: %+v", wide)
	}

	c.step("an idle sync makes no request", func(t *testing.T) {
		ours := func(r lab.Request) bool { return r.Resource == "configmaps" || r.Resource == "secrets" }
		// Each respelling sets off a sync, and the metric shows that it ran. The first lets earlier work drain.
		c.Rewrite(scheduler.Config, 1, scheduler.ConfigKey, c.Indented)
		c.awaitMetrics(`kube_scheduler_operator_respellings_ignored_total{resource="configmap/config"} 1`)
		before := len(c.requests(ours))
		c.Rewrite(scheduler.Config, 1, scheduler.ConfigKey, c.Indented)
		c.awaitMetrics(`kube_scheduler_operator_respellings_ignored_total{resource="configmap/config"} 2`)
		if made := c.requests(ours)[before:]; len(made) > 0 {
			t.Errorf("it made %+v", made)
		}
	})
}

func TestDeepTheSidecarWatchesOnlySingleObjects(t *testing.T) {
	c := newCluster(t)
	c.start(lab.OperatorOptions{Sidecar: true})
	c.AwaitSource(clientCert, "tls.crt", c.upstreamClientCert())
	if wide := c.requests(unfiltered); len(wide) > 0 {
		t.Errorf("it watches %+v", wide)
	}
}

func (c *cluster) upstreamClientCert() string {
	secret, err := c.Kube.CoreV1().Secrets(scheduler.ManagedConfigNamespace).Get(c.Ctx, scheduler.ClientCertName, metav1.GetOptions{})
	c.Must(err)
	return string(secret.Data["tls.crt"])
}

package controlplane

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/secrets"
)

// requireNoSecret reads everything that the operator writes, and what the commands print.
func (c *cluster) requireNoSecret() {
	c.t.Helper()
	events, err := c.Kube.CoreV1().Events(metav1.NamespaceAll).List(c.Ctx, metav1.ListOptions{})
	c.Must(err)
	shown := map[string]string{
		"the log": c.operator.Log(), "an event": fmt.Sprint(events.Items),
		"the status": fmt.Sprint(c.Operator().Status), "the ClusterOperator": fmt.Sprint(c.ClusterOperator().Status),
	}
	for n, r := range c.Revisions() {
		shown[fmt.Sprint("the record of revision ", n)] = fmt.Sprint(r.Status.Data, r.Status.Annotations)
	}
	latest := fmt.Sprint(c.Latest())
	for _, args := range [][]string{{"revisions"}, {"revisions", "-o", "json"}, {"revisions", latest}, {"revisions", "1", latest}, {"plan"}} {
		shown[fmt.Sprint(args)], _ = c.command("", args...)
	}
	for where, text := range shown {
		if secrets.Shows(text) {
			c.t.Errorf("%s shows a part of a secret: %s", where, secrets.Excerpt(text))
		}
	}
}

func TestDeepNoPartOfASecretShowsAnywhere(t *testing.T) {
	c := withNodes(t, "a")
	random := rand.New(rand.NewPCG(5, 6))
	secret := func() string { return secrets.New(random) }
	// revise proves that the operator saw the secret.
	revise := func(edit func()) (reason string) {
		c.t.Helper()
		next := c.Latest() + 1
		edit()
		c.AwaitRevision(next)
		c.requireNoSecret()
		reason, _ = c.Why(next)
		return reason
	}

	c.step("in overrides that come, change and go", func(t *testing.T) {
		for range 2 {
			overrides, err := json.Marshal(map[string]map[string][]string{"arguments": {
				"db-password": {secret(), secret()}, "api-key": {secret()}, "options": {"retries=3,token=" + secret()},
				"master": {"https://me:" + secret() + "@host", "https://host?sig=" + secret()},
			}})
			c.Must(err)
			c.requirePlan(operatorHead+"spec: {unsupportedConfigOverrides: "+string(overrides)+"}", 1, "--db-password=(masked)")
			revise(func() {
				c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.UnsupportedConfigOverrides.Raw = overrides })
			})
		}
		requireContains(t, revise(func() { c.SetOverride("", "") }), "removed --db-password=(masked)")
	})
	c.step("in the other inputs", func(t *testing.T) {
		revise(func() { c.Redeploy("with password=" + secret()) })
		revise(func() { c.SetValue(scheduler.RecoveryToken, 0, corev1.ServiceAccountTokenKey, secret()) })
		revise(func() { c.SetValue(scheduler.ServingCert, 0, "extra", secret()) })
		c.createConfigMap(scheduler.UserConfigNamespace, "policy", "policy.cfg", secret())
		revise(func() { c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "policy" }) })
	})
	c.step("in input that is refused", func(t *testing.T) {
		c.SetURL("https://me:" + secret() + "@host")
		c.SetOption(options.APIEndpoint, options.Value("token="+secret()))
		c.SetOverride("token="+secret(), "1")
		c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "apiServerInternalURI", "api-endpoint", "not a flag's name")
		c.requireNoSecret()
		c.SetURL(lab.SeedURL)
		c.SetOption(options.APIEndpoint, "")
		c.SetOverride("", "")
	})
	c.step("in a copy that someone edited", func(t *testing.T) {
		dir, clean := t.TempDir(), c.Value(scheduler.Pod, c.Latest(), scheduler.PodKey)
		edited := clean
		for _, place := range slices.Sorted(maps.Keys(secrets.InPod)) {
			edited = secrets.PodWith(edited, secrets.InPod[place], secret())
			binary, err := lab.OperatorBinary()
			c.Must(err)
			output, _ := c.Run(binary, "diff", c.file(dir, "a", clean), c.file(dir, "b", edited))
			requireContains(t, output, "(masked)")
			if secrets.Shows(output) {
				t.Errorf("diff shows %s: %s", place, output)
			}
		}
		revise(func() { c.SetValue(scheduler.Pod, c.Latest(), scheduler.PodKey, edited) })
		revise(func() {
			c.SetValue(scheduler.Kubeconfig, c.Latest(), scheduler.KubeconfigKey, fmt.Sprintf("users: [{name: u, user: {token: %q}}]", secret()))
		})
	})
	c.step("in the last words of a scheduler", func(t *testing.T) {
		for i, log := range []string{
			fmt.Sprintf(`E1226 07:20:24.507822 1 run.go:72] "command failed" err=%q`, fmt.Sprintf("host must be a URL: %q", "https://me:"+secret()+"@host")),
			"Error: cannot use --db-password=" + secret(),
		} {
			c.ShowScheduler("a", 1, func(pod *corev1.Pod) {
				exit := &corev1.ContainerStateTerminated{ExitCode: 1, Message: log}
				pod.Status.Conditions, pod.Status.ContainerStatuses[0] = nil, corev1.ContainerStatus{Name: scheduler.Name, State: corev1.ContainerState{Terminated: exit}}
			})
			c.AwaitCondition("StaticPodsDegraded", operatorv1.ConditionTrue, []string{"https://(masked)@host", "--db-password=(masked)"}[i])
			c.requireNoSecret()
		}
	})
}

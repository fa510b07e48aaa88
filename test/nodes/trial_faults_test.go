//go:build e2e && long

package nodes

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// In this file something goes wrong around a trial.

// operatorContainer returns the operator's container once it runs, and is not the one before.
func (c *cluster) operatorContainer(before string) (id string) {
	c.T.Helper()
	c.Eventually("the operator's container", func() error {
		pods, err := c.Kube.CoreV1().Pods(scheduler.OperatorNamespace).List(c.Ctx, metav1.ListOptions{})
		if err != nil || len(pods.Items) != 1 || len(pods.Items[0].Status.ContainerStatuses) == 0 {
			return errors.Join(err, errors.New("it has not one pod"))
		}
		status := pods.Items[0].Status.ContainerStatuses[0]
		id = status.ContainerID
		if status.State.Running == nil || id == before {
			return fmt.Errorf("it is %+v", status.State)
		}
		return nil
	})
	return id
}

func TestTrialOutlivesItsOperatorAtEachStep(t *testing.T) {
	c := connect(t)
	type watcher func(context.Context, metav1.ListOptions) (watch.Interface, error)
	pods, app := c.Kube.CoreV1().Pods(scheduler.Namespace), func(name string) metav1.ListOptions { return metav1.ListOptions{LabelSelector: "app=" + name} }
	named := func(name string) metav1.ListOptions {
		return metav1.ListOptions{FieldSelector: "metadata.name=" + name}
	}
	for i, step := range []struct {
		name    string
		watch   watcher
		options metav1.ListOptions
		event   watch.EventType
		bad     bool
	}{
		{"the Secret is written", c.Secrets().Watch, app("scheduler-trial"), watch.Added, false},
		{"the pod is created", pods.Watch, app("scheduler-trial"), watch.Added, false},
		{"the trial leads", c.Kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Watch, named("kube-scheduler"), watch.Added, false},
		{"the canary is created", pods.Watch, app("scheduler-canary"), watch.Added, false},
		{"the clean-up has begun", pods.Watch, app("scheduler-canary"), watch.Deleted, false},
		{"a bad pod is created", pods.Watch, app("scheduler-trial"), watch.Added, true},
		{"the rejection is stored", c.ConfigMaps().Watch, named(revision.HoldsName), watch.Added, true},
	} {
		t.Log("The operator is killed when " + step.name)
		// A new pod, so that the kubelet restarts its container without a back-off.
		c.StopOperator()
		c.StartOperator()
		operator, latest := c.operatorContainer(""), c.Latest()
		step.options.ResourceVersion = "0"
		events, err := step.watch(t.Context(), step.options)
		c.Must(err)
		if step.bad {
			c.SetOverride("no-such-flag", "1")
		} else {
			c.Redeploy(fmt.Sprint(t.Name(), i))
		}
		for event := range events.ResultChan() {
			if event.Type == step.event {
				c.killContainer(onlyNode, operator)
				break
			}
		}
		events.Stop()
		c.Must(c.Kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Delete(c.Ctx, "openshift-cluster-kube-scheduler-operator-lock", metav1.DeleteOptions{}))
		c.operatorContainer(operator)

		if step.bad {
			c.AwaitRejection("unknown flag: --no-such-flag")
			c.AwaitNoTrial()
			c.SetOverride("", "")
		} else {
			latest++
			c.AwaitRevision(latest)
			c.requireTried(latest)
		}
		c.AwaitNoRejection()
		c.AwaitNoTrial()
		c.RequireQuiet(latest)
	}
	c.AwaitRollout()
}

func TestTrialOutwaitsAnAPIServerThatIsAway(t *testing.T) {
	for _, flag := range []string{"v", "no-such-flag"} {
		t.Run(flag, func(t *testing.T) {
			c := connect(t)
			release := c.hold(inTrial)
			c.SetOverride(flag, "3")
			c.awaitRunning("app=scheduler-trial")
			restore := c.cutOffAPI()
			release()
			// Longer than a trial has to become ready.
			time.Sleep(70 * time.Second)
			restore()
			if flag == "v" {
				c.AwaitRevision(c.latest + 1)
				c.requireTried(c.latest + 1)
				c.mend()
			} else {
				c.AwaitRejection("unknown flag: --no-such-flag")
				c.SetOverride("", "")
				c.RequireQuiet(c.latest)
			}
			c.AwaitNoRejection()
			c.AwaitNoTrial()
			for _, event := range c.rejectionEvents() {
				if flag == "v" && event.LastTimestamp.After(c.began) {
					t.Errorf("a good change was rejected: %s", event.Message)
				}
			}
		})
	}
}

func (c *cluster) rejectionEvents() []corev1.Event {
	events, err := c.Kube.CoreV1().Events(scheduler.OperatorNamespace).List(c.Ctx, metav1.ListOptions{FieldSelector: "reason=" + revision.RejectedReason})
	c.Must(err)
	return events.Items
}

func TestTrialThatCannotRunLeavesTheWatch(t *testing.T) {
	for _, test := range []struct {
		name     string
		obstruct func(*cluster)
		says     string
	}{
		{"refused at admission", func(c *cluster) { c.refusePods("trial-") }, "not here"},
		{"its port is taken", (*cluster).takeTrialPort, "another process listens on port 11443"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := connect(t)
			test.obstruct(c)
			bad := c.change(func() { c.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
			c.awaitSkip(bad, test.says)
			c.requireTakenBack(bad, "a staged fault")
			c.undoOverrides()
			c.AwaitNoTrial()
		})
	}
}

// refusePods has admission refuse the pods whose names start so, until allow or the end of the test.
func (c *cluster) refusePods(prefixes ...string) (allow func()) {
	return c.refuse("pods", admissionv1.Create, prefixes...)
}

// refuse is refusePods for any write of pods or Secrets.
func (c *cluster) refuse(resource string, operation admissionv1.OperationType, prefixes ...string) (allow func()) {
	const name = "not-here"
	admission, meta := c.Kube.AdmissionregistrationV1(), metav1.ObjectMeta{Name: name}
	_, policyErr := admission.ValidatingAdmissionPolicies().Create(c.Ctx, &admissionv1.ValidatingAdmissionPolicy{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &admissionv1.MatchResources{ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: admissionv1.RuleWithOperations{
			Operations: []admissionv1.OperationType{operation}, Rule: admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{resource}},
		}}}},
		Validations: []admissionv1.Validation{{Expression: `!object.metadata.name.matches("^(` + strings.Join(prefixes, "|") + `)")`, Message: "not here", Reason: new(metav1.StatusReasonForbidden)}},
	}}, metav1.CreateOptions{})
	_, bindingErr := admission.ValidatingAdmissionPolicyBindings().Create(c.Ctx, &admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: admissionv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: name, ValidationActions: []admissionv1.ValidationAction{admissionv1.Deny},
	}}, metav1.CreateOptions{})
	c.Must(errors.Join(policyErr, bindingErr))
	await := func(refused bool) {
		c.Eventually("the API server to take up the policy", func() error {
			var err error
			if dryRun := []string{metav1.DryRunAll}; resource == "pods" {
				_, err = c.Kube.CoreV1().Pods(scheduler.Namespace).Create(c.Ctx, sleeper(prefixes[0]+"probe", nil), metav1.CreateOptions{DryRun: dryRun})
			} else {
				_, err = c.Secrets().Patch(c.Ctx, prefixes[0], types.MergePatchType, []byte("{}"), metav1.PatchOptions{DryRun: dryRun})
			}
			if (err != nil) != refused {
				return fmt.Errorf("a write gives %v", err)
			}
			return nil
		})
	}
	allow = sync.OnceFunc(func() {
		c.Must(errors.Join(admission.ValidatingAdmissionPolicyBindings().Delete(c.Ctx, name, metav1.DeleteOptions{}), admission.ValidatingAdmissionPolicies().Delete(c.Ctx, name, metav1.DeleteOptions{})))
		await(false)
	})
	c.T.Cleanup(allow)
	await(true)
	return allow
}

// takeTrialPort runs a scheduler on the trial's port that has no cluster, and so is never ready.
func (c *cluster) takeTrialPort() {
	pod := sleeper("squatter", nil)
	pod.Spec.HostNetwork = true
	pod.Spec.Containers[0].Command = []string{"kube-scheduler", "--master=https://127.0.0.1:1", "--bind-address=127.0.0.1", "--secure-port=11443"}
	pod.Namespace = scheduler.Namespace
	c.createPod(pod)
	c.Eventually("the port to be taken", func() error {
		if log := c.logOf(*pod); !strings.Contains(log, "Serving securely on 127.0.0.1:11443") {
			return fmt.Errorf("its log has %d bytes", len(log))
		}
		return nil
	})
}

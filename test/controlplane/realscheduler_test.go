//go:build oc

package controlplane

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"sync"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/placement"
)

// The tests here run the real kube-scheduler, in each trial and in place. Only the kubelets are played.

// withRealTrials returns a cluster with three nodes that have room.
func withRealTrials(t *testing.T) *cluster {
	c := withNodes(t, "a", "b", "c")
	room := corev1.ResourceList{"cpu": resource.MustParse("2"), "memory": resource.MustParse("8Gi"), "pods": resource.MustParse("100")}
	nodes := c.Kube.CoreV1().Nodes()
	for _, name := range []string{"a", "b", "c"} {
		admin.Edit(c.Admin, name, nodes.Get, nodes.UpdateStatus, func(n *corev1.Node) {
			n.Labels[corev1.LabelHostname], n.Status.Capacity, n.Status.Allocatable = name, room, room
		})
	}
	var mu sync.Mutex
	plays, stop := map[types.UID]admin.Play{}, func() error { return nil }
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		_ = stop()
	})
	c.trials.Set(func(trial admin.Trial) admin.Play {
		mu.Lock()
		defer mu.Unlock()
		if _, hasRun := plays[trial.Pod.UID]; !hasRun {
			_ = stop()
			// The scheduler binds the canaries itself.
			plays[trial.Pod.UID] = admin.NeverBinds
			if next, err := c.lab.StartScheduler(t.Context(), trial.Config); err == nil {
				stop = next
			} else {
				plays[trial.Pod.UID] = admin.Logs(err.Error())
			}
		}
		return plays[trial.Pod.UID]
	})
	return c
}

// runLatest starts the scheduler of the latest revision, until stop or the end of the test.
func (c *cluster) runLatest() (stop func()) {
	c.t.Helper()
	kill, err := c.lab.StartScheduler(c.t.Context(), c.Value(scheduler.Config, c.Latest(), scheduler.ConfigKey))
	c.Must(err)
	stop = func() { c.Must(kill()) }
	c.t.Cleanup(stop)
	return stop
}

func (c *cluster) forPlacement() placement.Cluster {
	stop := c.runLatest()
	return placement.Cluster{Admin: c.Admin, Nodes: [3]string{"a", "b", "c"}, Apply: func(config string) {
		next := c.Latest() + 1
		c.SetCustomConfig(config)
		c.AwaitChange(next, scheduler.Config)
		stop()
		stop = c.runLatest()
	}}
}

func TestWithOcTheExamplesChangeWherePodsLand(t *testing.T) {
	withRealTrials(t).forPlacement().CheckExamples("../../docs/custom-configuration.md")
}

func TestWithOcAnExtenderSeesItsPodsAndNoCanary(t *testing.T) {
	c := withRealTrials(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	c.Must(err)
	c.forPlacement().CheckExtender(listener)
}

func TestWithOcATrialRejectsWhatOnlyTheSchedulerFinds(t *testing.T) {
	c := withRealTrials(t)
	for _, bad := range configs.Rejected {
		c.step(bad.Name, func(t *testing.T) {
			c.SetCustomConfig(bad.Text)
			if message := c.AwaitRejection(customObject, bad.Says); strings.Contains(message, configs.Secret) {
				t.Errorf("the message is %s", message)
			}
		})
	}
	c.SetCustomConfig("")
	c.AwaitNoRejection()
	c.RequireQuiet(1)
}

func TestWithOcATrialOnFullNodesEvictsNothing(t *testing.T) {
	c := withRealTrials(t)
	pods := c.Kube.CoreV1().Pods(metav1.NamespaceDefault)
	for _, node := range []string{"a", "b", "c"} {
		c.createPodIn(node, "", "2")
	}
	filled := func() (count int) {
		list, err := pods.List(c.Ctx, metav1.ListOptions{})
		c.Must(err)
		for _, pod := range list.Items {
			if pod.DeletionTimestamp == nil && pod.Spec.NodeName != "" {
				count++
			}
		}
		return count
	}
	c.SetCustomConfig(configs.Head + "parallelism: 4\nprofiles:\n- {schedulerName: default-scheduler, plugins: null}\n" +
		"- {schedulerName: b, plugins: {postFilter: {enabled: [{name: DefaultPreemption}]}}}\n" +
		"- {schedulerName: c, plugins: {multiPoint: {enabled: [{name: DefaultPreemption}]}}}\n")
	c.AwaitRevision(2)
	if _, record := c.Why(2); !record.Tried || filled() != 3 {
		t.Fatalf("%d pods are left after the trial of %+v", filled(), record)
	}

	t.Log("The control: the same configuration in place evicts one for such a pod.")
	c.runLatest()
	c.createPodIn("", "openshift-user-critical", "1m")
	c.Eventually("a preemption", func() error {
		if filled() == 3 {
			return errors.New("all three are there")
		}
		return nil
	})
}

func (c *cluster) createPodIn(node, class, cpu string) (name string) {
	c.t.Helper()
	pods := c.Kube.CoreV1().Pods(metav1.NamespaceDefault)
	pod, err := pods.Create(c.Ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{GenerateName: "pod-"}, Spec: corev1.PodSpec{
		NodeName: node, PriorityClassName: class, Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
		Containers: []corev1.Container{{Name: "c", Image: "none", Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{"cpu": resource.MustParse(cpu)}}}},
	}}, metav1.CreateOptions{})
	c.Must(err)
	c.t.Cleanup(func() { _ = pods.Delete(c.Ctx, pod.Name, *metav1.NewDeleteOptions(0)) })
	return pod.Name
}

// randomConfig mostly makes sound choices. mark makes it differ from all others.
func randomConfig(random *rand.Rand, mark int) string {
	mostly := func(sound []string, odd ...string) string {
		if random.IntN(5) == 0 {
			return pick(random, odd...)
		}
		return pick(random, sound...)
	}
	plugin := func() string {
		return mostly(strings.Fields("ImageLocality NodeResourcesFit TaintToleration PodTopologySpread"), "NoSuchPlugin", "NodeName", "DefaultBinder")
	}
	profile := func(name string) string {
		plugins := mostly([]string{"null", "{score: {enabled: [{name: " + plugin() + ", weight: 3}]}}", "{score: {disabled: [{name: " + plugin() + "}]}}"},
			"{preScore: {disabled: [{name: "+plugin()+"}]}}", "{postFilter: {enabled: [{name: "+plugin()+"}]}}", "{bind: {disabled: [{name: '*'}]}}",
			"{queueSort: {disabled: [{name: '*'}]}}", "{multiPoint: {disabled: [{name: "+plugin()+"}]}}", "{postFilter: {enabled: [{name: DefaultPreemption}, {name: DefaultPreemption}]}}")
		args := mostly([]string{"", "{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}", "{name: InterPodAffinity, args: null}"},
			"{name: NodeResourcesFit, args: {scoringStrategy: {type: Fastest}}}", "{name: DefaultPreemption, args: {minCandidateNodesPercentage: 101}}",
			"{name: NodeAffinity}, {name: NodeAffinity}", "{name: PodTopologySpread, args: {defaultingType: list}}", "{name: Nodes, args: {}}")
		return fmt.Sprintf("- {schedulerName: %s, plugins: %s, pluginConfig: [%s]}\n", name, plugins, args)
	}
	extender := func(name string) string {
		return "- {urlPrefix: 'http://127.0.0.1:1', " + mostly([]string{"ignorable: true, filterVerb: f", "managedResources: [{name: example.com/" + name + "}], bindVerb: b"},
			"ignorable: true, prioritizeVerb: p", "managedResources: [{name: cpu}]", "filterVerb: f", "ignorable: true, tlsConfig: {caData: bm8=}") + "}\n"
	}
	return configs.Head + fmt.Sprintf("podMaxBackoffSeconds: %d\n", 100+mark) +
		mostly([]string{"", "parallelism: 4\n", "percentageOfNodesToScore: 50\n", "clientConnection: {qps: 80, burst: 90}\n"},
			"parallelism: 0\n", "percentageOfNodesToScore: 101\n", "clientConnection: {burst: -1}\n", "podInitialBackoffSeconds: 9000\n", "workers: 4\n") +
		"profiles:\n" + pick(random, "", profile("default-scheduler")) + pick(random, "", profile(mostly([]string{"REVISION"}, "default-scheduler", "''"))) +
		"extenders:\n" + pick(random, "", extender("a")) + pick(random, "", "", extender("b"))
}

func TestWithOcTheSchedulerStartsWithWhateverIsPublished(t *testing.T) {
	c := withRealTrials(t)
	random, outcomes := rand.New(rand.NewPCG(31, 1)), map[string]int{}
	for round := range shortOrLong(15, 150) {
		config, before := randomConfig(random, round), c.Latest()
		c.SetCustomConfig(config)
		c.AwaitComparison()
		outcome, isRefused := "", custom.Read(config).Err != nil
		c.Eventually("a verdict on\n"+config, func() error {
			status := c.Operator().Status
			says := func(condition, text string) bool {
				found := v1helpers.FindOperatorCondition(status.Conditions, condition)
				return found != nil && found.Status == operatorv1.ConditionTrue && strings.Contains(found.Message, text)
			}
			switch {
			case status.LatestAvailableRevision > before:
				outcome = "published"
			case isRefused && says(targetConfigDegraded, customObject):
				outcome = "refused"
			case !isRefused && says(revisionDegraded, fmt.Sprint("podMaxBackoffSeconds: ", 100+round)):
				outcome = "rejected"
			default:
				return errors.New("there is none")
			}
			return nil
		})
		outcomes[outcome]++
		switch outcome {
		case "published":
			requireContains(t, c.Value(scheduler.Config, c.Latest(), scheduler.ConfigKey), fmt.Sprint(100+round))
			stop, pod := c.runLatest(), c.createPodIn("", "", "1m")
			c.Eventually("a pod to be bound under\n"+config, func() error {
				bound, err := c.Kube.CoreV1().Pods(metav1.NamespaceDefault).Get(c.Ctx, pod, metav1.GetOptions{})
				if err == nil && bound.Spec.NodeName == "" {
					err = fmt.Errorf("it is pending: %+v", bound.Status.Conditions)
				}
				return err
			})
			stop()
		case "rejected":
			// The source has what would have been published.
			stop, err := c.lab.StartScheduler(t.Context(), c.Value(scheduler.Config, 0, scheduler.ConfigKey))
			if _, hasExited := errors.AsType[lab.SchedulerExit](err); !hasExited {
				t.Fatalf("this is rejected, but the scheduler starts with it (%v):\n%s", errors.Join(err, stop()), config)
			}
		}
	}
	if t.Log(outcomes); len(outcomes) != 3 {
		t.Error("the configurations lack variety")
	}
}

package trial

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// firstRevision returns what the real operator renders, on a real API server on which it then no longer runs.
func firstRevision(t *testing.T) (*admin.Admin, revision.Objects) {
	plane, err := lab.StartControlPlane(t.Context(), lab.ControlPlaneOptions{})
	if err != nil {
		t.Fatal(err)
	}
	a := admin.New(t, plane.Config)
	t.Cleanup(func() { a.Must(plane.Stop()) })
	operator, err := plane.StartOperator(t.Context(), lab.OperatorOptions{})
	a.Must(err)
	a.AwaitRevision(1)
	a.Must(operator.Kill())
	return a, a.Revisions()[1].Copies
}

// edit replaces the first match in one key.
type edit struct {
	id            revision.ID
	key, from, to string
}

func flag(arg string) edit {
	return edit{scheduler.Pod, scheduler.PodKey, `"-v=2","--tls`, `"` + arg + `","--tls`}
}

var newURL = edit{scheduler.Kubeconfig, scheduler.KubeconfigKey, lab.SeedURL, lab.MovedURL}

func (e edit) on(objects revision.Objects) revision.Objects {
	objects, data := maps.Clone(objects), maps.Clone(objects[e.id].Data)
	data[e.key] = strings.Replace(data[e.key], e.from, e.to, 1)
	objects[e.id] = revision.Content{Data: data}
	return objects
}

// The kubelet's and the scheduler's parts are played here, so that the limits can be short. test/nodes has the real ones.
func TestVerdicts(t *testing.T) {
	a, knownGood := firstRevision(t)
	trials, nodes := a.PlayTrials(), cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
	for _, name := range []string{"a", "b"} {
		a.Must(nodes.Add(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}}}))
	}
	r := New(a.Kube, corev1listers.NewNodeLister(nodes), clock.RealClock{})
	r.limits.start, r.limits.ready, r.limits.bind, r.limits.again = 2*time.Second, time.Second, 2*time.Second, 0

	// plays gives a play for the candidate, and one for the known-good revision.
	plays := func(candidate, control admin.Play) func(admin.Trial) admin.Play {
		return func(t admin.Trial) admin.Play {
			if strings.Contains(t.Text, "-v=3") || strings.Contains(t.Text, lab.MovedURL) {
				return candidate
			}
			return control
		}
	}
	onlyB := func(onA admin.Play) func(admin.Trial) admin.Play {
		return func(t admin.Trial) admin.Play {
			return map[string]admin.Play{"a": onA, "b": admin.Works}[t.Pod.Spec.NodeName]
		}
	}
	good, portTaken := []edit{flag("-v=3")}, admin.Exits("listen tcp 0.0.0.0:11443: bind: address already in use")
	for name, test := range map[string]struct {
		edits []edit
		play  func(admin.Trial) admin.Play
		// want is the start of the verdict in words, and runs the number of trial pods.
		want string
		runs int
	}{
		"a good change":           {good, admin.UsualPlay, "passed", 1},
		"a typo":                  {[]edit{flag("--no-such-flag=1"), newURL}, admin.UsualPlay, "rejected [configmap/kube-scheduler-pod]: unknown flag", 1},
		"another exit":            {good, plays(admin.Exits("no"), admin.Works), "rejected [configmap/kube-scheduler-pod]: no", 2},
		"never ready":             {[]edit{newURL}, plays(admin.NeverReady, admin.Works), "rejected [configmap/scheduler-kubeconfig]: not ready after 1 s", 2},
		"never binds":             {good, plays(admin.NeverBinds, admin.Works), "rejected [configmap/kube-scheduler-pod]: it was ready, but did not bind", 2},
		"neither is ready":        {good, plays(admin.NeverReady, admin.NeverReady), "cannot run: the trial fails for a reason outside", 2},
		"both exit alike":         {good, plays(admin.Exits("no key"), admin.Exits("no key")), "cannot run: the trial fails for a reason outside", 2},
		"an exit beside a fault":  {good, plays(admin.Exits("no"), admin.NeverReady), "rejected", 2},
		"one node starts nothing": {good, onlyB(admin.Play{}), "passed", 2},
		"one port is taken":       {good, onlyB(portTaken), "passed", 2},
		"every port is taken":     {good, plays(portTaken, portTaken), "cannot run: another process listens", 2},
		"its own configuration":   {[]edit{flag("--config=/elsewhere")}, admin.UsualPlay, "cannot run: an override replaces", 0},
		"a file of the host":      {[]edit{flag("--client-ca-file=" + scheduler.CertDir + "/ca.crt")}, admin.UsualPlay, "cannot run: --client-ca-file names a file", 0},
		"a wrong port":            {[]edit{flag("--secure_port=1")}, admin.UsualPlay, "rejected [configmap/kube-scheduler-pod]: it would never be ready", 0},
		"too short a deadline":    {[]edit{flag("--leader-elect-renew-deadline=107ms")}, admin.UsualPlay, "rejected [configmap/kube-scheduler-pod]: it could not keep", 0},
		"another Lease":           {[]edit{flag("--leader-elect-resource-name=other")}, admin.UsualPlay, "rejected [configmap/kube-scheduler-pod]: it could never lead", 0},
		"a Lease nowhere":         {[]edit{flag("--leader-elect-resource-namespace=none")}, admin.UsualPlay, "rejected [configmap/kube-scheduler-pod]: it could never lead", 0},
		"no default profile": {[]edit{{scheduler.Config, scheduler.ConfigKey, `"kind"`, `"profiles":[{"schedulerName":"x"}],"kind"`}}, admin.UsualPlay,
			"rejected [configmap/config]: it would bind no ordinary pod", 0},
	} {
		t.Run(name, func(t *testing.T) {
			a, candidate, before := a.For(t), staticpod.Candidate{Number: 2, Objects: knownGood, KnownGood: knownGood}, len(trials.Seen())
			for _, e := range test.edits {
				candidate.Objects = e.on(candidate.Objects)
			}
			trials.Set(test.play)
			ctx, cancel := context.WithTimeout(t.Context(), a.Patience)
			defer cancel()
			v, err := r.Try(ctx, candidate, func(string) {})
			a.Must(err)
			got := map[staticpod.Outcome]string{
				staticpod.Passed: "passed", staticpod.Rejected: fmt.Sprint("rejected ", v.Blamed), staticpod.CannotRun: "cannot run",
			}[v.Outcome] + ": " + v.Why
			if runs := len(trials.Seen()) - before; !strings.HasPrefix(got, test.want) || runs != test.runs {
				t.Errorf("after %d runs: %s", runs, got)
			}
			a.Must(r.sweep(ctx))
			a.AwaitNoTrial()
		})
	}

	t.Run("a trial can touch nothing real", func(t *testing.T) {
		s, err := readSetup(flag("--leader-elect-resource-namespace=default").on(knownGood), 2, "a")
		a.For(t).Must(err)
		o := s.objects("trial-x", "a")
		s.pod = *o.pod
		if settings, _ := s.settings(); settings.lease.String() != scheduler.OperatorNamespace+"/kube-scheduler" || settings.securePort != port || !strings.HasSuffix(settings.configPath, ownConfig) {
			t.Errorf("it has the settings %+v", settings)
		}
		if config := s.trialConfig("trial-x"); !strings.Contains(config, `"profiles":[{"plugins":{"postFilter":{"disabled":[{"name":"*"}]}},"schedulerName":"trial-x"}]`) {
			t.Errorf("it has the configuration %s", config)
		}
		if slices.ContainsFunc(o.pod.Spec.Volumes, func(v corev1.Volume) bool { return v.HostPath != nil }) || o.canary.Spec.SchedulerName != "trial-x" {
			t.Errorf("it has the pods %+v and %+v", o.pod.Spec, o.canary.Spec)
		}
	})
}

func TestOnlyAnExitOfItsOwnCountsAgainstAScheduler(t *testing.T) {
	status := func(change func(*corev1.PodStatus)) *corev1.Pod {
		pod := &corev1.Pod{Status: admin.Exits("no").Status}
		change(&pod.Status)
		return pod
	}
	pulling := corev1.ContainerStatus{Name: scheduler.Name, State: corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}}}
	for name, test := range map[string]struct {
		podwatch.Observation
		want outcome
	}{
		"it exited":        {podwatch.Observation{Pod: status(func(*corev1.PodStatus) {})}, exited},
		"after an outage":  {podwatch.Observation{Pod: status(func(*corev1.PodStatus) {}), AfterOutage: true}, undecided},
		"it was deleted":   {podwatch.Observation{}, undecided},
		"it was evicted":   {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.Reason = "Evicted" })}, undecided},
		"it was killed":    {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.ContainerStatuses[0].State.Terminated.ExitCode = 137 })}, undecided},
		"the node is full": {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.Reason, s.ContainerStatuses = "OutOfcpu", nil })}, refused},
		"a slow pull":      {podwatch.Observation{Pod: &corev1.Pod{Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{pulling}}}, Waited: time.Hour}, pending},
	} {
		if got := judgePod(test.Observation); got.outcome != test.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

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

func exitsWith(code int32) admin.Play {
	play := admin.Exits("no")
	play.Status.ContainerStatuses[0].State.Terminated.ExitCode = code
	return play
}

func outOfMemory() admin.Play {
	play := exitsWith(137)
	play.Status.ContainerStatuses[0].State.Terminated.Reason = "OOMKilled"
	return play
}

// The kubelet's and the scheduler's parts are played here, so that the limits can be short. test/nodes has the real ones.
func TestResults(t *testing.T) {
	a, running := firstRevision(t)
	trials, nodes := a.PlayTrials(), cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
	for _, name := range []string{"a", "b"} {
		a.Must(nodes.Add(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}}}))
	}
	r := New(a.Kube, corev1listers.NewNodeLister(nodes), clock.RealClock{})
	r.limits.start, r.limits.verdict, r.limits.again = time.Second, 3*time.Second, 0
	r.limits.lead = 2 * time.Second

	always := func(play admin.Play) func(admin.Trial) admin.Play {
		return func(admin.Trial) admin.Play { return play }
	}
	onlyB := func(onA admin.Play) func(admin.Trial) admin.Play {
		return func(t admin.Trial) admin.Play {
			return map[string]admin.Play{"a": onA, "b": admin.Works}[t.Pod.Spec.NodeName]
		}
	}
	ifChanged := func(play admin.Play) func(admin.Trial) admin.Play {
		return func(t admin.Trial) admin.Play {
			return map[bool]admin.Play{true: play, false: admin.Works}[strings.Contains(t.Text, "-v=3")]
		}
	}
	good, portTaken := []edit{flag("-v=3")}, admin.Exits("listen tcp 0.0.0.0:11443: bind: address already in use")
	for name, test := range map[string]struct {
		edits []edit
		play  func(admin.Trial) admin.Play
		// want is the start of the result in words, and runs the number of trial pods.
		want string
		runs int
	}{
		"a good change":               {good, admin.UsualPlay, "passed on a", 1},
		"a typo":                      {[]edit{flag("--no-such-flag=1"), newURL}, admin.UsualPlay, "failed on a: unknown flag", 1},
		"another exit":                {good, always(admin.Exits("no")), "failed on a: no", 1},
		"never ready":                 {good, always(admin.NeverReady), "not ready on a: not ready after 1 s", 1},
		"never binds":                 {good, always(admin.NeverBinds), "idle on a: it was ready, but did not bind", 1},
		"every node is full":          {good, always(admin.FindsNoRoom), "passed on a", 2},
		"and only a file has changed": {[]edit{newURL}, always(admin.FindsNoRoom), "passed on a", 1},
		"only it finds no room":       {good, ifChanged(admin.FindsNoRoom), "idle on a: it found no node for a pod that the running revision binds: no room", 3},
		"one node starts nothing":     {good, onlyB(admin.Play{}), "passed on b", 2},
		"no node starts anything":     {good, always(admin.Play{}), "no verdict on a: its container did not start", 3},
		"one node reboots":            {good, onlyB(exitsWith(255)), "passed on b", 2},
		"it always ends with 0":       {good, always(exitsWith(0)), "failed on a", 3},
		"one node runs out of memory": {good, onlyB(outOfMemory()), "passed on b", 2},
		"every node does":             {good, always(outOfMemory()), "impossible on : its container was killed: it exited with code 137 (OOMKilled)", 6},
		"every node evicts it":        {good, always(admin.Evicted()), "impossible on : the kubelet ended its pod: Evicted", 6},
		"one port is taken":           {good, onlyB(portTaken), "passed on b", 2},
		"every port is taken":         {good, always(portTaken), "impossible on : another process listens", 2},
		"its own configuration":       {[]edit{flag("--config=/elsewhere")}, admin.UsualPlay, "impossible on : an override replaces", 0},
		"a file of the host":          {[]edit{flag("--client-ca-file=" + scheduler.CertDir + "/ca.crt")}, admin.UsualPlay, "impossible on : --client-ca-file names a file", 0},
		"a wrong port":                {[]edit{flag("--secure_port=1")}, admin.UsualPlay, "failed on : it would never be ready", 0},
		"too short a deadline":        {[]edit{flag("--leader-elect-renew-deadline=107ms")}, admin.UsualPlay, "failed on : it could not keep", 0},
		"another Lease":               {[]edit{flag("--leader-elect-resource-name=other")}, admin.UsualPlay, "failed on : it could never lead", 0},
		"a Lease nowhere":             {[]edit{flag("--leader-elect-resource-namespace=none")}, admin.UsualPlay, "failed on : it could never lead", 0},
		"no default profile": {[]edit{{scheduler.Config, scheduler.ConfigKey, `"kind"`, `"profiles":[{"schedulerName":"x"}],"kind"`}}, admin.UsualPlay,
			"failed on : it would bind no ordinary pod", 0},
	} {
		t.Run(name, func(t *testing.T) {
			a, candidate, before := a.For(t), staticpod.Candidate{Number: 2, Objects: running, Running: running, ReadyWithin: time.Second}, len(trials.Seen())
			for _, e := range test.edits {
				candidate.Objects = e.on(candidate.Objects)
			}
			trials.Set(test.play)
			ctx, cancel := context.WithTimeout(t.Context(), a.Patience)
			defer cancel()
			result, err := r.Run(ctx, candidate, func(string) {})
			a.Must(err)
			got := fmt.Sprintf("%s on %s: %s", result.Outcome, result.Node, result.Why)
			if runs := len(trials.Seen()) - before; !strings.HasPrefix(got, test.want) || runs != test.runs {
				t.Errorf("after %d runs: %s", runs, got)
			}
			a.Must(r.sweep(ctx))
			a.AwaitNoTrial()
		})
	}

	t.Run("a trial can touch nothing real", func(t *testing.T) {
		s, err := readSetup(flag("--leader-elect-resource-namespace=default").on(running), 2, "a")
		a.For(t).Must(err)
		o := s.objects("trial-x", "a", []string{"a", "b"})
		s.pod = *o.pod
		if settings, _ := s.settings(); settings.lease.String() != scheduler.OperatorNamespace+"/kube-scheduler" || settings.securePort != port || !strings.HasSuffix(settings.configPath, ownConfig) {
			t.Errorf("it has the settings %+v", settings)
		}
		if files := fmt.Sprint(o.pod.Spec.Volumes); strings.Contains(files, scheduler.RecoveryToken.Name) || !strings.Contains(files, scheduler.CABundle.Name) {
			t.Errorf("it has the volumes %s", files)
		}
		if slices.ContainsFunc(o.pod.Spec.Volumes, func(v corev1.Volume) bool { return v.HostPath != nil }) || o.canaries[0].Spec.SchedulerName != "trial-x" {
			t.Errorf("it has the pods %+v and %+v", o.pod.Spec, o.canaries)
		}
		if choice := o.canaries[0].Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms; len(choice) != 2 {
			t.Errorf("its canary may go to %+v", choice)
		}
	})
}

func TestATrialsConfigurationPreemptsNothingAndAsksNoExtender(t *testing.T) {
	const off = `{"plugins":{"postFilter":{"disabled":[{"name":"*"}]}},"schedulerName":`
	for given, want := range map[string]string{
		`{}`:                              `{"profiles":[` + off + `"t"}]} [{default-scheduler t}]`,
		`{"profiles":[null]}`:             `{"profiles":[` + off + `"t"}]} [{default-scheduler t}]`,
		`{"profiles":[{"plugins":null}]}`: `{"profiles":[` + off + `"t"}]} [{default-scheduler t}]`,
		`{"profiles":[{"schedulerName":"b","plugins":{"postFilter":{"enabled":[]}}},{"schedulerName":"default-scheduler"}]}`: `{"profiles":[` +
			`{"plugins":{"postFilter":{"enabled":[]}},"schedulerName":"t-unused-0"},` + off + `"t-0"},` + off + `"t"}]} [{default-scheduler t} {b t-0}]`,
		`{"extenders":[{"managedResources":[]},{"managedResources":[{"name":"a/b"}]}]}`: `{"extenders":[{"managedResources":[{"name":"scheduler.openshift.io/t-0"}]},` +
			`{"managedResources":[{"name":"a/b"}]}],"profiles":[` + off + `"t"}]} [{default-scheduler t}]`,
	} {
		if c := newTrialConfig(given, "t"); fmt.Sprint(c.text, " ", c.profiles) != want {
			t.Errorf("%s gives\n%s %v", given, c.text, c.profiles)
		}
	}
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
		want staticpod.Outcome
	}{
		"it exited":           {podwatch.Observation{Pod: status(func(*corev1.PodStatus) {})}, staticpod.Failed},
		"after an outage":     {podwatch.Observation{Pod: status(func(*corev1.PodStatus) {}), AfterOutage: true}, staticpod.NoVerdict},
		"it was deleted":      {podwatch.Observation{}, disrupted},
		"it was evicted":      {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.Reason = "Evicted" })}, disrupted},
		"it was killed":       {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.ContainerStatuses[0].State.Terminated.ExitCode = 137 })}, disrupted},
		"it ended on SIGTERM": {podwatch.Observation{Pod: &corev1.Pod{Status: exitsWith(0).Status}}, ambiguous},
		"a reboot lost it":    {podwatch.Observation{Pod: &corev1.Pod{Status: exitsWith(-1).Status}}, ambiguous},
		"the node is full":    {podwatch.Observation{Pod: status(func(s *corev1.PodStatus) { s.Reason, s.ContainerStatuses = "OutOfcpu", nil })}, staticpod.Impossible},
		"a slow pull":         {podwatch.Observation{Pod: &corev1.Pod{Status: corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{pulling}}}, Waited: time.Hour}, pending},
	} {
		if got := judgePod(test.Observation); got.Outcome != test.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestATrialAvoidsANodeThatIsShortOfMemory(t *testing.T) {
	for _, test := range []struct{ short, on, after, want string }{
		{"", "", "", "a"}, {"", "", "c", "a"}, {"", "b", "b", "b"},
		{"a", "", "", "b"}, {"ab", "", "", "c"}, {"b", "", "a", "c"}, {"b", "b", "", "a"},
		{"abc", "", "", "a"}, {"abc", "b", "", "b"}, {"bc", "", "a", "b"},
	} {
		nodes := cache.NewIndexer(cache.MetaNamespaceKeyFunc, nil)
		for _, name := range []string{"a", "b", "c"} {
			pressure := corev1.NodeCondition{Type: corev1.NodeMemoryPressure, Status: corev1.ConditionFalse}
			if strings.Contains(test.short, name) {
				pressure.Status = corev1.ConditionTrue
			}
			if err := nodes.Add(&corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{pressure}}}); err != nil {
				t.Fatal(err)
			}
		}
		r := Runner{nodes: corev1listers.NewNodeLister(nodes)}
		if got := r.choose([]string{"a", "b", "c"}, staticpod.Candidate{On: test.on, After: test.after}); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestACanaryOutlastsAFailedTryForTheLease(t *testing.T) {
	const longestRetry = 26 * 2200 * time.Millisecond
	refused := corev1.PodCondition{Type: corev1.PodScheduled, Reason: corev1.PodReasonSchedulerError, Message: "no way"}
	if got := judgeCanary(podwatch.Observation{Pod: &corev1.Pod{}, Waited: longestRetry}, defaultLimits); got.Outcome != pending {
		t.Errorf("a scheduler that does not lead yet: %+v", got)
	}
	failing := &corev1.Pod{Status: corev1.PodStatus{Conditions: []corev1.PodCondition{refused}}}
	if got := judgeCanary(podwatch.Observation{Pod: failing, Waited: 21 * time.Second}, defaultLimits); got.Outcome != staticpod.Idle {
		t.Errorf("a scheduler that leads, and fails to bind: %+v", got)
	}
}

func TestTheFlagThatAnErrorNames(t *testing.T) {
	for cause, want := range map[string]string{
		"unknown flag: --secure_port":                          "secure_port true",
		`invalid argument "x" for "--secure-port" flag: no`:    "secure-port false",
		`invalid argument "x" for "-p, --secure-port" flag: a`: "secure-port false",
		"not ready after 60 s: unknown flag: --x":              " false",
	} {
		if result := exited(cause); fmt.Sprint(result.Flag, " ", result.UnknownFlag) != want {
			t.Errorf("%s: %+v", cause, result)
		}
	}
}

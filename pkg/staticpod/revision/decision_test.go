package revision

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

var (
	now = time.Now()

	kubeconfig    = ID{Kind: ConfigMap, Name: "kubeconfig"}
	bundle, extra = ID{Kind: ConfigMap, Name: "bundle"}, ID{Kind: Secret, Name: "extra"}

	decisionTable = Table{
		{ID: pod, Plain: []string{"k"}},
		{ID: kubeconfig, Rules: map[string]semantic.Rule{"k": semantic.Kubeconfig}, ReportedKey: "k"},
		{ID: bundle, Rules: map[string]semantic.Rule{"k": semantic.CABundle}, Optional: true},
		{ID: extra, Optional: true},
	}
)

func at(host string) Content {
	return holding("clusters:\n- name: c\n  cluster:\n    server: https://" + host + "\n")
}

func stored(copies Objects) Revision {
	return Revision{Copies: copies, Status: &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{ReadyAnnotation: "true"}}}}
}

// settled has revisions 1 and 2, and three nodes that run 2.
func settled() State {
	s := State{
		Now: now, Resources: decisionTable, Published: 2, RepairAfter: DefaultRepairAfter,
		Revisions: Set{1: stored(Objects{pod: holding("old"), kubeconfig: at("seed")}), 2: stored(Objects{pod: holding("new"), kubeconfig: at("seed")})},
		Nodes:     Nodes{Expected: 3},
	}
	s.Snapshot.Objects = maps.Clone(s.Revisions[2].Copies)
	for _, name := range []string{"a", "b", "c"} {
		s.Nodes.Items = append(s.Nodes.Items, Node{Name: name, Current: 2, Runs: 2, PodReady: true, Reports: Objects{kubeconfig: at("seed")}})
	}
	return s
}

func TestARelocationIsFreeOnlyIfEveryNodeSaysSo(t *testing.T) {
	node := func(change func(*Node)) func(*State) { return func(s *State) { change(&s.Nodes.Items[1]) } }
	for name, test := range map[string]struct {
		spoil func(*State)
		// The action while the reports are not yet due, and afterwards.
		early, late Action
	}{
		"every node has moved":      {func(*State) {}, Mend, Mend},
		"a Node came back as new":   {node(func(n *Node) { n.Current = 0 }), Mend, Mend},
		"one was missed":            {node(func(n *Node) { n.Reports[kubeconfig] = at("seed") }), Revise, Revise},
		"a report is cut short":     {node(func(n *Node) { n.Reports[kubeconfig] = holding("clusters:\n- name: c\n  clu") }), Revise, Revise},
		"a report is empty":         {node(func(n *Node) { n.Reports = Objects{} }), Revise, Revise},
		"a report is old":           {node(func(n *Node) { n.Reloaded = true }), Revise, Revise},
		"one runs another revision": {node(func(n *Node) { n.Runs = 1 }), Revise, Revise},
		"one is being installed":    {node(func(n *Node) { n.Current, n.Target = 1, 2 }), Revise, Revise},
		"the pod changed too":       {func(s *State) { s.Snapshot.Objects[pod] = holding("newer") }, Revise, Revise},
		"the copy is gone":          {func(s *State) { delete(s.Revisions[2].Copies, kubeconfig) }, Revise, Revise},
		"the status is gone":        {func(s *State) { s.Revisions[2] = Revision{Copies: s.Revisions[2].Copies} }, Revise, Revise},
		"a pod has not appeared":    {node(func(n *Node) { n.Runs, n.PodReady, n.Reports = 0, false, nil }), AwaitReports, Revise},
		"a pod is not ready":        {node(func(n *Node) { n.PodReady = false }), AwaitReports, Revise},
		"a Node is down":            {node(func(n *Node) { n.Down = true }), AwaitReports, Revise},
		"no Node is back":           {func(s *State) { s.Nodes.Items = nil }, AwaitReports, Revise},
		"one is silent, one missed": {func(s *State) { s.Nodes.Items[0].Reports, s.Nodes.Items[1].Reports[kubeconfig] = nil, at("seed") }, Revise, Revise},
		"a Node is not back":        {func(s *State) { s.Nodes.Items = s.Nodes.Items[1:] }, AwaitReports, Mend},
	} {
		s := settled()
		s.Snapshot.Objects[kubeconfig] = holding(`{"clusters":[{"name":"c","cluster":{"server":"https://moved"}}]}`)
		for _, n := range s.Nodes.Items {
			n.Reports[kubeconfig] = at("moved")
		}
		test.spoil(&s)
		late := Decide(s)
		s.Nodes.ReportsDue = now.Add(time.Second)
		if early := Decide(s); early.Action != test.early || late.Action != test.late || early.Action == AwaitReports && early.RecheckAt != s.Nodes.ReportsDue {
			t.Errorf("%s: got %s and then %s", name, early.Action, late.Action)
		}
	}
}

func TestDrift(t *testing.T) {
	repairedAgo := func(ago time.Duration) func(*State, *Node) {
		return func(s *State, n *Node) {
			record := NewRecord(1, []semantic.Difference{{Resource: "node/b"}}, nil)
			n.Runs, s.Revisions[2].Status.Data = 1, map[string]string{RecordKey: record.Encode()}
			s.Revisions[2].Status.CreationTimestamp = metav1.NewTime(now.Add(-ago))
		}
	}
	for name, test := range map[string]struct {
		spoil func(*State, *Node)
		fault string
		next  int32
	}{
		"at rest":                     {func(*State, *Node) {}, "", 0},
		"the previous manifest":       {func(_ *State, n *Node) { n.Runs = 1 }, "runs revision 1, but should run 2", 3},
		"no manifest":                 {func(_ *State, n *Node) { n.Runs = 0 }, "has no pod", 3},
		"etcd was restored":           {func(s *State, n *Node) { n.Runs, s.Nodes.Items[0].Runs = 3, 4 }, "runs revision 3", 5},
		"a file that was missed":      {func(_ *State, n *Node) { n.Reports[kubeconfig] = at("other") }, "started with other content than kubeconfig-2", 3},
		"a report that is old":        {func(_ *State, n *Node) { n.Reports[kubeconfig], n.Reloaded = at("other"), true }, "", 0},
		"a report cut short":          {func(_ *State, n *Node) { n.Reports[kubeconfig] = holding("{") }, "", 0},
		"a reboot":                    {func(_ *State, n *Node) { n.Runs, n.Down = 0, true }, "", 0},
		"its installer is at work":    {func(_ *State, n *Node) { n.Current, n.Target, n.Runs = 1, 2, 0 }, "", 0},
		"a new node":                  {func(_ *State, n *Node) { n.Current, n.Runs = 0, 0 }, "", 0},
		"its turn is yet to come":     {func(_ *State, n *Node) { n.Current, n.Runs = 1, 0 }, "has no pod", 0},
		"another is being installed":  {func(s *State, n *Node) { n.Runs, s.Nodes.Items[0].Target = 0, 2 }, "has no pod", 0},
		"repaired 59 minutes ago":     {repairedAgo(59 * time.Minute), "runs revision 1", 0},
		"repaired over an hour since": {repairedAgo(61 * time.Minute), "runs revision 1", 3},
	} {
		s := settled()
		test.spoil(&s, &s.Nodes.Items[1])
		s.DriftingSince = map[string]time.Time{"b": now.Add(-DefaultRepairAfter + time.Second)}
		early := Decide(s)
		if early.Action != None || (len(early.Drifts) > 0) != (test.fault != "") || !strings.Contains(fmt.Sprint(early.Drifts), test.fault) {
			t.Errorf("%s: at first %s, with %v", name, early.Action, early.Drifts)
		}
		if test.next != 0 && !early.RecheckAt.Equal(now.Add(time.Second)) {
			t.Errorf("%s: it would look again at %s", name, early.RecheckAt)
		}
		s.Now = now.Add(time.Second)
		late := Decide(s)
		if late.Next != test.next || (late.Action == Revise) != (test.next != 0) {
			t.Errorf("%s: then %s of revision %d", name, late.Action, late.Next)
		}
		if reason := decisionTable.Reason(NewRecord(2, late.Differences, nil)); test.next != 0 && (!strings.HasPrefix(reason, "node b does not run its revision") || !strings.Contains(reason, test.fault)) {
			t.Errorf("%s: the reason is %q", name, reason)
		}
	}
}

func TestAnExpiredCAWaitsForTheNextRealChange(t *testing.T) {
	ca, err := pki.NewCA("valid")
	if err != nil {
		t.Fatal(err)
	}
	expired, _, err := ca.Issue(pki.CertOptions{CommonName: "expired", NotAfter: now.Add(-time.Second)})
	if err != nil {
		t.Fatal(err)
	}
	s := settled()
	s.Revisions[2].Copies[bundle], s.Snapshot.Objects[bundle] = holding(string(expired)+string(ca.PEM())), holding(string(ca.PEM()))
	if d := Decide(s); d.Action != None {
		t.Errorf("an expiry alone gives %s for %v", d.Action, d.Differences)
	}

	before := s
	before.Now = now.Add(-time.Minute)
	if Decide(before).Action != Revise {
		t.Error("removing it while it was valid made no revision")
	}
	s.Snapshot.Objects[pod] = holding("newer")
	if d := Decide(s); d.Action != Revise || !strings.Contains(fmt.Sprint(d.Differences), "removed CN=expired") {
		t.Errorf("with a real change it gives %s for %v", d.Action, d.Differences)
	}
}

func TestALostRevisionIsDescribedFromTheNewestWholeOne(t *testing.T) {
	s := settled()
	delete(s.Revisions, 2)
	d := Decide(s)
	if want := "[configmap/pod k: old -> new configmap/revision-status-2: changed (it was missing)]"; fmt.Sprint(d.Differences) != want || d.Previous != 1 || d.Next != 3 {
		t.Errorf("revision %d differs from %d by %v", d.Next, d.Previous, d.Differences)
	}
}

func TestABadOptionalInputBringsNoOldCopyBack(t *testing.T) {
	s := settled()
	s.Revisions[1].Copies[extra], s.Snapshot.Failed = holding("old"), map[ID]error{extra: errors.New("bad")}
	if d := Decide(s); d.Action != None {
		t.Errorf("got %s for %v", d.Action, d.Differences)
	}
}

func TestTheLastNumber(t *testing.T) {
	s := settled()
	s.Published, s.Nodes = math.MaxInt32, Nodes{}
	if d := Decide(s); d.Action != Blocked || !strings.Contains(d.Err.Error(), "the last that can be numbered") {
		t.Errorf("got %s", d.Action)
	}
}

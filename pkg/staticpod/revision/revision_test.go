package revision

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

var (
	pod, config, cert = ID{ConfigMap, "pod"}, ID{ConfigMap, "config"}, ID{Secret, "cert"}

	table = Table{
		{ID: pod, Needs: func(c Content) []ID {
			if strings.Contains(c.Data["k"], "tls") {
				return []ID{cert}
			}
			return nil
		}},
		{ID: config},
		{ID: cert, Optional: true},
	}
)

func holding(value string) Content { return Content{Data: map[string]string{"k": value}} }

func ready(copies Objects) Revision {
	return Revision{Status: &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{ReadyAnnotation: "true"}}}, Copies: copies}
}

func TestOnlyAPlainNumberNamesARevision(t *testing.T) {
	for name, want := range map[string]int32{"a-b-7": 7, "a-2147483647": 1<<31 - 1, "a": 0, "a-": 0, "a-0": 0, "a-07": 0, "a-+7": 0, "a-7x": 0, "a-2147483648": 0} {
		if _, n, ok := SplitName(name); n != want || ok != (want != 0) {
			t.Errorf("%s gives %d, %t", name, n, ok)
		}
	}
}

func TestLatestIgnoresWhatIsNotReadyAndComplete(t *testing.T) {
	whole := Objects{pod: holding("p"), config: holding("c")}
	terminating := ready(whole)
	terminating.Status.DeletionTimestamp = &metav1.Time{}
	set := Set{3: ready(whole), 4: {Status: &corev1.ConfigMap{}, Copies: whole}, 5: {Copies: whole}, 6: terminating, 9999: ready(nil)}
	for published, want := range map[int32]int32{0: 3, 3: 3, 8: 8} {
		if got := table.Latest(set, published); got != want {
			t.Errorf("with %d published, the latest is %d", published, got)
		}
	}
}

func TestCarryingOver(t *testing.T) {
	broken := errors.New("broken")
	set := Set{
		1: ready(Objects{pod: holding("old"), cert: holding("cert 1")}),
		2: ready(Objects{pod: holding("tls"), config: holding("config 2")}),
		3: {Copies: Objects{pod: holding("abandoned")}},
	}
	for name, test := range map[string]struct {
		snapshot Snapshot
		latest   int32
		want     Objects
		says     string
	}{
		"a failed pod brings the certificate that it names": {
			snapshot: Snapshot{Objects: Objects{config: holding("new")}, Failed: map[ID]error{pod: broken}}, latest: 2,
			want: Objects{pod: holding("tls"), config: holding("new"), cert: holding("cert 1")},
		},
		"but not over a renewed one": {
			snapshot: Snapshot{Objects: Objects{config: holding("new"), cert: holding("renewed")}, Failed: map[ID]error{pod: broken}}, latest: 2,
			want: Objects{pod: holding("tls"), config: holding("new"), cert: holding("renewed")},
		},
		"an optional resource that nothing needs is dropped": {
			snapshot: Snapshot{Objects: Objects{pod: holding("plain")}, Failed: map[ID]error{config: broken}}, latest: 2,
			want: Objects{pod: holding("plain"), config: holding("config 2")},
		},
		"nothing to carry": {snapshot: Snapshot{Objects: Objects{pod: holding("p")}, Failed: map[ID]error{config: broken}}, latest: 1, says: "required configmap/config cannot be rendered"},
		"a need unmet":     {snapshot: Snapshot{Objects: Objects{pod: holding("tls"), config: {}}}, says: "configmap/pod needs secret/cert"},
		"absent":           {snapshot: Snapshot{Objects: Objects{pod: {}}}, latest: 2, says: "required configmap/config does not exist"},
		"waiting":          {snapshot: Snapshot{Objects: Objects{pod: {}}, Waiting: map[ID]error{config: broken}}, latest: 1, says: "waiting for configmap/config"},
		"the last copy stands in for what is awaited": {
			snapshot: Snapshot{Objects: Objects{pod: holding("plain")}, Waiting: map[ID]error{config: broken}}, latest: 2,
			want: Objects{pod: holding("plain"), config: holding("config 2")},
		},
	} {
		got, _, err := table.Complete(test.snapshot, set.Newest(test.latest))
		if diff := cmp.Diff(test.want, got); diff != "" || (err == nil) != (test.says == "") || !strings.Contains(fmt.Sprint(err), test.says) {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestReasons(t *testing.T) {
	wanted := Objects{pod: holding("a"), config: holding("b"), cert: holding("s3cret")}
	for start, latest := range map[string]Revision{
		"required configmap/config has changed: configmap/config k: ":            ready(Objects{pod: holding("a"), config: holding("c"), cert: holding("s3cret")}),
		"optional secret/cert has been created,required configmap/pod has chang": ready(Objects{pod: {}, config: holding("b")}),
		"optional secret/cert has changed: secret/cert k: ":                      ready(Objects{pod: holding("a"), config: holding("b"), cert: holding("old s3cret")}),
		"required configmap/pod has been created: configmap/pod: added (its cop": ready(Objects{config: holding("b"), cert: holding("s3cret")}),
		"required configmap/revision-status-4 has changed: ":                     {Copies: wanted},
	} {
		record := NewRecord(4, table.Outdated(Set{4: latest}, 4, wanted), nil)
		if reason := table.Reason(record); !strings.HasPrefix(reason, start) || strings.Contains(reason+record.Encode(), "s3cret") {
			t.Errorf("want %q..., got %q with %s", start, reason, record.Encode())
		}
	}
	if differences := table.Outdated(Set{4: ready(wanted)}, 4, wanted); len(differences) != 0 {
		t.Errorf("a current revision is outdated by %v", differences)
	}
}

func TestAFloodOfDifferencesIsBoundedAndHidesNoResource(t *testing.T) {
	flood := Content{Data: map[string]string{}}
	for i := range 1000 {
		flood.Data[strconv.Itoa(i)] = strings.Repeat("\x01<", 300)
	}
	record := NewRecord(1, table.Diff(Objects{pod: {}, config: holding("a")}, Objects{pod: flood, config: holding("b")}), nil)
	reason := table.Reason(record)
	if len(record.Encode()) > 33<<10 || len(strconv.Quote(reason)) > maxReasonBytes || len(record.Differences)+record.Omitted != 1001 {
		t.Errorf("the record takes %d bytes for %d+%d differences, and the reason %d", len(record.Encode()), len(record.Differences), record.Omitted, len(reason))
	}
	if !slices.ContainsFunc(record.Differences, func(d semantic.Difference) bool { return d.Resource == config.String() }) {
		t.Error("the one difference in the config was crowded out")
	}
}

// This text is what clusters hold. It must stay readable in every later release.
func TestRecordVersion1(t *testing.T) {
	const stored = `{"version":1,"previous":3,"resources":["configmap/pod"],"differences":[{"resource":"configmap/pod","key":"k","path":"p","change":"changed","from":"a","to":"b","note":"n"}],"omitted":2,"carried":["secret/cert"]}`
	want := Record{Version: 1, Previous: 3, Resources: []string{"configmap/pod"}, Omitted: 2, Carried: []string{"secret/cert"},
		Differences: []semantic.Difference{{Resource: "configmap/pod", Key: "k", Path: "p", Change: semantic.Changed, From: "a", To: "b", Note: "n"}}}
	got, err := ParseRecord(stored)
	if diff := cmp.Diff(want, got); err != nil || diff != "" || want.Encode() != stored {
		t.Errorf("%v\n%s\n%s", err, diff, want.Encode())
	}
	for _, unreadable := range []string{`{"version":2}`, `{}`, `{"version":1`} {
		if _, err := ParseRecord(unreadable); err == nil {
			t.Errorf("%s was accepted", unreadable)
		}
	}
}

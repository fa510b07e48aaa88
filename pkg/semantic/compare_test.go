package semantic

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

func TestUnreadableValuesAreComparedByBytes(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x]\n"
	for i := 1; i < 30; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	deep := strings.Repeat("[", 200) + strings.Repeat("]", 200)
	for _, c := range []struct {
		name       string
		rule       Rule
		value, why string
	}{
		{"parse error", Pod, "a: b\nc: [", "not valid YAML near line 2"},
		{"empty", Kubeconfig, "", "not a YAML or JSON object"},
		{"duplicate YAML key", Pod, podYAML + "kind: Pod\n", "duplicate key"},
		{"duplicate JSON key", Pod, edit(asJSON(podYAML), "{", `{"kind":"Pod",`), "duplicate key"},
		{"duplicate key in raw args", SchedulerConfig, edit(asJSON(configYAML), `"count"`, `"count":2,"count"`), "duplicate key"},
		{"raw keys that differ in case", SchedulerConfig, edit(configYAML, "count", "Count: 2, count"), "duplicate key"},
		{"keys that collide in JSON", Pod, podYAML + "  nodeSelector: {1: a, '1': b}\n", "duplicate key"},
		{"placeholder in a key", Pod, podYAML + "  nodeSelector: {rREVISION: a, r5: b}\n", "placeholder in a key"},
		{"duplicate name", Kubeconfig, edit(kubeconfigYAML, "loopback", "lb-int"), "same name"},
		{"second document", Kubeconfig, kubeconfigYAML + "---\na: 1\n", "second document"},
		{"unknown field", Kubeconfig, kubeconfigYAML + "extra: 1\n", "unknown field"},
		{"unknown field in args", SchedulerConfig, edit(configYAML, "filterTimeout", "timeout"), "unknown field"},
		{"letter case", Pod, edit(podYAML, "hostNetwork", "hostnetwork"), "letter case"},
		{"bare placeholder", Pod, edit(podYAML, `"REVISION"`, "REVISION"), "wrong type in metadata.labels"},
		{"flow YAML", SchedulerConfig, "{kind: KubeSchedulerConfiguration}", "not valid JSON"},
		{"no kind", Pod, "spec: {}", "no apiVersion or no kind"},
		{"other group", Pod, configYAML, "another apiVersion or kind"},
		{"other kind", Pod, "apiVersion: v1\nkind: Secret", "another apiVersion or kind"},
		{"integer past 64 bits", SchedulerConfig, edit(configYAML, "count: 1", "count: 18446744073709551617"), "too large"},
		{"huge exponent", Pod, edit(podYAML, "1000m", `"1e-999999999"`), "exponent"},
		{"nested aliases", Kubeconfig, laughs, "excessive aliasing"},
		{"large aliases", Kubeconfig, "a: &a " + strings.Repeat("x", 1e4) + "\nb: [" + strings.Repeat("*a,", 500) + "]", "excessive aliasing"},
		{"alias cycle", Kubeconfig, "a: &a [*a]\n#" + strings.Repeat(" ", 99), "levels deep"},
		{"deep YAML", Kubeconfig, "a: " + deep, "levels deep"},
		{"deep, and of no known type", Document, "a: " + deep, "levels deep"},
		{"a million values in YAML", Document, "a: [" + strings.Repeat("1,", 1<<20) + "1]", "more than a million"},
		{"a million values in JSON", Document, `{"a":[` + strings.Repeat("1,", 1<<20) + "1]}", "more than a million"},
		{"deep JSON", SchedulerConfig, edit(asJSON(configYAML), `["a","b"]`, deep), "levels deep"},
		{"too large", Pod, podYAML + strings.Repeat("\n", maxValueSize), "larger than 4 MiB"},
		{"no certificate", CABundle, "# none", "no PEM block"},
		{"headers", PEMBlocks, edit(keyA, "-\n", "-\nProc-Type: 4,ENCRYPTED\n\n"), "headers"},
		{"damaged block", CABundle, edit(certA, "\nM", "\n!") + certB, "BEGIN line"},
		{"byte-order mark before a block", CABundle, "\ufeff" + certA + certB, "BEGIN line"},
		{"damaged certificate", CABundle, certA + encodePEM("CERTIFICATE", []byte("x")), "block 2"},
		{"unknown rule", "toml", "a = 1", "unknown rule"},
	} {
		t.Run(c.name, func(t *testing.T) {
			err := Check(c.rule, []byte(c.value))
			if err == nil || !strings.Contains(err.Error(), c.why) {
				t.Fatalf("Check = %v, want %q", err, c.why)
			}
			wantSame(t, c.rule, c.value, c.value)
			got := wantDifferent(t, c.rule, c.value, c.value+"\n")
			if len(got) != 1 || !strings.Contains(got[0].Note, err.Error()) {
				t.Errorf("got %v, want one difference that notes %q", got, err)
			}
		})
	}
}

func TestTwoUnparsableFilesOneWithAnExtraKey(t *testing.T) {
	for rule := range documents {
		wantDifferent(t, rule, `{"a": 1,,}`, `{"a": 1,, "b": 2}`)
	}
}

func TestCheckAcceptsWhatARuleReads(t *testing.T) {
	for rule, value := range map[Rule]string{
		"": "\xff", Bytes: "", Kubeconfig: kubeconfigYAML, SchedulerConfig: configYAML, Pod: podYAML, CABundle: certA, PEMBlocks: keyA,
	} {
		if err := Check(rule, []byte(value)); err != nil {
			t.Errorf("Check(%q) = %v", rule, err)
		}
	}
}

func TestEqualBytesAllocateNothing(t *testing.T) {
	from, to := []byte(podYAML), []byte(podYAML)
	if n := testing.AllocsPerRun(10, func() { Compare(Subject{Rule: Pod}, from, to) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestPresence(t *testing.T) {
	for _, c := range []struct {
		subject     Subject
		value, want string
	}{
		{Subject{}, "4.23.0", "4.23.0"},
		{Subject{}, "", `""`},
		{Subject{}, "a\nb", "3 bytes"},
		{Subject{}, `{"token":"x"}`, "13 bytes"},
		{Subject{Secret: true}, "token", mask.Masked},
		{Subject{Rule: Kubeconfig}, "token: x", "8 bytes"},
		{Subject{Rule: PEMBlocks, Secret: true}, keyA, mask.Masked},
		{Subject{Rule: PEMBlocks, Secret: true}, certA, described("a", certA)},
		{Subject{Rule: CABundle}, certA + certB, "2 certificates, first " + described("a", certA)},
	} {
		c.subject.Resource, c.subject.Key = "r", "k"
		for change, want := range map[Change]Difference{
			Added:   {Resource: "r", Key: "k", Change: Added, To: c.want},
			Removed: {Resource: "r", Key: "k", Change: Removed, From: c.want},
		} {
			if got := Presence(c.subject, change, []byte(c.value)); got != want {
				t.Errorf("got %#v, want %#v", got, want)
			}
		}
	}
}

func TestDifferenceFormats(t *testing.T) {
	for _, c := range []struct {
		d          Difference
		line, json string
	}{
		{Difference{Change: Removed}, "removed", `{"change":"removed"}`},
		{Difference{"r", "k", "p", Changed, "a\n", "\x1b\u202e", "why"}, `r k p: a\n -> \x1b\u202e (why)`,
			`{"resource":"r","key":"k","path":"p","change":"changed","from":"a\n","to":"\u001b` + "\u202e" + `","note":"why"}`},
	} {
		if got := c.d.String(); got != c.line {
			t.Errorf("got %s, want %s", got, c.line)
		}
		if got := string(must(json.Marshal(c.d))); got != c.json {
			t.Errorf("got %s, want %s", got, c.json)
		}
	}
}

func TestFieldsWithoutJSONTagsAreCompared(t *testing.T) {
	type Inner struct{ Shared string }
	type untagged struct {
		First, Second string
		Skipped       string `json:"-"`
	}
	meaning := func(value untagged) *node {
		n, err := converter{}.convert(reflect.ValueOf(value))
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	for _, other := range []untagged{{"x", "b", "c"}, {"a", "x", "c"}, {"a", "b", "x"}, {"b", "a", "c"}} {
		if equal(meaning(untagged{"a", "b", "c"}), meaning(other)) {
			t.Errorf("%+v is taken for the same", other)
		}
	}
	shadowing := struct {
		Inner
		Shared string
	}{Inner{"a"}, "b"}
	if _, err := (converter{}).convert(reflect.ValueOf(shadowing)); err == nil {
		t.Error("one field overwrote another of its name")
	}
}

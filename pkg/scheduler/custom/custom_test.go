package custom

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

func TestEveryLayoutIsTheSamePart(t *testing.T) {
	want, layouts := Read(configs.Weighted(2)), configs.Layouts(2)
	layouts["UTF-16"], _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(configs.Weighted(2))
	layouts["fields that are ours"] = configs.Weighted(2) + "leaderElection: {leaderElect: false}\nclientConnection: {kubeconfig: /x}"
	for name, text := range layouts {
		if got := Read(text); got.Err != nil || got.Part != want.Part {
			t.Errorf("%s gives %+v", name, got)
		}
	}
	if got := Read(configs.Weighted(3)); got.Part == want.Part || want.JSON == "" {
		t.Errorf("another weight gives %+v", got)
	}
}

func TestTheOrderOfPluginConfigMeansNothing(t *testing.T) {
	read := func(plugins string) File {
		return Read(configs.Head + "profiles: [{schedulerName: a, pluginConfig: [" + plugins + "]}]")
	}
	if a, b := read("{name: NodeAffinity}, {name: VolumeBinding, args: {}}"), read("{name: VolumeBinding}, {name: NodeAffinity}"); a.Part != b.Part || a.JSON == "" {
		t.Errorf("they give %+v and %+v", a, b)
	}
}

func TestRefusals(t *testing.T) {
	const head = configs.Head
	aliases := head + "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i <= 8; i++ {
		aliases += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	arguments := func(args string) string {
		return head + "profiles: [{schedulerName: a, pluginConfig: [{name: NodeResourcesFit, args: " + args + "}]}]"
	}
	cases := map[string]string{
		"\n":                                        "it is empty",
		"[]":                                        "it is no object",
		head + "a: [":                               "not valid YAML near line",
		head + "---\n" + head:                       "a second document",
		head + "kind: " + kind:                      "a duplicate key",
		`{"parallelism":1,"parallelism":2}`:         "a duplicate key",
		"kind: Policy\napiVersion: v1":              "kind: write KubeSchedulerConfiguration",
		"kind: " + kind:                             "apiVersion: write",
		head + "parallelism: '16'":                  "parallelism: its value has the wrong type; write a whole number",
		head + "Parallelism: 16":                    "Parallelism: there is no such field",
		head + "profiles: {schedulerName: a}":       "profiles: its value has the wrong type; write a list",
		head + "extenders: [{urlPrefix:s3cret}]":    "extenders[0].(masked): there is no such field; is a space missing",
		head + "extenders: [{httpTimeout: s3cret}]": "with its unit",
		head + "extenders: [{httpTimeout: 30}]":     `"5s"`,
		head + "extenders: [{tlsConfig: {caData: s3cret!}}]":              "is not base64",
		head + "extenders: [{urlPrefix: 'u:s3cret@host'}]":                "urlPrefix: it is no URL",
		arguments("{kind: NodeAffinityArgs}"):                             "another apiVersion or kind",
		arguments("[]"):                                                   "args: its value has the wrong type",
		head + "profiles:" + strings.Repeat("\n- {schedulerName: a}", 17): "keep at most 16",
		head + "#" + strings.Repeat("x", maxBytes):                        "over the limit of 128 KiB",
		aliases: "excessive aliasing",
	}
	for _, bad := range configs.Refused {
		cases[bad.Text] = bad.Says
	}
	for text, says := range cases {
		got := Read(text)
		if message := fmt.Sprint(got.Err); !strings.Contains(message, says) || strings.Contains(message, configs.Secret) || got.Part != (Part{}) {
			t.Errorf("%.300s\ngives %+v", text, got)
		}
	}
}

func TestWhatComesNearARefusalPasses(t *testing.T) {
	texts := []string{
		"profiles: [{schedulerName: a, plugins: {filter: {disabled: [{name: TaintToleration}]}, multiPoint: {disabled: [{name: PodTopologySpread}]}}}]",
		"profiles: [{schedulerName: default-scheduler, plugins: {filter: {}, preScore: {disabled: [{name: '*'}]}, score: {disabled: [{name: '*'}]}}}]",
		"profiles: [{schedulerName: default-scheduler, pluginConfig: [{name: NodeAffinity, args: {addedAffinity: {preferredDuringSchedulingIgnoredDuringExecution: []}}}]}]",
		"profiles: [{schedulerName: a, pluginConfig: [{name: NodeResourcesFit, args: {apiVersion: kubescheduler.config.k8s.io/v1, kind: NodeResourcesFitArgs}}]}]",
		"extenders: [{urlPrefix: 'http://172.30.0.9/svc.', ignorable: true}]",
		"extenders: [{urlPrefix: 'https://ext.svc.example.com', ignorable: true, httpTimeout: 5s, tlsConfig: {insecure: true}}]",
	}
	for _, bad := range configs.Rejected {
		texts = append(texts, strings.TrimPrefix(bad.Text, configs.Head))
	}
	for _, text := range texts {
		if got := Read(configs.Head + text); got.Err != nil || got.JSON == "" {
			t.Errorf("%s\ngives %+v", text, got)
		}
	}
}

func TestOurFieldsAreNamed(t *testing.T) {
	got := Read(configs.Head + "enableProfiling: true\nleaderElection: {leaderElect: false}\nclientConnection: {kubeconfig: /x, qps: 7.5}")
	if fmt.Sprint(got.Ignored) != "[enableProfiling leaderElection clientConnection.kubeconfig]" || !strings.Contains(got.JSON, `"clientConnection":{"qps":7.5},"kind"`) {
		t.Errorf("it gives %+v", got)
	}
}

func TestTheKey(t *testing.T) {
	if _, err := TextOf(&corev1.ConfigMap{Data: map[string]string{"config.yml": "x"}}); !strings.Contains(fmt.Sprint(err), "no key config.yaml, only config.yml") {
		t.Errorf("another key gives %v", err)
	}
	if text, err := TextOf(&corev1.ConfigMap{Data: map[string]string{"README": "y"}, BinaryData: map[string][]byte{Key: []byte("x")}}); text != "x" {
		t.Errorf("binary data gives %q and %v", text, err)
	}
}

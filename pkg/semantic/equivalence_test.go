package semantic

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
)

func TestDocumentSpelling(t *testing.T) {
	for rule, base := range documents {
		var pretty bytes.Buffer
		check(json.Indent(&pretty, []byte(asJSON(base)), "", "    "))
		rewritten := strings.ReplaceAll(string(must(yaml.JSONToYAML(pretty.Bytes()))), ": REVISION", `: "REVISION"`)
		t.Run(string(rule), func(t *testing.T) {
			testEquivalences(t, rule, base, []equivalence{
				{"compact JSON", asJSON(base), edit(asJSON(base), `"kind"`, `"Kind"`)},
				{"pretty-printed", pretty.String(), pretty.String() + "{}"},
				{"rewritten by a YAML library", rewritten, rewritten + "extra: 1\n"},
				{"no final newline", strings.TrimSuffix(base, "\n"), base[:len(base)-2]},
				{"comment", "# note\n" + base, edit(base, "/etc/", "/#etc/")},
				{"CRLF", strings.ReplaceAll(base, "\n", "\r\n"), strings.ReplaceAll(base, "\n", " ")},
				{"byte-order mark", "\ufeff" + base, edit(base, "/etc/", "/etc\ufeff/")},
				{"document markers", "---\n" + base + "...\n", base + "---\n" + base},
				{"a final marker", base + "---\n# the end\n", base + "---\n---\na: 1\n"},
				{"quoted key", edit(base, "kind:", `"kind":`), edit(base, "kind:", `"kind ":`)},
			})
		})
	}
}

func TestKubeconfigEquivalences(t *testing.T) {
	base := kubeconfigYAML
	first := base[strings.Index(base, "- name: lb-int"):strings.Index(base, "- name: loopback")]
	moved := edit(base, first, "", "contexts:", first+"contexts:")
	testEquivalences(t, Kubeconfig, base, []equivalence{
		{"order of named entries", moved, edit(base, "[one, two]", "[two, one]")},
		{"empty preferences", base + "preferences: {}\n", base + "preferences: {colors: true}\n"},
		{"empty named list", base + "extensions: []\n", base + "    exec: {}\n"},
		{"no kind", edit(base, "apiVersion: v1\nkind: Config\n", ""), edit(base, "v1", "v2")},
		{"UTF-16", asUTF16(base), asUTF16(base)[2:]},
		{"JSON is read as YAML", asJSON(base) + " # note", edit(asJSON(base), "/etc", `\/etc`)},
		{"anchors", edit(base, "name: lb-int", "name: &n lb-int", "cluster: lb-int", "cluster: *n"),
			edit(base, "name: loopback", "name: &n loopback", "user: scheduler", "user: *n")},
		{"key order in an extension", edit(base, "flag: true, list: [a, b]", "list: [a, b], flag: true"), edit(base, "[a, b]", "[a, b, a]")},
		{"boolean in an extension", edit(base, "flag: true", "flag: yes"), edit(base, "flag: true", `flag: "true"`)},
		{"integer past 2^53", edit(base, "9007199254740993", "0x20000000000001"), edit(base, "740993", "740992")},
	})
}

func TestSchedulerConfigEquivalences(t *testing.T) {
	base := configYAML
	testEquivalences(t, SchedulerConfig, base, []equivalence{
		{"duration", edit(base, "137s", "2m17s"), edit(base, "137s", "2m17s1ns")},
		{"float", edit(base, "  kubeconfig:", "  qps: 0.0\n  kubeconfig:"), edit(base, "  kubeconfig:", "  qps: 0.5\n  kubeconfig:")},
		{"zero against nothing", base + "delayCacheUntilActive: false\n", base + "percentageOfNodesToScore: 0\n"},
		{"null against nothing", base + "extenders: null\n", base + "extenders: []\n"},
		{"UTF-16", asUTF16(base), asUTF16(edit(base, "26s", "27s"))},
		{"JSON is read only as JSON", edit(asJSON(base), "/etc", `\/etc`), asJSON(base) + " # note"},
		{"unquoted keys", "---\n" + edit(asJSON(base), `"kind":`, "kind: "), edit(asJSON(base), `"kind":`, "kind: ")},
		{"1.0 is 1 only in YAML", edit(base, "weight: 5", "weight: 5.0"), edit(asJSON(base), `"weight":5`, `"weight":5.0`)},
		{"1.0 in raw args", edit(base, "count: 1", "count: 1.0"), edit(asJSON(base), `"count":1`, `"count":1.0`)},
		{"number against string", edit(base, "leases", `"leases"`), edit(base, "weight: 5", `weight: "5"`)},
		{"integer past 2^53", edit(base, "9007199254740993", "9_007_199_254_740_993"), edit(base, "740993", "740992")},
		{"duration in known args", edit(base, "60s", "1m"), edit(base, "60s", "0s")},
		{"kind of known args", edit(base, "filterTimeout", "kind: DynamicResourcesArgs\n      filterTimeout"),
			edit(base, "filterTimeout", "kind: NodeAffinityArgs\n      filterTimeout")},
		{"spelling of raw args", edit(asJSON(base), `"count":1,"enabled":true`, `"enabled": true, "count": 1`), edit(base, "enabled: true", `enabled: "true"`)},
		{"list in raw args", edit(base, "[a, b]", `["a","b"]`), edit(base, "[a, b]", "[a, b, a]")},
		{"plugin order", edit(base, "name: ImageLocality, weight: 2", "weight: 2, name: ImageLocality"),
			edit(base, "ImageLocality, weight: 2", "NodeResourcesFit, weight: 5", "NodeResourcesFit, weight: 5", "ImageLocality, weight: 2")},
	})
}

func TestPodEquivalences(t *testing.T) {
	base := podYAML
	const first, second = "    - {name: FIRST, value: one}\n", "    - {name: SECOND, value: two}\n"
	testEquivalences(t, Pod, base, []equivalence{
		{"quantity", edit(base, "1000m", "1"), edit(base, "1000m", "1001m")},
		{"binary quantity", edit(base, "1Gi", "1024Mi"), edit(base, "1Gi", "1G")},
		{"null timestamp", edit(base, "metadata:\n", "metadata:\n  creationTimestamp: null\n"),
			edit(base, "metadata:\n", "metadata:\n  creationTimestamp: 2020-01-01T00:00:00Z\n")},
		{"empty struct against empty pointer", base + "status: {}\n", edit(base, "    emptyDir: {}\n", "")},
		{"zero against zero pointer", base + "  hostPID: false\n", edit(base, "runAsUser: 0", "{}")},
		{"empty collections", base + "  nodeSelector: {}\n  hostAliases: []\n", base + "  nodeSelector: {a: ''}\n"},
		{"one-item list against scalar", edit(base, "- operator: Exists", "- {operator: Exists}"), edit(base, "    - |\n", "      |\n")},
		{"env order", edit(base, "name: FIRST, value: one", "value: one, name: FIRST"), edit(base, first+second, second+first)},
		{"env values change places", edit(base, "value: one", "value: 'one'"), edit(base, "value: two", "value: one", "value: one", "value: two")},
		{"string against boolean", edit(base, `"true"`, `'true'`), edit(base, `"true"`, "true")},
		{"port against port name", edit(base, "port: 10259", "port: 0x2813"), edit(base, "port: 10259", `port: "10259"`)},
		{"block scalar", edit(base, "- |\n", "- |2\n"), edit(base, "- |\n", "- |-\n")},
	})
}

func TestInstallerPlaceholders(t *testing.T) {
	base := podYAML
	testEquivalences(t, Pod, base, []equivalence{
		{"quotes", edit(base, `"REVISION"`, `'REVISION'`), edit(base, `"REVISION"`, "REVISION")},
		{"escapes", edit(base, `revision: `, `"\u0072evision": `), edit(base, `"REVISION"`, `"\u0052EVISION"`)},
		{"UTF-16 hides them", "\ufeff" + base, asUTF16(base)},
	})
	for rule, document := range documents {
		with := func(value string) string { return edit(document, "/etc/", "/"+value+"/") }
		for i, word := range placeholder.Words {
			wantSame(t, rule, with(word), asJSON(with(word)))
			for _, other := range []string{distinctive.values[i], numeric.values[i], placeholder.Words[(i+1)%len(placeholder.Words)]} {
				wantDifferent(t, rule, with(word), with(other))
			}
		}
	}
	t.Run("a YAML library drops the quotes", func(t *testing.T) {
		wantDifferent(t, Pod, base, string(must(yaml.JSONToYAML([]byte(asJSON(base))))))
	})
	t.Run("a node name can be a number", func(t *testing.T) {
		wantDifferent(t, Pod, base+"  hostname: NODE_NAME\n", base+"  hostname: 'NODE_NAME'\n")
	})
	t.Run("inside base64", func(t *testing.T) {
		const block = "-----BEGIN X-----\nREVISION\n-----END X-----\n"
		wantDifferent(t, PEMBlocks, block, edit(block, "REVI", "REVI\n"))
	})
}

func rewrap(value string, width int) string {
	lines := strings.Split(strings.TrimSpace(value), "\n")
	body, out := strings.Join(lines[1:len(lines)-1], ""), lines[0]+"\n"
	for ; len(body) > width; body = body[width:] {
		out += body[:width] + "\n"
	}
	return out + body + "\n" + lines[len(lines)-1] + "\n"
}

func TestCABundleEquivalences(t *testing.T) {
	base := certA + certB
	testEquivalences(t, CABundle, base, []equivalence{
		{"certificates change places", certB + certA, certB + certC},
		{"repeats", base + certA, certA + certA},
		{"no final newline", strings.TrimSuffix(base, "\n"), strings.TrimSuffix(base, "-\n")},
		{"wrapping", rewrap(certA, 76) + certB, strings.TrimSuffix(certA, "\n") + certB},
		{"CRLF", strings.ReplaceAll(base, "\n", "\r\n"), strings.ReplaceAll(base, "\n", "\r")},
		{"text between blocks", "# a\n" + certA + "b\n" + certB, certA + "# " + certB},
		{"same subject, other key", "\n" + base, newCertificate("a", 9) + certB},
		{"other blocks", base + "\n", base + keyA},
	})
}

func TestChainAndKeyEquivalences(t *testing.T) {
	base := certA + certB + keyA
	key, _ := pem.Decode([]byte(keyA))
	testEquivalences(t, PEMBlocks, base, []equivalence{
		{"chain order", certA + "\n" + certB + keyA, certB + certA + keyA},
		{"repeats", "# leaf\n" + base, certA + base},
		{"wrapping", certA + certB + rewrap(keyA, 20), certA + certB + keyB},
		{"block type", strings.TrimSuffix(base, "\n"), certA + certB + encodePEM("EC PRIVATE KEY", key.Bytes)},
	})
}

func TestBytesAcceptNoRespelling(t *testing.T) {
	for _, rule := range []Rule{"", Bytes, "unheard-of"} {
		wantSame(t, rule, "a: 1", "a: 1")
		wantDifferent(t, rule, "a: 1", "a: 1\n")
		wantDifferent(t, rule, "", " ")
	}
}

func TestRelocation(t *testing.T) {
	rendered := asJSON(edit(kubeconfigYAML, "one.example", "two.example"))
	t.Run("the copy is rewritten by a YAML library", func(t *testing.T) {
		wantSame(t, Kubeconfig, string(must(yaml.JSONToYAML([]byte(rendered)))), rendered)
	})
	t.Run("the copy is forgotten", func(t *testing.T) {
		wantLines(t, Subject{Rule: Kubeconfig}, kubeconfigYAML, rendered,
			"clusters[lb-int].cluster.server: https://api-int.one.example:6443 -> https://api-int.two.example:6443")
	})
	t.Run("IPv6", func(t *testing.T) {
		ipv6 := edit(kubeconfigYAML, "api-int.one.example", "[fd02::1]")
		wantSame(t, Kubeconfig, ipv6, asJSON(ipv6))
		wantLines(t, Subject{Rule: Kubeconfig}, ipv6, edit(ipv6, "::1", "::2"),
			"clusters[lb-int].cluster.server: https://[fd02::1]:6443 -> https://[fd02::2]:6443")
	})
}

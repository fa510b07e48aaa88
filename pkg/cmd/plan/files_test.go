package plan

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func TestNearMisses(t *testing.T) {
	miss := func(old, new string) string { return strings.Replace(noScoring, old, new, 1) }
	const meant = "should be config.openshift.io/v1 and Scheduler"
	namesake := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + scheduler.IngressCAName + "}"
	runCases(t, []planCase{
		{name: "full-width letters", stdin: miss("Scheduler", "Ｓｃｈｅｄｕｌｅｒ"), code: 2, says: meant},
		{name: "the kind", stdin: miss("Scheduler", "Schedular"), code: 2, says: meant},
		{name: "the name", stdin: miss("name: cluster", "name: Cluster"), code: 2, says: `is named cluster, not "Cluster"`},
		{name: "the API", stdin: miss("config.", "operator."), code: 2, says: meant},
		{name: "a typo in the API", stdin: miss("openshift", "openshfit"), code: 2, says: meant},
		{name: "no name", stdin: miss("name: cluster", "labels: {}"), code: 2, says: "it has no name"},
		{name: "another project's Scheduler", stdin: miss("config.openshift.io", "jobs.example.com")},
		{name: "the Descheduler", stdin: strings.Replace(operatorHead, "KubeScheduler", "KubeDescheduler", 1)},
		{name: "a namesake without a namespace", stdin: namesake, code: 2, says: "pass the namespace with -n"},
		{name: "and with -n", stdin: namesake, args: "-n shop"},
		{name: "ignored objects can be listed", stdin: unrelated + "---\n" + emptySpec, args: "--show-ignored", says: "Ignored: standard input: ConfigMap shop/app"},
	})
}

func TestSpellingsAndLimits(t *testing.T) {
	const asJSON = `{"apiVersion":"config.openshift.io/v1","kind":"Scheduler","metadata":{"name":"cluster"},"spec":{"profile":"NoScoring"}}`
	large := `{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"a","namespace":"shop"},"data":{"a":"` + strings.Repeat("x", 2<<20) + `"}}`
	overlays := files{}
	for i := range 100 {
		overlays[fmt.Sprintf("o/%d/s.yaml", i)] = fmt.Sprintf("%s  labels: {overlay: o%d}\nspec: {}\n", schedulerHead, i)
	}
	runCases(t, []planCase{
		{name: "a comment in Windows-1252", stdin: "# r\xe9glage\n" + noScoring, code: 1},
		{name: "a JSON stream", stdin: `{"apiVersion":"v1","kind":"Namespace"}` + "\n" + asJSON, code: 1},
		{name: "flow-style YAML", stdin: strings.ReplaceAll(strings.ReplaceAll(asJSON, `":`, ": "), `"`, ""), code: 1},
		{name: "a typed list", stdin: `{"apiVersion":"config.openshift.io/v1","kind":"SchedulerList","items":[{"metadata":{"name":"cluster"},"spec":{"profile":"NoScoring"}}]}`, code: 1},
		{name: "a large List in JSON", stdin: `{"apiVersion":"v1","items":[` + large + "," + large + "," + asJSON + `],"kind":"List"}`, code: 1, says: "2 ignored"},
		{name: "a large List in YAML", stdin: "apiVersion: v1\r\nitems:\r\n- " + large + "\r\n- " + large + "\r\n- " + indent(noScoring, 2)[2:] + "kind: List\r\n", code: 1, says: "2 ignored"},
		{name: "a large list of numbers", stdin: unrelated + "x: [" + strings.Repeat("1,", 2<<20) + "1]", code: 2, says: "over the limit of 3 MiB"},
		{name: "deep overrides", stdin: operatorHead + "spec:\n  unsupportedConfigOverrides: " + strings.Repeat("{a: ", 9000) + strings.Repeat("}", 9000), code: 2, says: "nested more than 100 levels"},
		{name: "one Scheduler in 100 overlays", files: overlays, args: "-R -f o", says: "scheduler/cluster; 0 ignored"},
		{name: "an earlier one that differs", stdin: noScoring + "---\n" + emptySpec, code: 1, says: "more than once"},
		{name: "too many documents", stdin: `{"apiVersion":"v1","kind":"List","items":[` + strings.Repeat("1,", 100_001) + "1]}", code: 2, says: "100000 documents"},
		{name: "nothing", stdin: "\n", code: 2, says: "names no object"},
	})
}

func TestWhatAFolderHidesIsNeverOnlyANote(t *testing.T) {
	in := func(name, content string) files { return files{"repo/app.yaml": unrelated, name: content} }
	runCases(t, []planCase{
		{name: "an input in a subfolder", files: in("repo/sub/s.yaml", noScoring), args: "-f repo", code: 2, says: "in a subfolder"},
		{name: "with -R", files: in("repo/sub/s.yaml", noScoring), args: "-R -f repo", code: 1},
		{name: "which is given too", files: in("repo/sub/s.yaml", noScoring), args: "-f repo -f repo/sub", code: 1},
		{name: "a subfolder without one", files: in("repo/sub/other.yaml", unrelated), args: "-f repo", says: "passed over: repo/sub: it is a subfolder"},
		{name: "a chart that puts out another file", files: in("repo/templates/x.yaml", `{{ .Files.Get "files/s.txt" }}`), args: "-R -f repo", code: 2, says: "is a template"},
		{name: "one render of two has failed", files: in("empty.yaml", ""), args: "-f repo -f empty.yaml", code: 2, says: "empty.yaml is empty"},
		{name: "install-config.yaml", files: in("repo/install-config.yaml", "apiVersion: v1\nbaseDomain: example.com\nmetadata: {name: prod}"), args: "-f repo", says: "passed over"},
		{name: "JSON with comments", files: in("repo/settings.json", "{\n// tabs\n\"a\": 1,,}"), args: "-f repo", says: "passed over"},
	})
}

func TestWhatKubectlWouldNotReadIsNeverHarmless(t *testing.T) {
	shared := files{
		"repo/app.yaml":           unrelated,
		"base/kustomization.yaml": "resources: [scheduler.yaml]\n", "base/scheduler.yaml": noScoring,
		"overlay/kustomization.yaml": "resources: [../base]\n",
	}
	sub := func(name, content string) files { return with(shared, files{"repo/sub/" + name: content}) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(noScoring)
	if err != nil {
		t.Fatal(err)
	}
	runCases(t, []planCase{
		{name: "a linked folder", files: shared, links: files{"repo/link": "../base"}, args: "-R -f repo", code: 2, says: "a linked folder"},
		{name: "a linked overlay", files: shared, links: files{"repo/link": "../overlay"}, args: "-R -f repo", code: 2,
			says: "repo/link: scheduler/cluster: it is in a subfolder or a linked folder"},
		{name: "a link to its own folder", files: shared, links: files{"repo/link": "."}, args: "-R -f repo", says: "is read anyway"},
		{name: "a link to a folder above", files: shared, links: files{"repo/link": ".."}, args: "-R -f repo", code: 2, says: "a folder above"},
		{name: "a link to nothing", files: shared, links: files{"repo/s.yaml": "lost"}, args: "-f repo", code: 2, says: "repo/s.yaml: no such file"},
		{name: "a link to a device", files: shared, links: files{"repo/s.yaml": os.DevNull}, args: "-f repo", code: 2, says: "no regular file"},
		{name: "an overlay in a subfolder", files: sub("kustomization.yaml", "resources: [../../base]"), args: "-f repo", code: 2,
			says: "repo/sub: scheduler/cluster: it is in a subfolder"},
		{name: "a subfolder that the kustomization builds", args: "-f repo -o json", code: 1, says: `"files": [ "repo" ], "notes"`,
			files: files{"repo/kustomization.yaml": "resources: [sub/s.yaml]", "repo/sub/s.yaml": noScoring}},
		{name: "one that cannot be built", files: sub("kustomization.yaml", "resources: [lost]"), args: "-f repo", code: 2, says: "cannot be built"},
		{name: "a subfolder of --delete", files: sub("s.yaml", noScoring), args: "--delete repo", code: 2,
			says: "repo/sub/s.yaml: scheduler/cluster: on the old side, it is in a subfolder"},
		{name: "of both", files: sub("s.yaml", noScoring), args: "-f repo --delete repo", says: "the same on both sides"},
		{name: "UTF-16 without its mark", files: with(shared, files{"repo/s.yaml": utf16}), args: "-f repo", code: 2, says: "repo/s.yaml: it is not UTF-8"},
		{name: "capitals in the name", files: with(shared, files{"repo/S.YAML": noScoring}), args: "-f repo", code: 1},
		{name: "any other file is named", files: with(shared, files{"repo/s.txt": noScoring}), args: "-f repo", says: "passed over: repo/s.txt"},
	})
}

func TestNoErrorQuotesASecret(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: serving-cert, namespace: " + scheduler.Namespace + "}\n"
	typo := "password:" + mustgather.Planted
	generator := func(entry string) files {
		return files{"k/kustomization.yaml": "secretGenerator:\n- {name: s, " + entry + "}\n"}
	}
	cases := []planCase{
		{name: "a key", stdin: secret + "stringData: {" + typo + "}"},
		{name: "a field", stdin: secret + "stringData: {}\n? " + typo + "\n"},
		{name: "a generator's file", files: generator("files: [password=" + mustgather.Planted + "]"), args: "-k k"},
		{name: "a generator's variables", files: generator("envs: [" + mustgather.Planted + "]"), args: "-k k"},
		{name: "a generator's literal", files: generator("literals: [" + mustgather.Planted + "]"), args: "-k k"},
		{name: "a URL", stdin: application("a", "https://bot:"+mustgather.Planted+"@git.example.com/x.git", "x")},
	}
	// Every case fails if the secret is printed.
	for _, format := range []string{"text", "markdown", "json"} {
		for _, c := range cases {
			c.name, c.args, c.code, c.says = c.name+" as "+format, c.args+" -o "+format, 2, "(masked)"
			runCases(t, []planCase{c})
		}
	}
	runCases(t, []planCase{{name: "a generator's field", files: generator(typo), args: "-k k", code: 2, says: "unknown field"}})
}

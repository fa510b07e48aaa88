package plan

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

// change plans a tree after some edits, with the tree as it was under --delete.
func change(name string, old, edits files, code int, says string) planCase {
	old = with(old, files{"app.yaml": unrelated})
	both := with(under("old", old), under("new", with(old, edits)))
	return planCase{name: name, files: both, args: "-R -f new --delete old", code: code, says: says}
}

const (
	inForce = "the same on both sides, and taken to be in force already: "
	high    = "HighNodeUtilization"
)

func toHigh(text string) string { return strings.ReplaceAll(text, "NoScoring", high) }

func TestWhatBothSidesHaveIsNotJudged(t *testing.T) {
	sealed := "apiVersion: bitnami.com/v1alpha1\nkind: SealedSecret\nmetadata: {name: serving-cert, namespace: " + scheduler.Namespace +
		"}\nspec: {encryptedData: {tls.crt: AgBy}}\n"
	template := "apiVersion: template.openshift.io/v1\nkind: Template\nmetadata: {name: t}\nobjects:\n-\n" + indent(noScoring, 2)
	allEncrypted := strings.Replace(sops("shop", "x", "AAAA"), "kind: Secret", "kind: ENC[AES256_GCM,data:bm8=,type:str]", 1)
	var cases []planCase
	for name, c := range map[string]struct{ file, text, from, to, says string }{
		"a templated policy":     {"p.yaml", templatedPolicy, `"profile"`, `"next"`, "it is in a template"},
		"a Job":                  {"j.yaml", job("tune", patchScript), "NoScoring", high, "it is inside a Job"},
		"a Job with a Secret":    {"j.yaml", job("tls", secretScript), "/tls/", "/new/", "secret/serving-cert: it is inside a Job"},
		"a Template":             {"t.yaml", template, "NoScoring", high, "it is inside a Template"},
		"an Ansible task":        {"main.yml", ansibleTasks, "patched", "present", "Ansible's tasks"},
		"a script":               {"tune.sh", "#!/bin/sh\n" + patchScript, "NoScoring", high, "it is in a script"},
		"a SealedSecret":         {"s.yaml", sealed, "AgBy", "AgBz", "a controller writes it"},
		"SOPS":                   {"s.yaml", sops(scheduler.Namespace, "serving-cert", "AAAA"), "AAAA", "BBBB", "it is encrypted"},
		"SOPS with its kind":     {"s.yaml", allEncrypted, "AAAA", "BBBB", "it is encrypted"},
		"a file that is no YAML": {"s.yaml", noScoring + "\t[", "NoScoring", high, "not valid YAML"},
		"an Application":         {"a.yaml", application("a", "https://git.example.com/other.git", "x"), "path: x", "path: z", "plan that there"},
		"a chart from elsewhere": {"k/kustomization.yaml", "helmCharts: [{name: c, version: 1.0.0}]", "1.0.0", "2.0.0", "cannot be built"},
	} {
		old := files{c.file: c.text}
		shown := "new/" + strings.TrimSuffix(c.file, "/kustomization.yaml")
		cases = append(cases,
			change(name+" that stays", old, files{"more.yaml": siteSettings[:strings.Index(siteSettings, "site-")] + "other}"}, 0, inForce+shown),
			change(name+" that moves", old, files{c.file: "", "moved/" + c.file: "# moved\r\n" + strings.ReplaceAll(c.text, "\n", "\r\n")}, 0, inForce),
			change(name+" that is new", nil, old, 2, shown+": ..."+c.says),
			change(name+" that changes", old, files{c.file: strings.ReplaceAll(c.text, c.from, c.to)}, 2, shown+": ..."+c.says),
			change(name+" that is copied", old, files{"copy/" + c.file: c.text}, 2, c.says),
		)
	}
	runCases(t, cases)
}

func TestTheOldSide(t *testing.T) {
	overlay := func(profile string) string {
		return "resources: [../base]\npatches:\n- target: {kind: Scheduler}\n  patch: '- {op: add, path: /spec/profile, value: " + profile + "}'\n"
	}
	base := files{"base/kustomization.yaml": "resources: [s.yaml]", "base/s.yaml": emptySpec}
	two := with(base, files{"dev/kustomization.yaml": overlay("NoScoring"), "prod/kustomization.yaml": overlay("LowNodeUtilization")})
	spare := files{
		"tuning/kustomization.yaml": "resources: [s.yaml]", "tuning/s.yaml": noScoring,
		"prod/kustomization.yaml": "resources: [a.yaml]", "prod/a.yaml": unrelated,
	}
	usesIt := files{"prod/kustomization.yaml": "resources: [a.yaml, ../tuning]"}
	syncSet := func(object string) string {
		return "apiVersion: hive.openshift.io/v1\nkind: SyncSet\nmetadata: {name: s}\nspec:\n  resources:\n  -\n" + indent(object, 4)
	}
	runCases(t, []planCase{
		change("a hook says that it runs again", files{"j.yaml": asHook(job("tune", patchScript))}, nil, 0, "runs again at every sync"),
		change("the cluster has drifted", files{"s.yaml": noScoring}, nil, 0, "if a sync restores it on this cluster, that is a revision"),
		change("another cluster's overlay stays", two, files{"base/kustomization.yaml": "resources:\n- s.yaml"}, 0, "that is a revision"),
		change("two overlays swap their profiles", two,
			files{"dev/kustomization.yaml": overlay("LowNodeUtilization"), "prod/kustomization.yaml": overlay("NoScoring")}, 1, newProfile),
		change("two documents swap their order", files{"s.yaml": noScoring + "---\n" + emptySpec}, files{"s.yaml": emptySpec + "---\n" + noScoring}, 1, ""),
		change("a rename swaps two files", files{"a.yaml": noScoring, "b.yaml": emptySpec}, files{"a.yaml": "", "c.yaml": noScoring}, 1, newProfile),
		change("a rename keeps their order", files{"b.yaml": noScoring, "c.yaml": emptySpec}, files{"b.yaml": "", "a.yaml": noScoring}, 0, ""),
		change("one of two goes", files{"a.yaml": noScoring, "b.yaml": emptySpec}, files{"b.yaml": ""}, 1, newProfile),
		change("an overlay starts to use a base", spare, usesIt, 1, "Files: new/prod new/prod/kustomization.yaml"),
		change("and stops", with(spare, usesIt), spare, 2, "does not exist"),
		change("a new overlay hides a change to an old one", two, files{
			"prod/kustomization.yaml": overlay(high),
			"x/kustomization.yaml":    strings.Replace(overlay("LowNodeUtilization"), "base", "prod", 1),
		}, 1, high),
		change("a kustomization starts to list a file", with(spare, files{"tuning/kustomization.yaml": "resources: []\nnamespace: x"}), spare, 1, newProfile),
		change("one overlay gives up a base, and another takes it on",
			with(spare, files{"dev/kustomization.yaml": "resources: [a.yaml, ../tuning]", "dev/a.yaml": unrelated}),
			with(usesIt, files{"dev/kustomization.yaml": "resources: [a.yaml]"}), 1, newProfile),
		change("a chart's template of any name", tuningChart("c"), files{"c/templates/log.conf": operatorHead + "spec: {logLevel: Debug}"},
			2, "Normal -> Debug"),
		change("a file that steers Flux", nil, files{".sourceignore": "tuning/"}, 2, "new/.sourceignore: it changes what"),
		change("a wrapper goes", files{"s.yaml": syncSet(noScoring)}, files{"s.yaml": ""}, 2, "old/s.yaml: scheduler/cluster: on the old side"),
		change("a wrapper loses its input", files{"s.yaml": syncSet(noScoring)}, files{"s.yaml": syncSet(unrelated)}, 2, "on the old side"),
		change("a policy goes, and leaves its object", files{"p.yaml": templatedPolicy}, files{"p.yaml": ""}, 0, ""),
		change("a typo is mended", files{"s.yaml": strings.Replace(emptySpec, "Scheduler", "Schedular", 1)}, files{"s.yaml": emptySpec}, 0, ""),
		change("a build breaks, which deletes nothing", two, files{"base/kustomization.yaml": "resources: [lost.yaml]"}, 2, "No answer"),
		{name: "two steps fail alike", files: files{"a": "Error: x", "b": "Error: x"}, args: "-f a --delete b", code: 2},
	})
}

func TestAChangeReachesWhatIsTiedToIt(t *testing.T) {
	policies := files{"p.yaml": templatedPolicy, "settings.yaml": siteSettings}
	ansible := files{"tasks/main.yml": ansibleTasks, "vars.yml": "scheduler_profile: '{{ tuning }}'\nntp: a", "site.yml": "tuning: NoScoring\ndns: a"}
	script := files{"cm.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: scripts, namespace: ops}\ndata:\n  run: |\n" + indent(patchScript, 4)}
	const runner = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: j}\nspec: {template: {spec: {volumes: [{name: s, configMap: {name: scripts}}]}}}"
	const binding = `apiVersion: policy.open-cluster-management.io/v1
kind: PlacementBinding
metadata: {name: b, namespace: policies}
placementRef: {apiGroup: cluster.open-cluster-management.io, kind: Placement, name: edge}
subjects: [{apiGroup: policy.open-cluster-management.io, kind: Policy, name: tuning}]
`
	const placement = "apiVersion: cluster.open-cluster-management.io/v1beta1\nkind: Placement\nmetadata: {name: edge}\nspec: {clusterSets: [a]}"
	bound := files{"p.yaml": policy("musthave", noScoring), "b.yaml": binding, "placement.yaml": placement}
	generator := files{
		"g.yaml":       "apiVersion: policy.open-cluster-management.io/v1\nkind: PolicyGenerator\nmetadata: {name: g}\npolicies: [{manifests: [{path: input}]}]",
		"input/a.yaml": unrelated,
	}
	runCases(t, []planCase{
		change("a policy's ConfigMap", policies, files{"settings.yaml": toHigh(siteSettings)}, 2, "new/p.yaml: ...(through new/settings.yaml)"),
		change("a namesake of that", policies, files{"x.yaml": strings.Replace(unrelated, "name: app", "name: site-settings", 1)}, 0, ""),
		change("Ansible's variable", ansible, files{"site.yml": "tuning: " + high + "\ndns: a"}, 2, "(through new/site.yml)"),
		change("another variable", ansible, files{"site.yml": "tuning: NoScoring\ndns: b"}, 0, ""),
		change("a chart's values", tuningChart("c"), files{"c/values.yaml": "enabled: true\nprofile: NoScoring"}, 2, "(through new/c/values.yaml)"),
		change("their spelling", tuningChart("c"), files{"c/values.yaml": "{profile: LowNodeUtilization, enabled: true}"}, 0, ""),
		change("a repository that is a chart too", with(tuningChart("."), files{"./templates/scheduler.yaml": "", "ops/j.yaml": job("j", patchScript)}),
			files{"ops/more.yaml": siteSettings}, 0, inForce+"new/ops/j.yaml"),
		change("a new Job runs an old script", script, files{"j.yaml": runner}, 2, "new/cm.yaml: ...(through new/j.yaml)"),
		change("a policy is bound", with(bound, files{"b.yaml": ""}), bound, 1, "Files: new/p.yaml new/b.yaml"),
		change("to more clusters", bound, files{"placement.yaml": strings.Replace(placement, "[a]", "[a, b]", 1)}, 1, newProfile),
		change("a generator's files", generator, files{"input/b.yaml": siteSettings}, 2, "PolicyGenerator takes its objects"),
		change("other files beside it", generator, files{"b.yaml": siteSettings}, 0, ""),
	})
}

func TestAnEncryptedIngressCertificate(t *testing.T) {
	old := files{"s.yaml": sops("openshift-ingress", "apps", "AAAA")}
	cases := []planCase{
		change("stays", old, nil, 0, inForce+"new/s.yaml: secret/apps: it is encrypted"),
		change("changes", old, files{"s.yaml": sops("openshift-ingress", "apps", "BBBB")}, 2, "secret/apps: it is encrypted"),
		change("another one changes", old, files{"x.yaml": sops("shop", "apps", "BBBB")}, 0, ""),
	}
	for i := range cases {
		cases[i].cluster = func(s *mustgather.Stock) {
			s.IngressChain, s.IngressController.Spec.DefaultCertificate = otherChain, &corev1.LocalObjectReference{Name: "apps"}
		}
	}
	runCases(t, cases)
}

func TestOnePartDoesNotHideTheRest(t *testing.T) {
	tree := files{
		"r/charts/kustomization.yaml": "helmCharts: [{name: c}]",
		"r/tuning/kustomization.yaml": "resources: [s.yaml]", "r/tuning/s.yaml": noScoring,
	}
	beside := func(name, content string) files { return files{"r/s.yaml": noScoring, "r/" + name: content} }
	sides := with(under("old", files{"a.yaml": unrelated, "x/s.yaml": emptySpec}), under("new", files{"a.yaml": unrelated, "x/s.yaml": noScoring}))
	cases := []planCase{
		{name: "a chart", files: tree, args: "-R -f r", code: 2, says: "r/charts: it cannot be built: ...--enable-helm ..." + newProfile},
		{name: "in JSON", files: tree, args: "-R -f r -o json", code: 2, says: `"action": "refused", "revision": 2,..."notJudged": [ { "file": "r/charts",`},
		{name: "in Markdown", files: tree, args: "-R -f r -o markdown", code: 2, says: "no answer ...**Not judged** - `r/charts:..." + newProfile},
		{name: "a Job", files: beside("j.yaml", job("j", patchScript)), args: "-f r", code: 2, says: "inside a Job..." + newProfile},
		{name: "a broken file", files: beside("b.yaml", "kind: ["), args: "-f r", code: 2, says: "not valid YAML..." + newProfile},
		{name: "an unknown field", files: beside("o.yaml", operatorHead+"spec: {level: 1}"), args: "-f r", code: 2, says: "unknown field..." + newProfile},
		{name: "excluded from both sides", files: sides, args: "-R -f new --delete old --exclude new/x", says: "--exclude: new/x, old/x"},
		{name: "a pattern that matches nothing", files: tree, args: "-R -f r --exclude chart --exclude ./s.yaml", code: 2, says: newProfile},
		{name: "a bad pattern", files: tree, args: "-R -f r --exclude [", code: 2, says: `--exclude "[": syntax error`},
	}
	for _, pattern := range []string{"charts", "r/charts", "./r/charts/", "ch*", "**/charts", "r/**/charts"} {
		cases = append(cases, planCase{name: pattern, files: tree, args: "-R -f r --exclude " + pattern, code: 1, says: "left out by --exclude: r/charts"})
	}
	runCases(t, cases)
}

package plan

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

const policyHead = `apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {name: tuning, namespace: policies}
spec:
  remediationAction: enforce
  disabled: false
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: tuning}
      spec:
        remediationAction: inform
`

func policy(compliance, object string) string {
	return policyHead + "        object-templates:\n        - complianceType: " + compliance + "\n          objectDefinition:\n" + indent(object, 12)
}

func rawPolicy(object string) string {
	return policyHead + "        object-templates-raw: |\n          - complianceType: musthave\n            objectDefinition:\n" + indent(object, 14)
}

func TestPolicies(t *testing.T) {
	ciphers := func(s *mustgather.Stock) {
		s.APIServer.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileCustomType, Custom: &configv1.CustomTLSProfile{
			TLSProfileSpec: configv1.TLSProfileSpec{Ciphers: []string{"ECDHE-RSA-AES128-GCM-SHA256", "ECDHE-RSA-AES256-GCM-SHA384"}, MinTLSVersion: configv1.VersionTLS12},
		}}
	}
	cipher := func(name string) string {
		return policy("musthave", apiServerHead+"spec: {tlsSecurityProfile: {custom: {ciphers: ["+name+"]}}}")
	}
	runCases(t, []planCase{
		{name: "musthave with a new profile", stdin: policy("musthave", noScoring), code: 1, says: "Objects: scheduler/cluster; 0 ignored"},
		{name: "musthave removes nothing", cluster: withProfile, stdin: policy("MustHave", emptySpec)},
		{name: "musthave with an item that the list has", cluster: ciphers, stdin: cipher("ECDHE-RSA-AES256-GCM-SHA384")},
		{name: "musthave with a new item", cluster: ciphers, stdin: cipher("ECDHE-ECDSA-AES128-GCM-SHA256"), code: 1},
		{name: "mustonlyhave replaces", cluster: withProfile, stdin: policy("mustonlyhave", emptySpec), code: 1},
		{name: "mustnothave deletes what matches", cluster: withProfile, stdin: policy("mustnothave", noScoring), code: 2, says: "does not exist"},
		{name: "mustnothave leaves what does not", stdin: policy("mustnothave", noScoring)},
		{name: "inform counts", stdin: strings.Replace(policy("musthave", noScoring), "enforce", "inform", 1), code: 1, says: "is not enforced"},
		{name: "without a name", stdin: policy("musthave", strings.Replace(noScoring, "name: cluster", "labels: {}", 1)), code: 1},
		{name: "an unknown complianceType", stdin: policy("shouldhave", noScoring), code: 2, says: "complianceType"},
		{name: "a near miss", stdin: policy("musthave", strings.Replace(noScoring, "Scheduler", "Schedular", 1)), code: 2, says: "should be"},
		{name: "another object", stdin: policy("musthave", unrelated), says: "1 ignored"},
		{name: "a hub template", stdin: policy("musthave", schedulerHead+"spec: {profile: '{{hub .ManagedClusterName hub}}'}"), code: 2, says: "standard input: scheduler/cluster: it is in a template"},
		{name: "raw", stdin: rawPolicy(noScoring), code: 1, says: newProfile},
		{name: "raw with a template", stdin: rawPolicy(noScoring + "{{- end }}"), code: 2, says: "in a template"},
		{name: "raw with a template of another object", stdin: rawPolicy(unrelated + "{{- end }}")},
		{name: "a generator", stdin: "apiVersion: ran.openshift.io/v1\nkind: PolicyGenTemplate\nmetadata: {name: site}", code: 2, says: "plan the policies that it generates"},
	})
}

func TestAnInputInsideAnythingElseGivesTwo(t *testing.T) {
	head := func(apiVersion, kind string) string {
		return fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: wrapper, namespace: shop}\n", apiVersion, kind)
	}
	wrappers := map[string]func(object string) string{
		"Template": func(o string) string {
			return head("template.openshift.io/v1", "Template") + "objects:\n-\n" + indent(o, 2)
		},
		"SyncSet": func(o string) string {
			return head("hive.openshift.io/v1", "SyncSet") + "spec:\n  resources:\n  -\n" + indent(o, 4)
		},
		"ConfigMap": func(o string) string { return head("v1", "ConfigMap") + "data:\n  m.yaml: |\n" + indent(o, 4) },
		"Job": func(o string) string {
			return head("batch/v1", "Job") + "spec:\n  script: |\n" + indent("set -e\noc apply -f - <<EOF\n"+o+"EOF", 4)
		},
	}
	var cases []planCase
	for name, wrap := range wrappers {
		cases = append(cases,
			planCase{name: name, stdin: wrap(noScoring), code: 2, says: "standard input: scheduler/cluster: it is inside a " + name},
			planCase{name: name + " of another object", stdin: wrap(unrelated), says: "1 ignored"})
	}
	chart := func(template string) files {
		return files{"c/Chart.yaml": "apiVersion: v2\nname: c\n", "c/values.yaml": "replicas: 1\n", "c/templates/t.yaml": template, "c/app.yaml": unrelated}
	}
	const tree = "-R -f c"
	runCases(t, append(cases, []planCase{
		{name: "Flux's patch", stdin: head("kustomize.toolkit.fluxcd.io/v1", "Kustomization") + "spec: {patches: [{target: {kind: Scheduler}, patch: '[]'}]}", code: 2, says: "inside a Kustomization"},
		{name: "a hook that patches", stdin: head("batch/v1", "Job") + "spec: {command: [oc, patch, --type=merge, schedulers.config.openshift.io/cluster]}", code: 2},
		{name: "a hook that reads", stdin: head("batch/v1", "Job") + "spec: {command: [oc, get, scheduler, cluster]}"},
		{name: "a variable of Flux", stdin: schedulerHead + "spec: {profile: '${PROFILE}'}", code: 2, says: "in a template"},
		{name: "a chart with an input", files: chart("{{- if .Values.on }}\n" + noScoring + "{{- end }}"), args: tree, code: 2, says: "t.yaml: scheduler/cluster: it is in a template"},
		{name: "a chart without one", files: chart("{{- if .Values.on }}\n" + unrelated + "{{- end }}"), args: tree, says: "passed over"},
		{name: "a chart with any kind", files: chart("kind: {{ .Values.kind }}\n{{ end }}"), args: tree, code: 2, says: "is a template"},
		{name: "values with an input", files: files{"c/values.yaml": "extra:\n-\n" + indent(noScoring, 2), "c/app.yaml": unrelated}, args: tree, code: 2, says: "such as Helm's values"},
		{name: "values beside an input", files: files{"c/a/values.yaml": "replicas: 1\n", "c/s.yaml": noScoring}, args: tree, code: 1, says: "passed over: c/a/values.yaml"},
		{name: "values by name", files: files{"values.yaml": "replicas: 1\n"}, args: "-f values.yaml", code: 2, says: "not an object"},
		{name: "Jinja", files: files{"c/s.yaml.j2": noScoring, "c/app.yaml": unrelated}, args: tree, code: 2, says: "or a template"},
	}...))
}

func TestKustomize(t *testing.T) {
	const patch = "patches:\n- target: {kind: Scheduler}\n  patch: |\n    - {op: add, path: /spec/profile, value: NoScoring}\n"
	repo := files{
		"r/base/kustomization.yaml": "resources: [scheduler.yaml]\n", "r/base/scheduler.yaml": emptySpec,
		"r/prod/kustomization.yaml": "resources: [../base]\n" + patch,
	}
	with := func(name, content string) files { return with(repo, files{name: content}) }
	secret := "apiVersion: v1\nmetadata: {name: s}\nstringData: {password: " + mustgather.Planted + "}\n"
	runCases(t, []planCase{
		{name: "-k of the base", files: repo, args: "-k r/base"},
		{name: "-k", files: repo, args: "-k r/prod", code: 1, says: newProfile},
		{name: "-f of the file", files: repo, args: "-f r/prod/kustomization.yaml", code: 1, says: newProfile},
		{name: "-f of its folder", files: repo, args: "-f r/prod", code: 1, says: newProfile},
		{name: "-R builds only the overlay", files: repo, args: "-R -f r", code: 1, says: "scheduler/cluster; 0 ignored"},
		{name: "-R reads a file that no kustomization lists", files: with("r/base/log.yaml", operatorHead+"spec: {logLevel: Debug}"), args: "-R -f r/base", code: 1, says: "Debug"},
		{name: "-R meets a Component that nothing uses", files: with("r/base/c/Kustomization", "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n"+patch), args: "-R -f r/base", code: 2},
		{name: "on standard input", stdin: "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n", code: 2, says: "give its folder with -k"},
		{name: "a missing file", files: with("r/base/kustomization.yaml", "resources: [lost.yaml]"), args: "-f r/prod", code: 2, says: "lost.yaml: no such file"},
		{name: "an error that quotes a Secret", files: with("r/base/scheduler.yaml", secret), args: "-k r/base", code: 2, says: "missing kind"},
		{name: "a chart", files: with("r/base/kustomization.yaml", "helmCharts: [{name: c}]"), args: "-k r/base", code: 2, says: "--enable-helm"},
		{name: "no kustomization", files: repo, args: "-k r", code: 2, says: "unable to find one of"},
	})
}

func TestOtherSpellingsInsideAWrapper(t *testing.T) {
	job := func(script string) string {
		return "apiVersion: batch/v1\nkind: Job\nmetadata: {name: j}\nspec: {template: {spec: {containers: [{args: [" + strconv.Quote(script) + "]}]}}}"
	}
	const patcher = "apiVersion: example.com/v1\nkind: Patcher\nmetadata: {name: k}\nspec:\n  patches:\n  - patch: '[]'\n    target: "
	runCases(t, []planCase{
		{name: "a flag before the name", stdin: job(`oc patch scheduler --type merge cluster -p "$P"`), code: 2},
		{name: "a name in a variable", stdin: job(`oc patch schedulers.config.openshift.io "$NAME" -p "$P"`), code: 2},
		{name: "read, edited and written back", stdin: job(`oc get scheduler cluster -o json | jq "$EDIT" | oc apply -f -`), code: 2},
		{name: "only read", stdin: job(`oc get scheduler cluster -o json | jq .spec`)},
		{name: "a Deployment of that name", stdin: job(`oc patch deployment scheduler -p "$P"`)},
		{name: "a target without a kind", stdin: patcher + "{group: config.openshift.io, name: cluster}", code: 2},
		{name: "a target in another group", stdin: patcher + "{group: apps, name: cluster}"},
		{name: "a variable kind in a policy", stdin: rawPolicy(strings.Replace(noScoring, "Scheduler", "{{ $s.kind }}", 1)), code: 2},
		{name: "and in a Template", stdin: "apiVersion: template.openshift.io/v1\nkind: Template\nmetadata: {name: t}\nobjects:\n- " + indent(strings.Replace(noScoring, "Scheduler", `"${KIND}"`, 1), 2)[2:], code: 2},
	})
}

package plan

import (
	"strings"
	"testing"
)

// TestAChangeReachesAScriptByWayOfAFile gives each tool an edit that reaches its input, and one that does not.
func TestAChangeReachesAScriptByWayOfAFile(t *testing.T) {
	const (
		fromVariable = `oc patch scheduler cluster --type=merge -p "{\"spec\":{\"profile\":\"$PROFILE\"}}"` + "\n"
		patch        = `{"spec": {"profile": "NoScoring"}}`
		terraform    = "resource \"kubernetes_manifest\" \"s\" {\n  manifest = {\n    kind = \"Scheduler\"\n    spec = { profile = var.profile }\n  }\n}\n"
		role         = "roles/scheduling/tasks/main.yml"
	)
	type edit struct{ file, from, to string }
	var cases []planCase
	for name, c := range map[string]struct {
		old            files
		reaches, other edit
	}{
		"a file that it includes": {
			files{"hack/tune.sh": ". ./env.sh\n" + fromVariable, "hack/env.sh": "PROFILE=NoScoring", "ci/env.sh": "PROFILE=x"},
			edit{"hack/env.sh", "NoScoring", high}, edit{"ci/env.sh", "x", "y"},
		},
		"and one that this includes": {
			files{"tune.sh": `source "$(dirname "$0")/lib/all.sh"` + "\n" + fromVariable, "lib/all.sh": ". $HERE/site.env", "lib/site.env": "PROFILE=NoScoring", "lib/ci.env": "A=x"},
			edit{"lib/site.env", "NoScoring", high}, edit{"lib/ci.env", "x", "y"},
		},
		"a name with a variable": {
			files{"tune.sh": `. "sites/$SITE.env"` + "\n" + fromVariable, "sites/edge.env": "PROFILE=NoScoring", "ci/edge.env": "A=x"},
			edit{"sites/edge.env", "NoScoring", high}, edit{"ci/edge.env", "x", "y"},
		},
		"a patch, from the top of the repository": {
			files{"hack/tune": "#!/bin/sh\noc patch scheduler cluster --patch-file patches/p.json", "patches/p.json": patch, "patches/q.json": patch},
			edit{"patches/p.json", "NoScoring", high}, edit{"patches/q.json", "NoScoring", high},
		},
		"a certificate": {
			files{"Makefile": "tls:\n\tcd certs && " + strings.ReplaceAll(secretScript, "/tls/", ""), "certs/tls.crt": serverCA, "certs/ca.crt": serverCA},
			edit{"certs/tls.crt", serverCA, otherChain}, edit{"certs/ca.crt", serverCA, otherChain},
		},
		"a manifest as data, and one that is applied": {
			files{"tune.sh": "oc apply -f shop.yaml\nPROFILE=$(yq .data.profile site.yaml)\n" + fromVariable, "site.yaml": siteSettings, "shop.yaml": unrelated},
			edit{"site.yaml", "NoScoring", high}, edit{"shop.yaml", "a: b", "a: c"},
		},
		"what its caller includes": {
			files{"tune.sh": fromVariable, "all.sh": ". ./site.env\n./lint.sh\n./tune.sh", "site.env": "export PROFILE=NoScoring", "lint.sh": "exit 0"},
			edit{"site.env", "NoScoring", high}, edit{"lint.sh", "0", "1"},
		},
		"envsubst": {
			files{"s.yaml": schedulerHead + "spec: {profile: '${PROFILE}'}", "go.sh": "export PROFILE=NoScoring\nenvsubst <s.yaml | oc apply -f -", "b.sh": "PROFILE=x"},
			edit{"go.sh", "NoScoring", high}, edit{"b.sh", "x", "y"},
		},
		"Jsonnet": {
			files{"s.jsonnet": "local p = import 'params.libsonnet';\n{kind: 'Scheduler', spec: p}", "params.libsonnet": "{profile: 'NoScoring'}", "b.libsonnet": "{a: 1}"},
			edit{"params.libsonnet", "NoScoring", high}, edit{"b.libsonnet", "1", "2"},
		},
		"Terraform's variables": {
			files{"tf/main.tf": terraform, "tf/terraform.tfvars": `profile = "NoScoring"`, "dns/main.tf": "a = 1"},
			edit{"tf/terraform.tfvars", "NoScoring", high}, edit{"dns/main.tf", "1", "2"},
		},
		"its modules": {
			files{"modules/s/main.tf": terraform, "prod/main.tf": `module "s" { source = "../modules/s" }`, "prod/locals.tf": "a = 1", "modules/dns/main.tf": "a = 1"},
			edit{"prod/locals.tf", "1", "2"}, edit{"modules/dns/main.tf", "1", "2"},
		},
		"Helmfile": {
			with(tuningChart("charts/tuning"), files{
				"helmfile.yaml": "releases:\n- {name: a, chart: ./charts/tuning, values: [a.yaml]}\n- {name: b, chart: shop/web, version: 1.0.0}",
				"a.yaml":        "profile: NoScoring",
			}),
			edit{"a.yaml", "NoScoring", high}, edit{"helmfile.yaml", "1.0.0", "2.0.0"},
		},
		"a role is switched on": {
			files{role: ansibleTasks, "site.yml": "- hosts: localhost\n  roles: [ntp]"},
			edit{"site.yml", "ntp", "ntp, scheduling"}, edit{"site.yml", "ntp", "ntp, dns"},
		},
		"by a variable": {
			files{role: ansibleTasks, "site.yml": "- hosts: localhost\n  roles: [{role: scheduling, when: tunes}]", "group_vars/all.yml": "tunes: false\ndns: a"},
			edit{"group_vars/all.yml", "false", "true"}, edit{"group_vars/all.yml", "dns: a", "dns: b"},
		},
		"by an inventory": {
			files{role: ansibleTasks, "hosts.ini": "[edge]\nsno scheduler_profile=NoScoring dns=a"},
			edit{"hosts.ini", "NoScoring", high}, edit{"hosts.ini", "dns=a", "dns=b"},
		},
		"or variables without an extension": {
			files{role: ansibleTasks, "group_vars/all": "scheduler_profile: NoScoring\ndns: a"},
			edit{"group_vars/all", "NoScoring", high}, edit{"group_vars/all", "dns: a", "dns: b"},
		},
		"an earlier line of a CI job": {
			files{"tune.sh": fromVariable, ".gitlab-ci.yml": "deploy: {script: [export PROFILE=NoScoring, ./tune.sh]}\ndocs: {script: [make html]}"},
			edit{".gitlab-ci.yml", "NoScoring", high}, edit{".gitlab-ci.yml", "html", "pdf"},
		},
		"make, beside a test": {
			files{"Makefile": "test:\n\tpytest tests/\ntune:\n\t" + fromVariable, "go.sh": "make tune PROFILE=NoScoring", "tests/a.py": "assert 1"},
			edit{"go.sh", "NoScoring", high}, edit{"tests/a.py", "1", "2"},
		},
		"a file in a caller's variable, beside a linter": {
			files{"hack/tune.sh": fromVariable, "go.sh": "export PROFILE=$(cat profile.txt)\nhack/tune.sh", "profile.txt": "NoScoring", "Makefile": "lint:\n\tshellcheck hack/*.sh"},
			edit{"profile.txt", "NoScoring", high}, edit{"Makefile", "shellcheck", "shellcheck -x"},
		},
		"Python, beside a linter's settings": {
			files{"hack/tune.py": "from settings import PROFILE\nrun('" + patchScript[:26] + "')", "hack/settings.py": "PROFILE = 'NoScoring'", ".yamllint.yaml": "ignore: [hack/]\nmax: 80"},
			edit{"hack/settings.py", "NoScoring", high}, edit{".yamllint.yaml", "80", "120"},
		},
		"beside other roles": {
			files{role: ansibleTasks, "roles/ntp/tasks/main.yml": "- command: date", "site.yml": "- hosts: edge\n  roles: [scheduling, ntp]"},
			edit{"site.yml", "edge", "all"}, edit{"roles/ntp/tasks/main.yml", "date", "uptime"},
		},
	} {
		edited := func(e edit) files { return files{e.file: strings.Replace(c.old[e.file], e.from, e.to, 1)} }
		cases = append(cases,
			change(name, c.old, edited(c.reaches), 2, "through ...new/"+c.reaches.file),
			change(name+", and another edit", c.old, edited(c.other), 0, inForce))
	}
	reads := files{"tune.sh": ". ./env.sh\n" + fromVariable, "env.sh": "PROFILE=NoScoring"}
	applies := files{"spare/s.yaml": noScoring, "go.sh": "oc apply -f app.yaml"}
	runCases(t, append(cases,
		change("a file moves, and the script follows", reads,
			files{"tune.sh": ". ./lib/site.sh\n" + fromVariable, "env.sh": "", "lib/site.sh": "# moved\r\nPROFILE=NoScoring\r\n"}, 0, inForce),
		change("it is laid out anew", reads, files{"tune.sh": "  . ./env.sh\n\t" + fromVariable}, 0, inForce),
		change("two sites swap their values", files{"tune.sh": ". sites/$SITE.env\n" + fromVariable, "sites/a.env": "PROFILE=x", "sites/b.env": "PROFILE=y"},
			files{"sites/a.env": "PROFILE=y", "sites/b.env": "PROFILE=x"}, 2, "new/tune.sh"),
		change("a script starts to edit a manifest", applies, files{"go.sh": "sed -i s/a/b/ spare/s.yaml"}, 2, "a script edits or deletes it...new/go.sh"),
		change("or to delete it", applies, files{"go.sh": "oc delete -f spare"}, 2, "a script edits or deletes it"),
		change("it chooses another folder", with(applies, files{"go.sh": "DIR=a\noc apply -f spare/$DIR.yaml"}), files{"go.sh": "DIR=s\noc apply -f spare/$DIR.yaml"}, 1, newProfile),
		change("a linter and a labeller name it", applies, files{"lint.sh": "yamllint spare/", "labeler.yml": "spare: ['spare/**']"}, 0, ""),
		change("a file goes", reads, files{"env.sh": ""}, 2, "new/tune.sh"),
		change("a script starts to apply a folder", applies, files{"go.sh": "oc apply -f app.yaml -f spare"}, 1, "Files: new/spare/s.yaml new/go.sh"),
		change("and changes in another line", with(applies, files{"go.sh": "oc apply -f spare"}), files{"go.sh": "set -e\noc apply -f spare"}, 0, ""),
	))
}

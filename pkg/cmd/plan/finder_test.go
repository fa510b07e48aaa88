package plan

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"net/url"
	"strings"
	"testing"
)

func TestScripts(t *testing.T) {
	var cases []planCase
	for script, says := range map[string]string{
		secretScript: "secret/serving-cert",
		"oc -n openshift-kube-scheduler delete secret/serving-cert":                                     "secret/serving-cert",
		"NS=openshift-kube-scheduler\nNAME=serving-cert\noc delete secret $NAME -n $NS":                 "secret/serving-cert",
		"oc set data cm/kube-apiserver-server-ca -n openshift-config-managed a=b":                       "configmap/kube-apiserver-server-ca",
		"oc delete secret signing-key -n openshift-service-ca":                                          "signs a certificate",
		"oc delete ns shop openshift-config-managed":                                                    "deletes an input",
		"kubectl delete crd/schedulers.config.openshift.io":                                             "deletes an input",
		"oc delete project shop":                                                                        "",
		"oc delete pod -n openshift-kube-scheduler scheduler":                                           "",
		"alias k=kubectl\nk patch scheduler cluster -p x":                                               "scheduler/cluster",
		"if ./oc-4.20 -n openshift-kube-scheduler delete secret/serving-cert; then":                     "secret/serving-cert",
		"oc adm upgrade --to=4.20.1":                                                                    "clusterversion/version",
		"if out=$(kubectl patch schedulers.v1.config.openshift.io cluster -p x); then":                  "scheduler/cluster",
		"for kind in scheduler proxy; do oc patch $kind cluster -p x; done":                             "scheduler/cluster",
		"run([\n  \"oc\",\n  \"patch\",\n  \"scheduler\",\n  \"cluster\",\n])":                          "scheduler/cluster",
		"curl -X PATCH $API/apis/config.openshift.io/v1/schedulers/cluster":                             "scheduler/cluster",
		`printf 'apiVersion: config.openshift.io/v1\nkind: Scheduler\n' | oc apply -f -`:                "scheduler/cluster",
		"echo " + base64.StdEncoding.EncodeToString([]byte(noScoring)) + " | base64 -d | oc apply -f -": "scheduler/cluster",

		"oc create secret tls serving-cert -n shop --cert=a --key=b":                           "",
		"oc delete pod scheduler":                                                              "",
		"oc create namespace scheduler":                                                        "",
		"oc patch schedulers.example.com cluster -p x":                                         "",
		"oc wait scheduler/cluster --for=delete":                                               "",
		"oc adm upgrade":                                                                       "",
		"oc rollout status deploy/openshift-kube-scheduler-operator":                           "",
		"ID=$(oc get infrastructure cluster -o jsonpath={.status.name})\noc apply -f set.yaml": "",
		"print('To edit scheduler cluster settings, see the wiki')":                            "",
		"echo do not delete scheduler settings":                                                "",
	} {
		c := planCase{name: script, stdin: job("j", script), says: says}
		if says != "" {
			c.code = 2
		}
		cases = append(cases, c)
	}
	runCases(t, cases)
}

func TestReferences(t *testing.T) {
	tasks := func(text string) files { return files{"r/main.yml": text} }
	thing := func(spec string) string {
		return "apiVersion: example.com/v1\nkind: Thing\nmetadata: {name: t}\nspec: " + spec
	}
	packed := func(text string) string {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		return base64.StdEncoding.EncodeToString(out.Bytes())
	}
	const role = "apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata: {name: r}\n" +
		"rules: [{apiGroups: [config.openshift.io], resources: [schedulers], resourceNames: [cluster], verbs: [get, patch]}]"
	runCases(t, []planCase{
		{name: "an Ansible task", files: tasks(ansibleTasks), args: "-f r", code: 2, says: "r/main.yml: scheduler/cluster"},
		{name: "one that reads", files: with(tasks(strings.Replace(ansibleTasks, ".k8s:", ".k8s_info:", 1)), files{"r/a.yaml": unrelated}), args: "-f r"},
		{name: "Terraform", files: files{"r/main.tf": "manifest = {\n  kind = \"Scheduler\"\n}"}, args: "-f r", code: 2, says: "scheduler/cluster"},
		{name: "its own type for a Secret", args: "-f r", code: 2, says: "secret/serving-cert",
			files: files{"r/main.tf": "resource \"kubernetes_secret_v1\" \"tls\" {\n  metadata {\n    name = \"serving-cert\"\n  }\n}"}},
		{name: "a data URL", stdin: thing("{source: 'data:," + url.PathEscape(patchScript[:40]) + "'}"), code: 2, says: "scheduler/cluster"},
		{name: "a compressed one", stdin: thing("{source: 'data:;base64," + packed(patchScript) + "'}"), code: 2, says: "scheduler/cluster"},
		{name: "too much of that", stdin: thing("{source: '" + packed(strings.Repeat(" ", 4<<20)) + "'}"), code: 2, says: "compressed text"},
		{name: "a wrapped Application", stdin: thing("\n" + indent(application("a", repoURL, "x"), 2)), code: 2, says: "holds an Application"},
		{name: "another name", stdin: thing("{kind: Scheduler, name: nightly}")},
		{name: "another group", stdin: thing("{apiGroup: example.com, kind: Scheduler, name: cluster}")},
		{name: "another namespace", stdin: thing("{kind: Secret, name: serving-cert, namespace: shop}")},
		{name: "a CRD's names", stdin: thing("{names: {kind: Scheduler, plural: schedulers, shortNames: [s]}}")},
		{name: "a role", stdin: role},
		{name: "Argo CD's ignoreDifferences", stdin: thing("{ignoreDifferences: [{kind: Scheduler, name: cluster}]}")},
	})
}

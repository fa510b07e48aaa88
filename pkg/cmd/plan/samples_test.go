package plan

import (
	"fmt"
	"strings"
)

// These are written as their tools write them, or as their manuals do.

const repoURL = "https://git.example.com/platform/clusters.git"

func application(name, url, path string, more ...string) string {
	return fmt.Sprintf(`apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: %s
  namespace: openshift-gitops
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
  syncPolicy:
    automated: {prune: true}
  source:
    repoURL: %s
    targetRevision: HEAD
    path: %s
`, name, url, path) + indent(strings.Join(more, "\n"), 4)
}

func job(name, script string) string {
	return `apiVersion: batch/v1
kind: Job
metadata:
  name: ` + name + `
  namespace: openshift-gitops
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: configurer
      containers:
      - name: cli
        image: registry.example.com/openshift/cli:latest
        command:
        - /bin/bash
        - -c
        - |
` + indent(script, 10)
}

func asHook(job string) string {
	return strings.Replace(job, "metadata:\n", "metadata:\n  annotations:\n    argocd.argoproj.io/hook: PostSync\n", 1)
}

const (
	patchScript  = `oc patch scheduler cluster --type=merge -p '{"spec":{"profile":"NoScoring"}}'`
	secretScript = `oc create secret tls serving-cert -n openshift-kube-scheduler \
  --cert=/tls/tls.crt --key=/tls/tls.key --dry-run=client -o yaml | oc apply -f -`

	siteSettings = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: site-settings, namespace: policies}\ndata: {profile: NoScoring}\n"

	ansibleTasks = `---
- name: Set the scheduler's profile
  kubernetes.core.k8s:
    state: patched
    api_version: config.openshift.io/v1
    kind: Scheduler
    name: cluster
    definition:
      spec:
        profile: "{{ scheduler_profile }}"
`
)

var templatedPolicy = policy("musthave", schedulerHead+`spec:
  profile: '{{ fromConfigMap "policies" "site-settings" "profile" }}'`)

// sops returns a Secret after `sops --encrypt --encrypted-regex '^(data|stringData)$'`.
func sops(namespace, name, ciphertext string) string {
	value := "ENC[AES256_GCM,data:" + ciphertext + ",iv:4kB0bDRoZXJlIGlzIG5vdGhpbmcgaGVyZSB0byBzZWU=,tag:bm90aGluZyBhdCBhbGwhIQ==,type:str]"
	return fmt.Sprintf(`apiVersion: v1
kind: Secret
metadata:
    name: %s
    namespace: %s
type: kubernetes.io/tls
stringData:
    tls.crt: %[3]s
    tls.key: %[3]s
sops:
    age:
        - recipient: age1qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq
          enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCg==
            -----END AGE ENCRYPTED FILE-----
    lastmodified: "2025-03-04T09:00:00Z"
    mac: %[3]s
    encrypted_regex: ^(data|stringData)$
    version: 3.10.2
`, name, namespace, value)
}

// tuningChart sets the profile from its values.
func tuningChart(dir string) files {
	return files{
		dir + "/Chart.yaml":  "apiVersion: v2\nname: tuning\nversion: 0.1.0\n",
		dir + "/values.yaml": "enabled: true\nprofile: LowNodeUtilization\n",
		dir + "/templates/scheduler.yaml": "{{- if .Values.enabled }}\n" + schedulerHead +
			"spec:\n  profile: {{ .Values.profile }}\n{{- end }}\n",
	}
}

func under(dir string, content files) files {
	moved := files{}
	for name, text := range content {
		moved[dir+"/"+name] = text
	}
	return moved
}

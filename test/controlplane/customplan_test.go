//go:build oc

package controlplane

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

func TestWithOcTheCommandsReadTheAdministratorsConfiguration(t *testing.T) {
	c := withNodes(t, "a")
	dir := t.TempDir()
	oc := func(args ...string) string {
		cmd := exec.CommandContext(t.Context(), "oc", append(args, "--kubeconfig", c.lab.Kubeconfig)...)
		// inspect fails over the resources that only OpenShift serves, after it has saved the rest.
		out, _ := cmd.CombinedOutput()
		return string(out)
	}
	asConfigMap := func(key, text string) string {
		c.file(dir, "file", text)
		return oc("create", "configmap", "kube-scheduler-config", "-n", "openshift-config", "--from-file", key+"="+dir+"/file", "--dry-run=client", "-o", "yaml")
	}
	if output := oc("adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir+"/without"); strings.Contains(output, "kube-scheduler-config") {
		t.Errorf("oc misses the ConfigMap: %s", output)
	}
	c.file(dir, "control.yaml", "{apiVersion: config.openshift.io/v1, kind: ClusterOperator, metadata: {name: control}, spec: {}}")
	oc("create", "-f", dir+"/control.yaml")
	oc("patch", "clusteroperator/control", "--subresource=status", "--type=merge", "-p",
		`{"status": {"relatedObjects": [{"group": "", "resource": "configmaps", "namespace": "openshift-config", "name": "kube-scheduler-config"}]}}`)
	if output := oc("adm", "inspect", "clusteroperator/control", "--dest-dir", dir+"/control"); !strings.Contains(output, `"kube-scheduler-config" not found`) {
		t.Errorf("the control lists the missing ConfigMap, and oc does not mind: %s", output)
	}

	c.requirePlan(asConfigMap("config.yml", configs.Weighted(2)), 2, "it has no key config.yaml, only config.yml")

	c.as("gitops")
	c.SetCustomConfig(configs.Weighted(1))
	c.PlayRollout(2)
	c.SetCustomConfig(configs.Weighted(2))
	c.PlayRollout(3)
	related := configv1.ObjectReference{Resource: "configmaps", Namespace: "openshift-config", Name: "kube-scheduler-config"}
	if all := c.ClusterOperator().Status.RelatedObjects; !slices.Contains(all, related) {
		t.Errorf("the related objects are %+v", all)
	}
	oc("adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir+"/dump")
	c.file(dir, "k/config.yaml", configs.Weighted(3)+"enableProfiling: true\n")
	c.file(dir, "k/kustomization.yaml", "namespace: openshift-config\ngeneratorOptions: {disableNameSuffixHash: true}\n"+
		"configMapGenerator:\n- name: kube-scheduler-config\n  files: [config.yaml]\n")

	const weight = customObject + "profiles[e2e-unused].plugins.score.enabled[ImageLocality].weight: "
	for _, from := range [][]string{nil, {"--from-dir", dir + "/dump"}} {
		require := func(stdin string, wantCode int, says string, args ...string) {
			t.Helper()
			if output, code := c.commandOn(from, stdin, args...); code != wantCode || !strings.Contains(strings.Join(strings.Fields(output), " "), says) {
				t.Errorf("%q %q exits with %d, want %d and %q:\n%s", args, from, code, wantCode, says, output)
			}
		}
		require("", 0, weight+"1 -> 2 (by gitops)", "revisions", "--check")
		require("", 1, weight+"2 -> 3", "plan", "-k", dir+"/k")
		require("", 1, "ignores them here: enableProfiling", "plan", "-k", dir+"/k")
		require(asConfigMap("config.yaml", configs.Layouts(2)["JSON"]), 0, "Objects: configmap/kube-scheduler-config", "plan", "-f", "-")
		require(asConfigMap("config.yml", configs.Weighted(2)), 0, "only the key config.yaml is read, and not config.yml", "plan", "-f", "-")
		require(asConfigMap("config.yaml", configs.Weighted(2)), 1, "profiles[e2e-unused]: removed", "plan", "--delete", "-")
		for _, bad := range configs.Refused {
			require(asConfigMap("config.yaml", bad.Text), 2, bad.Says, "plan", "-f", "-")
		}
	}
}

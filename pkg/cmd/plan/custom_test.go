package plan

import (
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

func TestAConfigurationThatNothingWouldRead(t *testing.T) {
	configMap := func(namespace, name string) string {
		return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + ", namespace: " + namespace + "}\ndata:\n  config.yaml: |\n" + indent(configs.Weighted(2), 4)
	}
	const generator = "namespace: openshift-config\nconfigMapGenerator:\n- name: kube-scheduler-config\n  files: [config.yaml]\n"
	generated := files{"k/kustomization.yaml": generator, "k/config.yaml": configs.Weighted(2)}
	const named = "the scheduler's configuration is named kube-scheduler-config"
	withNone := func(dumped files) {
		dumped["namespaces/openshift-config/core/configmaps.yaml"] = "apiVersion: v1\nitems: []\nkind: ConfigMapList\n"
	}
	runCases(t, []planCase{
		{name: "a suffix", files: generated, args: "-k k", code: 2, says: "nothing would read kube-scheduler-config-...disableNameSuffixHash"},
		{name: "a prefix", stdin: configMap("openshift-config", "prod-kube-scheduler-config"), code: 2, says: named},
		{name: "a typo", stdin: configMap("openshift-config", "kube-schedular-config"), code: 2, says: named},
		{name: "a shorter name", stdin: configMap("openshift-config", "scheduler-config"), code: 2, says: named},
		{name: "the operand's namespace", stdin: configMap("openshift-kube-scheduler", "kube-scheduler-config"), code: 2, says: "is in openshift-config"},
		{name: "the file alone", stdin: configs.Weighted(2), code: 2, says: "only inside a ConfigMap"},
		{name: "a second scheduler's", stdin: configMap("batch", "kube-scheduler-config"), says: "1 ignored"},
		{name: "a policy", stdin: configMap("openshift-config", "scheduler-policy"), says: "1 ignored"},
		{name: "on stock", dump: withNone, stdin: configMap("openshift-config", "kube-scheduler-config"), says: "has no effect on the stock operator"},
		{name: "and one with a fault", dump: withNone, stdin: strings.Replace(configMap("openshift-config", "kube-scheduler-config"), "weight", "w", 1), says: "has no effect"},
	})
}

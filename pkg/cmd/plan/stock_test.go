package plan

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func release(version string) func(*mustgather.Stock) {
	return func(s *mustgather.Stock) { s.Release = version }
}

func infrastructure(url string) string {
	return "apiVersion: config.openshift.io/v1\nkind: Infrastructure\nmetadata: {name: cluster}\nstatus: {apiServerInternalURI: '" + url + "'}\n"
}

func TestTheIngressCertificateOnStock(t *testing.T) {
	custom := func(s *mustgather.Stock) {
		s.IngressChain, s.IngressController.Spec.DefaultCertificate = otherChain, &corev1.LocalObjectReference{Name: "apps"}
	}
	secret := func(name, chain string) string {
		return fmt.Sprintf("apiVersion: v1\nkind: Secret\nmetadata: {name: %s, namespace: openshift-ingress}\nstringData: {tls.key: %s, tls.crt: %q}\n", name, mustgather.Planted, chain)
	}
	const names = ingressHead + "spec: {defaultCertificate: {name: apps}}\n"
	const certManager = "apiVersion: cert-manager.io/v1\nkind: Certificate\nmetadata: {name: c, namespace: openshift-ingress}\nspec: {secretName: apps}"
	runCases(t, []planCase{
		{name: "a default certificate is named", stdin: names, code: 1, says: "makes two revisions"},
		{name: "in a dump without the IngressController", dump: without("ingresscontrollers"), stdin: names, code: 1},
		{name: "the same one", cluster: custom, stdin: names + "---\n" + secret("apps", otherChain)},
		{name: "another field", stdin: ingressHead + "spec: {replicas: 3}"},
		{name: "its Secret is renewed", cluster: custom, stdin: secret("apps", ingressChain), code: 1, says: "also restarts kube-controller-manager"},
		{name: "and the dump does not say which Secret that is", cluster: custom, dump: without("ingresscontrollers"), stdin: secret("apps", ingressChain), code: 1},
		{name: "another Secret", cluster: custom, stdin: secret("shard", ingressChain)},
		{name: "cert-manager writes it", cluster: custom, stdin: certManager, code: 2, says: "a controller writes it from this Certificate"},
		{name: "from a Certificate that has not changed", cluster: custom, stdin: certManager, files: files{"old.yaml": certManager}, args: "--delete old.yaml", says: "taken to be in force already"},
		{name: "from one that has", cluster: custom, stdin: certManager, files: files{"old.yaml": strings.Replace(certManager, "spec: {", "spec: {duration: 1h, ", 1)}, args: "--delete old.yaml", code: 2},
		{name: "its Secret names no namespace", cluster: custom, stdin: strings.Replace(secret("apps", ingressChain), ", namespace: openshift-ingress", "", 1), code: 2, says: "pass the namespace with -n"},
		{name: "cert-manager writes another", stdin: certManager},
	})
}

func TestWhatStockRendersOtherwise(t *testing.T) {
	const dra = schedulerHead + "spec: {profileCustomizations: {dynamicResourceAllocation: Enabled}}"
	const unknownKey = operatorHead + "spec: {unsupportedConfigOverrides: {argument: {v: '4'}}}"
	overridden := func(s *mustgather.Stock) {
		s.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{"v":"3"}}`)
	}
	option := func(name options.Name, value string) string {
		return operatorHead + "  annotations: {" + name.Annotation() + ": " + value + "}\nspec: {}"
	}
	upgrade := func(version string) string {
		return "apiVersion: config.openshift.io/v1\nkind: ClusterVersion\nmetadata: {name: version}\nspec: {desiredUpdate: {version: " + version + "}}"
	}
	runCases(t, []planCase{
		{name: "dynamic resource allocation on 4.18", cluster: release("4.18.0"), stdin: dra, code: 1},
		{name: "on 4.20", cluster: release("4.20.9"), stdin: dra, code: 1},
		{name: "on 4.21", cluster: release("4.21.0-rc.1"), stdin: dra},
		{name: "a policy on 4.8", cluster: release("4.8.2"), stdin: schedulerHead + "spec: {policy: {name: old}}", code: 1},
		{name: "a URL with a final slash", stdin: infrastructure(mustgather.StockURL + "/"), code: 1, says: "would roll this out unchecked"},
		{name: "an unknown key drops the overrides", cluster: overridden, stdin: unknownKey, code: 1, says: "removed --v=3"},
		{name: "of which there may be none", stdin: unknownKey, says: "may drop every override"},
		{name: "a flag with its dashes", stdin: operatorHead + "spec: {unsupportedConfigOverrides: {arguments: {--v: '4'}}}", code: 1},
		{name: "an option", stdin: option(options.NodeServingCert, "enabled"), says: "has no effect"},
		{name: "an option that we would refuse", stdin: option(options.APIEndpoint, "loopback")},
		{name: "a source", stdin: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: config, namespace: " + scheduler.Namespace + "}\ndata: {a: b}", code: 1},
		{name: "an upgrade", stdin: upgrade("4.20.0"), code: 1, says: "spec.desiredUpdate"},
		{name: "an upgrade that is done", stdin: upgrade("4.19.3")},
	})
}

func TestARelocationIsNoDifference(t *testing.T) {
	const moved = "https://api-int.moved.example.com:6443"
	copyWith := func(url string) string {
		kubeconfig, err := scheduler.RenderKubeconfig(url, options.YAML)
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprintf("---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: scheduler-kubeconfig-1, namespace: %s}\ndata: {kubeconfig: %q}\n", scheduler.Namespace, kubeconfig)
	}
	runCases(t, []planCase{
		{name: "both move", stdin: infrastructure(moved) + copyWith(moved), says: "From the files: nothing"},
		{name: "only the Infrastructure", stdin: infrastructure(moved), code: 1},
		{name: "only the copy", stdin: copyWith(moved), code: 1},
		{name: "to two places", stdin: infrastructure(moved) + copyWith("https://elsewhere:6443"), code: 1},
	})
}

func TestATakeover(t *testing.T) {
	manifests, err := filepath.Abs("../../../manifests")
	if err != nil {
		t.Fatal(err)
	}
	overrides := func(raw string) func(*mustgather.Stock) {
		return func(s *mustgather.Stock) { s.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(raw) }
	}
	runCases(t, []planCase{
		{name: "is one revision", args: "-f " + manifests, code: 1, says: "Revision 2 would"},
		{name: "in a dump without the Deployment", dump: without("deployments"), args: "-f " + manifests, code: 1, says: "would take over"},
		{name: "shows overrides that stock drops", cluster: overrides(`{"argument":{"v":"3"}}`), args: "-f " + manifests, code: 2, says: `the unknown key "argument"`},
	})
}

func TestDumpsThatLackThings(t *testing.T) {
	onlyCopies := func(dumped files) {
		name := "namespaces/" + scheduler.Namespace + "/core/secrets.yaml"
		dumped[name] = strings.NewReplacer("name: serving-cert\n", "name: serving-9\n", "client-token\n", "client-9\n").Replace(dumped[name])
	}
	token := "apiVersion: v1\nkind: Secret\nmetadata: {name: " + scheduler.RecoveryToken.Name + ", namespace: " + scheduler.Namespace + "}\nstringData: {token: " + mustgather.Planted + "}"
	bare := without("deployments", "featuregates", "clusterversions", "infrastructures", "openshift-config-managed")
	runCases(t, []planCase{
		{name: "every object is ignored", dump: bare, stdin: unrelated},
		{name: "no change", dump: bare, stdin: emptySpec},
		{name: "a change", dump: bare, stdin: noScoring, code: 1, says: newProfile},
		{name: "a change to what it lacks", dump: bare, stdin: infrastructure(mustgather.StockURL), code: 2, says: "the dump has no"},
		{name: "only the Secrets' copies", dump: onlyCopies, stdin: emptySpec, says: "assumes that they are unchanged"},
		{name: "and a Secret in the files", dump: onlyCopies, stdin: token, code: 1, says: "counts as changed"},
	})
}

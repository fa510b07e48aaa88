package plan

import (
	"fmt"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

const ownsProfile = `{"f:spec":{"f:profile":{}}}`

func applied(manager string) func(*mustgather.Stock) {
	return func(s *mustgather.Stock) {
		withProfile(s)
		mustgather.Own(&s.Scheduler.ObjectMeta, manager, metav1.ManagedFieldsOperationApply, ownsProfile)
	}
}

func syncOptions(options string) string {
	return schedulerHead + "  annotations: {argocd.argoproj.io/sync-options: '" + options + "'}\nspec: {}\n"
}

func TestTheAnswerFollowsWhoApplies(t *testing.T) {
	const removed = "NoScoring -> LowNodeUtilization"
	argo := applied("argocd-controller")
	twoOwners := func(s *mustgather.Stock) {
		argo(s)
		applied("kustomize-controller")(s)
	}
	operator := func(s *mustgather.Stock) {
		s.Operator.Spec.LogLevel = operatorv1.Debug
		s.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{"v":"3"}}`)
		mustgather.Own(&s.Operator.ObjectMeta, "flux", metav1.ManagedFieldsOperationApply, `{"f:spec":{"f:logLevel":{},"f:unsupportedConfigOverrides":{"f:arguments":{"f:v":{}}}}}`)
	}
	modern := func(s *mustgather.Stock) {
		s.APIServer.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileModernType, Modern: &configv1.ModernTLSProfile{}}
		mustgather.Own(&s.APIServer.ObjectMeta, "flux", metav1.ManagedFieldsOperationApply, `{"f:spec":{"f:tlsSecurityProfile":{"f:type":{},"f:modern":{}}}}`)
	}
	clientSide := func(s *mustgather.Stock) {
		withProfile(s)
		s.Scheduler.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: `{"apiVersion":"config.openshift.io/v1","kind":"Scheduler","metadata":{"name":"cluster"},"spec":{"profile":"NoScoring"}}`}
		mustgather.Own(&s.Scheduler.ObjectMeta, "kubectl-client-side-apply", metav1.ManagedFieldsOperationUpdate,
			`{"f:metadata":{"f:annotations":{".":{},"f:kubectl.kubernetes.io/last-applied-configuration":{}}},"f:spec":{"f:profile":{}}}`)
	}
	noOwners := func(s *mustgather.Stock) {
		withProfile(s)
		s.Scheduler.ManagedFields = nil
	}
	const high = schedulerHead + "spec: {profile: HighNodeUtilization}"
	runCases(t, []planCase{
		{name: "Argo CD owns a field that the file omits", cluster: argo, stdin: emptySpec, code: 1, says: "pass --server-side --field-manager=argocd-controller, or --server-side=false"},
		{name: "and the file has it", cluster: argo, stdin: noScoring},
		{name: "and the flags name Argo CD", cluster: argo, stdin: emptySpec, args: "--server-side --field-manager argocd-controller", code: 1, says: removed},
		{name: "and only the manager is named", cluster: argo, stdin: emptySpec, args: "--field-manager argocd-controller", code: 1, says: removed},
		{name: "and the flags name another manager", cluster: argo, stdin: emptySpec, args: "--server-side"},
		{name: "and the flags say client-side", cluster: argo, stdin: emptySpec, args: "--server-side=false"},
		{name: "and another manager owns it too", cluster: twoOwners, stdin: emptySpec},
		{name: "the log level", cluster: operator, stdin: operatorHead + "spec: {unsupportedConfigOverrides: {arguments: {v: '3'}}}", code: 1, says: "Debug -> Normal"},
		{name: "the overrides", cluster: operator, stdin: operatorHead + "spec: {logLevel: Debug}", code: 1, says: "removed --v=3"},
		{name: "the TLS profile", cluster: modern, stdin: apiServerHead + "spec: {audit: {profile: Default}}", code: 1, says: "also restarts kube-apiserver"},
		{name: "the cluster's own operator is no manager of files", cluster: applied("cluster-version-operator"), stdin: emptySpec},
		{name: "a conflict", cluster: argo, stdin: high, args: "--server-side", code: 2, says: `conflict with "argocd-controller": .spec.profile`},
		{name: "a forced conflict", cluster: argo, stdin: high, args: "--server-side --force-conflicts", code: 1},
		{name: "server-side takes over from client-side", cluster: clientSide, stdin: emptySpec, args: "--server-side --field-manager ci", code: 1, says: removed},
		{name: "client-side removes what it set", cluster: clientSide, stdin: emptySpec, code: 1, says: removed},
		{name: "client-side leaves what it did not set", cluster: withProfile, stdin: emptySpec},
		{name: "a dump without managedFields", cluster: noOwners, stdin: emptySpec, code: 1, says: "has no managedFields"},
		{name: "and server-side", cluster: noOwners, stdin: emptySpec, args: "--server-side", code: 1},
		{name: "and client-side", cluster: noOwners, stdin: emptySpec, args: "--server-side=false"},
		{name: "Replace=true", cluster: withProfile, stdin: syncOptions("Prune=false, Replace=true"), code: 1, says: removed},
		{name: "ServerSideApply=true", cluster: argo, stdin: syncOptions("ServerSideApply=true"), args: "--server-side=false", code: 1, says: removed},
		{name: "ServerSideApply=true of a field that Argo CD does not own", cluster: applied("flux"), stdin: syncOptions("ServerSideApply=true")},
		{name: "--force-conflicts alone", stdin: emptySpec, args: "--force-conflicts", code: 2, says: "only works with --server-side"},
	})
}

func TestToolsThatDoNotApplyAsKubectlDoes(t *testing.T) {
	updated := func(manager string) func(*mustgather.Stock) {
		return func(s *mustgather.Stock) {
			withProfile(s)
			mustgather.Own(&s.Scheduler.ObjectMeta, manager, metav1.ManagedFieldsOperationUpdate, ownsProfile)
		}
	}
	const flux, removed = "--server-side --force-conflicts --field-manager=kustomize-controller", "NoScoring -> LowNodeUtilization"
	const omits = schedulerHead + "spec: {mastersSchedulable: true}"
	runCases(t, []planCase{
		{name: "Helm removes what its last release set", cluster: updated("helm"), stdin: omits, code: 1, says: removed},
		{name: "and keeps what it still sets", cluster: updated("helm"), stdin: noScoring},
		{name: "an Application replaces", cluster: updated("argocd-controller"), stdin: omits, code: 1, says: removed},
		{name: "Flux undoes oc patch", cluster: updated("kubectl-patch"), stdin: omits, args: flux, code: 1, says: removed},
		{name: "and oc apply --server-side", cluster: applied("kubectl"), stdin: omits, args: flux, code: 1, says: removed},
		{name: "but not the console", cluster: updated("Mozilla"), stdin: omits, args: flux},
		{name: "nothing else undoes oc patch", cluster: updated("kubectl-patch"), stdin: omits},
	})
}

func TestDeletions(t *testing.T) {
	gone := func(text string) files { return files{"gone.yaml": text} }
	core := func(kind, namespace, name string) files {
		return gone(fmt.Sprintf("apiVersion: v1\nkind: %s\nmetadata: {name: %s, namespace: '%s'}\n", kind, name, namespace))
	}
	const args, prunes = "--delete gone.yaml", "        pruneObjectBehavior: DeleteAll\n"
	informs := func(policy string) string { return strings.Replace(policy, "enforce", "inform", 1) }
	dropped := files{
		"old/kustomization.yaml": "resources: [app.yaml, scheduler.yaml]", "old/app.yaml": unrelated, "old/scheduler.yaml": emptySpec,
		"new/kustomization.yaml": "resources: [app.yaml]", "new/app.yaml": unrelated, "new/scheduler.yaml": emptySpec,
	}
	old := func(s *mustgather.Stock) {
		s.APIServer.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileOldType}
	}
	runCases(t, []planCase{
		{name: "an unrelated object", files: gone(unrelated), args: args, says: "1 ignored"},
		{name: "an empty file", files: gone(""), args: args},
		{name: "the APIServer with a TLS profile", cluster: old, files: gone(apiServerHead), args: args, code: 1, says: "Old -> Intermediate"},
		{name: "the APIServer without one", files: gone(apiServerHead), args: args},
		{name: "the Scheduler", files: gone(emptySpec), args: args, code: 2, says: "does not exist"},
		{name: "the KubeScheduler", files: gone(operatorHead), args: args, code: 2, says: "does not exist"},
		{name: "an object that has moved to another file", files: gone(noScoring), stdin: emptySpec, args: args},
		{name: "the serving certificate", files: core("Secret", scheduler.Namespace, "serving-cert"), args: args, code: 1},
		{name: "the token", files: core("Secret", scheduler.Namespace, scheduler.RecoveryToken.Name), args: args, code: 1, says: "a new one is issued"},
		{name: "its account", files: core("ServiceAccount", scheduler.Namespace, scheduler.RecoveryAccountName), args: args, code: 1},
		{name: "a namespace with inputs", files: core("Namespace", "", scheduler.ManagedConfigNamespace), args: args, code: 2, says: "deletes an input"},
		{name: "another namespace", files: core("Namespace", "", "shop"), args: args},
		{name: "the service CA", files: core("Secret", "openshift-service-ca", "signing-key"), args: args, code: 2, says: "signs a certificate"},
		{name: "a policy that prunes", cluster: old, files: gone(policy("musthave", apiServerHead) + "        pruneObjectBehavior: DeleteAll\n"), args: args, code: 1},
		{name: "a policy that loses an object", cluster: old, files: gone(policy("musthave", apiServerHead) + prunes), stdin: policy("musthave", unrelated) + prunes, args: args, code: 1},
		{name: "one that keeps it", cluster: old, files: gone(policy("musthave", apiServerHead) + prunes), stdin: informs(policy("musthave", apiServerHead)) + prunes, args: args},
		{name: "a policy that only informs is no move", files: gone(emptySpec), stdin: informs(policy("musthave", emptySpec)), args: args, code: 2, says: "does not exist"},
		{name: "nor is a file that its kustomization has dropped", files: dropped, args: "-f new --delete old", code: 2, says: "does not exist"},
		{name: "one that it never listed stays", files: dropped, args: "-f new --delete new"},
		{name: "Prune=false", files: gone(syncOptions("Prune=false")), args: args},
		{name: "a policy that does not", cluster: old, files: gone(policy("musthave", apiServerHead)), args: args},
	})
}

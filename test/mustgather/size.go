package mustgather

import (
	"fmt"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Enlarge gives the next revisions the size that kube-apiserver's have in a must-gather of OpenShift 4.8: 16 objects and
// 60 kB, of which the pod and the config are 8 kB each. The pod grows with the next SetPod.
func (h *History) Enlarge(ca string) {
	certificates := func(bytes int) string { return strings.Repeat(ca, bytes/len(ca)+1) }
	for name, bytes := range map[string]int{
		bundle.Name: 5000, "bound-sa-token-signing-certs": 800, "etcd-serving-ca": 1200, "kubelet-serving-ca": 2400, "sa-token-signing-certs": 1300,
	} {
		h.Set(revision.ID{Kind: revision.ConfigMap, Name: name}, scheduler.CABundleKey, certificates(bytes))
	}
	for name, bytes := range map[string]int{"etcd-client": 1200, "kubelet-client": 1200, "localhost-recovery-serving-certkey": 2600, "webhook-authenticator": 1} {
		h.Set(revision.ID{Kind: revision.Secret, Name: name}, "tls.crt", certificates(bytes))
	}
	h.sources[token].Data["ca.crt"] = certificates(10_500)
	h.Set(revision.ID{Kind: revision.ConfigMap, Name: "kube-apiserver-audit-policies"}, "default.yaml",
		"rules:\n"+strings.Repeat("- level: None\n  resources:\n  - group: \"\"\n    resources: [\"events\"]\n", 55))

	var arguments, sidecars strings.Builder
	for i := range 90 {
		fmt.Fprintf(&arguments, `"argument-number-%d":["/etc/kubernetes/static-pod-resources/configmaps/%[1]d/file"],`, i)
	}
	h.setConfig(`"apiServerArguments":{` + arguments.String() + `"v":["2"]}`)
	for i := range 5 {
		fmt.Fprintf(&sidecars, sidecar, i, strings.Repeat("0123456789abcdef", 4), strings.Repeat(`echo waiting for the port; sleep 1\n`, 18))
	}
	h.sidecars = sidecars.String()
}

const sidecar = `,{"name":"sidecar-%d","image":"registry.test/release@sha256:%s","command":["/bin/bash","-ec"],"args":["%s"],` +
	`"ports":[{"containerPort":6443,"protocol":"TCP"}],"env":[{"name":"POD_NAME","valueFrom":{"fieldRef":{"fieldPath":"metadata.name"}}},` +
	`{"name":"STATIC_POD_VERSION","value":"REVISION"}],"resources":{"requests":{"cpu":"5m","memory":"50Mi"}},` +
	`"volumeMounts":[{"name":"resource-dir","mountPath":"/etc/kubernetes/static-pod-resources"},` +
	`{"name":"cert-dir","mountPath":"/etc/kubernetes/static-pod-certs"}],` +
	`"readinessProbe":{"httpGet":{"path":"readyz","port":6443,"scheme":"HTTPS"},"initialDelaySeconds":10,"timeoutSeconds":10},` +
	`"terminationMessagePolicy":"FallbackToLogsOnError","imagePullPolicy":"IfNotPresent"}`

package operand

import (
	"crypto/tls"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// NodeCertName is the Secret of the node-serving-cert option. It reaches the nodes without a revision.
const NodeCertName = "node-serving-cert"

const (
	servingCertDir = "/etc/kubernetes/static-pod-resources/secrets/serving-cert/"
	nodeCertDir    = "/etc/kubernetes/static-pod-certs/secrets/" + NodeCertName + "/"
)

// servingFlags names only files that will be there: a missing one is fatal at start.
func servingFlags(in Inputs) []string {
	defaultCert := func(dir string) []string {
		return []string{"--tls-cert-file=" + dir + corev1.TLSCertKey, "--tls-private-key-file=" + dir + corev1.TLSPrivateKeyKey}
	}
	service := in.ServingCert != nil && checkServingCert(in.ServingCert) == nil
	switch node, _ := servesNodeCert(in); {
	case node && service:
		// A client that dials an address sends no name, so the node certificate must be the default.
		return append(defaultCert(nodeCertDir), "--tls-sni-cert-key="+servingCertDir+corev1.TLSCertKey+","+servingCertDir+corev1.TLSPrivateKeyKey)
	case node:
		return defaultCert(nodeCertDir)
	case service:
		return defaultCert(servingCertDir)
	default:
		return nil
	}
}

func checkServingCert(secret *corev1.Secret) error {
	for _, key := range []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey} {
		if len(secret.Data[key]) == 0 {
			return fmt.Errorf("secret %s/%s: data[%s] is empty; delete the Secret, and the service CA issues a new one", Namespace, ServingCert.Name, key)
		}
	}
	return nil
}

// servesNodeCert reports whether the pod gets the node certificate. The error says why it cannot
// although it should, or that it does but renewal has stopped.
func servesNodeCert(in Inputs) (bool, error) {
	if value := options.NodeServingCert.In(in.Operator.Annotations); value == options.Disabled || value == options.Invalid && !UsesNodeCert(in.Latest[Pod]) {
		return false, nil
	}
	fault := func(what string) error {
		return fmt.Errorf("secret %s/%s %s; if this lasts, check that every control-plane Node has an address, and read the operator's log", Namespace, NodeCertName, what)
	}
	if in.NodeCert == nil {
		return false, fault("is not issued yet")
	}
	pair, err := tls.X509KeyPair(in.NodeCert.Data[corev1.TLSCertKey], in.NodeCert.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return false, fault("holds no matching certificate and key")
	}
	// Renewal is due after a third of its life.
	if leaf := pair.Leaf; in.Now.After(leaf.NotAfter.Add(-leaf.NotAfter.Sub(leaf.NotBefore) / 2)) {
		return true, fault("is overdue for renewal, and valid until " + leaf.NotAfter.UTC().Format(time.RFC3339))
	}
	return true, nil
}

// UsesNodeCert reports whether the flags in a pod's ConfigMap name the node certificate.
func UsesNodeCert(pod revision.Content) bool { return podNames(pod, nodeCertDir) }

// podNeeds reports the serving certificate when the pod's flags name it.
func podNeeds(pod revision.Content) []revision.ID {
	if podNames(pod, servingCertDir) {
		return []revision.ID{ServingCert}
	}
	return nil
}

// podNames reports whether a flag holds the path. A pod that cannot be read is searched as text.
func podNames(content revision.Content, path string) bool {
	var pod corev1.Pod
	if err := yaml.Unmarshal([]byte(content.Data[PodKey]), &pod); err != nil {
		return strings.Contains(content.Data[PodKey], path)
	}
	return slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool {
		return slices.ContainsFunc(c.Args, func(arg string) bool { return strings.Contains(arg, path) })
	})
}

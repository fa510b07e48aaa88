package scheduler

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// NodeCertName is the Secret of the node-serving-cert option. It reaches the nodes without a revision.
const NodeCertName = "node-serving-cert"

const (
	servingCertDir = ResourceDir + "/secrets/serving-cert/"
	nodeCertDir    = CertDir + "/secrets/" + NodeCertName + "/"
)

// servingFlags names only files that will be there: a missing one is fatal at start.
func servingFlags(in Inputs) []string {
	// While the Secret is bad its last copy is carried over, and so the flags stay as they are.
	secret, exists := in.Copied[ServingCert]
	service := exists && (checkServingCert(in, secret) == nil || podNames(in.Latest[Pod], servingCertDir))
	if in.SecretsUnknown {
		service = podNames(in.Latest[Pod], servingCertDir)
	}
	node, _ := servesNodeCert(in)
	return flagsToServe(node, service)
}

// flagsToServe returns the flags for the node certificate, the Service's, both or neither.
func flagsToServe(node, service bool) []string {
	defaultCert := func(dir string) []string {
		return []string{"--tls-cert-file=" + dir + corev1.TLSCertKey, "--tls-private-key-file=" + dir + corev1.TLSPrivateKeyKey}
	}
	switch {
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

func checkServingCert(in Inputs, secret revision.Content) error {
	fault := func(what string) error {
		return fmt.Errorf("secret %s/%s: %s; delete the Secret, and the service CA issues a new one", Namespace, ServingCert.Name, what)
	}
	for _, key := range []string{corev1.TLSCertKey, corev1.TLSPrivateKeyKey} {
		if len(secret.Data[key]) == 0 {
			return fault(fmt.Sprintf("data[%s] is empty", key))
		}
	}
	if leafOf(in, secret) == nil {
		return fault("tls.crt and tls.key are not a certificate and its key")
	}
	return nil
}

// leafOf returns the certificate that a scheduler would serve from the Secret, or nil if it would exit.
func leafOf(in Inputs, secret revision.Content) *x509.Certificate {
	certificate, key := []byte(secret.Data[corev1.TLSCertKey]), []byte(secret.Data[corev1.TLSPrivateKeyKey])
	if in.Redacted {
		if chain, err := semantic.Certificates(certificate); err == nil {
			return chain[0]
		}
		return nil
	}
	// The error is dropped, because it can quote the data.
	pair, _ := tls.X509KeyPair(certificate, key)
	return pair.Leaf
}

// servesNodeCert reports whether the pod gets the node certificate. The error says why it cannot
// although it should, or that it does but renewal has stopped.
func servesNodeCert(in Inputs) (bool, error) {
	value := options.NodeServingCert.In(in.Operator.Annotations)
	staysOff := value == options.Invalid && !UsesNodeCert(in.Latest[Pod])
	if value == options.Disabled || staysOff {
		return false, nil
	}
	fault := func(what string) error {
		return fmt.Errorf("secret %s/%s %s; if this lasts, check that every control-plane Node has an address, and read the operator's log", Namespace, NodeCertName, what)
	}
	if in.NodeCert == nil && in.NodeCertComing {
		return true, nil
	} else if in.NodeCert == nil {
		return false, fault("is not issued yet")
	}
	leaf := leafOf(in, revision.FromSecret(in.NodeCert))
	if leaf == nil {
		return false, fault("holds no matching certificate and key")
	}
	// Renewal is due after a third of its life.
	if in.Now.After(leaf.NotAfter.Add(-leaf.NotAfter.Sub(leaf.NotBefore) / 2)) {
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
	pod := decodePod(content.Data[PodKey])
	if pod == nil {
		return strings.Contains(content.Data[PodKey], path)
	}
	return slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool {
		return slices.ContainsFunc(c.Args, func(arg string) bool { return strings.Contains(arg, path) })
	})
}

package scheduler

import (
	"crypto/x509"
	"fmt"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// ExpiredCAs words each expired CA that only the inputs hold, or only the latest revision. That needs no
// revision today. But a relocation makes every certificate valid again, and then it does.
func ExpiredCAs(in Inputs) (lines []string) {
	expiredIn := func(bundle string) []*x509.Certificate {
		certificates, _ := semantic.Certificates([]byte(bundle))
		return semantic.Without(certificates, semantic.Unexpired(certificates, in.Now))
	}
	latest, known := in.Latest[CABundle]
	if !known {
		return nil
	}
	const consequence = "a relocation would make it valid again, and need a revision"
	copied := expiredIn(latest.Data[CABundleKey])
	onlyCopied := copied
	inputs := []*corev1.ConfigMap{in.ServerCA}
	if NeedsIngressCA(in.APIServer, in.Latest) {
		inputs = append(inputs, in.IngressCA)
	} else {
		onlyCopied = semantic.Without(copied, FromIngress(latest))
	}
	for _, input := range inputs {
		if input == nil {
			continue
		}
		expired := expiredIn(input.Data[CABundleKey])
		onlyCopied = semantic.Without(onlyCopied, expired)
		for _, certificate := range semantic.Without(expired, copied) {
			lines = append(lines, fmt.Sprintf("configmap %s/%s holds the expired CA %s, which the latest revision lacks; %s. "+
				"Wait until its operator drops it, or remove it there", ManagedConfigNamespace, input.Name, DescribeCertificate(certificate), consequence))
		}
	}
	for _, certificate := range onlyCopied {
		lines = append(lines, fmt.Sprintf("the latest revision holds the expired CA %s, which the inputs lack; %s. "+
			"Set a new spec.forceRedeploymentReason to drop it now", DescribeCertificate(certificate), consequence))
	}
	return lines
}

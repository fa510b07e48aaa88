package scheduler

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/api/annotations"
	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// ingressAnnotation lists, as JSON, the subjects of the bundle's certificates that came from the
// ingress CA alone. While that input is damaged, they are the ones to carry over.
const ingressAnnotation = "kube-scheduler.operator.openshift.io/ingress-subjects"

// renderCABundle writes the API server's CAs, and the ingress's if asked, as canonical PEM without repeats
// or expired certificates: recert aborts on any other form. A damaged ingress CA gives ingressErr and
// still a bundle, since it must not hold up a rotation of the API server's CA.
func renderCABundle(in Inputs, withIngress bool) (content revision.Content, ingressErr, err error) {
	// Without the API server's CA the scheduler could verify nothing, so a shorter bundle will not do.
	const serverAdvice = "kube-apiserver-operator publishes it: see `oc get clusteroperator kube-apiserver`"
	if in.ServerCA == nil {
		return content, nil, fmt.Errorf("configmap %s/%s does not exist; %s", ManagedConfigNamespace, ServerCAName, serverAdvice)
	}
	server, err := unexpired(in.ServerCA.Data[CABundleKey], in)
	if err == nil && len(server) == 0 {
		err = errors.New("every certificate has expired")
	}
	if err != nil {
		return content, nil, bundleError(ServerCAName, err, serverAdvice)
	}
	var ingress []*x509.Certificate
	if withIngress && in.IngressCA != nil && strings.TrimSpace(in.IngressCA.Data[CABundleKey]) != "" {
		ingress, err = unexpired(in.IngressCA.Data[CABundleKey], in)
		if err != nil {
			ingress = lastIngressCertificates(in)
			ingressErr = bundleError(IngressCAName, err, "mend the default ingress certificate, from which the ingress operator publishes it")
		}
	}

	var bundle strings.Builder
	seen := sets.New[string]()
	for _, certificate := range slices.Concat(server, ingress) {
		if !seen.Has(string(certificate.Raw)) {
			seen.Insert(string(certificate.Raw))
			bundle.WriteString(encodeCertificate(certificate))
		}
	}
	if bundle.Len() > corev1.MaxSecretSize {
		return content, nil, fmt.Errorf("configmaps %s and %s in %s together hold %d bytes of certificates, over a ConfigMap's limit of %d; remove some",
			ServerCAName, IngressCAName, ManagedConfigNamespace, bundle.Len(), corev1.MaxSecretSize)
	}
	return revision.Content{
		Data:        map[string]string{CABundleKey: bundle.String()},
		Annotations: map[string]string{annotations.OpenShiftComponent: Name, ingressAnnotation: encodeSubjects(semantic.Without(ingress, server))},
	}, ingressErr, nil
}

func encodeCertificate(certificate *x509.Certificate) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: certutil.CertificateBlockType, Bytes: certificate.Raw}))
}

// DescribeCertificate names a certificate for people.
func DescribeCertificate(certificate *x509.Certificate) string {
	return mask.Clip(certificate.Subject.String(), 100) + " " + mask.Fingerprint(certificate.Raw)
}

// encodeSubjects gives "", which names none for certain, for a list too long for an annotation.
func encodeSubjects(certificates []*x509.Certificate) string {
	subjects := sets.New[string]()
	for _, certificate := range certificates {
		subjects.Insert(certificate.Subject.String())
	}
	encoded, err := compactJSON(sets.List(subjects))
	if err != nil || len(encoded) > 32<<10 {
		return ""
	}
	return encoded
}

// lastIngressCertificates returns the ingress CA's part of the latest bundle. If the annotation does
// not describe that bundle, as after a relocation, it returns all of it.
func lastIngressCertificates(in Inputs) []*x509.Certificate {
	latest := in.Latest[CABundle]
	all, _ := semantic.Certificates([]byte(latest.Data[CABundleKey]))
	if subjects, ok := IngressSubjects(latest); ok {
		part := slices.DeleteFunc(slices.Clone(all), func(c *x509.Certificate) bool { return !slices.Contains(subjects, c.Subject.String()) })
		if encodeSubjects(part) == latest.Annotations[ingressAnnotation] {
			all = part
		}
	}
	return semantic.Unexpired(all, in.Now)
}

// SpareCAs returns the ingress's certificates in the latest bundle, if a scheduler with these files has no need
// of them. A relocation can end that need, since it renames the API server but not the named certificates.
func SpareCAs(apiServer *configv1.APIServer, files revision.Objects, latest revision.Content) []*x509.Certificate {
	if subjects, _ := IngressSubjects(latest); len(subjects) == 0 || NeedsIngressCA(apiServer, files) {
		return nil
	}
	return FromIngress(latest)
}

// FromIngress returns the certificates of a bundle that came from the ingress CA. A relocation renames the
// ingress's own certificate, but not its issuer.
func FromIngress(bundle revision.Content) []*x509.Certificate {
	certificates, _ := semantic.Certificates([]byte(bundle.Data[CABundleKey]))
	subjects, _ := IngressSubjects(bundle)
	return slices.DeleteFunc(certificates, func(c *x509.Certificate) bool {
		return !slices.Contains(subjects, c.Subject.String()) && (c.IsCA || !slices.Contains(subjects, c.Issuer.String()))
	})
}

func bundleError(name string, err error, advice string) error {
	return fmt.Errorf("configmap %s/%s: data[%s]: %w; %s", ManagedConfigNamespace, name, CABundleKey, err, advice)
}

func unexpired(bundle string, in Inputs) ([]*x509.Certificate, error) {
	certificates, err := semantic.Certificates([]byte(bundle))
	return semantic.Unexpired(certificates, in.Now), err
}

package operand

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/api/annotations"
	"k8s.io/apimachinery/pkg/util/sets"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// renderCABundle joins both inputs as canonical PEM without repeats or expired certificates:
// recert aborts on any other form.
func renderCABundle(in Inputs) (revision.Content, error) {
	// Without the API server's CA the scheduler could verify nothing, so a shorter bundle will not do.
	const serverAdvice = "kube-apiserver-operator publishes it: see `oc get clusteroperator kube-apiserver`"
	if in.ServerCA == nil {
		return revision.Content{}, fmt.Errorf("configmap %s/%s does not exist; %s", ManagedConfigNamespace, ServerCAName, serverAdvice)
	}
	certificates, err := unexpired(in.ServerCA.Data[CABundleKey], in)
	if err == nil && len(certificates) == 0 {
		err = errors.New("every certificate has expired")
	}
	if err != nil {
		return revision.Content{}, bundleError(ServerCAName, err, serverAdvice)
	}
	if in.IngressCA != nil && strings.TrimSpace(in.IngressCA.Data[CABundleKey]) != "" {
		more, err := unexpired(in.IngressCA.Data[CABundleKey], in)
		if err != nil {
			return revision.Content{}, bundleError(IngressCAName, err, "mend the default ingress certificate, from which the ingress operator publishes it")
		}
		certificates = append(certificates, more...)
	}

	var bundle strings.Builder
	seen := sets.New[string]()
	for _, certificate := range certificates {
		if !seen.Has(string(certificate.Raw)) {
			seen.Insert(string(certificate.Raw))
			bundle.Write(pem.EncodeToMemory(&pem.Block{Type: certutil.CertificateBlockType, Bytes: certificate.Raw}))
		}
	}
	return revision.Content{
		Data:        map[string]string{CABundleKey: bundle.String()},
		Annotations: map[string]string{annotations.OpenShiftComponent: Name},
	}, nil
}

func bundleError(name string, err error, advice string) error {
	return fmt.Errorf("configmap %s/%s: data[%s]: %w; %s", ManagedConfigNamespace, name, CABundleKey, err, advice)
}

// unexpired returns the certificates of a bundle that are still valid, or will become so.
func unexpired(bundle string, in Inputs) ([]*x509.Certificate, error) {
	certificates, err := certutil.ParseCertsPEM([]byte(bundle))
	if err != nil {
		return nil, err
	}
	// The parser passes over a damaged block in silence, which would drop a CA from the bundle.
	if begun := strings.Count(bundle, "BEGIN "+certutil.CertificateBlockType+"-"); begun != len(certificates) {
		return nil, fmt.Errorf("only %d of its %d certificates are well-formed PEM", len(certificates), begun)
	}
	return slices.DeleteFunc(certificates, func(c *x509.Certificate) bool { return c.NotAfter.Before(in.Now) }), nil
}

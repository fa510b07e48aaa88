package evidence

import (
	"cmp"
	"context"
	"crypto/x509"
	"regexp"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Ingress tells the ingress's certificates from the others. What could not be read is empty.
type Ingress struct {
	// APIServer has the named certificates, which may need the ingress's CA.
	APIServer *configv1.APIServer
	// APIServerErr and BundlesErr say why that, or one of the two below, could not be read.
	APIServerErr, BundlesErr error
	// published is default-ingress-cert, and server is kube-apiserver-server-ca.
	published, server   []*x509.Certificate
	ingressCA, serverCA *corev1.ConfigMap
}

func readIngress(ctx context.Context, source lookup.Source) Ingress {
	var i Ingress
	var ingressErr, serverErr error
	i.APIServer, i.APIServerErr = lookup.Get[configv1.APIServer](ctx, source, scheduler.APIServerRef)
	i.ingressCA, ingressErr = lookup.Get[corev1.ConfigMap](ctx, source, scheduler.IngressCARef)
	i.serverCA, serverErr = lookup.Get[corev1.ConfigMap](ctx, source, scheduler.ServerCARef)
	i.BundlesErr = cmp.Or(ingressErr, serverErr)
	i.published, i.server = certificatesIn(i.ingressCA), certificatesIn(i.serverCA)
	return i
}

func certificatesIn(bundle *corev1.ConfigMap) (certificates []*x509.Certificate) {
	if bundle != nil {
		certificates, _ = semantic.Certificates([]byte(bundle.Data[scheduler.CABundleKey]))
	}
	return certificates
}

var ingressOperator = regexp.MustCompile(`^ingress-operator@\d+$`)

// IsPublished reports whether a chain is the one that the ingress operator has published.
func (i Ingress) IsPublished(chain []byte) bool {
	certificates, err := semantic.Certificates(chain)
	return err == nil && slices.EqualFunc(certificates, i.published, (*x509.Certificate).Equal)
}

// IsCustom reports whether the published certificate is from another issuer than the ingress operator.
func (i Ingress) IsCustom() bool {
	return len(i.published) > 0 && !ingressOperator.MatchString(i.published[0].Issuer.CommonName)
}

// owns is false for a CA that the API server uses too.
func (i Ingress) owns(certificate *x509.Certificate) bool {
	isIngress := slices.ContainsFunc(i.published, certificate.Equal) || ingressOperator.MatchString(certificate.Issuer.CommonName)
	return isIngress && !slices.ContainsFunc(i.server, certificate.Equal)
}

// IsAllThatDiffers reports whether two bundles can be read with certainty, and differ in the ingress's
// certificates and in no other.
func (i Ingress) IsAllThatDiffers(from, to string) bool {
	if semantic.Check(semantic.CABundle, []byte(from)) != nil || semantic.Check(semantic.CABundle, []byte(to)) != nil {
		return false
	}
	before, _ := semantic.Certificates([]byte(from))
	after, _ := semantic.Certificates([]byte(to))
	differing := slices.DeleteFunc(slices.Concat(before, after), func(c *x509.Certificate) bool {
		return slices.ContainsFunc(before, c.Equal) && slices.ContainsFunc(after, c.Equal)
	})
	return len(differing) > 0 && len(slices.DeleteFunc(differing, i.owns)) == 0
}

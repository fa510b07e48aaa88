package nodecert

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/crypto"
	"github.com/openshift/library-go/pkg/operator/certrotation"
	"github.com/openshift/library-go/pkg/operator/events"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

const (
	signerName = "node-serving-signer"
	bundleName = "node-serving-ca"

	day = 24 * time.Hour
	// A signer stays in the bundle for a year after its last certificate, so clients have that long to reread it.
	signerValidity, signerRefresh = 730 * day, 365 * day
	certValidity, certRefresh     = 90 * day, 30 * day
)

// issuer keeps the signer, its CA bundle and the certificate.
type issuer struct {
	client     corev1client.CoreV1Interface
	secrets    corev1listers.SecretLister
	configMaps corev1listers.ConfigMapLister
	recorder   events.Recorder
}

// ensure creates or rotates whatever is due. The bundle is published before anything relies on a new
// signer. The library answers a write conflict with nil and no error; the cache's next event brings another sync.
func (i issuer) ensure(ctx context.Context, hostnames []string) error {
	const ns = scheduler.Namespace
	describe := func(what string) certrotation.AdditionalAnnotations {
		return certrotation.AdditionalAnnotations{JiraComponent: scheduler.Name, Description: what}
	}
	signer, _, err := certrotation.RotatedSigningCASecret{
		Namespace: ns, Name: signerName, Validity: signerValidity, Refresh: signerRefresh,
		AdditionalAnnotations: describe("Signs kube-scheduler's node serving certificate."),
		Lister:                i.secrets, Client: i.client, EventRecorder: i.recorder,
	}.EnsureSigningCertKeyPair(ctx)
	if err != nil || signer == nil {
		return wrap(signerName, err)
	}
	bundle, err := certrotation.CABundleConfigMap{
		Namespace: ns, Name: bundleName,
		AdditionalAnnotations: describe("Verifies kube-scheduler at a node's address."),
		Lister:                i.configMaps, Client: i.client, EventRecorder: i.recorder,
	}.EnsureConfigMapCABundle(ctx, signer, ns+"/"+signerName)
	if err != nil || bundle == nil {
		return wrap(bundleName, err)
	}
	_, err = certrotation.RotatedSelfSignedCertKeySecret{
		Namespace: ns, Name: scheduler.NodeCertName, Validity: certValidity, Refresh: certRefresh,
		CertCreator:           checkedRotation{&certrotation.ServingRotation{Hostnames: func() []string { return hostnames }}},
		AdditionalAnnotations: describe("Serves kube-scheduler at the control-plane nodes' addresses."),
		Lister:                i.secrets, Client: i.client, EventRecorder: i.recorder,
	}.EnsureTargetCertKeyPair(ctx, signer, bundle)
	return wrap(scheduler.NodeCertName, err)
}

// checkedRotation also looks at the Secret's data. The library goes by its annotations alone.
type checkedRotation struct{ *certrotation.ServingRotation }

func (r checkedRotation) NeedNewTargetCertKeyPair(secret *corev1.Secret, signer *crypto.CA, bundle []*x509.Certificate, refresh time.Duration, onlyWhenExpired, create bool) string {
	if _, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err != nil && !create {
		return "it holds no matching certificate and key"
	}
	return r.ServingRotation.NeedNewTargetCertKeyPair(secret, signer, bundle, refresh, onlyWhenExpired, create)
}

// exists reports whether any of the three objects does.
func (i issuer) exists() bool {
	_, noCert := i.secrets.Secrets(scheduler.Namespace).Get(scheduler.NodeCertName)
	_, noSigner := i.secrets.Secrets(scheduler.Namespace).Get(signerName)
	_, noBundle := i.configMaps.ConfigMaps(scheduler.Namespace).Get(bundleName)
	return noCert == nil || noSigner == nil || noBundle == nil
}

// remove deletes all three.
func (i issuer) remove(ctx context.Context) error {
	secrets, configMaps := i.client.Secrets(scheduler.Namespace), i.client.ConfigMaps(scheduler.Namespace)
	var errs []error
	for _, err := range []error{
		secrets.Delete(ctx, scheduler.NodeCertName, metav1.DeleteOptions{}),
		secrets.Delete(ctx, signerName, metav1.DeleteOptions{}),
		configMaps.Delete(ctx, bundleName, metav1.DeleteOptions{}),
	} {
		if !apierrors.IsNotFound(err) {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

func wrap(name string, err error) error {
	if err != nil {
		return fmt.Errorf("keeping %s: %w", name, err)
	}
	return nil
}

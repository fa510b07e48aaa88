package certrecovery

import (
	"crypto/ecdsa"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/client-go/util/keyutil"
)

var subject = pkix.Name{CommonName: user.KubeScheduler}

// usable reports whether a Secret, which may be nil, holds an unexpired certificate and its key.
func usable(secret *corev1.Secret, now time.Time) bool {
	if secret == nil {
		return false
	}
	_, err := load(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey], now)
	return err == nil
}

func load(certificate, key []byte, now time.Time) (*x509.Certificate, error) {
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, errors.New("it is not a certificate for our key")
	}
	if now.After(pair.Leaf.NotAfter) {
		return nil, errors.New("it has expired")
	}
	return pair.Leaf, nil
}

// checkIssued says why a signer's answer must not be installed. Any group in the subject would
// give the scheduler rights that it did not ask for.
func checkIssued(certificate, key []byte, now time.Time) error {
	leaf, err := load(certificate, key, now)
	if err == nil && leaf.Subject.String() != subject.String() {
		err = fmt.Errorf("its subject is %.200q, not %q", leaf.Subject, subject)
	}
	return err
}

func parseKey(keyPEM []byte) (*ecdsa.PrivateKey, error) {
	parsed, _ := keyutil.ParsePrivateKeyPEM(keyPEM)
	key, ok := parsed.(*ecdsa.PrivateKey)
	if !ok {
		return nil, errors.New("the pending key does not parse")
	}
	return key, nil
}

// asksFor reports whether a request is for this key.
func asksFor(requestPEM []byte, key *ecdsa.PrivateKey) bool {
	block, _ := pem.Decode(requestPEM)
	if block == nil {
		return false
	}
	request, err := x509.ParseCertificateRequest(block.Bytes)
	return err == nil && key.PublicKey.Equal(request.PublicKey)
}

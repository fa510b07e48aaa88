// Package pki makes the authorities and certificates that tests need.
package pki

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"slices"
	"time"
)

const year = 365 * 24 * time.Hour

// CA is a self-signed certificate authority. Keys are ECDSA, which take no time to make.
type CA struct {
	cert    *x509.Certificate
	certPEM []byte
	key     *ecdsa.PrivateKey
	keyPEM  []byte
}

// CertOptions describes a certificate that is good for both a client and a server.
type CertOptions struct {
	CommonName   string
	Organization []string
	// Hosts are DNS names and IP addresses.
	Hosts []string
	// NotAfter defaults to a year from now. It may be in the past.
	NotAfter time.Time
	// PublicKey, if set, is certified in place of the key that Issue returns.
	PublicKey crypto.PublicKey
}

// NewCA makes an authority that is valid for ten years.
func NewCA(name string) (*CA, error) {
	key, keyPEM, err := NewKey()
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: name},
		NotBefore:             time.Now().Add(-time.Hour),
		NotAfter:              time.Now().Add(10 * year),
		KeyUsage:              x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
		BasicConstraintsValid: true,
		IsCA:                  true,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, fmt.Errorf("signing CA %q: %w", name, err)
	}
	cert, err := x509.ParseCertificate(der)
	if err != nil {
		return nil, fmt.Errorf("reading CA %q: %w", name, err)
	}
	return &CA{cert: cert, certPEM: encodeCert(der), key: key, keyPEM: keyPEM}, nil
}

// PEM is the authority's certificate.
func (ca *CA) PEM() []byte { return slices.Clone(ca.certPEM) }

// KeyPEM is the authority's private key.
func (ca *CA) KeyPEM() []byte { return slices.Clone(ca.keyPEM) }

// Issue signs a certificate for a new key.
func (ca *CA) Issue(opts CertOptions) (certPEM, keyPEM []byte, err error) {
	key, keyPEM, err := NewKey()
	if err != nil {
		return nil, nil, err
	}
	if opts.PublicKey == nil {
		opts.PublicKey = key.Public()
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: opts.CommonName, Organization: opts.Organization},
		NotBefore:             time.Now().Add(-time.Hour),
		NotAfter:              opts.NotAfter,
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth, x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	if template.NotAfter.IsZero() {
		template.NotAfter = time.Now().Add(year)
	}
	if !template.NotAfter.After(template.NotBefore) {
		template.NotBefore = template.NotAfter.Add(-time.Hour)
	}
	for _, host := range opts.Hosts {
		if ip := net.ParseIP(host); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, host)
		}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, ca.cert, opts.PublicKey, ca.key)
	if err != nil {
		return nil, nil, fmt.Errorf("signing a certificate for %q: %w", opts.CommonName, err)
	}
	return encodeCert(der), keyPEM, nil
}

// IngressHost is the name in the certificate of an IngressBundle.
const IngressHost = "*.apps.seed.test"

// IngressBundle returns what the ingress operator publishes for a new certificate: the leaf, and then the CA.
func (ca *CA) IngressBundle() (string, error) {
	leaf, _, err := ca.Issue(CertOptions{CommonName: IngressHost, Hosts: []string{IngressHost}})
	return string(leaf) + string(ca.PEM()), err
}

// NewKey returns a private key, and the same as PEM.
func NewKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, fmt.Errorf("generating a key: %w", err)
	}
	der, err := x509.MarshalECPrivateKey(key)
	if err != nil {
		return nil, nil, fmt.Errorf("encoding a key: %w", err)
	}
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), nil
}

func encodeCert(der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
}

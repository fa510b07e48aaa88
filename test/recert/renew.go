package recert

import (
	"bytes"
	"context"
	"crypto"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/util/keyutil"
)

const certificateBlock = "CERTIFICATE"

// validity places a certificate's lifetime, whose length stays the same.
type validity func(lifetime time.Duration) (notBefore, notAfter time.Time)

func endingAt(end time.Time) validity {
	return func(lifetime time.Duration) (time.Time, time.Time) { return end.Add(-lifetime), end }
}

func startingAt(start time.Time) validity {
	return func(lifetime time.Duration) (time.Time, time.Time) { return start, start.Add(lifetime) }
}

// renewal remembers each new value, so that it stands wherever the old one stood.
type renewal struct {
	move     Move
	validity validity
	// found holds every certificate as it was, among which are the issuers.
	found []*x509.Certificate
	keys  keyring
	// certificates and tokens map the old bytes to the new value.
	certificates map[string]*x509.Certificate
	tokens       map[string]string
}

// renew scans every place once to learn the issuers and keys, and once more to replace what it holds.
func renew(ctx context.Context, rewrite func(context.Context, edit) error, move Move, validity validity) error {
	r := &renewal{move: move, validity: validity, keys: keyring{}, certificates: map[string]*x509.Certificate{}, tokens: map[string]string{}}
	if err := rewrite(ctx, func(_, content string) (string, error) { return replacePEM(content, r.learn) }); err != nil {
		return err
	}
	return rewrite(ctx, func(_, content string) (string, error) {
		content, err := replacePEM(content, r.block)
		if err != nil {
			return "", err
		}
		return replaceAll(tokenPattern, content, r.token)
	})
}

func (r *renewal) learn(block *pem.Block) (*pem.Block, error) {
	if block.Type != certificateBlock {
		// This puts a private key's successor on the keyring.
		_, err := r.block(block)
		return block, err
	}
	certificate, err := x509.ParseCertificate(block.Bytes)
	if err == nil && !slices.ContainsFunc(r.found, certificate.Equal) {
		r.found = append(r.found, certificate)
	}
	return block, err
}

func (r *renewal) block(old *pem.Block) (*pem.Block, error) {
	switch {
	case old.Type == certificateBlock:
		certificate, err := x509.ParseCertificate(old.Bytes)
		if err != nil {
			return nil, err
		}
		if certificate, err = r.certificate(certificate); err != nil {
			return nil, err
		}
		return &pem.Block{Type: certificateBlock, Bytes: certificate.Raw}, nil
	case strings.HasSuffix(old.Type, "PRIVATE KEY"):
		return r.privateKey(old)
	}
	return old, nil
}

func (r *renewal) privateKey(old *pem.Block) (*pem.Block, error) {
	parsed, err := keyutil.ParsePrivateKeyPEM(pem.EncodeToMemory(old))
	if err != nil {
		return nil, err
	}
	signer, ok := parsed.(crypto.Signer)
	if !ok {
		return nil, fmt.Errorf("a key of type %T cannot sign", parsed)
	}
	if slices.ContainsFunc(r.found, func(c *x509.Certificate) bool { return certifies(c, signer) && r.issuerOf(c) == nil }) {
		return old, nil
	}
	key, err := r.keys.successor(signer.Public())
	if err != nil {
		return nil, err
	}
	encoded, err := keyutil.MarshalPrivateKeyToPEM(key)
	block, _ := pem.Decode(encoded)
	return block, err
}

// certificate returns the successor of old: for a new key, and signed by the successor of its issuer.
// One whose issuer is nowhere to be found comes from outside the cluster. It stays as it is, and so does its key.
func (r *renewal) certificate(old *x509.Certificate) (*x509.Certificate, error) {
	if renewed, ok := r.certificates[string(old.Raw)]; ok {
		return renewed, nil
	}
	issuer := r.issuerOf(old)
	if issuer == nil {
		return old, nil
	}
	key, err := r.keys.successor(old.PublicKey)
	if err != nil {
		return nil, err
	}
	template := *old
	template.PublicKey = key.Public()
	template.SerialNumber, template.SubjectKeyId, template.AuthorityKeyId = nil, nil, nil
	template.NotBefore, template.NotAfter = r.validity(old.NotAfter.Sub(old.NotBefore))
	r.move.renameIn(&template)

	parent, parentKey := &template, key
	if !signed(old, old) {
		if parent, err = r.certificate(issuer); err != nil {
			return nil, err
		}
		if parentKey, err = r.keys.successor(issuer.PublicKey); err != nil {
			return nil, err
		}
	}
	der, err := x509.CreateCertificate(rand.Reader, &template, parent, key.Public(), parentKey)
	if err != nil {
		return nil, fmt.Errorf("signing %q: %w", old.Subject, err)
	}
	r.certificates[string(old.Raw)], err = x509.ParseCertificate(der)
	return r.certificates[string(old.Raw)], err
}

func (r *renewal) issuerOf(subject *x509.Certificate) *x509.Certificate {
	if at := slices.IndexFunc(r.found, func(issuer *x509.Certificate) bool { return signed(issuer, subject) }); at >= 0 {
		return r.found[at]
	}
	return nil
}

func certifies(certificate *x509.Certificate, key crypto.Signer) bool {
	der, err := x509.MarshalPKIXPublicKey(key.Public())
	return err == nil && bytes.Equal(der, certificate.RawSubjectPublicKeyInfo)
}

func signed(issuer, subject *x509.Certificate) bool {
	return bytes.Equal(issuer.RawSubject, subject.RawIssuer) &&
		issuer.CheckSignature(subject.SignatureAlgorithm, subject.RawTBSCertificate, subject.Signature) == nil
}

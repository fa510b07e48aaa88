package semantic

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Certificates returns the certificates of a PEM text in their order, and passes over blocks of other
// types. It fails if there is none, or if any block is damaged: client-go's parser would skip that one in silence.
func Certificates(text []byte) ([]*x509.Certificate, error) {
	blocks, err := decodePEM(text)
	if err != nil {
		return nil, err
	}
	var certificates []*x509.Certificate
	for i, block := range blocks {
		if block.Type != certificateBlock {
			continue
		}
		certificate, err := x509.ParseCertificate(block.Bytes)
		if err != nil {
			return nil, fmt.Errorf("PEM block %d is not a valid certificate", i+1)
		}
		certificates = append(certificates, certificate)
	}
	if len(certificates) == 0 {
		return nil, errors.New("no certificate")
	}
	return certificates, nil
}

// Unexpired returns the certificates that are valid now, or will become so.
func Unexpired(certificates []*x509.Certificate, now time.Time) []*x509.Certificate {
	return slices.DeleteFunc(slices.Clone(certificates), func(c *x509.Certificate) bool { return c.NotAfter.Before(now) })
}

// Without returns the certificates that are not among the others.
func Without(certificates, others []*x509.Certificate) []*x509.Certificate {
	known := make(map[string]bool, len(others))
	for _, other := range others {
		known[string(other.Raw)] = true
	}
	return slices.DeleteFunc(slices.Clone(certificates), func(c *x509.Certificate) bool { return known[string(c.Raw)] })
}

const certificateBlock = "CERTIFICATE"

// readCABundle reads a trust store, which keeps neither order nor repeats.
func readCABundle(value []byte) (*node, error) {
	certificates, err := readCertificates(value)
	if err != nil {
		return nil, err
	}
	for _, certificate := range certificates {
		certificate.name = mask.Fingerprint([]byte(certificate.value))
	}
	slices.SortFunc(certificates, func(a, b *node) int { return strings.Compare(a.value, b.value) })
	return listUnder("certificates", slices.CompactFunc(certificates, equal)), nil
}

// readPEMBlocks reads a chain or a key. Order counts: the first certificate is
// the leaf, and the rest are sent to the peer as they come.
func readPEMBlocks(value []byte) (*node, error) {
	blocks, err := decodePEM(value)
	if err != nil {
		return nil, err
	}
	items := make([]*node, len(blocks))
	for i, block := range blocks {
		shown, isCertificate := describeCertificate(block)
		// A type cannot hold a newline, so the joined value is unambiguous.
		items[i] = &node{kind: text, value: block.Type + "\n" + string(block.Bytes), shown: shown, public: isCertificate}
	}
	return listUnder("blocks", items), nil
}

func listUnder(field string, items []*node) *node {
	return &node{kind: record, fields: map[string]*node{field: {kind: list, items: items}}}
}

// decodePEM refuses what readers disagree about: pem.Decode passes over a
// damaged block in silence, and some readers skip a block with headers.
func decodePEM(value []byte) ([]*pem.Block, error) {
	var blocks []*pem.Block
	for block, rest := pem.Decode(value); block != nil; block, rest = pem.Decode(rest) {
		if len(block.Headers) > 0 {
			return nil, errors.New("a PEM block with headers")
		}
		blocks = append(blocks, block)
	}
	switch {
	case bytes.Contains(value, []byte("\ufeff-----BEGIN")):
		return nil, errors.New("a byte order mark before a BEGIN line, which hides that block from its reader; remove the mark")
	case bytes.HasPrefix(value, []byte("\xff\xfe")), bytes.HasPrefix(value, []byte("\xfe\xff")):
		return nil, errors.New("the byte order mark of UTF-16, which its reader does not take; save it as UTF-8")
	case bytes.Count(value, []byte("-----BEGIN")) != len(blocks):
		return nil, errors.New("a BEGIN line that starts no valid PEM block")
	case len(blocks) == 0:
		return nil, errors.New("no PEM block")
	}
	return blocks, nil
}

func readCertificates(value []byte) ([]*node, error) {
	blocks, err := decodePEM(value)
	if err != nil {
		return nil, err
	}
	certificates := make([]*node, len(blocks))
	for i, block := range blocks {
		shown, ok := describeCertificate(block)
		if !ok {
			return nil, fmt.Errorf("PEM block %d is not a valid certificate", i+1)
		}
		certificates[i] = &node{kind: text, value: string(block.Bytes), shown: shown, public: true}
	}
	return certificates, nil
}

// describeCertificate returns the mask and false for any other kind of block.
func describeCertificate(block *pem.Block) (string, bool) {
	if block.Type != certificateBlock {
		return mask.Masked, false
	}
	certificate, err := x509.ParseCertificate(block.Bytes)
	if err != nil {
		return mask.Masked, false
	}
	return fmt.Sprintf("%s, expires %s, %s", mask.Clip(certificate.Subject.String(), maxShown/2),
		certificate.NotAfter.UTC().Format(time.RFC3339), mask.Fingerprint(block.Bytes)), true
}

// describeCertificates summarises a value, if it holds nothing but certificates.
func describeCertificates(value []byte) (string, bool) {
	if len(value) > maxValueSize {
		return "", false
	}
	certificates, err := readCertificates(value)
	switch {
	case err != nil:
		return "", false
	case len(certificates) == 1:
		return certificates[0].shown, true
	default:
		return fmt.Sprintf("%d certificates, first %s", len(certificates), certificates[0].shown), true
	}
}

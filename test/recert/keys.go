package recert

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"fmt"
)

// keyring holds the new keys, by the keyID of those that they replace.
type keyring map[string]crypto.Signer

// successor returns the new key, which is of the same kind and size.
func (k keyring) successor(old crypto.PublicKey) (crypto.Signer, error) {
	id, err := keyID(old)
	if err != nil || k[id] != nil {
		return k[id], err
	}
	switch old := old.(type) {
	case *ecdsa.PublicKey:
		k[id], err = ecdsa.GenerateKey(old.Curve, rand.Reader)
	case *rsa.PublicKey:
		k[id], err = rsa.GenerateKey(rand.Reader, old.N.BitLen())
	default:
		err = fmt.Errorf("cannot renew a key of type %T", old)
	}
	return k[id], err
}

// keyID is the name by which a service account's token refers to the key that signed it.
func keyID(key crypto.PublicKey) (string, error) {
	der, err := x509.MarshalPKIXPublicKey(key)
	digest := sha256.Sum256(der)
	return base64.RawURLEncoding.EncodeToString(digest[:]), err
}

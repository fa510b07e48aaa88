package pki

import (
	"crypto/ecdsa"
	"crypto/tls"
	"fmt"

	"k8s.io/client-go/util/keyutil"
)

// LoadCA reads an authority from its two files.
func LoadCA(certFile, keyFile string) (*CA, error) {
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("reading a CA: %w", err)
	}
	key, ok := pair.PrivateKey.(*ecdsa.PrivateKey)
	if !ok {
		return nil, fmt.Errorf("%s holds a key of type %T", keyFile, pair.PrivateKey)
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	return &CA{cert: pair.Leaf, certPEM: encodeCert(pair.Leaf.Raw), key: key, keyPEM: keyPEM}, err
}

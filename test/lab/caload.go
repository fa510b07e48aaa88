package lab

import (
	"crypto/ecdsa"
	"crypto/tls"
	"fmt"
	"path/filepath"

	"k8s.io/client-go/util/keyutil"
)

// LoadCA returns the authority of the lab in dir, for a process that did not start that lab.
func LoadCA(dir string) (*CA, error) {
	return loadCA(filepath.Join(dir, CACertFile), filepath.Join(dir, CAKeyFile))
}

func loadCA(certFile, keyFile string) (*CA, error) {
	pair, err := tls.LoadX509KeyPair(certFile, keyFile)
	if err != nil {
		return nil, fmt.Errorf("reading the lab's CA: %w", err)
	}
	key, ok := pair.PrivateKey.(*ecdsa.PrivateKey)
	if !ok {
		return nil, fmt.Errorf("the lab's CA has a key of type %T", pair.PrivateKey)
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	return &CA{cert: pair.Leaf, certPEM: encodeCert(pair.Leaf.Raw), key: key, keyPEM: keyPEM}, err
}
